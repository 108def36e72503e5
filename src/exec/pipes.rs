//! Collects what a process prints, without waiting for it and without running out of memory.

use std::io::{self, PipeReader, PipeWriter, Read};

/// This much of the start of each stream is kept, and at least this much of its end.
const KEPT: usize = 16 << 20;

/// Standard output and standard error, in that order.
pub(super) type Streams<T> = [T; 2];

/// Our ends of the pipes.
pub(super) struct Pipes(pub Streams<PipeReader>);

impl Pipes {
    /// With the ends for the process.
    pub fn new() -> io::Result<(Pipes, Streams<PipeWriter>)> {
        let ((stdout, stdout_writer), (stderr, stderr_writer)) = (io::pipe()?, io::pipe()?);
        rustix::io::ioctl_fionbio(&stdout, true)?;
        rustix::io::ioctl_fionbio(&stderr, true)?;
        Ok((Pipes([stdout, stderr]), [stdout_writer, stderr_writer]))
    }

    /// Moves what waits in the pipes to `printed`.
    pub fn drain(&self, printed: &mut Streams<Vec<u8>>) -> io::Result<()> {
        for (pipe, bytes) in self.0.iter().zip(printed) {
            let read = pipe.take(KEPT as u64).read_to_end(bytes);
            if bytes.len() > 3 * KEPT {
                bytes.drain(KEPT..2 * KEPT);
            }
            match read {
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }
}
