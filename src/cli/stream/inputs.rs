//! The inputs that a command line names.

use super::feed::{Feed, Job};
use super::input::Input;
use super::pace::Pace;
use super::run::run;
use super::{Out, Summary, interrupted};
use crate::cli::{Common, Failure};
use soundoku::format::Rules;
use std::ffi::OsString;
use std::path::Path;

#[derive(clap::Args)]
pub(in crate::cli) struct Inputs {
    /// Files in any format, or puzzles typed out. With `-` or nothing, standard input is read
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// The rules of the puzzles. With `classic`, no title is taken to name a variant
    #[arg(value_name = "LIST", id = "puzzle_rules", long = "rules")]
    rules: Option<Rules>,
}

impl Inputs {
    /// Calls `work` for each puzzle of the shard. It should [`tally`](Out::tally) each once.
    pub(in crate::cli) fn each(
        &self,
        common: &Common,
        work: impl Fn(&Job<'_>, &mut Out) -> Result<(), Failure> + Sync,
    ) -> Result<Summary, Failure> {
        self.batches(common, &Pace::one_by_one(), |jobs, out| {
            jobs.iter().take_while(|_| !interrupted()).try_for_each(|job| work(job, out))
        })
    }

    /// As [`each`](Self::each), with as many puzzles at a time as `pace` allows, for work that is quicker so.
    pub(in crate::cli) fn batches(
        &self,
        common: &Common,
        pace: &Pace,
        work: impl Fn(&[Job<'_>], &mut Out) -> Result<(), Failure> + Sync,
    ) -> Result<Summary, Failure> {
        let mut inputs: Vec<Input<'_>> = self.inputs.iter().map(|it| Input::new(Path::new(it))).collect();
        if inputs.is_empty() {
            inputs.push(Input::new(Path::new("-")));
        }
        let feed = Feed::new(&inputs, common.shard, self.rules);
        run(common, "puzzle", pace, feed, |batch, out| batch.answer(&work, out))
    }
}
