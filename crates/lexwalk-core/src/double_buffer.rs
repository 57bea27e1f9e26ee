//! Making one batch of work while the batch before it is used.

/// Calls `fill` and `drain` with two buffers in turn, so that one is filled while the other is
/// drained. It ends when `fill` answers that it had nothing to put in.
///
/// A buffer comes back to `fill` as `drain` left it. If both fail at once, the error is `drain`'s,
/// whose batch came first.
pub fn double_buffer<B: Default + Send, E: Send>(
    mut fill: impl FnMut(&mut B) -> Result<bool, E> + Send,
    mut drain: impl FnMut(&mut B) -> Result<(), E> + Send,
) -> Result<(), E> {
    let (mut full, mut filling) = (B::default(), B::default());
    let mut is_full = fill(&mut full)?;
    while is_full {
        let (drained, filled) = rayon::join(|| drain(&mut full), || fill(&mut filling));
        is_full = drained.and(filled)?;
        std::mem::swap(&mut full, &mut filling);
    }
    Ok(())
}
