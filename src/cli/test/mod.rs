//! The `test` command.

mod args;
mod exec;
mod junit;
mod output;
mod process;
mod supplied;

pub(super) use args::Args;
#[cfg(unix)]
pub(super) use process::end_all;

use super::common::fresh_seed;
use super::stream::{self, Progress, lock};
use super::{Common, Failure, Status, files, selection};
use exec::Exec;
use soundoku::api::{self, TestOptions, TestReport, TestSubject};
use soundoku::board::{Position, Puzzle};
use soundoku::rule::Rule;
use soundoku::step::Technique;
use soundoku::technique;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

/// One thing to test, as the command line names it.
enum Subject<'a> {
    Technique(&'a dyn Technique),
    Rule(&'a Rule, &'a Path),
    Solver(&'a str),
    Counter(&'a str),
}

impl Subject<'_> {
    /// The flag that names this subject, for the commands that replay a fault.
    fn flag(&self) -> String {
        match *self {
            Self::Technique(technique) => format!("--technique {}", technique.id()),
            Self::Rule(_, path) => format!("--rule {}", args::quoted(&path.to_string_lossy())),
            Self::Solver(command) => format!("--exec {}", args::quoted(command)),
            Self::Counter(command) => format!("--counter {}", args::quoted(command)),
        }
    }

    fn test(
        &self,
        args: &Args,
        options: &TestOptions,
        progress: Option<&Progress>,
    ) -> Result<TestReport, Failure> {
        let shown = Cell::new(0);
        let show = |now: api::Progress| {
            if let Some(progress) = progress.filter(|_| now.done >= shown.get() + 16) {
                progress.advance(now.done - shown.replace(now.done));
            }
        };
        let control = stream::control().on_progress(&show);
        let test = |subject: TestSubject| api::test(subject, options, &control);
        let exec = |command| Exec::new(command, args.protocol, args.reply_seconds);
        Ok(match *self {
            Self::Technique(technique) => test(TestSubject::Technique(technique)),
            Self::Rule(rule, _) => test(TestSubject::Rule(rule)),
            Self::Solver(command) => test(TestSubject::Program(command, &mut exec(command))),
            Self::Counter(command) => test(TestSubject::Counter(command, &mut exec(command))),
        }?)
    }
}

pub(super) fn run(args: &Args, common: &Common) -> Result<Status, Failure> {
    let is_unnamed =
        args.technique.is_empty() && args.rule.is_empty() && args.exec.is_none() && args.counter.is_none();
    let entries = match is_unnamed {
        true => technique::sound().collect(),
        false => technique::select(&args.technique).map_err(api::RequestError::from)?,
    };
    let rules = selection::rules(&args.rule)?;
    let mut subjects: Vec<Subject> = entries.into_iter().map(|entry| Subject::Technique(entry)).collect();
    subjects.extend(rules.iter().zip(&args.rule).map(|(rule, path)| Subject::Rule(rule, path)));
    subjects.extend(args.exec.as_deref().map(Subject::Solver));
    subjects.extend(args.counter.as_deref().map(Subject::Counter));
    let mut options = args.options.clone();
    options.seed = args.seed.unwrap_or_else(fresh_seed);
    options.validate()?;
    if !(0..subjects.len() as u64).any(|index| common.shard.takes(index)) {
        // Exit code 0 would pass a subject that was never tried.
        let _ = writeln!(
            io::stderr(),
            "nothing was tested: --shard divides the subjects, and this shard has none"
        );
        return Ok(Status::NoAnswer);
    }
    let input_status = supplied::read(args, common, &mut options);
    // With several subjects, the progress bar counts subjects and not positions.
    let progress = (subjects.len() == 1).then(|| Progress::new(common, "position", None));
    let gallery = args.pictures.gallery("test");
    let reports = Mutex::new(BTreeMap::new());
    let summary = stream::each(common, "subject", (0..).zip(subjects), |(index, subject), out| {
        let report = subject.test(args, &options, progress.as_ref())?;
        out.tally(report.label(), report.status());
        gallery.add(index, report.status(), || report.page());
        lock(&reports).insert(index, report.clone());
        output::notes(out, &report, args);
        Ok(if common.json { out.json(&report) } else { output::text(out, &report, &subject.flag(), args) }?)
    })?;
    drop(progress);
    let status = summary.with_line(&format!("seed {}", options.seed)).finish(common);
    let reports: Vec<_> =
        reports.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().collect();
    let faulty: Vec<_> = reports.iter().flat_map(faulty_positions).collect();
    let saving = args.save.as_ref().map_or(Ok(()), |to| files::add_positions(&to.path, &faulty));
    let junit = args.junit.as_ref().map_or(Ok(()), |to| files::write(&to.path, junit::document(&reports)));
    gallery.finish().and(saving).and(junit).and(status).map(|status| status.max(input_status))
}

/// The positions that `--save` keeps: of each faulty step, wrong count and breakdown.
fn faulty_positions(report: &TestReport) -> impl Iterator<Item = Position> {
    let steps = report.failures().map(|(_, failure)| failure.position.clone());
    let counts = report.miscount.iter().map(|miscount| Position::new(Puzzle::new(miscount.puzzle)));
    steps.chain(counts).chain(report.breakdown.iter().filter_map(|breakdown| breakdown.position.clone()))
}
