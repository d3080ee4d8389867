//! One Godot process: lines in, lines out, and never a wait without end.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Instant;

/// A longer line comes in pieces. The longest reply is a path of some thousands of ticks.
const LONGEST_LINE: u64 = 64 << 20;

/// It is killed when dropped.
pub struct Process {
    child: Child,
    lines: Receiver<String>,
}

/// Why there is no next line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    Exited,
    TimedOut,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        // Both streams share one pipe, so that an error is read before the reply that follows it.
        let (output, writer) = io::pipe()?;
        let child =
            command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
        let (sender, lines) = sync_channel(64);
        std::thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && sender.send(String::from_utf8_lossy(&line).trim_end().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Self { child, lines })
    }

    /// Sends a line. If the process has gone, the next read says so.
    pub fn say(&mut self, line: &str) {
        let _ = self.child.stdin.as_mut().map(|input| writeln!(input, "{line}"));
    }

    pub fn next_line(&self, deadline: Instant) -> Result<String, Silence> {
        // A process that prints without end must time out too.
        let wait = deadline.checked_duration_since(Instant::now()).ok_or(Silence::TimedOut)?;
        self.lines.recv_timeout(wait).map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::TimedOut,
            RecvTimeoutError::Disconnected => Silence::Exited,
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
