//! Overlapping the reading of a large file with the building of its graph.

use lexwalk_core::Result;

/// A batch holds about this much text, which stays in the processor's cache.
pub(super) const BATCH_BYTES: usize = 1 << 19;

/// Hands each batch to `add`, in order, while `read` makes the next.
pub(super) fn overlap<B: Send>(
    mut read: impl FnMut() -> Result<Option<B>> + Send,
    mut add: impl FnMut(B) -> Result<()> + Send,
) -> Result<()> {
    let mut next = read()?;
    while let Some(batch) = next {
        let (added, following) = rayon::join(|| add(batch), &mut read);
        next = added.and(following)?;
    }
    Ok(())
}
