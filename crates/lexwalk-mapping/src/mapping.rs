//! A fitted mapping, as a value.

use std::io::Read;
use std::path::Path;

use lexwalk_core::{Error, Language, Monitor, Result, WordPairs, io};
use lexwalk_vectors::{Embeddings, ModelBuilder};
use ndarray::{Array2, ArrayView2, ArrayViewMut2};
use serde::{Deserialize, Serialize};

use crate::fitting::Problem;
use crate::matrices::{blocks, check_dimensions, check_same};
use crate::transform::Transform;
use crate::{Side, Steps};

const VERSION: u32 = 1;

/// What takes the vectors of a source and of a target language into one space.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Mapping {
    version: u32,
    languages: [Language; 2],
    dimensions: usize,
    steps: Steps,
    report: Report,
    pub(crate) source: Transform,
    pub(crate) target: Transform,
}

lexwalk_core::checked_serde!(Mapping);

/// How much of the dictionary a mapping rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The dictionary's pairs in the mapping's two languages.
    pub listed: usize,
    /// The distinct ones whose words both have vectors.
    pub usable: usize,
    /// The pairs of the final fit: the usable ones, and any that self-learning added.
    pub fitted: usize,
    /// The rounds of self-learning.
    pub rounds: usize,
    /// Whether the dictionary's words had each other's language, and were used the other way round.
    #[serde(default)]
    pub reversed: bool,
}

impl Mapping {
    /// Fits `steps`, or a [`Method`](crate::Method), on the pairs of `dictionary` that are in the two
    /// sides' languages, in either order. Words are matched exactly. A dictionary whose two columns
    /// plainly have each other's language is turned round.
    ///
    /// Fails at once if the sides differ in dimensions, or if fewer pairs have vectors than there
    /// are dimensions; self-learning needs only 10.
    pub fn fit(
        source: Side<'_>,
        target: Side<'_>,
        dictionary: &WordPairs,
        steps: impl Into<Steps>,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        Self::solve(Problem::new([source, target], dictionary, steps.into())?, monitor)
    }

    pub(crate) fn solve(problem: Problem<'_>, monitor: &dyn Monitor) -> Result<Self> {
        let ([source, target], report) = problem.solve(monitor)?;
        let mapping = Self {
            version: VERSION,
            languages: problem.sides.map(|side| side.language),
            dimensions: problem.sides[0].model.dimensions(),
            steps: problem.steps,
            report,
            source,
            target,
        };
        mapping.check().map(|()| mapping)
    }

    fn check(&self) -> Result<()> {
        Error::check(self.version == VERSION, "the mapping's version", self.version, VERSION)?;
        check_dimensions(self.dimensions)?;
        self.source.check(self.dimensions)?;
        self.target.check(self.dimensions)
    }

    /// The source and the target language.
    pub fn languages(&self) -> [Language; 2] {
        self.languages
    }

    /// The steps that were fitted.
    pub fn steps(&self) -> &Steps {
        &self.steps
    }

    /// How much of the dictionary was used.
    pub fn report(&self) -> Report {
        self.report
    }

    /// Takes vectors of the source's space, a row each, into the shared one.
    pub fn apply_source(&self, vectors: ArrayView2<'_, f32>) -> Result<Array2<f32>> {
        self.apply(&self.source, vectors)
    }

    /// Takes vectors of the target's space, a row each, into the shared one.
    pub fn apply_target(&self, vectors: ArrayView2<'_, f32>) -> Result<Array2<f32>> {
        self.apply(&self.target, vectors)
    }

    /// Takes a whole model of the source's space into the shared one.
    ///
    /// Fails if it lacks the source language. One that names no languages is given it.
    pub fn map_source(&self, model: &Embeddings) -> Result<Embeddings> {
        self.map(&self.source, model.clone().with_language(self.languages[0])?)
    }

    /// [`map_source`](Self::map_source) for the target's space.
    pub fn map_target(&self, model: &Embeddings) -> Result<Embeddings> {
        self.map(&self.target, model.clone().with_language(self.languages[1])?)
    }

    fn apply(&self, transform: &Transform, vectors: ArrayView2<'_, f32>) -> Result<Array2<f32>> {
        check_same("the vectors' number of dimensions", vectors.ncols(), self.dimensions)?;
        blocks::build(vectors.dim(), &|range, values| {
            let rows = ArrayViewMut2::from_shape((range.len(), self.dimensions), &mut *values);
            rows.expect("the rows are whole").assign(&blocks::slice(vectors, range));
            transform.apply(values, self.dimensions);
        })
    }

    fn map(&self, transform: &Transform, model: Embeddings) -> Result<Embeddings> {
        check_same("the vectors' number of dimensions", model.dimensions(), self.dimensions)?;
        let mut builder = ModelBuilder::empty(model.spellings(), self.dimensions)?;
        builder.add_model(&model, |_, _| true, &|rows| transform.apply(rows, self.dimensions))?;
        builder.build()
    }

    /// Writes the mapping as JSON, whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        io::write_atomically(path.as_ref(), |file| Ok(serde_json::to_writer(file, self)?))
    }

    /// Reads a file that [`save`](Self::save) wrote.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::read(io::open_text(path.as_ref())?, path.as_ref())
    }

    /// Reads what [`save`](Self::save) wrote. Errors call it `path`.
    pub fn read(json: impl Read, path: &Path) -> Result<Self> {
        serde_json::from_reader(std::io::BufReader::new(json)).map_err(|cause| {
            // The cause may quote the file.
            let cause = cause.to_string().replace(char::is_control, " ");
            Error::file(path, format_args!("this is not a saved mapping: {cause}"))
        })
    }
}
