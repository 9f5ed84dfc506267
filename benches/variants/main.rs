//! Times `check` of variants beside Interactive Sudoku Solver. `docs/performance.md` describes its use.

use clap::Parser;
use soundoku::api::{self, CheckOptions, Control, Engine};
use soundoku::clue::Variant;
use soundoku::format::AnyItem;
use soundoku::search::variant::{Counter, Effort, Statistics};
use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A puzzle is hard if it costs ISS so many backtracks.
const HARD: f64 = 2000.0;
/// A puzzle is solved again until it has taken this many seconds, and its best time counts.
const REPEAT_SECONDS: f64 = 0.3;

/// Has ISS and soundoku count each puzzle up to 2 in turn, and prints soundoku's time over ISS's
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench variants --")]
struct Args {
    /// A file with one puzzle a line, in ISS's text
    file: PathBuf,
    /// A checkout of sigh/Interactive-Sudoku-Solver
    #[arg(long)]
    iss: PathBuf,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut iss = Command::new("node")
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/variants/iss.mjs"))
        .args([args.iss, REPEAT_SECONDS.to_string().into()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut questions, answers) = iss.stdin.take().zip(iss.stdout.take()).ok_or("no pipes to node")?;
    let mut answers = BufReader::new(answers).lines();

    println!("line   ISS's ms  backtracks    fast  default  backtracks");
    let (mut hard, mut others) = (Vec::new(), Vec::new());
    for (text, line) in std::fs::read_to_string(&args.file)?.lines().zip(1..) {
        let variant = read(text)?;
        writeln!(questions, "{text}")?;
        let answer = answers.next().ok_or("ISS gave no answer")??;
        let numbers = answer.split(' ').map(str::parse).collect::<std::result::Result<Vec<f64>, _>>()?;
        let [count, backtracks, seconds] = numbers[..] else { return Err(answer.into()) };
        let ratios = [
            best_seconds(&variant, Engine::Fast, count as u64)? / seconds,
            best_seconds(&variant, Engine::Both, count as u64)? / seconds,
            (own_backtracks(&variant)? + 1.0) / (backtracks + 1.0),
        ];
        println!("{line:4} {:10.2} {backtracks:11} {}", seconds * 1e3, columns(ratios));
        if backtracks >= HARD { &mut hard } else { &mut others }.push(ratios);
    }
    for (name, rows) in [("hard", hard), ("other", others)] {
        let mean = |at: usize| (rows.iter().map(|it| it[at].ln()).sum::<f64>() / rows.len() as f64).exp();
        println!(
            "{:27} {}",
            format!("Geometric mean of {} {name}", rows.len()),
            columns([0, 1, 2].map(mean))
        );
    }
    drop(questions);
    iss.wait()?;
    Ok(())
}

fn columns([fast, default, backtracks]: [f64; 3]) -> String {
    format!("{fast:7.3} {default:8.3} {backtracks:11.3}")
}

fn read(text: &str) -> Result<Variant> {
    match api::read_any(text, None, &Control::new()).next().ok_or("an empty line")?? {
        AnyItem::Variant(item) => Ok(item.variant().clone()),
        AnyItem::Classic(_) => Err(format!("{text} is classic").into()),
    }
}

/// The least time of a check on one thread. It fails unless that finds `count` solutions.
fn best_seconds(variant: &Variant, engine: Engine, count: u64) -> Result<f64> {
    let mut options = CheckOptions::default();
    options.engine = engine;
    let (mut best, mut spent) = (f64::INFINITY, 0.0);
    while spent < REPEAT_SECONDS {
        let start = Instant::now();
        let found = api::check_variant(variant, &options, &Control::new())?.count.found;
        let seconds = start.elapsed().as_secs_f64();
        if found != count {
            return Err(format!("soundoku finds {found} solutions, and ISS {count}").into());
        }
        (best, spent) = (best.min(seconds), spent + seconds);
    }
    Ok(best)
}

fn own_backtracks(variant: &Variant) -> Result<f64> {
    let (effort, mut statistics) = (Effort { limit: 2, threads: 1, confirm: false }, Statistics::default());
    Counter::new(variant).count_with_statistics(
        &variant.domains(),
        &effort,
        &Control::new(),
        &mut statistics,
    )?;
    Ok(statistics.backtracks as f64)
}
