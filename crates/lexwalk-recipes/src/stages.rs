//! Running skipgram for a recipe, and keeping the record.

use lexwalk_core::{Corpus, Spellings, WordPairs};
use lexwalk_skipgram::Trainer;
use lexwalk_text::{Mixture, Part};
use lexwalk_vectors::Embeddings;
use lexwalk_walk::Walks;

use crate::{Recipe, Report, Result, Stage};

/// What one run of skipgram learns from.
#[derive(Debug, Default)]
pub(crate) struct Ingredients<'a> {
    pub(crate) walks: Option<&'a Walks>,
    pub(crate) texts: Vec<Part<'a>>,
    pub(crate) spellings: Spellings,
    pub(crate) constraints: Option<&'a WordPairs>,
    pub(crate) start: Option<&'a Embeddings>,
}

#[derive(Debug)]
pub(crate) struct Stages<'r> {
    pub(crate) recipe: &'r Recipe<'r>,
    pub(crate) report: Report,
}

impl<'r> Stages<'r> {
    pub(crate) fn new(recipe: &'r Recipe<'r>) -> Self {
        Self { recipe, report: Report::default() }
    }

    pub(crate) fn train(
        &mut self,
        name: impl Into<String>,
        ingredients: Ingredients<'_>,
        settings: lexwalk_skipgram::Settings,
    ) -> Result<Embeddings> {
        let Ingredients { walks, texts, spellings, constraints, start } = ingredients;
        let text_count = texts.len();
        let parts = texts.into_iter().chain(walks.map(|walks| Part::new(walks)));
        let corpus = Mixture::new(parts, spellings, settings.seed)?;
        let trainer = Trainer::new(settings.clone()).constraints(constraints).start_from(start);
        let (embeddings, training) = trainer
            .checkpoints(self.recipe.checkpoints.clone())
            .monitor(self.recipe.monitor)
            .train(&corpus)?;
        let (walk_tokens, texts) =
            (walks.map_or(0, Walks::tokens), corpus.report()[..text_count].to_vec());
        self.report.stages.push(Stage {
            name: name.into(),
            walk_tokens,
            texts,
            settings,
            training,
        });
        Ok(embeddings)
    }
}
