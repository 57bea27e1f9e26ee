//! Small wordnets, and ways to read a graph back as text.

use std::collections::BTreeSet;

use lexwalk_core::{Language, WordPairs};
use lexwalk_wordnet::{ConceptId, Graph, Loader, Report};

pub(crate) fn language(code: &str) -> Language {
    code.parse().unwrap()
}

pub(crate) fn try_load(
    loader: Loader,
    files: &[(&str, &str)],
) -> lexwalk_wordnet::Result<(Graph, Report)> {
    loader.load_bytes(files.iter().map(|(name, text)| (*name, text.as_bytes())))
}

/// A loader that adds no edges of its own.
pub(crate) fn plain() -> Loader {
    Loader::new().gloss_links(false)
}

pub(crate) fn load(files: &[(&str, &str)]) -> (Graph, Report) {
    try_load(plain(), files).unwrap()
}

#[track_caller]
pub(crate) fn assert_refused(files: &[(&str, &str)], phrases: &[&str]) {
    let message = try_load(plain(), files).map(drop).unwrap_err().to_string();
    assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{message}");
    assert!(!message.contains('\n'), "{message}");
}

pub(crate) fn concept(graph: &Graph, id: &str) -> ConceptId {
    graph.find_concept(id).unwrap_or_else(|| panic!("no concept is called {id}"))
}

pub(crate) fn words<'a>(graph: &'a Graph, code: &str, id: &str) -> Vec<&'a str> {
    let words = graph.lexicon(language(code)).unwrap().words(concept(graph, id));
    let mut words: Vec<&str> =
        words.iter().map(|&word| graph.vocabulary().spelling(word)).collect();
    words.sort();
    words
}

pub(crate) fn relations<'a>(graph: &'a Graph, first: &str, second: &str) -> Vec<&'a str> {
    let relations = graph.relations_between(concept(graph, first), concept(graph, second));
    relations.map(|relation| graph.relation_name(relation)).collect()
}

pub(crate) fn pairs(pairs: &WordPairs) -> Vec<String> {
    let mut pairs: Vec<String> = pairs.iter().map(|[a, b]| format!("{} {}", a.1, b.1)).collect();
    pairs.sort();
    pairs
}

/// How many things were skipped for reasons that mention `phrase`.
pub(crate) fn skipped(report: &Report, phrase: &str) -> usize {
    let skipped = report.sources.iter().flat_map(|source| &source.skipped);
    skipped.filter(|skipped| skipped.reason.contains(phrase)).map(|skipped| skipped.count).sum()
}

/// A graph's senses and edges, with each concept called by its words in place of its id.
pub(crate) fn contents(graph: &Graph) -> BTreeSet<String> {
    let name = |concept| {
        let words =
            graph.languages().iter().flat_map(|&at| graph.lexicon(at).unwrap().words(concept));
        let words: BTreeSet<&str> = words.map(|&word| graph.vocabulary().spelling(word)).collect();
        format!("{words:?} {:?}", graph.part_of_speech(concept))
    };
    let edges = graph.edges().map(|edge| {
        format!(
            "{:?} {}",
            BTreeSet::from(edge.concepts.map(name)),
            graph.relation_name(edge.relation)
        )
    });
    graph.concept_ids().map(name).chain(edges).collect()
}

pub(crate) fn resource(lexicons: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<LexicalResource>\n{lexicons}\n</LexicalResource>\n"
    )
}

pub(crate) fn lexicon(id: &str, language: &str, body: &str) -> String {
    resource(&format!(
        "<Lexicon id=\"{id}\" language=\"{language}\" version=\"1\">\n{body}\n</Lexicon>"
    ))
}

pub(crate) fn entry(lemma: &str, synsets: &[&str]) -> String {
    let senses: String = synsets.iter().map(|id| format!("<Sense synset=\"{id}\"/>")).collect();
    format!("<LexicalEntry><Lemma writtenForm=\"{lemma}\"/>{senses}</LexicalEntry>\n")
}

pub(crate) fn synset(id: &str, ili: &str, hypernyms: &[&str]) -> String {
    let relation = |target| format!("<SynsetRelation relType=\"hypernym\" target=\"{target}\"/>");
    let relations: String = hypernyms.iter().map(relation).collect();
    format!("<Synset id=\"{id}\" ili=\"{ili}\">{relations}</Synset>\n")
}

