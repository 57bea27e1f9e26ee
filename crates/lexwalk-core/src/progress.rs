//! Progress and cancellation.

use std::ops::ControlFlow;

use crate::{Error, Result};

/// How far a stage of a long job has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// What is being done, such as `training`.
    pub stage: &'a str,
    /// The tokens, bytes or rounds that are done.
    pub done: u64,
    /// How many there will be, or 0 if that is unknown.
    pub total: u64,
    /// The recent training loss, for stages that have one.
    pub loss: Option<f32>,
}

impl<'a> Progress<'a> {
    /// A report with no loss.
    pub fn new(stage: &'a str, done: u64, total: u64) -> Self {
        Self { stage, done, total, loss: None }
    }

    /// Shows this report to `monitor`, and fails with [`Error::Cancelled`] if it says to stop.
    pub fn send(&self, monitor: &dyn Monitor) -> Result<()> {
        match monitor.report(self) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::Cancelled),
        }
    }
}

/// Watches a long job, and can stop it. Closures of the same shape are monitors.
pub trait Monitor: Sync {
    /// Called often, from any thread. `Break` ends the job with [`Error::Cancelled`].
    fn report(&self, progress: &Progress<'_>) -> ControlFlow<()>;
}

impl<F: Fn(&Progress<'_>) -> ControlFlow<()> + Sync> Monitor for F {
    fn report(&self, progress: &Progress<'_>) -> ControlFlow<()> {
        self(progress)
    }
}

/// The monitor that shows nothing and never cancels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Silent;

impl Monitor for Silent {
    fn report(&self, _: &Progress<'_>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}
