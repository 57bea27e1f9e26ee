//! WN-LMF.

use lexwalk_core::{Language, limits};
use lexwalk_wordnet::PartOfSpeech;

use crate::support::*;

#[test]
fn a_lexicon_gives_its_words_edges_texts_and_licence() {
    let (graph, report) = load(&[("en.xml", ENGLISH)]);
    assert_eq!((report.concepts, report.edges, report.languages[0].words), (5, 3, 7));
    assert_eq!(words(&graph, "en", "i2"), ["house_mouse", "mouse"]);
    assert_eq!(relations(&graph, "i1", "i2"), ["hypernym"]);
    assert_eq!(relations(&graph, "i3", "i4"), ["antonym"]);
    assert_eq!(graph.part_of_speech(concept(&graph, "i5")), PartOfSpeech::Adjective);
    let mouse = concept(&graph, "00000200-n");
    assert_eq!(graph.id(mouse), "en-00000200-n");
    assert!(graph.definitions(mouse).eq([(Language::ENGLISH, "a small animal")]));
    assert!(graph.examples(mouse).eq([(Language::ENGLISH, "the mouse ran")]));
    assert_eq!(graph.lexicon(Language::ENGLISH).unwrap().counts(mouse), [4, 0]);
    assert_eq!(pairs(&graph.forms()), ["mice mouse"]);
    assert_eq!((&*graph.sources()[0].name, &*graph.sources()[0].licence), ("Tiny English", "CC0"));
}

#[test]
fn single_quotes_load() {
    let (quoted, _) = load(&[("en.xml", &ENGLISH.replace('"', "'"))]);
    assert_eq!(contents(&quoted), contents(&load(&[("en.xml", ENGLISH)]).0));
}

#[test]
fn entities_and_character_data_are_decoded() {
    let definition = "salt &amp; &#112;epper<!-- or not --> <![CDATA[<mixed> &]]> ground";
    let text =
        ENGLISH.replace("a small animal", definition).replace("House Mouse", "R&amp;B&apos;s");
    let (graph, _) = load(&[("en.xml", &text)]);
    assert_eq!(words(&graph, "en", "i2"), ["mouse", "r&b's"]);
    let (_, definition) = graph.definitions(concept(&graph, "i2")).next().unwrap();
    assert_eq!(definition, "salt & pepper <mixed> & ground");
}

