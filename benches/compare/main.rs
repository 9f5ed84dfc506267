//! Times the `soundoku` command beside other programs. `docs/performance.md` describes its use.

mod answers;
mod program;
mod roster;
mod table;

use clap::Parser;
use program::Program;
use roster::{Job, Peers};
use soundoku::board::{Grid, Rng};
use soundoku::{format::Reader, search};
use std::error::Error;
use std::fs::{self, File};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use table::Measurement;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Runs soundoku and its peers in turn on each file, checks their answers, and prints soundoku's
/// time over each peer's
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench compare --")]
struct Args {
    /// Files of classic puzzles [default: generated puzzles]
    files: Vec<PathBuf>,
    /// What to time
    #[arg(long, default_value = "count")]
    job: Job,
    /// Timed runs of each program on each file
    #[arg(long, default_value = "11")]
    runs: NonZeroUsize,
    /// Take at most this many puzzles of each file, evenly spaced
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroUsize>,
    /// Repeat each file's puzzles until there are this many, so that start-up counts for less
    #[arg(long, value_name = "N", default_value_t = 0)]
    at_least: usize,
    #[command(flatten)]
    peers: Peers,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    run(&Args::parse()).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(args: &Args) -> Result<()> {
    let programs = args.peers.programs(args.job)?;
    let mut sets = args.files.iter().map(|file| read_set(file)).collect::<Result<Vec<_>>>()?;
    if sets.is_empty() {
        let mut rng = Rng::new(1);
        let puzzles = (0..2000).map(|_| *search::generate(&mut rng).0.givens());
        sets.push(("generated".to_owned(), puzzles.collect()));
    }
    table::print_heading(&programs[0]);
    let mut results = Vec::new();
    for (name, puzzles) in sets {
        let puzzles = args.resized(puzzles);
        let measured =
            measure(&programs, &puzzles, args.runs.get()).map_err(|error| format!("{name}: {error}"))?;
        table::print_set(&name, puzzles.len(), &programs, &measured);
        results.push(measured);
    }
    table::print_means(&programs, &results);
    Ok(())
}

impl Args {
    fn resized(&self, mut puzzles: Vec<Grid>) -> Vec<Grid> {
        if let Some(sample) = self.sample.map(NonZeroUsize::get).filter(|&sample| sample < puzzles.len()) {
            puzzles = (0..sample).map(|index| puzzles[index * puzzles.len() / sample]).collect();
        }
        puzzles.iter().cycle().take(self.at_least.max(puzzles.len())).copied().collect()
    }
}

fn read_set(path: &Path) -> Result<(String, Vec<Grid>)> {
    let read = || -> Result<Vec<Grid>> {
        let mut puzzles = Vec::new();
        for item in Reader::new(File::open(path)?) {
            let item = item?;
            if !item.puzzle().is_classic() {
                return Err(format!("line {}: the peers take only classic puzzles", item.line()).into());
            }
            puzzles.push(*item.puzzle().givens());
        }
        if puzzles.len() < 2 { Err("a benchmark needs at least two puzzles".into()) } else { Ok(puzzles) }
    };
    let puzzles = read().map_err(|error| format!("{}: {error}", path.display()))?;
    Ok((path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), puzzles))
}

/// One untimed run of each program gives its answers and its memory. The timed runs then take
/// turns, and each round starts with another program.
fn measure(programs: &[Program], puzzles: &[Grid], runs: usize) -> Result<Vec<Measurement>> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    fs::write(
        folder.join(program::INPUT),
        puzzles.iter().map(|grid| format!("{grid}\n")).collect::<String>(),
    )?;
    let mut reference = None;
    let mut measured = Vec::new();
    for program in programs {
        let peak_kib = program.peak_kib(folder)?;
        let answers = program.answers(folder, puzzles)?;
        let agreement = answers.compare(reference.get_or_insert_with(|| answers.clone()), puzzles);
        if let (true, Some(difference)) = (program.must_agree, &agreement.first_difference) {
            return Err(format!("{} disagrees with {}: {difference}", program.name, programs[0].name).into());
        }
        measured.push(Measurement { seconds: Vec::new(), peak_kib, agreement: agreement.share });
    }
    for round in 0..runs {
        for index in (0..programs.len()).map(|turn| (round + turn) % programs.len()) {
            measured[index].seconds.push(programs[index].seconds(folder)?);
        }
    }
    Ok(measured)
}
