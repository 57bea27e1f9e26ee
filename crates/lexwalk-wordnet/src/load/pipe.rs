//! Handing bytes from the thread that unpacks them to the threads that parse them.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

const CHUNK_BYTES: u64 = 1 << 18;
const WAITING_CHUNKS: usize = 16;

/// Bytes as they arrive. They end when their [`Writer`] is dropped.
pub(super) struct Pipe {
    chunks: Receiver<Vec<u8>>,
    chunk: Cursor<Vec<u8>>,
}

pub(super) struct Writer(SyncSender<Vec<u8>>);

pub(super) fn new() -> (Writer, Pipe) {
    let (sender, chunks) = sync_channel(WAITING_CHUNKS);
    (Writer(sender), Pipe { chunks, chunk: Cursor::default() })
}

impl Writer {
    /// Sends all of `source`, or as much as the pipe's reader wants.
    pub(super) fn copy(self, source: &mut dyn Read) -> io::Result<()> {
        loop {
            let mut chunk = Vec::with_capacity(CHUNK_BYTES as usize);
            if source.take(CHUNK_BYTES).read_to_end(&mut chunk)? == 0 || self.0.send(chunk).is_err()
            {
                return Ok(());
            }
        }
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            self.chunk = Cursor::new(self.chunks.recv().unwrap_or_default());
        }
        self.chunk.read(buffer)
    }
}

/// Calls `read` with the bytes of `source`, which another thread reads ahead. If that fails, the
/// bytes are cut short, so its error comes first.
pub(super) fn read_ahead<T>(
    source: &mut (dyn Read + Send),
    read: impl FnOnce(Pipe) -> T,
) -> io::Result<T> {
    std::thread::scope(|scope| {
        let (writer, pipe) = new();
        let copier = scope.spawn(move || writer.copy(source));
        let outcome = read(pipe);
        copier.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).map(|()| outcome)
    })
}
