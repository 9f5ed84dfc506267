//! The `why` command.

use super::pictures::{Pictures, Post};
use super::step_text::{self, BOLD};
use super::stream::{self, Out};
use super::{Common, Failure, Status};
use soundoku::api::{self, WhyOptions, WhyReport};
use soundoku::render::printable;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "\
A claim is conclusions, such as r1c2<>3 or -3r1c2, or a chain and its conclusions, in Eureka or nice
loop notation. Without --claim, the claims are the lines below each grid, as in a forum post.

Examples:
  soundoku why post.txt
  soundoku why position.sdx --claim '(7=4)r5c5-r6c4=r6c8-(4=7)r4c8 => -7 r4c4; stte'
  soundoku why position.sdx --claim 'r4c4<>7' --as-rule")]
pub(super) struct Args {
    /// Posts, files in any format, or puzzles typed out. With `-` or nothing, standard input is read
    #[arg(value_name = "INPUT", default_value = "-", hide_default_value = true)]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    options: WhyOptions,
    #[command(flatten)]
    pictures: Pictures,
    #[command(flatten)]
    post: Post,
}

pub(super) fn run(args: &Args, common: &Common) -> Result<Status, Failure> {
    let gallery = args.pictures.gallery("why");
    let summary = stream::each(common, "claim", (0_u64..).zip(&args.inputs), |(input, path), out| {
        let (file, post) = stream::read_whole(path);
        let post = post.inspect_err(|cause| out.bad_input(&file, 0, cause));
        let results = post.into_iter().flat_map(|post| api::why(post, &args.options, &stream::control()));
        for (index, result) in (input << 32..).zip(results).take_while(|_| !stream::interrupted()) {
            let Ok(report) = result.inspect_err(|error| out.bad_input(&file, error.line(), error.cause()))
            else {
                continue;
            };
            let place = format!("{file}:{}", report.line);
            out.tally(report.verdict.as_str(), report.status());
            gallery.add(index, report.status(), || report.page().titled(&place));
            if common.json {
                out.json(&report)?;
            } else if args.post.bbcode {
                out.write_all(report.page().bbcode().as_bytes())?;
            } else {
                write_report(out, &place, &report)?;
            }
        }
        Ok(())
    })?;
    let status = summary.finish(common);
    gallery.finish().and(status)
}

fn write_report(out: &mut Out, place: &str, report: &WhyReport) -> io::Result<()> {
    let cause = report.cause.as_ref().map(|cause| format!(": {}", printable(cause))).unwrap_or_default();
    writeln!(out, "{}: {BOLD}{}{BOLD:#}{cause}", printable(place), report.verdict.as_str())?;
    if report.status() != Status::NoAnswer {
        write!(out, "{}", report.scene())?;
    }
    report.step.iter().try_for_each(|step| step_text::write_step(out, "", step))?;
    report.counterexample.iter().try_for_each(|lost| writeln!(out, "Solution {}", lost.solution))?;
    report.notes.iter().try_for_each(|note| writeln!(out, "{}", printable(note)))?;
    report.rule.iter().try_for_each(|rule| write!(out, "\n{rule}"))
}
