//! The paper's experiments, with its published figures beside ours.
//!
//! An [`Experiment`] trains each of the nine methods for each pair of languages that its [`Sets`]
//! have, and gives [`Tables`] that are numbered as in the paper. Words are matched exactly, and
//! correlations are over the covered pairs.

mod corpus_tables;
mod fingerprint;
mod outcome;
mod published;
mod score_tables;
mod sets;
mod tables;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use lexwalk_core::io::check_writable;
use lexwalk_core::{Error, Language, Monitor};
use lexwalk_eval::Lookup;
use lexwalk_walk::Walks;
use lexwalk_wordnet::Graph;
pub use outcome::Outcome;
use outcome::Share;
pub use sets::Sets;
pub use tables::Tables;

use crate::{Constraints, Material, Method, Recipe, Result, Settings, Stage, Texts};

/// The models of the paper's tables, for the data at hand.
#[derive(Clone, Debug)]
pub struct Experiment<'a> {
    graph: &'a Graph,
    sets: &'a Sets,
    settings: Settings,
    models: Vec<Model<'a>>,
}

#[derive(Clone, Debug)]
struct Model<'a> {
    recipe: Recipe<'a>,
    languages: [Language; 2],
}

impl<'a> Experiment<'a> {
    /// Checks every model, and trains none.
    ///
    /// Each takes `settings` with its own languages and one of `methods`. A method that needs text
    /// is left out for a pair of languages that do not both have it.
    pub fn new(
        graph: &'a Graph,
        texts: &Texts,
        sets: &'a Sets,
        settings: Settings,
        methods: &[Method],
    ) -> Result<Self> {
        for method in methods {
            Error::check(
                method.material().is_some(),
                "a method",
                method,
                "one of the paper's nine",
            )?;
        }
        let mut models = Vec::new();
        for method in Method::of_the_paper().filter(|method| methods.contains(method)) {
            for languages in sets.pairs() {
                let needed =
                    if method.material() == Some(Material::Walks) { &[][..] } else { &languages };
                let mut settings =
                    Settings { languages: languages.into(), method, ..settings.clone() };
                if !matches!(method, Method::JointConstrained(_)) {
                    settings.constraints = Constraints::default();
                }
                let recipe = Recipe::new(graph, settings).texts(&texts.only(needed));
                if recipe.texts.languages().count() == needed.len() {
                    recipe.check()?;
                    models.push(Model { recipe, languages });
                }
            }
        }
        for language in texts.languages() {
            let is_used = models.iter().any(|model| model.recipe.texts.get(language).is_some());
            let expected =
                "used: that takes a txt or hyb method, and a set with text in both languages";
            Error::check(is_used, "a text", format_args!("in {language}"), expected)?;
        }
        let expected = "1 or more; txt and hyb methods need text in both languages of a set";
        Error::check(!models.is_empty(), "the number of models to train", 0, expected)?;
        sets.0.iter().try_for_each(|set| set.check_order(graph))?;
        Ok(Self { graph, sets, settings, models })
    }

    /// How many models there are to train.
    pub fn models(&self) -> usize {
        self.models.len()
    }

    /// Trains and scores the models in turn, and shows each outcome to `finished`.
    ///
    /// Each outcome is saved in `folder` under a digest of its settings and of the contents of its
    /// inputs. A model whose outcome is already there is not trained again.
    pub fn run(
        &self,
        folder: &Path,
        monitor: &dyn Monitor,
        finished: &mut dyn FnMut(&Outcome),
    ) -> Result<Tables> {
        std::fs::create_dir_all(folder).map_err(|cause| Error::io(folder, cause))?;
        let paths = self.paths(folder)?;
        paths.iter().try_for_each(|path| check_writable(path))?;
        let mut outcomes = Vec::new();
        for (model, path) in self.models.iter().zip(paths) {
            let outcome = match Outcome::load(&path) {
                Some(outcome) => outcome,
                None => {
                    let outcome = self.train(model, monitor)?;
                    outcome.save(&path)?;
                    outcome
                }
            };
            finished(&outcome);
            outcomes.push(outcome);
        }
        Ok(Tables::new(self, &outcomes))
    }

    fn paths(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let (mut graphs, mut texts) = (BTreeMap::new(), BTreeMap::new());
        for language in self.sets.languages() {
            graphs.insert(language, fingerprint::of_graph(self.graph, language));
            if let Some(text) =
                self.models.iter().find_map(|model| model.recipe.texts.get(language))
            {
                texts.insert(language, fingerprint::of_text(text)?);
            }
        }
        let path = |Model { recipe, languages }: &Model<'_>| {
            let inputs = languages.iter().map(|language| graphs[language]);
            let inputs: Vec<_> =
                inputs.chain(recipe.texts.languages().map(|language| texts[&language])).collect();
            let digest = fingerprint::of_model(&recipe.settings, &inputs, self.sets.of(*languages));
            folder.join(format!("{}-{digest:032x}.json", recipe.settings.method))
        };
        Ok(self.models.iter().map(path).collect())
    }

    fn train(&self, model: &Model<'_>, monitor: &dyn Monitor) -> Result<Outcome> {
        let (method, languages) = (model.recipe.settings.method, model.languages);
        let (embeddings, report) = model.recipe.clone().monitor(monitor).train()?;
        let mut scores = BTreeMap::new();
        for named in self.sets.of(languages) {
            scores.insert(
                named.name.clone(),
                named.set.predict(&embeddings, Lookup::Exact)?.scores(),
            );
        }
        let shares = match (method.material(), &report.stages[..]) {
            (Some(Material::Hybrid), [joint]) => Some(self.shares(languages, joint)?),
            _ => None,
        };
        Ok(Outcome { method, languages, scores, was_saved: false, shares })
    }

    fn shares(&self, languages: [Language; 2], stage: &Stage) -> Result<[Share; 2]> {
        let walks = Walks::new(self.graph, self.settings.walks(&languages, stage.walk_tokens))?;
        Ok(languages.map(|language| {
            let text = stage.texts.iter().find(|text| text.languages == [language]);
            Share {
                text: text.map_or(0.0, |text| text.tokens as f64),
                repeats: text.map_or(0.0, |text| text.repeats),
                walks: stage.walk_tokens as f64 * walks.language_share(language),
            }
        }))
    }
}
