//! The flags of `test`.

use super::exec::Protocol;
use crate::cli::files::{Destination, Kind, destination, positions_destination};
use crate::cli::pictures::Pictures;
use soundoku::api::TestOptions;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  soundoku test --technique type-d-as-published
  soundoku test --rule my.rule --novelty
  soundoku test --exec 'python3 my_solver.py' --replay wrong.json --save wrong.json --junit report.xml
  soundoku test --exec 'python3 my_wing.py' --like xy-wing
  soundoku test --exec 'java MySolver.java' --protocol text
  soundoku test --counter 'python3 my_counter.py'")]
pub(in crate::cli) struct Args {
    /// Test a technique or a family of the catalog [default: every sound one]
    #[arg(long, alias = "techniques", value_name = "ID", value_delimiter = ',', help_heading = "Subject")]
    pub(super) technique: Vec<String>,
    /// Test a rule
    #[arg(long, value_name = "FILE", help_heading = "Subject")]
    pub(super) rule: Vec<PathBuf>,
    /// Test a program that reads a position a line and answers each with a line of conclusions
    #[arg(long, value_name = "COMMAND", help_heading = "Subject")]
    pub(super) exec: Option<String>,
    /// Test a solution counter that reads 81 characters a line and answers each with a number
    #[arg(long, value_name = "COMMAND", help_heading = "Subject")]
    #[arg(conflicts_with_all = ["technique", "rule", "exec", "after", "like", "novelty", "pencil_marks", "protocol"])]
    pub(super) counter: Option<String>,
    /// How the program is sent a position
    #[arg(long, value_enum, default_value_t, requires = "exec", help_heading = "Subject")]
    pub(super) protocol: Protocol,
    /// Try this many positions on each subject [default: 10000, and 2000 for a counter]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), help_heading = "Budget")]
    positions: Option<u64>,
    /// Try each subject for this long
    #[arg(long, value_name = "S", value_parser = seconds, help_heading = "Budget")]
    seconds: Option<Duration>,
    /// Go on until each subject and each label has fired this often. Falling short is no pass
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), help_heading = "Budget")]
    firings: Option<u64>,
    /// How long the program may take over one reply
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds, help_heading = "Budget")]
    pub(super) reply_seconds: Duration,
    /// The seed of the positions [default: a new one]
    #[arg(long, value_name = "N", help_heading = "Positions")]
    pub(super) seed: Option<u64>,
    /// Use only positions where these techniques or families find nothing
    #[arg(long, value_name = "ID,…", value_delimiter = ',', help_heading = "Positions")]
    after: Vec<String>,
    /// Plant this technique's pattern, and count its conclusions that the subject misses
    #[arg(long, value_name = "ID", help_heading = "Positions")]
    like: Option<String>,
    /// Also draw positions from solves of these puzzles
    #[arg(long, value_name = "FILE", help_heading = "Positions")]
    pub(super) puzzles: Vec<PathBuf>,
    /// Try every position in this file first, and play the subject's replies forward from each puzzle
    #[arg(long, value_name = "FILE", help_heading = "Positions")]
    pub(super) replay: Vec<PathBuf>,
    /// Also send the program puzzles with several solutions
    #[arg(long, help_heading = "Positions")]
    any_puzzle: bool,
    /// Also give techniques and rules pencil-mark puzzles
    #[arg(long, conflicts_with = "exec", help_heading = "Positions")]
    pencil_marks: bool,
    /// Leave the near misses out, to measure what they add
    #[arg(long, help_heading = "Positions")]
    no_near_misses: bool,
    /// After a pass, show how many of the conclusions each technique of the catalog also reaches
    #[arg(long, help_heading = "Output")]
    novelty: bool,
    /// Add the position of each failure to this file, as a line of JSON
    #[arg(long, value_name = "FILE", value_parser = positions_destination(), help_heading = "Output")]
    pub(super) save: Option<Destination>,
    /// Also write a JUnit report, with a case for each subject or label
    #[arg(long, value_name = "FILE", value_parser = destination(Kind::Junit), help_heading = "Output")]
    pub(super) junit: Option<Destination>,
    #[command(flatten)]
    pub(super) pictures: Pictures,
}

impl Args {
    /// The options, less the positions that files supply.
    pub(super) fn options(&self, seed: u64) -> TestOptions {
        let mut options = TestOptions::default();
        options.positions = self.positions;
        options.seconds = self.seconds.map(|time| time.as_secs_f64());
        options.firings = self.firings;
        options.seed = seed;
        options.after = self.after.clone();
        options.like = self.like.clone();
        options.any_puzzle = self.any_puzzle;
        options.pencil_marks = self.pencil_marks;
        options.no_near_misses = self.no_near_misses;
        options.novelty = self.novelty;
        options
    }

    /// The flags, beside the seed and the files, that decide which positions are sent and how.
    pub(super) fn replay_options(&self) -> String {
        let after = (!self.after.is_empty()).then(|| format!(" --after {}", quoted(&self.after.join(","))));
        let like = self.like.as_ref().map(|like| format!(" --like {}", quoted(like)));
        let switches = [
            (" --protocol text", self.protocol == Protocol::Text),
            (" --any-puzzle", self.any_puzzle),
            (" --pencil-marks", self.pencil_marks),
            (" --no-near-misses", self.no_near_misses),
            (" --novelty", self.novelty),
        ];
        let switches = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(flag, _)| flag.to_owned());
        after.into_iter().chain(like).chain(switches).collect()
    }

    /// The flags that supply positions.
    pub(super) fn file_options(&self) -> String {
        let flag = |name, path: &PathBuf| format!(" --{name} {}", quoted(&path.to_string_lossy()));
        let puzzles = self.puzzles.iter().map(|path| flag("puzzles", path));
        puzzles.chain(self.replay.iter().map(|path| flag("replay", path))).collect()
    }
}

/// `word` as a POSIX shell reads it.
pub(super) fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.,/".contains(c);
    if word.chars().all(is_plain) { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number of seconds above 0")
}
