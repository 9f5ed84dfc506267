//! An outside program as a subject: one question a line in, one answer a line out.

use super::process::{Output, Process};
use soundoku::api::Control;
use soundoku::board::{Cells, Grid, Position};
use soundoku::format::Format;
use soundoku::trial::{Program, ProgramError, Reply, read_count};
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

/// What a program is sent: a position for a solver, or a grid for a counter.
pub(super) trait Question {
    type Answer;
    /// Parses a line of the program's output.
    const READ: fn(&str) -> Result<Self::Answer, ProgramError>;
    /// The line of the program's input.
    fn line(&self, protocol: Protocol) -> String;
}

impl Question for Grid {
    type Answer = u64;
    const READ: fn(&str) -> Result<u64, ProgramError> = read_count;

    fn line(&self, _: Protocol) -> String {
        format!("{self}\n")
    }
}

impl Question for Position {
    type Answer = Reply;
    const READ: fn(&str) -> Result<Reply, ProgramError> = str::parse;

    fn line(&self, protocol: Protocol) -> String {
        if protocol == Protocol::Json {
            return Format::Json.write(self);
        }
        let word = |cell| match self.candidates(cell) {
            digits if digits.is_empty() => " -".to_owned(),
            digits => format!(" {digits}"),
        };
        let candidates: String = Cells::ALL.iter().map(word).collect();
        format!("{} {}{candidates}\n", self.puzzle().givens(), self.values())
    }
}

/// A command that is started when it is first asked, and again after each error. Dropping it ends
/// the program and whatever that has started.
pub(super) struct Exec<'a> {
    command: &'a str,
    protocol: Protocol,
    reply_limit: Duration,
    process: Option<Process>,
    /// What the last process wrote to standard error before it failed.
    final_stderr: String,
}

impl<'a> Exec<'a> {
    pub(super) const fn new(command: &'a str, protocol: Protocol, reply_limit: Duration) -> Self {
        Self { command, protocol, reply_limit, process: None, final_stderr: String::new() }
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
            match process.receive(POLL.min(self.reply_limit)) {
                Some(Output::Line(line)) => return Ok(line),
                Some(Output::LongLine) => return Err(long_line()),
                Some(Output::End) => {
                    return Err(ProgramError::Crashed(format!(
                        "it ended before it replied ({})",
                        process.how_it_ended()
                    )));
                }
                None if control.should_stop() => return Err(ProgramError::Stopped),
                None if asked.elapsed() >= self.reply_limit => {
                    return Err(ProgramError::Slow(format!(
                        "it gave no reply within the limit of {} s. Does it flush its output after each line? \
                         --reply-seconds sets the limit",
                        self.reply_limit.as_secs_f64()
                    )));
                }
                None => {}
            }
        }
    }

    /// Fails if a line comes within `time`. It would pair every later reply with the wrong position.
    fn expect_silence(&mut self, time: Duration) -> Result<(), ProgramError> {
        match self.process.as_ref().and_then(|process| process.receive(time)) {
            Some(Output::Line(line)) => Err(ProgramError::Protocol(format!(
                "it floods its output: it wrote more lines than it was sent positions, such as {:?}",
                line.chars().take(60).collect::<String>()
            ))),
            Some(Output::LongLine) => Err(long_line()),
            Some(Output::End) | None => Ok(()),
        }
    }

    fn end(&mut self) {
        self.final_stderr = self.process.take().map(Process::end).unwrap_or_default();
    }
}

fn long_line() -> ProgramError {
    ProgramError::Protocol("it wrote a line longer than the limit of 1 MiB".to_owned())
}

impl<Q: Question> Program<Q, Q::Answer> for Exec<'_> {
    fn answer(&mut self, question: &Q, control: &Control) -> Result<Q::Answer, ProgramError> {
        let line = self.exchange(question.line(self.protocol), control);
        line.and_then(|line| Q::READ(&line)).inspect_err(|_| self.end())
    }

    fn settle(&mut self) -> Result<(), ProgramError> {
        self.expect_silence(SETTLING_TIME).inspect_err(|_| self.end())
    }

    fn take_stderr(&mut self) -> String {
        let final_stderr = std::mem::take(&mut self.final_stderr);
        self.process.as_ref().map_or(final_stderr, Process::take_stderr)
    }
}
