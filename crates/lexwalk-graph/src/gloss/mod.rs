//! Gloss links: edges from a concept to the senses of the words that define it.

mod classes;
mod english;
mod function_words;
mod lemmas;
mod parser;
mod senses;
mod terms;

use lexwalk_core::{Language, Result};
use rayon::prelude::*;

use self::classes::Classes;
use self::function_words::FunctionWords;
use self::lemmas::Lemmas;
use self::parser::Parser;
use self::senses::Chooser;
use self::terms::Parsed;
use crate::{ConceptId, Edge, Graph, Relation};

impl Graph {
    /// The links from each concept to the senses of the words in its definitions. Each has the
    /// defined concept first, and comes once for each time that its word does.
    ///
    /// Words and phrases are looked up in the definition's language, through their inflections,
    /// and function words are passed over. A word's sense is chosen by its likely part of speech,
    /// its counts, and its nearness to the defined concept. The relation says which decided:
    /// [`GLOSS_NEARBY`](Relation::GLOSS_NEARBY), [`GLOSS_FREQUENT`](Relation::GLOSS_FREQUENT) or
    /// [`GLOSS_OVERRULED`](Relation::GLOSS_OVERRULED). Nearness counts every edge of this graph.
    pub fn gloss_links(&self) -> Vec<Edge> {
        let links = self.languages().par_iter().map(|&language| derive(self, language));
        links.collect::<Vec<_>>().concat()
    }

    /// A copy with its [`gloss_links`](Self::gloss_links) as edges, in place of any derived before.
    pub fn with_gloss_links(&self) -> Result<Self> {
        let is_given = |edge: &Edge| !edge.relation.is_gloss() || edge.relation == Relation::GLOSS;
        if !self.edges().all(|edge| is_given(&edge)) {
            return self.with_edges(self.edges().filter(is_given).collect())?.with_gloss_links();
        }
        let mut edges = self.gloss_links();
        if edges.is_empty() {
            return Ok(self.clone());
        }
        edges.extend(self.edges());
        self.with_edges(edges)
    }
}

fn derive(graph: &Graph, language: Language) -> Vec<Edge> {
    let definitions = graph.all_definitions().filter(|definition| definition.1 == language);
    let definitions: Vec<(ConceptId, &str)> = definitions.map(|(at, _, text)| (at, text)).collect();
    if definitions.is_empty() {
        return Vec::new();
    }
    let forms = graph.forms();
    let (lemmas, (function_words, chooser)) = rayon::join(
        || Lemmas::new(graph, language, &forms),
        || (FunctionWords::new(language, &definitions), Chooser::new(graph)),
    );
    // Each share learns its own terms, so there are few shares. The links do not depend on them.
    let share = definitions.len().div_ceil(rayon::current_num_threads()).max(1000);
    let parse =
        |definitions| Parser::new(graph, language, &lemmas, &function_words).parse(definitions);
    let parsed: Vec<Parsed> = definitions.par_chunks(share).map(parse).collect();
    let classes = Classes::learn(graph, &parsed, function_words.len());
    let links: Vec<Vec<Edge>> =
        parsed.par_iter().map(|parsed| chooser.link(parsed, &classes)).collect();
    links.concat()
}
