//! A hint to the processor's cache: the crate's only unsafe code. The standard one is not stable.
#![allow(unsafe_code)]

/// Asks for the cache line at `address` without waiting for it. Any address is harmless.
#[inline(always)]
pub fn prefetch<T>(address: *const T) {
    let _address = address.cast::<i8>();
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, and x86-64 always has SSE.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults, and changes no register or memory.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) _address, options(nostack, readonly, preserves_flags));
    }
}
