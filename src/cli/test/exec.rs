//! An outside program as a subject: one question a line in, one answer a line out.

use super::process::Process;
use soundoku::api::Control;
use soundoku::board::{Cells, Position};
use soundoku::format::Format;
use soundoku::trial::{Program, ProgramError};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

/// How long to wait for a surplus line before the verdict is given.
const SETTLING_TIME: Duration = Duration::from_millis(50);
/// How often a wait asks whether to stop.
const POLL: Duration = Duration::from_millis(50);

/// How a position is sent.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Protocol {
    /// An object with givens, values and candidates
    #[default]
    Json,
    /// 83 words: the givens, the values, and each cell's candidates or -
    Text,
}

impl Protocol {
    /// The line of the program's input for `position`.
    pub(super) fn line(self, position: &Position) -> String {
        if self == Self::Json {
            return Format::Json.write(position);
        }
        let word = |cell| match position.candidates(cell) {
            digits if digits.is_empty() => " -".to_owned(),
            digits => format!(" {digits}"),
        };
        let candidates: String = Cells::ALL.iter().map(word).collect();
        format!("{} {}{candidates}\n", position.puzzle().givens(), position.values())
    }
}

/// Turns a question into a line of a program's input.
type Writer<'a, Q> = &'a dyn Fn(&Q) -> String;
/// Parses a line of a program's output.
type Parser<A> = fn(&str) -> Result<A, ProgramError>;

/// A command that is started when it is first asked, and again after each error. Dropping it ends
/// the program and whatever that has started.
pub(super) struct Exec<'a, Q, A> {
    command: &'a str,
    write: Writer<'a, Q>,
    read: Parser<A>,
    reply_limit: Duration,
    process: Option<Process>,
    /// What the last process wrote to standard error before it failed.
    final_stderr: String,
}

impl<'a, Q, A> Exec<'a, Q, A> {
    pub(super) fn new(
        command: &'a str,
        write: Writer<'a, Q>,
        read: Parser<A>,
        reply_limit: Duration,
    ) -> Self {
        Self { command, write, read, reply_limit, process: None, final_stderr: String::new() }
    }

    /// Sends one line and waits for the reply. Starts the program if it is not running.
    fn exchange(&mut self, question: String, control: &Control) -> Result<String, ProgramError> {
        self.expect_silence(Duration::ZERO)?;
        let process = match &mut self.process {
            Some(process) => process,
            none => {
                let not_started = |error| ProgramError::Protocol(format!("it cannot be started: {error}"));
                none.insert(Process::start(self.command).map_err(not_started)?)
            }
        };
        process.send(question);
        let asked = Instant::now();
        loop {
            match process.output.recv_timeout(POLL.min(self.reply_limit)) {
                Ok(line) => return line,
                Err(RecvTimeoutError::Disconnected) => {
                    let how =
                        process.exit_status().map_or("it closed its output".into(), |it| it.to_string());
                    return Err(ProgramError::Crashed(format!("it ended before it replied ({how})")));
                }
                Err(_) if control.should_stop() => return Err(ProgramError::Stopped),
                Err(_) if asked.elapsed() >= self.reply_limit => {
                    return Err(ProgramError::Slow(format!(
                        "it gave no reply within the limit of {} s. Does it flush its output after each line? \
                         --reply-seconds sets the limit",
                        self.reply_limit.as_secs_f64()
                    )));
                }
                Err(_) => {}
            }
        }
    }

    /// Fails if a line comes within `time`. It would pair every later reply with the wrong position.
    fn expect_silence(&mut self, time: Duration) -> Result<(), ProgramError> {
        let surplus = self.process.as_ref().and_then(|process| process.output.recv_timeout(time).ok());
        let Some(line) = surplus.transpose()? else { return Ok(()) };
        Err(ProgramError::Protocol(format!(
            "it floods its output: it wrote more lines than it was sent positions, such as {:?}",
            line.chars().take(60).collect::<String>()
        )))
    }

    fn end(&mut self) {
        self.final_stderr = self.process.take().map(Process::end).unwrap_or_default();
    }
}

impl<Q, A> Program<Q, A> for Exec<'_, Q, A> {
    fn answer(&mut self, question: &Q, control: &Control) -> Result<A, ProgramError> {
        let line = self.exchange((self.write)(question), control);
        line.and_then(|line| (self.read)(&line)).inspect_err(|_| self.end())
    }

    fn settle(&mut self) -> Result<(), ProgramError> {
        self.expect_silence(SETTLING_TIME).inspect_err(|_| self.end())
    }

    fn take_stderr(&mut self) -> String {
        let final_stderr = std::mem::take(&mut self.final_stderr);
        self.process.as_ref().map_or(final_stderr, Process::take_stderr)
    }
}
