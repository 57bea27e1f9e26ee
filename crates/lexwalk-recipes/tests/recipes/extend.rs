//! Adding to a finished model.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::LazyLock;

use lexwalk_core::{FormsBuilder, Language, WordPairs};
use lexwalk_recipes::{Error, Extension, InputReport, Recipe};
use lexwalk_vectors::{Embeddings, Format, Query, Storage};
use lexwalk_wordnet::Loader;
use tempfile::TempDir;

use crate::{EN, MEMBERS, TOPICS, builder, cosine, es, quick, word};

fn italian() -> Language {
    "it".parse().unwrap()
}

fn members() -> impl Iterator<Item = (u64, u64)> {
    (0..TOPICS).flat_map(|topic| (0..MEMBERS).map(move |member| (topic, member)))
}

fn offset(topic: u64, member: u64) -> String {
    format!("{:08}-n", 100 * topic + member)
}

fn italian_word(topic: u64, member: u64) -> String {
    format!("{}o", word(es(), member + 50, topic))
}

/// Its concepts have offsets and ILIs. English `bank` has two senses, and `and` is a function word.
static MODEL: LazyLock<Embeddings> = LazyLock::new(|| {
    let mut builder = builder();
    for (topic, member) in members() {
        let concept = builder.concept(&format!("{topic}.{member}")).unwrap();
        builder.alias(&offset(topic, member), concept).unwrap();
        builder.alias(&format!("i{}", 100 * topic + member + 1), concept).unwrap();
    }
    for (id, text, count) in [("1.1", "bank", 9), ("7.1", "bank", 3), ("function:and", "and", 0)] {
        let concept = builder.concept(id).unwrap();
        builder.counted_word(concept, EN, text, count).unwrap();
    }
    Recipe::new(&builder.build().unwrap(), quick()).train().unwrap().0
});

/// Files in a temporary folder.
struct Files(TempDir);

impl Files {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        std::fs::write(&path, text).unwrap();
        path
    }

    /// Italian words for the members whose number passes `keep`.
    fn tab(&self, name: &str, keep: impl Fn(u64) -> bool) -> PathBuf {
        let mut text = format!("# {name}\tita\thttp://example.org\tCC0\n");
        for (topic, member) in members().filter(|own| keep(own.1)) {
            writeln!(text, "{}\tita:lemma\t{}", offset(topic, member), italian_word(topic, member))
                .unwrap();
        }
        self.write(name, text)
    }

    fn glossary(&self) -> PathBuf {
        let (head, defining) =
            (word(EN, 4, 0), [2, 3, 5].map(|member| word(EN, 9, member)).join(" "));
        let rows = format!(
            "concept,en,es,broader,definition\n2.3,,término de la casa,,\n7.1,bank,ribera,,\n\
             ,widget,artilugio,{head},\n,gadget,cachivache,{head},\n,gizmo,chisme,,{defining}\n\
             ,sprocket,piñón,widget,\n"
        );
        self.write("terms.csv", rows)
    }
}

fn extend(model: &Embeddings, paths: &[&PathBuf]) -> Result<(Embeddings, InputReport), Error> {
    let mut extension = Extension::new(model);
    extension.add_wordnets(&Loader::new(), paths)?;
    let (model, mut report) = extension.finish();
    Ok((model, report.inputs.pop().unwrap()))
}

fn with_pairs(
    model: &Embeddings,
    [from, to]: [Language; 2],
    list: &[(String, String)],
) -> Result<(Embeddings, InputReport), Error> {
    let (mut extension, mut pairs) = (Extension::new(model), WordPairs::new());
    list.iter().for_each(|(first, second)| pairs.push((from, first), (to, second)).unwrap());
    extension.add_dictionary("pairs.tsv", &pairs)?;
    let (model, mut report) = extension.finish();
    Ok((model, report.inputs.pop().unwrap()))
}

fn first(model: &Embeddings, word: &str, from: Language, to: Language) -> String {
    model.translate(word, from, to, 1).unwrap()[0].written.to_owned()
}