#[test]
fn a_sense_relation_may_point_at_a_synset_and_have_a_type_of_its_own() {
    let relation = r#"relType="other" dc:type="Agent" target="en-00000200-n""#;
    let (graph, _) =
        load(&[("en.xml", &ENGLISH.replace(r#"relType="antonym" target="small-1""#, relation))]);
    assert_eq!(relations(&graph, "i3", "i2"), ["agent"]);
}

fn extension(extends: &str) -> String {
    resource(&format!(
        r#"<LexiconExtension id="more" language="en" version="1"><Extends {extends}="en" version="1"/>
        <ExternalLexicalEntry id="mouse-n"><ExternalLemma/><Form writtenForm="mouses"/>
          <Sense id="mouse-2" synset="more-1"><Definition>a pointing device</Definition></Sense>
          <ExternalSense id="mouse-1"><Count>9</Count><SenseRelation relType="metaphor" target="mouse-2"/></ExternalSense>
        </ExternalLexicalEntry>
        <LexicalEntry id="beast"><Lemma writtenForm="beast" partOfSpeech="zz"/><Sense synset="en-00000100-n"/></LexicalEntry>
        <ExternalSynset id="en-00000200-a"><SynsetRelation relType="also" target="more-1"/></ExternalSynset>
        <Synset id="more-1" ili="my-own-1" partOfSpeech="zz"/>
        </LexiconExtension>"#
    ))
}

#[test]
fn an_extension_attaches_to_its_base_by_id_or_by_ref() {
    for extends in ["id", "ref"] {
        let (graph, report) = load(&[("a-more.xml", &extension(extends)), ("en.xml", ENGLISH)]);
        assert_eq!((graph.concepts(), skipped(&report, "")), (6, 0));
        assert_eq!(words(&graph, "en", "my-own-1"), ["mouse"]);
        assert_eq!(words(&graph, "en", "i1"), ["animal", "beast"]);
        assert_eq!(relations(&graph, "i2", "more-1"), ["metaphor"]);
        assert_eq!(relations(&graph, "i4", "more-1"), ["also"]);
        assert_eq!(graph.definitions(concept(&graph, "more-1")).count(), 1);
        assert_eq!(pairs(&graph.forms()), ["mice mouse", "mouses mouse"]);
        let mouse = graph.vocabulary().find(Language::ENGLISH, "mouse").unwrap();
        assert_eq!(graph.senses(mouse)[0].count, 9);
    }
}

#[test]
fn an_extension_needs_its_base() {
    assert_refused(
        &[("more.xml", &extension("ref"))],
        &["more.xml", "extends en 1", "add its file"],
    );
}

#[test]
fn a_lexicon_that_borrows_relations_names_their_lender() {
    for requires in ["id", "ref"] {
        let body = format!(
            "<Requires {requires}=\"en\"/>{}{}",
            entry("ratón", &["es-2"]),
            synset("es-2", "i2", &[])
        );
        let spanish = lexicon("es", "es", &body);
        assert_refused(&[("es.xml", &spanish)], &["es.xml", "no relations", "such as en"]);
        let (_, report) = try_load(plain().allow_edgeless(true), &[("es.xml", &spanish)]).unwrap();
        assert!(report.warnings[0].contains("such as en"));
        assert_eq!(
            words(&load(&[("es.xml", &spanish), ("en.xml", ENGLISH)]).0, "es", "en-00000200-n"),
            ["ratón"]
        );
    }
}

#[test]
fn a_sense_may_name_a_synset_of_another_lexicon_in_its_file() {
    let swedish = format!(
        "<Lexicon id=\"sv\" language=\"sv\">{}</Lexicon></LexicalResource>",
        entry("mus", &["en-00000200-n"])
    );
    let (graph, _) = load(&[("both.xml", &ENGLISH.replace("</LexicalResource>", &swedish))]);
    assert_eq!(words(&graph, "sv", "i2"), ["mus"]);
}

#[test]
fn proposed_and_unlinked_synsets_are_distinct_concepts() {
    let body: String =
        (0..600).map(|n| synset(&format!("s{n}"), ["in", ""][n % 2], &["s0"])).collect();
    let files = [("a.xml", &*lexicon("a", "en", &body)), ("b.xml", &*lexicon("b", "de", &body))];
    let (graph, _) = load(&files);
    assert_eq!((graph.concepts(), graph.edge_count()), (1200, 1198));
}

#[test]
fn missing_targets_are_counted_and_skipped() {
    let text = ENGLISH.replace("target=\"small-1\"", "target=\"nothing\"");
    let text = text.replace("target=\"en-00000100-a\"", "target=\"nowhere\"");
    let (graph, report) =
        load(&[("en.xml", &text.replace("synset=\"en-00000300-s\"", "synset=\"none\""))]);
    assert_eq!((graph.concepts(), graph.edge_count()), (5, 1));
    for reason in ["references to senses", "relations to synsets", "senses of synsets"] {
        assert_eq!(skipped(&report, reason), 1, "{reason}");
    }
    assert_eq!(graph.vocabulary().find(Language::ENGLISH, "huge"), None);
}

#[test]
fn entries_with_the_same_id_both_keep_their_senses() {
    let (graph, _) =
        load(&[("en.xml", &ENGLISH.replace("big-a", "large-a").replace("big-1", "large-1"))]);
    assert_eq!(words(&graph, "en", "i3"), ["big", "large"]);
}

#[test]
fn senses_are_ranked_by_count_then_by_number() {
    let senses = r#"<LexicalEntry><Lemma writtenForm="bank"/><Sense synset="a" n="3"/><Sense synset="b" n="1"/>
        <Sense synset="c" n="2"><Count>5</Count></Sense></LexicalEntry>"#;
    let body = senses.to_owned() + &["a", "b", "c"].map(|id| synset(id, "", &["a"])).concat();
    let (graph, _) = load(&[("en.xml", &lexicon("en", "en", &body))]);
    let senses = graph.senses(graph.vocabulary().find(Language::ENGLISH, "bank").unwrap());
    assert!(senses.iter().map(|sense| (graph.id(sense.concept), sense.rank)).eq([
        ("c", 0),
        ("b", 1),
        ("a", 2)
    ]));
}

/// Long enough to be cut into many blocks, some of them inside the comments.
fn long_body() -> String {
    let comment =
        format!("<!-- {} -->", synset("ghost", "", &["s0"]).replace('\n', "").repeat(3000));
    let item = |n: usize| {
        let id = format!("s{n}");
        let comment = if n.is_multiple_of(2500) { &comment } else { "" };
        format!("{comment}{}{}", entry(&format!("wörd{n}"), &[&id]), synset(&id, "", &["s0"]))
    };
    (0..10_000).map(item).collect()
}

#[test]
fn a_long_file_loads_whole_without_what_is_commented_out() {
    let (graph, report) = load(&[("en.xml", &lexicon("en", "en", &long_body()))]);
    assert_eq!(
        (graph.concepts(), graph.edge_count(), report.languages[0].words),
        (10_000, 9_999, 10_000)
    );
}

#[test]
fn faults_are_reported_at_their_lines() {
    let long = lexicon("en", "en", &(long_body() + "<Synset/>"));
    assert_refused(&[("en.xml", &long)], &["en.xml, line 20004:", "needs a value for id"]);
    for (from, to, phrases) in [
        ("</Definition>", "</Example>", ["line 23:", "closed as"]),
        ("a small", "a &tiny;", ["line 23:", "\"tiny\""]),
        ("language=\"en\"", "language=\"english\"", ["line 4:", "ISO 639"]),
        ("writtenForm=\"big\"", "writtenForm=big", ["line 14:", "malformed"]),
    ] {
        assert_refused(&[("en.xml", &ENGLISH.replace(from, to))], &phrases);
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    for end in ENGLISH.find("<Lexicon").unwrap()..ENGLISH.trim_end().len() {
        assert_refused(&[("en.xml", &ENGLISH[..end])], &["en.xml, line", "cut short"]);
    }
}

#[test]
fn input_past_the_limits_is_refused() {
    let declared = "<!DOCTYPE LexicalResource [<!ENTITY a \"aaaa\"><!ENTITY b \"&a;&a;&a;\">]>\n<LexicalResource ";
    let bomb = ENGLISH.replace("<LexicalResource ", declared).replace("a small", "&b;");
    assert_refused(&[("en.xml", &bomb)], &["no other is expanded"]);
    assert_refused(&[("en.xml", &resource(&"<a>".repeat(100)))], &["deeper than the limit"]);
    assert_refused(
        &[("en.xml", &resource(&"a".repeat(3 * limits::LINE_BYTES)))],
        &["longer than the limit"],
    );
    let many = resource(&"<Lexicon id='a' language='en'/>".repeat(3000));
    assert_refused(&[("en.xml", &many)], &["number of lexicons"]);
    let word = ENGLISH.replace("House Mouse", &"a".repeat(limits::WORD_BYTES + 1));
    assert_refused(&[("en.xml", &word)], &["line 9:", "a word's length"]);
}

#[test]
fn markup_may_be_as_long_as_the_limit_and_no_longer() {
    let commented = |bytes: usize| {
        ENGLISH.replace("</Lexicon>", &format!("<!--{}--></Lexicon>", "a".repeat(bytes - 7)))
    };
    assert_eq!(load(&[("en.xml", &commented(limits::LINE_BYTES))]).0.concepts(), 5);
    assert_refused(&[("en.xml", &commented(limits::LINE_BYTES + 1))], &["longer than the limit"]);
}

#[test]
fn a_mistyped_comment_in_a_large_file_is_not_just_called_long() {
    let rest = "<a></a>".repeat(limits::LINE_BYTES / 3);
    for (comment, phrase) in [("<! note >", "malformed"), ("<!-- note ->", "never ends")] {
        assert_refused(&[("en.xml", &resource(&format!("{comment}{rest}")))], &["line 3:", phrase]);
    }
}

#[test]
fn misplaced_words_and_a_file_with_no_lexicon_are_refused() {
    for (body, phrase) in [
        (entry("dog", &[]) + "<Sense synset='a'/>", "<Sense> is outside any"),
        ("<Lemma writtenForm='dog'/>".to_owned(), "<Lemma> is outside any"),
        (format!("<LexicalEntry>{}</LexicalEntry>", entry("dog", &["a"])), "inside another"),
    ] {
        assert_refused(
            &[("en.xml", ENGLISH), ("more.xml", &lexicon("more", "en", &body))],
            &[phrase],
        );
    }
    let lower = ENGLISH
        .replace("Lexicon", "lexicon")
        .replace("Synset", "synset")
        .replace("LexicalEntry", "entry");
    assert_refused(&[("en.xml", ENGLISH), ("more.xml", &lower)], &["more.xml", "no <Lexicon>"]);
}

#[test]
fn thousands_of_extensions_may_extend_each_other() {
    let circle = "<LexiconExtension id='a' language='en'><Extends id='a'/></LexiconExtension>";
    let (graph, _) = load(&[("en.xml", ENGLISH), ("more.xml", &resource(&circle.repeat(2000)))]);
    assert_eq!(graph.concepts(), 5);
}

#[test]
fn an_extension_of_an_extension_reaches_the_first_base() {
    let last = resource(&format!(
        "<LexiconExtension id='last' language='en'><Extends id='more' version='1'/>{}</LexiconExtension>",
        entry("creature", &["en-00000100-n", "more-1"])
    ));
    let (graph, _) = load(&[("a.xml", &last), ("b.xml", &extension("id")), ("en.xml", ENGLISH)]);
    assert_eq!(words(&graph, "en", "i1"), ["animal", "beast", "creature"]);
    assert_eq!(words(&graph, "en", "more-1"), ["creature", "mouse"]);
}

#[test]
fn a_lexicons_id_stays_on_one_line() {
    let text = extension("id").replace("Extends id=\"en\"", "Extends id=\"e&#10;n\"");
    assert_refused(&[("more.xml", &text)], &["extends e n"]);
}
