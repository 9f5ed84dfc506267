//! The `check` command.

mod answer;

use super::pictures::Pictures;
use super::stream::{self, Inputs, Job, Out, Pace};
use super::{Common, Failure, Status};
use soundoku::api::{self, CheckError, CheckOptions, CheckReport};
use soundoku::board::Uniqueness;
use std::io;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  soundoku check puzzles.txt
  soundoku check puzzles.txt --engine fast --quiet
  soundoku check mistyped.txt --why
  soundoku check puzzle.sdk --count 1000 --svg two-solutions.svg")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    options: CheckOptions,
    #[command(flatten)]
    pictures: Pictures,
}

pub(super) fn run(args: &Args, common: &Common) -> Result<Status, Failure> {
    let gallery = args.pictures.gallery("check");
    keep_freed_memory();
    let summary = args.inputs.batches(common, &Pace::in_bulk(), |jobs, out| {
        let control = stream::control();
        let mut results = api::check_items(jobs.iter().map(|job| &**job), &args.options, &control);
        for job in jobs {
            match &results.next() {
                Some(Ok(report)) => {
                    answer::write(report, job, common, out)?;
                    out.tally(outcome(report), report.status());
                    gallery.add(job.index, report.status(), || report.page().titled(job.place()));
                }
                None | Some(Err(CheckError::Stopped)) => break,
                Some(Err(error)) => report_disagreement(job, error, common, out)?,
            }
        }
        Ok(())
    })?;
    // A saved game or a post may show several grids, so it is worth saying that they were one puzzle.
    let status = summary.counting_one().finish(common);
    gallery.finish().and(status)
}

/// What the summary counts the puzzle as.
fn outcome(report: &CheckReport) -> &'static str {
    match (report.verdict(), &report.claim_fault) {
        (Uniqueness::Unique, Some(_)) => "unique with a wrong solution",
        (verdict, _) => verdict.as_str(),
    }
}

/// glibc returns each batch's memory to the system and faults it in again for the next, which costs
/// half as much as counting easy puzzles. It stops once it has seen a larger block freed.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}

/// The puzzle gets no verdict, and the run gets the exit code that outranks all others.
fn report_disagreement(job: &Job, error: &CheckError, common: &Common, out: &mut Out) -> io::Result<()> {
    out.tally("disputed", Status::BadInput);
    out.note(format!("error: {}: {error}", job.place()));
    if common.json {
        out.json(&serde_json::json!({ "error": error.to_string(), "file": job.file, "line": job.line() }))?;
    }
    Ok(())
}
