//! Tables that are built when first needed.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, OnceLock};

/// A value that is built at most once, and that clones share.
#[derive(Clone, Debug)]
pub(crate) struct Lazy<T>(Arc<Shared<T>>);

#[derive(Debug)]
struct Shared<T> {
    value: OnceLock<T>,
    /// Held while building, since a `OnceLock` cannot be left empty by an error.
    building: Mutex<()>,
}

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self(Arc::new(Shared { value: OnceLock::new(), building: Mutex::new(()) }))
    }
}

impl<T> From<T> for Lazy<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(Shared { value: value.into(), building: Mutex::new(()) }))
    }
}

impl<T: Send> Lazy<T> {
    /// The value. `build` may use rayon, and gets as many threads as the current pool has.
    pub(crate) fn get(&self, build: impl Fn() -> T + Sync) -> &T {
        let Ok(value) = self.try_get(|| Ok::<T, Infallible>(build()));
        value
    }

    /// [`get`](Self::get), for a build that can fail. The next call then tries again.
    pub(crate) fn try_get<E: Send>(
        &self,
        build: impl Fn() -> Result<T, E> + Sync,
    ) -> Result<&T, E> {
        let Shared { value, building } = &*self.0;
        if let Some(value) = value.get() {
            return Ok(value);
        }
        let _turn = building.lock();
        if let Some(value) = value.get() {
            return Ok(value);
        }
        let built = on_own_pool(build)?;
        Ok(value.get_or_init(|| built))
    }
}

/// The current pool's own workers may be the callers that wait for a value, and a waiting worker
/// would steal a job that asks again. So a plain thread builds, on a pool of its own.
fn on_own_pool<T: Send>(build: impl Fn() -> T + Sync) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads());
    let Ok(pool) = pool.build() else { return build() };
    let built = std::thread::scope(|scope| scope.spawn(|| pool.install(&build)).join());
    built.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_not_kept_and_a_value_is() {
        let lazy = Lazy::default();
        assert_eq!(lazy.try_get(|| Err("no memory")), Err("no memory"));
        assert_eq!(lazy.get(|| 1), &1);
        assert_eq!(lazy.clone().try_get(|| Err("built again")), Ok(&1));
    }
}
