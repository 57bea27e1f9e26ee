//! Measures how often a sentence's translation is found first, and fits the ranking's constants.
//!
//! The folder holds pairs of files such as `tatoeba.fra-eng.fra` and `tatoeba.fra-eng.eng`, whose
//! lines translate each other. The English lines are the documents. Every pair is measured whose
//! language the model has. `--fit` uses only French and Turkish, so that the others stay a test.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Parser;
use lexwalk::search::{Index, Ranking};
use lexwalk::{Embeddings, Language};
use rayon::prelude::*;

#[derive(Parser)]
struct Arguments {
    /// A model with English
    model: PathBuf,
    /// The folder of sentence files
    sentences: PathBuf,
    /// Search for better constants in this many rounds, and print them
    #[arg(long, value_name = "ROUNDS", default_value_t = 0)]
    fit: usize,
}

struct Pair {
    language: Language,
    queries: Vec<String>,
    documents: Vec<String>,
    index: Index,
}

fn main() -> Result<()> {
    let Arguments { model, sentences, fit: rounds } = Arguments::parse();
    let model = Embeddings::open(model)?;
    let mut pairs = read_pairs(&model, &sentences)?;
    ensure!(!pairs.is_empty(), "{} has no pair in the model's languages", sentences.display());
    if rounds > 0 {
        pairs.retain(|pair| ["fr", "tr"].contains(&pair.language.as_str()));
        ensure!(!pairs.is_empty(), "fitting needs French or Turkish");
        fit(&mut pairs, rounds)?;
    }
    println!("language\tindex\tembed");
    for pair in &pairs {
        println!("{}\t{:.1}\t{:.1}", pair.language, pair.by_index()?.0, pair.by_cosine(&model));
    }
    Ok(())
}

fn read_pairs(model: &Embeddings, folder: &Path) -> Result<Vec<Pair>> {
    let lines = |path: &Path| -> Result<Vec<String>> {
        Ok(std::fs::read_to_string(path)?.lines().map(String::from).collect())
    };
    let mut pairs = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let language = path.extension().and_then(|code| code.to_str()?.parse().ok());
        if let Some(language) =
            language.filter(|&it| it != Language::ENGLISH && model.has_language(it))
        {
            let (queries, documents) = (lines(&path)?, lines(&path.with_extension("eng"))?);
            let mut index = Index::new(model);
            index.add_batch(Language::ENGLISH, &documents)?;
            pairs.push(Pair { language, queries, documents, index });
        }
    }
    pairs.sort_by_key(|pair| pair.language);
    Ok(pairs)
}

impl Pair {
    /// Accuracy at 1, and a smooth form of it for fitting: the right document's mean softmax share.
    fn by_index(&self) -> Result<(f32, f32)> {
        let (mut right, mut smooth) = (0.0, 0.0);
        for (line, hits) in (0..).zip(self.index.search_batch(self.language, &self.queries, 10)?) {
            let Some(place) = hits.iter().position(|hit| hit.id.0 == line) else { continue };
            let odds = |score: f32| (score / hits[0].score).powi(40);
            right += f32::from(place == 0);
            smooth += odds(hits[place].score) / hits.iter().map(|hit| odds(hit.score)).sum::<f32>();
        }
        let percent = 100.0 / self.queries.len() as f32;
        Ok((right * percent, smooth * percent))
    }

    /// Accuracy at 1 by `embed` and the plain cosine.
    fn by_cosine(&self, model: &Embeddings) -> f32 {
        let documents = model.embed_batch(Language::ENGLISH, &self.documents);
        let is_right = |&(line, query): &(usize, &String)| {
            let Some(query) = model.embed(self.language, query) else { return false };
            let cosines =
                documents.iter().map(|it| it.as_ref().map_or(-1.0, |it| it.cosine(&query)));
            let best = cosines.enumerate().min_by(|a, b| b.1.total_cmp(&a.1));
            best.is_some_and(|(best, _)| best == line)
        };
        let right = self.queries.par_iter().enumerate().filter(is_right).count();
        100.0 * right as f32 / self.queries.len() as f32
    }
}

/// Coordinate ascent: scales each constant up or down for as long as that clearly gains.
fn fit(pairs: &mut [Pair], rounds: usize) -> Result<()> {
    /// Sentences say nothing about keywords or tiny collections, and the shortlist only costs time.
    const FIXED: [&str; 3] = ["keywords", "prior_documents", "shortlist"];
    const MIN_GAIN: f32 = 0.03;
    let mut measure = |constants: &serde_json::Value| -> Result<f32> {
        let mut ranking: Ranking = serde_json::from_value(constants.clone())?;
        ranking.shortlist = 10.0;
        let mut sum = 0.0;
        for pair in pairs.iter_mut() {
            // A value outside its range is no gain.
            sum += pair.index.set_ranking(ranking).map_or(Ok((0.0, 0.0)), |()| pair.by_index())?.1;
        }
        Ok(sum / pairs.len() as f32)
    };
    let mut constants = serde_json::to_value(Ranking::default())?;
    let names = constants.as_object().into_iter().flat_map(|object| object.keys().cloned());
    let names: Vec<String> = names.filter(|name| !FIXED.contains(&name.as_str())).collect();
    let mut best = measure(&constants)?;
    for name in names.iter().cycle().take(rounds * names.len()) {
        for factor in [1.4, 1.0 / 1.4] {
            let before = best;
            loop {
                let mut tried = constants.clone();
                tried[name] = tried[name].as_f64().map(|value| value * factor).into();
                match measure(&tried)? {
                    score if score > best + MIN_GAIN => (best, constants) = (score, tried),
                    _ => break,
                }
            }
            if best > before {
                println!("{best:.2} with {name} = {:.2}", constants[name].as_f64().unwrap_or(0.0));
                break;
            }
        }
    }
    let ranking = serde_json::from_value(constants)?;
    Ok(pairs.iter_mut().try_for_each(|pair| pair.index.set_ranking(ranking))?)
}