fn bytes(model: &Embeddings) -> Vec<u8> {
    let mut bytes = Vec::new();
    model.write(&mut bytes, Format::Native).unwrap();
    bytes
}

fn reopened(model: &Embeddings) -> Embeddings {
    Embeddings::from_bytes(bytes(model)).unwrap()
}

/// The topic whose English head is nearest to a word.
fn topic_of(model: &Embeddings, own: (Language, &str)) -> u64 {
    let nearness = |topic| cosine(model, own, (EN, &word(EN, topic, 0)));
    (0..TOPICS).max_by(|&a, &b| nearness(a).total_cmp(&nearness(b))).unwrap()
}

#[test]
fn a_glossary_gives_terms_and_new_concepts() {
    let files = Files::new();
    let (model, report) = extend(&MODEL, &[&files.glossary()]).unwrap();
    let model = reopened(&model);
    assert_eq!((report.concepts, report.words, report.moved_words), (4, 10, 0));
    assert_eq!(first(&model, &word(EN, 2, 3), EN, es()), "término de la casa");
    assert_eq!(first(&model, "término de la casa", es(), EN), word(EN, 2, 3));
    for (english, spanish, topic) in [
        ("widget", "artilugio", 4),
        ("gadget", "cachivache", 4),
        ("gizmo", "chisme", 9),
        ("sprocket", "piñón", 4),
    ] {
        assert_eq!(first(&model, english, EN, es()), spanish);
        assert_eq!(first(&model, spanish, es(), EN), english);
        assert_eq!(topic_of(&model, (es(), spanish)), topic, "{spanish}");
    }
    assert!(cosine(&model, (EN, "widget"), (EN, "gadget")) < 0.99);

    // The term of a rarer sense comes first too, unless the context calls for another.
    assert_eq!(first(&model, "bank", EN, es()), "ribera");
    let context = [2, 3, 4].map(|member| word(EN, 1, member)).join(" ");
    let in_context = model.translate_query(Query::new("bank").context(&*context), EN, es(), 1);
    assert_eq!(in_context.unwrap()[0].written, word(es(), 1, 1));

    let later = files.write("later.csv", "concept,es\n2.3,el término corregido\n");
    let model = extend(&model, &[&later]).unwrap().0.keep_commonest(1000).unwrap();
    assert_eq!(first(&model, &word(EN, 2, 3), EN, es()), "el término corregido");
}

#[test]
fn what_no_input_mentions_stays_exactly_in_every_storage() {
    let files = Files::new();
    let known = word(EN, 3, 3);
    let homonym = files.write("homonym.csv", format!("en,es,broader\n{known},otro,8.0\n"));
    for storage in [Storage::F32, Storage::F16, Storage::I8] {
        let before = reopened(&MODEL.clone().with_storage(storage).unwrap());
        let (after, report) = extend(&before, &[&files.tab("a.tab", |_| true), &homonym]).unwrap();
        let after = reopened(&after);
        assert_eq!((after.storage(), report.moved_words), (storage, 1));
        for row in before.ids() {
            assert_eq!(before.spelling(row), after.spelling(row));
            assert_eq!(before.counts()[row.index()], after.counts()[row.index()]);
            assert_eq!(before.vector(row) == after.vector(row), before.spelling(row) != known);
        }
        for (old, new) in before.concepts().zip(after.concepts()) {
            assert!(old.ids().eq(new.ids()) && old.vector() == new.vector());
        }
        let [old, new] = [before.metadata(), after.metadata()];
        let added: Vec<_> = new.sources[old.sources.len()..].iter().map(|own| &own.name).collect();
        assert_eq!((&old.settings, added.len(), &**added[0]), (&new.settings, 2, "a.tab"));
    }
}

