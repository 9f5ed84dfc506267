//! The `convert` command.

use super::stream::Inputs;
use super::{Common, Failure, Status};
use soundoku::api::{self, Control, ConvertOptions, ConvertTarget};
use std::io::{self, Write};

const CHANGED: &str = "changed";

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  soundoku convert saved.opensudoku --to line
  soundoku convert puzzle.sdk --to pencil
  soundoku convert position.json --to svg > position.svg")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    options: ConvertOptions,
}

pub(super) fn run(args: &Args, common: &Common) -> Result<Status, Failure> {
    let mut options = args.options.clone();
    if common.json {
        options.to = ConvertTarget::Json;
    }
    let summary = args.inputs.each(common, |job, out| {
        if options.to == ConvertTarget::Svg && job.index > 0 {
            let cause = "an SVG file holds one position, and this is not the first";
            out.bad_input(job.file, job.line(), cause);
            return Ok(());
        }
        let report = api::convert(&job.position(), &options, &Control::default());
        out.write_all(report.text.as_bytes())?;
        out.add(CHANGED, u64::from(report.changes_puzzle));
        if matches!(options.to, ConvertTarget::Grid | ConvertTarget::Pencil) && !job.is_alone {
            writeln!(out)?;
        }
        out.tally("converted", report.status());
        Ok(())
    })?;
    if let count @ 1.. = summary.total(CHANGED) {
        let _ = writeln!(
            io::stderr(),
            "warning: this format cannot hold just what the setter fixed, so {count} will read back as another \
             puzzle; --to json keeps all"
        );
    }
    summary.beside_data().finish(common)
}
