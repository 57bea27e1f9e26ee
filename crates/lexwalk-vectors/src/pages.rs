//! Reading a file into memory, and asking for huge pages.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;

use memmap2::MmapMut;

/// A copy of a whole regular file, in memory of the process's own that starts on a page.
pub(crate) fn read(file: &File) -> io::Result<MmapMut> {
    let length = file.metadata()?.len().try_into().map_err(|_| io::ErrorKind::OutOfMemory)?;
    let mut bytes = MmapMut::map_anon(length)?;
    // Without huge pages, most of the time goes to page faults. A refusal is harmless.
    #[cfg(target_os = "linux")]
    let _ = bytes.advise(memmap2::Advice::HugePage);
    fill(file, &mut bytes).map(|()| bytes)
}

#[cfg(unix)]
fn fill(file: &File, bytes: &mut [u8]) -> io::Result<()> {
    use std::os::unix::fs::FileExt;

    use rayon::prelude::*;

    const BLOCK_BYTES: usize = 8 << 20;
    let blocks = bytes.par_chunks_mut(BLOCK_BYTES).enumerate();
    blocks.try_for_each(|(number, block)| file.read_exact_at(block, (number * BLOCK_BYTES) as u64))
}

#[cfg(not(unix))]
fn fill(mut file: &File, bytes: &mut [u8]) -> io::Result<()> {
    io::Seek::rewind(&mut file)?;
    io::Read::read_exact(&mut file, bytes)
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