#[test]
fn a_language_joins_by_offset_or_by_ili_and_gets_its_function_words() {
    let files = Files::new();
    let mut lmf = String::from("<LexicalResource><Lexicon id='x' language='it'>");
    for (topic, member) in members() {
        let (id, word) = (format!("x-{topic}-{member}"), italian_word(topic, member));
        write!(
            lmf,
            "<LexicalEntry><Lemma writtenForm='{word}'/><Sense synset='{id}'/></LexicalEntry>\
             <Synset id='{id}' ili='i{}'/>",
            100 * topic + member + 1
        )
        .unwrap();
    }
    lmf += "<LexicalEntry><Lemma writtenForm='nostrano'/><Sense synset='x-own'/></LexicalEntry>\
        <Synset id='x-own'><SynsetRelation relType='hypernym' target='x-6-0'/></Synset>";
    let lmf = files.write("it.xml", lmf + "</Lexicon></LexicalResource>");
    for path in [&files.tab("it.tab", |_| true), &lmf] {
        let (model, _) = extend(&MODEL, &[path]).unwrap();
        for (topic, member) in members().filter(|own| own.1 + 1 < MEMBERS) {
            let own = italian_word(topic, member);
            assert_eq!(first(&model, &own, italian(), es()), word(es(), topic, member));
            assert!(cosine(&model, (italian(), &own), (EN, &word(EN, topic, member))) > 0.9);
        }
        assert_eq!(first(&model, "and", EN, italian()), "e");
        assert!(model.is_function_word(italian(), "gli") && model.is_function_word(es(), "las"));
        if path == &lmf {
            assert_eq!(topic_of(&model, (italian(), "nostrano")), 6);
            assert_eq!(model.find_concept("x-2-3").unwrap().id(), "2.3");
        }
        let (again, report) = extend(&model, &[path]).unwrap();
        assert!(bytes(&again) == bytes(&model) && report.passed_over[0].contains("already"));
    }
}

#[test]
fn extending_twice_gives_the_same_file_as_extending_once() {
    let files = Files::new();
    let paths =
        [files.tab("a.tab", |own| own < 8), files.glossary(), files.tab("b.tab", |own| own > 4)];
    for storage in [Storage::F32, Storage::I8] {
        let start = reopened(&MODEL.clone().with_storage(storage).unwrap());
        let (once, _) = extend(&start, &paths.each_ref()).unwrap();
        let step = |model, path| reopened(&extend(&model, &[path]).unwrap().0);
        assert!(bytes(&paths.iter().fold(start, step)) == bytes(&once), "{storage}");
    }
}

#[test]
fn a_lexicon_waits_for_its_edge_list() {
    let files = Files::new();
    let lexicon = files.write("words.csv", "concept,language,word\nk1,en,kayak\nk2,es,piragua\n");
    let edges = files.write("edges.csv", "source,target\nk1,k2\nk2,5.0\n");
    assert!(matches!(extend(&MODEL, &[&lexicon]), Err(Error::Wordnet(_))));
    for paths in [[&lexicon, &edges], [&edges, &lexicon]] {
        assert_eq!(topic_of(&extend(&MODEL, &paths).unwrap().0, (EN, "kayak")), 5);
    }
}

#[test]
fn a_language_with_only_a_dictionary_borrows_the_senses_of_its_translations() {
    let croatian = "hr".parse().unwrap();
    let pair = |(topic, member)| (word(EN, topic, member), italian_word(topic, member));
    let mut pairs: Vec<_> = members().map(pair).collect();
    let more = [("bank", "banka"), ("and", "i"), ("9q9q", "7x7x"), ("8q8q", "banka")];
    pairs.extend(more.map(|(first, second)| (first.to_owned(), second.to_owned())));
    let (model, report) = with_pairs(&MODEL, [EN, croatian], &pairs).unwrap();
    for (topic, member) in members().filter(|own| own.1 + 1 < MEMBERS) {
        let own = italian_word(topic, member);
        assert_eq!(first(&model, &own, croatian, es()), word(es(), topic, member));
        // `banka` borrows two of these concepts too, and is a right answer there.
        let best = first(&model, &word(EN, topic, member), EN, croatian);
        let has_rival = [(1, 1), (7, 1)].contains(&(topic, member));
        assert!(best == own || has_rival && best == "banka", "{best} for {own}");
    }
    let senses = model.senses_of(model.find(croatian, "banka").unwrap());
    assert!(senses.map(|sense| sense.concept().id()).eq(["1.1", "7.1"]));
    assert_eq!(
        [first(&model, "i", croatian, es()), first(&model, "9q9q", EN, croatian)],
        ["y", "7x7x"]
    );
    assert!(model.is_function_word(croatian, "i"));
    assert!(report.doubts[0].contains("at random") && report.passed_over[0].contains("8q8q"));

    let unknown: Vec<_> = (0..9).map(|at| (format!("{at}q{at}"), format!("riječ{at}"))).collect();
    assert!(matches!(
        with_pairs(&MODEL, [EN, croatian], &unknown),
        Err(Error::NothingJoins { .. })
    ));
}

