//! Times each job through each interface. `docs/performance.md` describes its use, and `jobs.rs`
//! lists the jobs.

mod inputs;
mod interface;
mod jobs;
mod packages;
mod table;
mod workload;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use interface::Interface;
use jobs::{JOBS, Job};
use serde_json::Value;
use soundoku::board::Rng;
use std::num::NonZeroUsize;
use std::process::ExitCode;
use table::Times;
use workload::Workload;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A shorter run is repeated until it lasts about this many seconds.
const LEAST_SECONDS: f64 = 0.02;

/// Times each job through Rust, the command, Python and JavaScript on one thread, checks that their
/// answers agree, and prints each time over Rust's
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench interfaces --")]
struct Args {
    /// The jobs to time [default: all]
    #[arg(value_parser = PossibleValuesParser::new(JOBS.iter().map(|job| job.name)))]
    jobs: Vec<String>,
    /// The seed of the inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Timed runs of each interface on each input, of which the quickest counts
    #[arg(long, default_value = "3")]
    runs: NonZeroUsize,
    /// Use the Python and npm packages as the last run built them
    #[arg(long)]
    no_build: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    match run(&Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &Args) -> Result<()> {
    if !args.no_build {
        packages::build()?;
    }
    let mut interfaces = interface::all()?;
    table::print_heading(&interfaces);
    for job in JOBS.iter().filter(|job| args.jobs.is_empty() || args.jobs.iter().any(|it| it == job.name)) {
        let times =
            measure_job(job, &mut interfaces, args).map_err(|error| format!("{}: {error}", job.name))?;
        table::print_row(job, &times);
    }
    Ok(())
}

/// The large input repeats its tenth, so that the growth does not depend on which items are hard.
fn measure_job(job: &Job, interfaces: &mut [Box<dyn Interface>], args: &Args) -> Result<Times> {
    let tenth = (job.items)(&mut Rng::new(args.seed), job.tenth)?;
    let mut measure_size = |size| {
        let items: Vec<&str> = tenth.iter().map(String::as_str).cycle().take(size).collect();
        measure(job, &(job.workload)(&items)?, interfaces, args.runs.get())
    };
    // The large input goes first, and so gives JavaScript's compiler time to optimise.
    Ok(Times { large: measure_size(10 * job.tenth)?, tenth: measure_size(job.tenth)?, one: measure_size(1)? })
}

/// The seconds of each interface's quickest run. They take turns, so that all meet the same load.
fn measure(
    job: &Job,
    workload: &Workload,
    interfaces: &mut [Box<dyn Interface>],
    runs: usize,
) -> Result<Vec<f64>> {
    check_answers(job, workload, interfaces)?;
    let mut quickest = vec![f64::INFINITY; interfaces.len()];
    for _ in 0..runs {
        for (interface, quickest) in interfaces.iter_mut().zip(&mut quickest) {
            // The first run is a single one, and tells how many repeats the others need.
            let repeats = ((LEAST_SECONDS / *quickest) as u32).max(1);
            *quickest = quickest.min(interface.seconds(job, workload, repeats)? / f64::from(repeats));
        }
    }
    Ok(quickest)
}

/// Fails unless the job answers every item, and each interface gives the same reports as the first.
fn check_answers(job: &Job, workload: &Workload, interfaces: &mut [Box<dyn Interface>]) -> Result<()> {
    let mut expected = None;
    for interface in interfaces {
        let reports: Vec<Value> = interface.reports(job, workload)?.into_iter().map(comparable).collect();
        let name = interface.name();
        if let Some(bad) = reports.iter().find(|report| report.get("error").is_some()) {
            return Err(format!("{name} gives {bad}").into());
        }
        if reports.len() != workload.reports {
            return Err(format!("{name} gives {} reports, not {}", reports.len(), workload.reports).into());
        }
        match &expected {
            None => expected = Some(reports),
            Some(expected) => {
                if let Some((got, expected)) = reports.iter().zip(expected).find(|(got, it)| got != it) {
                    return Err(format!("{name} gives {got}, and Rust {expected}").into());
                }
            }
        }
    }
    Ok(())
}

/// Drops `file`, which only the command knows, and makes each number a float, as JavaScript does.
fn comparable(value: Value) -> Value {
    match value {
        Value::Number(number) => number.as_f64().into(),
        Value::Array(items) => items.into_iter().map(comparable).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .filter(|(name, _)| name != "file")
            .map(|(name, it)| (name, comparable(it)))
            .collect(),
        other => other,
    }
}