pub(crate) const ENGLISH: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="en" label="Tiny English" language="en" version="1" license="CC0">
  <LexicalEntry id="animal-n"><Lemma writtenForm="animal" partOfSpeech="n"/>
    <Sense id="animal-1" synset="en-00000100-n"/></LexicalEntry>
  <LexicalEntry id="mouse-n"><Lemma writtenForm="mouse" partOfSpeech="n"/><Form writtenForm="mice"/>
    <Sense id="mouse-1" synset="en-00000200-n"><Count>4</Count></Sense></LexicalEntry>
  <LexicalEntry id="house_mouse-n"><Lemma writtenForm="House Mouse" partOfSpeech="n"/>
    <Sense id="house_mouse-1" synset="en-00000200-n"/></LexicalEntry>
  <LexicalEntry id="large-a"><Lemma writtenForm="large" partOfSpeech="a"/>
    <Sense id="large-1" synset="en-00000100-a"><SenseRelation relType="antonym" target="small-1"/></Sense>
  </LexicalEntry>
  <LexicalEntry id="big-a"><Lemma writtenForm="big" partOfSpeech="a"/>
    <Sense id="big-1" synset="en-00000100-a"/></LexicalEntry>
  <LexicalEntry id="small-a"><Lemma writtenForm="small" partOfSpeech="a"/>
    <Sense id="small-1" synset="en-00000200-a"/></LexicalEntry>
  <LexicalEntry id="huge-a"><Lemma writtenForm="huge" partOfSpeech="a"/>
    <Sense id="huge-1" synset="en-00000300-s"/></LexicalEntry>
  <Synset id="en-00000100-n" ili="i1" partOfSpeech="n">
    <SynsetRelation relType="hyponym" target="en-00000200-n"/></Synset>
  <Synset id="en-00000200-n" ili="i2" partOfSpeech="n">
    <Definition>a small animal</Definition><Example>the mouse ran</Example>
    <SynsetRelation relType="hypernym" target="en-00000100-n"/></Synset>
  <Synset id="en-00000100-a" ili="i3" partOfSpeech="a"/>
  <Synset id="en-00000200-a" ili="i4" partOfSpeech="a"></Synset>
  <Synset id="en-00000300-s" ili="i5" partOfSpeech="s">
    <SynsetRelation relType="similar" target="en-00000100-a"/></Synset>
</Lexicon>
</LexicalResource>
"#;

pub(crate) const SPANISH: &str = "# Tiny Spanish\tspa\thttps://example.org/\tCC BY 4.0 \n\
    00000100-n\tspa:lemma\tanimal\n\
    00000200-n\tspa:lemma\tratón\n\
    00000100-a\tspa:lemma\tgrande\n\
    00000200-a\tspa:lemma\tpequeño\n\
    00000300-a\tspa:lemma\tenorme\n";

/// [`ENGLISH`] as Princeton's files. The offsets are not byte positions.
pub(crate) const WNDB: [(&str, &str); 4] = [
    (
        "dict/data.noun",
        "  1 This is a header.  \n  2 WordNet 3.0 Copyright 2006 by its makers.  \n\
        00000100 03 n 01 animal 0 001 ~ 00000200 n 0000 | \n\
        00000200 05 n 02 mouse 0 House_Mouse 0 001 @ 00000100 n 0000 | a small | shy animal; \"the mouse ran\"  \n",
    ),
    (
        "dict/data.adj",
        "00000100 00 a 02 large(p) 0 big 0 002 ! 00000200 a 0101 & 00000300 a 0000 | \n\
        00000200 00 a 01 small(ip) 0 000 | \n\
        00000300 00 s 01 huge(a) 0 001 & 00000100 a 0000 | \n",
    ),
    ("dict/index.sense", "mouse%1:05:00:: 00000200 1 4\nhuge%5:00:00:large:00 00000300 1 0\n"),
    ("dict/noun.exc", "mice mouse\n"),
];

/// [`ENGLISH`] as UKB's files.
pub(crate) const UKB: [(&str, &str); 2] = [
    (
        "graph.txt",
        "# a comment\nu:00000100-n v:00000200-n s:hyponym\n\n\
        v:00000100-a\tu:00000200-a t:antonym s:wn d:1\nu:00000300-a v:00000100-a s:similar_to w:0\n",
    ),
    (
        "dict.en.txt",
        "animal 00000100-n:0\nmouse 00000200-n:4\nhouse_mouse 00000200-n\nlarge 00000100-a:0\n\
        big 00000100-a:0\nsmall 00000200-a:0\nhuge 00000300-a:0\n",
    ),
];

pub(crate) const MAP: &str =
    "i1\t00000100-n\ni2\t00000200-n\ni3\t00000100-a\ni4\t00000200-a\ni5\t00000300-s\n";