#[test]
fn a_dictionary_of_known_languages_gives_terms_in_the_sense_that_fits() {
    let pairs = [("bank".to_owned(), word(es(), 7, 2)), (word(EN, 5, 5), "mi palabra".to_owned())];
    let (model, report) = with_pairs(&MODEL, [EN, es()], &pairs).unwrap();
    for (english, spanish) in &pairs {
        assert_eq!(first(&model, english, EN, es()), *spanish);
        assert_eq!(first(&model, spanish, es(), EN), *english);
    }
    assert_eq!((report.concepts, report.senses), (0, 2));
    let best = model.translate("bank", EN, es(), 1).unwrap()[0].id;
    assert!(model.senses_of(best).all(|sense| sense.concept().id().starts_with("7.")));
}

#[test]
fn a_model_without_concepts_takes_forms_and_a_dictionary() {
    let plain =
        Embeddings::new(MODEL.to_vocabulary().unwrap(), MODEL.to_matrix().unwrap()).unwrap();
    let known = word(EN, 2, 2);
    let pairs = [(known.clone(), "nuova".to_owned()), ("9q9q".to_owned(), "ignota".to_owned())];
    let (model, report) = with_pairs(&plain, [EN, italian()], &pairs).unwrap();
    assert!(cosine(&model, (italian(), "nuova"), (EN, &known)) > 0.9999);
    assert!(report.words == 1 && report.passed_over[0].contains("ignota"));

    let (mut extension, mut forms) = (Extension::new(&model), FormsBuilder::new());
    forms.add(italian(), "altre", "altra").unwrap();
    assert!(extension.add_forms("forms.tsv", &forms.clone().build()).is_err());
    forms.add(italian(), "nuove", "nuova").unwrap();
    extension.add_forms("forms.tsv", &forms.build()).unwrap();
    assert!(extension.model().form_table().lemmas(italian(), "nuove").eq(["nuova"]));
    assert!(matches!(extend(&model, &[&Files::new().glossary()]), Err(Error::NoConcepts { .. })));
}

#[test]
fn a_file_that_joins_nothing_is_refused_and_changes_nothing() {
    let files = Files::new();
    let unlinked = "<LexicalResource><Lexicon id='x' language='it'>\
        <LexicalEntry><Lemma writtenForm='uno'/><Sense synset='x-1'/></LexicalEntry>\
        <Synset id='x-1'><SynsetRelation relType='hypernym' target='x-2'/></Synset><Synset id='x-2'/>\
        </Lexicon></LexicalResource>";
    for (name, text, cause) in [
        ("unlinked.xml", unlinked, "only 0 of its 1 words in it"),
        ("other.tab", "77777777-n\tita:lemma\tuno\n", "different versions"),
        ("strange.csv", "en,es\n9q9q,7x7x\n", "nothing joins"),
        ("french.tab", "00000101-n\tfra:lemma\tun\n", "name its language, fr"),
    ] {
        let mut extension = Extension::new(&MODEL);
        let loader = Loader::new().languages([EN, es(), italian()]);
        let error = extension.add_wordnets(&loader, [files.glossary(), files.write(name, text)]);
        let message = error.unwrap_err().to_string();
        assert!(message.contains(name) && message.contains(cause), "{message}");
        assert_eq!(extension.model().len(), MODEL.len());
    }
}
