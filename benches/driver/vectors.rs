//! The jobs on finished vectors. Mapping and translation go from Spanish to English.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lexwalk::eval::{Lookup, Retrieval, SimilaritySet, TranslationTest};
use lexwalk::io::{Dictionary, Table};
use lexwalk::mapping::{Method, Side, align};
use lexwalk::vectors::Embeddings;
use lexwalk::{Language, Silent, WordPairs};
use serde_json::{Value, json};

use crate::support::generated::spanish;
use crate::time;

const ENGLISH: Language = Language::ENGLISH;
const NEIGHBOURS: usize = 10;
const SINGLE_QUERIES: usize = 101;

/// Opens a model, and then saves it if asked to.
#[derive(clap::Args)]
pub(crate) struct Convert {
    #[arg(long, required_unless_present = "mapped")]
    vectors: Option<PathBuf>,
    /// A native file to map, in place of reading --vectors.
    #[arg(long)]
    mapped: Option<PathBuf>,
    #[arg(long)]
    output: Option<PathBuf>,
}

impl Convert {
    pub(crate) fn run(self) -> Result<Value> {
        #[allow(unsafe_code)]
        let (model, read) = time(|| match &self.mapped {
            // SAFETY: The comparison writes its inputs once, before it runs any job.
            Some(path) => unsafe { Embeddings::open_mapped(path) },
            None => Embeddings::open(self.vectors.clone().unwrap_or_default()),
        })?;
        let saved = self.output.map(|path| time(|| model.save(path))).transpose()?;
        Ok(json!({ "read": read, "write": saved.map(|((), seconds)| seconds) }))
    }
}

/// Spearman on each set, over the pairs whose words are in the vocabulary. First words are English.
#[derive(clap::Args)]
pub(crate) struct Score {
    #[arg(long)]
    vectors: PathBuf,
    /// The language of each pair's second word.
    #[arg(long)]
    language: Language,
    #[arg(long, num_args = 1..)]
    pairs: Vec<PathBuf>,
}

impl Score {
    pub(crate) fn run(self) -> Result<Value> {
        let model = Embeddings::open(&self.vectors)?;
        let score = |path: &PathBuf| -> Result<f64> {
            let set = SimilaritySet::load(path, [ENGLISH, self.language])?;
            let spearman = set.predict(&model, Lookup::Exact)?.scores().spearman;
            spearman.with_context(|| format!("{}: too few pairs are covered", path.display()))
        };
        Ok(json!({ "spearman": self.pairs.iter().map(score).collect::<Result<Vec<_>>>()? }))
    }
}

/// The nearest words in any language, for some English words one at a time and for all at once.
#[derive(clap::Args)]
pub(crate) struct Query {
    #[arg(long)]
    vectors: PathBuf,
    /// A file with a word a line.
    #[arg(long)]
    words: PathBuf,
}

impl Query {
    pub(crate) fn run(self) -> Result<Value> {
        let (model, words) =
            (Embeddings::open(self.vectors)?, std::fs::read_to_string(self.words)?);
        let words: Vec<&str> = words.lines().collect();
        let ask = |word: &&str| {
            time(|| model.nearest(word, ENGLISH, None, NEIGHBOURS)).map(|(_, seconds)| seconds)
        };
        let mut singles =
            words.iter().take(SINGLE_QUERIES).map(ask).collect::<Result<Vec<_>, _>>()?;
        singles.sort_by(f64::total_cmp);
        let (answers, batch) = time(|| model.nearest_batch(&words, ENGLISH, None, NEIGHBOURS))?;
        let rows: Vec<Vec<usize>> = answers
            .iter()
            .map(|answer| {
                answer.iter().flat_map(|found| found.iter()).map(|it| it.id.index()).collect()
            })
            .collect();
        Ok(json!({ "one": singles.get(singles.len() / 2), "batch": batch, "rows": rows }))
    }
}

/// Procrustes, from two files to one.
#[derive(clap::Args)]
pub(crate) struct Map {
    #[arg(long)]
    source: PathBuf,
    #[arg(long)]
    target: PathBuf,
    #[arg(long)]
    dictionary: PathBuf,
    #[arg(long)]
    output: PathBuf,
}

impl Map {
    pub(crate) fn run(self) -> Result<Value> {
        let ((), seconds) = time(|| {
            let (source, target) =
                rayon::join(|| Embeddings::open(&self.source), || Embeddings::open(&self.target));
            let (source, target, pairs) = (source?, target?, dictionary(&self.dictionary)?);
            let (source, target) = (Side::new(&source, spanish())?, Side::new(&target, ENGLISH)?);
            let alignment = align(&[source], target, &pairs, Method::Procrustes, &Silent)?;
            anyhow::Ok(alignment.embeddings.save(&self.output)?)
        })?;
        Ok(json!({ "seconds": seconds }))
    }
}

/// Translation accuracy by CSLS, from a file.
#[derive(clap::Args)]
pub(crate) struct Csls {
    #[arg(long)]
    vectors: PathBuf,
    #[arg(long)]
    dictionary: PathBuf,
}

impl Csls {
    pub(crate) fn run(self) -> Result<Value> {
        let (scores, seconds) = time(|| {
            let (model, pairs) = (Embeddings::open(&self.vectors)?, dictionary(&self.dictionary)?);
            let test = TranslationTest::new(&model, &pairs, [spanish(), ENGLISH], Lookup::Exact)?;
            anyhow::Ok(test.scores(Retrieval::Csls)?)
        })?;
        Ok(json!({ "seconds": seconds, "accuracy": scores.accuracy.map(|accuracy| accuracy.at_1) }))
    }
}

fn dictionary(path: &Path) -> Result<WordPairs> {
    Ok(Dictionary::read(Table::open(path)?, [spanish(), ENGLISH])?.pairs)
}
