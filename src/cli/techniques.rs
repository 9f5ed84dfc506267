//! The `techniques` command.

use super::common::BOLD;
use super::pictures::Pictures;
use super::stream::{self, Out};
use super::{Common, Failure, Status};
use soundoku::api::{self, TechniqueReport};
use soundoku::render::StepText;
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  soundoku techniques
  soundoku techniques fish
  soundoku techniques xy-wing --svg xy-wing.svg")]
pub(super) struct Args {
    /// A technique to explain, or a family to list
    id: Option<String>,
    #[command(flatten)]
    pictures: Pictures,
}

pub(super) fn run(args: &Args, common: &Common) -> Result<Status, Failure> {
    let reports = api::techniques(args.id.as_deref())?;
    let gallery = args.pictures.gallery("techniques");
    let summary = stream::each(common, "technique", (0..).zip(reports), |(index, report), out| {
        out.tally(report.evidence, Status::Good);
        gallery.add(index, Status::Good, || report.page());
        if common.json {
            out.json(&report)?;
        } else if report.example.is_some() {
            explain(out, &report)?;
        } else {
            let TechniqueReport { id, family, evidence, name, .. } = report;
            let note = if report.assumes_unique { " (assumes one solution)" } else { "" };
            writeln!(out, "{id:32} {family:13} {evidence:15} {name}{note}")?;
        }
        Ok(())
    })?;
    let status = summary.finish(common);
    gallery.finish().and(status)
}

fn explain(out: &mut Out, report: &TechniqueReport) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#} ({})", report.name, [&[report.id], report.aliases].concat().join(", "))?;
    writeln!(out, "\nPattern:  {}\nWhy:      {}", report.pattern, report.why)?;
    if report.assumes_unique {
        writeln!(out, "Assumes:  that the puzzle has one solution")?;
    }
    writeln!(out, "Evidence: {}", report.evidence)?;
    if !report.rules.is_empty() {
        let scope = if report.evidence == "proved" { "" } else { ", for a part of it" };
        writeln!(out, "Rules:    {} in proofs/{scope}", report.rules.join(", "))?;
    }
    if let Some(example) = &report.example {
        write!(out, "\nExample:\n{}", example.scene())?;
        write!(out, "{}", StepText(&example.step))?;
    }
    Ok(())
}
