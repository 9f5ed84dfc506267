//! The `rate` command.

use super::stream::{self, Inputs, Out, interrupted};
use super::{Common, Failure, Status};
use soundoku::api::{self, RateOptions, RateReport};
use soundoku::rating::Unrated;
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  soundoku rate puzzle.sdk
  soundoku rate collection.txt --json
  soundoku generate --count 100 | soundoku rate | sort -k2 -n")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    options: RateOptions,
}

pub(super) fn run(args: &Args, common: &Common) -> Result<Status, Failure> {
    let summary = args.inputs.each(common, |job, out| {
        let report = api::rate(&job.position(), &args.options, &stream::control());
        if matches!(report.rating, Err(Unrated::Stopped(_))) && interrupted() {
            return Ok(());
        }
        if common.json {
            out.json(&report)?;
        } else if job.is_alone {
            write_in_full(&report, out)?;
        } else {
            write_line(&report, out)?;
        }
        let (label, status) = report.standing();
        out.tally(label, status);
        Ok(())
    })?;
    summary.beside_data().finish(common)
}

fn write_line(report: &RateReport, out: &mut Out) -> io::Result<()> {
    let puzzle = report.position.puzzle().givens();
    match report.rating {
        Ok(rating) => writeln!(out, "{puzzle} {rating:>4} {}", rating.hardest().unwrap_or("filled")),
        Err(cause) => {
            let mistakes: String = report.mistakes.iter().map(|it| format!("; {}", it.cause)).collect();
            writeln!(out, "{puzzle} no rating: {cause}{mistakes}")
        }
    }
}

fn write_in_full(report: &RateReport, out: &mut Out) -> io::Result<()> {
    write_line(report, out)?;
    if let (Ok(rating), Some(pearl), Some(diamond)) = (report.rating, report.pearl, report.diamond) {
        writeln!(out, "Rating, pearl and diamond: ED={rating}/{pearl}/{diamond}")?;
    }
    let Some(singles) = report.singles().filter(|_| !report.position.is_filled()) else { return Ok(()) };
    let counts: Vec<String> = singles.available.iter().map(u8::to_string).collect();
    let counts = if counts.is_empty() { "none".to_owned() } else { counts.join(" ") };
    writeln!(out, "Hidden singles on offer at each move: {counts}")?;
    let verdict = match (singles.solved, singles.solved_with_naked) {
        (true, _) => "Hidden singles solve it.",
        (false, true) => "Hidden singles do not solve it, but with naked singles they do.",
        (false, false) => "Singles do not solve it.",
    };
    writeln!(out, "{verdict}")
}
