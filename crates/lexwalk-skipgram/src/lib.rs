//! Skipgram with negative sampling and L2 constraints, on any [`Corpus`](lexwalk_core::Corpus).
//!
//! A [`Trainer`] takes [`Settings`] and, optionally, constraints, starting vectors, a folder for
//! checkpoints and a monitor. It returns [`Embeddings`](lexwalk_vectors::Embeddings) and a
//! [`Report`]. It follows Equations 1 and 2 of Goikoetxea, Soroa and Agirre (2018) in expectation,
//! and picks the processor's widest SIMD at run time.
//!
//! ```no_run
//! use lexwalk_skipgram::{Settings, Trainer};
//!
//! # fn example(corpus: &dyn lexwalk_core::Corpus) -> Result<(), Box<dyn std::error::Error>> {
//! let settings = Settings { dimensions: 100, epochs: 1, ..Settings::default() };
//! let (embeddings, report) = Trainer::new(settings).train(corpus)?;
//! println!("{} words, loss {:?}", embeddings.len(), report.loss);
//! # Ok(()) }
//! ```

mod checkpoint;
mod constraints;
mod error;
mod hot_rows;
mod kernel;
mod loss;
mod plan;
mod prefetch;
mod rows;
mod run;
mod settings;
mod simd;
mod trainer;
mod untrained;
mod vectors;
mod weights;
mod worker;

pub use checkpoint::Checkpoints;
pub use error::{Error, Result};
pub use settings::{Matrix, Output, Settings};
pub use simd::SimdLevel;
pub use trainer::{Report, Trainer};
