//! Tables that are built when first needed.

use std::sync::{Arc, OnceLock};

/// A value that is built at most once, and that clones share.
#[derive(Clone, Debug)]
pub(crate) struct Lazy<T>(Arc<OnceLock<T>>);

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T> From<T> for Lazy<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(value.into()))
    }
}

impl<T: Send> Lazy<T> {
    /// The value. `build` may use rayon, and gets as many threads as the current pool has.
    pub(crate) fn get(&self, build: impl Fn() -> T + Sync) -> &T {
        // The current pool's own workers may be the callers that wait here, and a waiting worker
        // would steal a job that asks again. So a plain thread builds, on a pool of its own.
        self.0.get_or_init(|| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads());
            let Ok(pool) = pool.build() else { return build() };
            let built = std::thread::scope(|scope| scope.spawn(|| pool.install(&build)).join());
            built.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}
