//! The flags that `train` and `skipgram` share.

use std::path::PathBuf;
use std::time::Duration;

use lexwalk::io::FilePlan;
use lexwalk::skipgram::Checkpoints;
use lexwalk::vectors::{Embeddings, Format, plan_output};

#[derive(clap::Args)]
pub(crate) struct TrainingFlags {
    /// The size of the corpus; without --epochs, it means one pass
    #[arg(long, value_name = "N")]
    pub(crate) tokens: Option<u64>,
    /// Passes over the corpus
    #[arg(long, value_name = "N")]
    pub(crate) epochs: Option<u32>,
    /// The length of each vector [default: 300, or that of --start-from]
    #[arg(long, value_name = "N")]
    dimensions: Option<usize>,
    /// The first learning rate
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    pub(crate) learning_rate: Option<f32>,
    /// The most threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    pub(crate) threads: Option<usize>,
    /// With one thread, the same seed gives the same file
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) seed: u64,
    /// Vectors to start from, in any format that lexwalk reads
    #[arg(long, value_name = "FILE")]
    start_from: Option<PathBuf>,
    /// native, text, binary or glove [default: told from the contents]
    #[arg(long, value_name = "NAME", value_parser = super::named::<Format>, requires = "start_from")]
    start_format: Option<Format>,
    /// Save the run here as it goes; the same command then resumes it
    #[arg(long, value_name = "FOLDER")]
    checkpoints: Option<PathBuf>,
    /// The time between checkpoints
    #[arg(long, value_name = "SECONDS", default_value_t = 300, requires = "checkpoints")]
    checkpoint_every: u64,
    /// Where to write the vectors: .lexwalk (native), .vec (text) or .bin (word2vec binary)
    #[arg(long, value_name = "FILE")]
    pub(crate) output: PathBuf,
}

impl TrainingFlags {
    /// The output and the starting vectors. The caller adds its other inputs.
    pub(crate) fn files(&self) -> lexwalk::Result<FilePlan> {
        plan_output(&self.output, &self.start_from)
    }

    pub(crate) fn start(&self) -> lexwalk::Result<Option<Embeddings>> {
        self.start_from.as_ref().map(|path| super::model::open(path, self.start_format)).transpose()
    }

    pub(crate) fn dimensions(&self, start: Option<&Embeddings>, default: usize) -> usize {
        self.dimensions.or(start.map(Embeddings::dimensions)).unwrap_or(default)
    }

    pub(crate) fn checkpoints(&self) -> Option<Checkpoints> {
        let interval = Duration::from_secs(self.checkpoint_every);
        self.checkpoints.clone().map(|folder| Checkpoints { folder, interval })
    }
}
