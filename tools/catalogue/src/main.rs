//! Measures search on the model-labelled catalogue in tools/data, and prints each miss.
//!
//! Its one argument is a model with English, Spanish and Italian.

use anyhow::{Context, Result};
use lexwalk_search::{Expander, Index};
use lexwalk_vectors::{Embeddings, Language};
use tantivy::collector::TopDocs;
use tantivy::query::QueryParser;
use tantivy::schema::{Schema, TEXT};
use tantivy::{Searcher, doc};

fn main() -> Result<()> {
    let model = Embeddings::open(std::env::args_os().nth(1).context("name a model")?)?;
    let entries = rows(include_str!("../../data/catalogue.tsv"));
    let queries = rows(include_str!("../../data/catalogue-queries.tsv"));
    let texts: Vec<&str> = entries.iter().map(|entry| entry[1]).collect();

    let mut index = Index::new(&model);
    index.add_batch(Language::ENGLISH, &texts)?;
    let (expander, engine) = (Expander::new(&model, Language::ENGLISH)?, Engine::new(&texts)?);
    let (mut first, mut among_three) = (0, 0);
    for row in &queries {
        let (language, query, id) = (row[0].parse()?, row[1], row[2]);
        match index.search(language, query, 1)?.first() {
            Some(hit) if entries[hit.id.0 as usize][0] == id => first += 1,
            other => println!("index: {query} -> {}", other.map_or("nothing", |hit| hit.text)),
        }
        let expanded = expander.expand(language, query)?.to_string();
        match engine.search(&expanded, 3)?.iter().any(|&entry| entries[entry][0] == id) {
            true => among_three += 1,
            false => println!("tantivy: {query} -> {expanded}"),
        }
    }
    println!("first by the index: {first} of {}", queries.len());
    println!("among the first three in tantivy: {among_three} of {}", queries.len());
    Ok(())
}

/// The cells of a table, below its comment and its header.
fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(2).map(|line| line.split('\t').collect()).collect()
}

/// A tantivy index with its default tokeniser, which does not stem.
struct Engine {
    parser: QueryParser,
    searcher: Searcher,
}

impl Engine {
    fn new(texts: &[&str]) -> Result<Self> {
        let mut schema = Schema::builder();
        let body = schema.add_text_field("body", TEXT);
        let index = tantivy::Index::create_in_ram(schema.build());
        // One thread writes one segment, so documents are numbered in order.
        let mut writer = index.writer_with_num_threads(1, 50_000_000)?;
        for &text in texts {
            writer.add_document(doc!(body => text))?;
        }
        writer.commit()?;
        let mut parser = QueryParser::for_index(&index, vec![body]);
        // An expanded query makes no term mandatory even so.
        parser.set_conjunction_by_default();
        Ok(Self { parser, searcher: index.reader()?.searcher() })
    }

    fn search(&self, query: &str, k: usize) -> Result<Vec<usize>> {
        let best = TopDocs::with_limit(k).order_by_score();
        let found = self.searcher.search(&self.parser.parse_query(query)?, &best)?;
        Ok(found.iter().map(|(_, address)| address.doc_id as usize).collect())
    }
}
