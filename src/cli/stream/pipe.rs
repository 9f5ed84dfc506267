//! Input that may keep us waiting.

use super::interrupt::interrupted;
use super::ordered::lock;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// How long a wait for input lasts before we look for Ctrl-C, or answer what has come so far.
pub(super) const PATIENCE: Duration = Duration::from_millis(250);

/// The bytes of one input.
pub(super) enum Source {
    File(File),
    Typed(Cursor<Vec<u8>>),
    /// Shared, so that it can be asked whether it is ready while a decoder owns the source.
    Pipe(Arc<Mutex<Pipe>>),
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.read(buffer),
            Self::Typed(text) => text.read(buffer),
            Self::Pipe(pipe) => lock(pipe).read(buffer),
        }
    }
}

/// A pipe or a terminal. A thread of its own reads it, so that a wait for it can be given up.
pub(super) struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    /// What has come and is not yet read. An empty chunk is the end.
    chunk: Option<io::Result<Cursor<Vec<u8>>>>,
}

impl Pipe {
    pub(super) fn open(mut input: impl Read + Send + 'static) -> io::Result<Source> {
        let (sender, chunks) = sync_channel(4);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            loop {
                let chunk = match input.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|count| buffer[..count].to_vec()),
                };
                let has_failed = chunk.is_err();
                if sender.send(chunk).is_err() || has_failed {
                    return;
                }
            }
        })?;
        Ok(Source::Pipe(Arc::new(Mutex::new(Self { chunks, chunk: None }))))
    }

    /// Whether a read would return at once, after waiting at most `patience` for that.
    pub(super) fn is_ready(&mut self, patience: Duration) -> bool {
        if self.chunk.is_none() {
            self.chunk = match self.chunks.recv_timeout(patience) {
                Ok(chunk) => Some(chunk.map(Cursor::new)),
                Err(RecvTimeoutError::Disconnected) => Some(Ok(Cursor::default())),
                Err(RecvTimeoutError::Timeout) => None,
            };
        }
        self.chunk.is_some()
    }

    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.is_ready(PATIENCE) && !interrupted() {}
        let mut chunk = self.chunk.take().unwrap_or_else(|| Err(io::Error::other("interrupted")))?;
        let count = chunk.read(buffer)?;
        if chunk.position() < chunk.get_ref().len() as u64 {
            self.chunk = Some(Ok(chunk));
        }
        Ok(count)
    }
}
