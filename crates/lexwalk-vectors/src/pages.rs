//! Mapping files and asking for huge pages: the crate's only unsafe code.
#![allow(unsafe_code)]

use std::fs::File;
use std::path::Path;

use memmap2::Mmap;

/// The contents of a regular file, if it can be mapped.
pub(crate) fn map(path: &Path) -> Option<Mmap> {
    // Opening a pipe only to look at it would lose its contents.
    let file = path.is_file().then(|| File::open(path).ok())??;
    // SAFETY: A map is sound while nobody changes the file in place. lexwalk never does: it saves
    // to a new file and renames that, which leaves the mapped one intact. `Embeddings::open` asks
    // the same of other programs. No unsafe code relies on what the bytes are.
    unsafe { Mmap::map(&file) }.ok()
}

/// Asks Linux for huge pages under a large buffer, which is then quicker to fill and to scan.
pub(crate) fn prefer_huge_pages<T>(buffer: &Vec<T>) {
    let (start, bytes) = (buffer.as_ptr().cast_mut(), buffer.capacity() * size_of::<T>());
    if bytes >= 4 << 20 {
        #[cfg(target_os = "linux")]
        // SAFETY: This advice changes neither the contents of memory nor the right to use it, and
        // the kernel checks the range. A refusal is harmless.
        unsafe {
            let before = start.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
            libc::madvise(
                start.wrapping_byte_sub(before).cast(),
                before + bytes,
                libc::MADV_HUGEPAGE,
            );
        }
        #[cfg(not(target_os = "linux"))]
        let _ = start;
    }
}
