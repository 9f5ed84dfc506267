//! The ways to run a job.

use crate::jobs::{Job, Take};
use crate::workload::Workload;
use crate::{Result, packages};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use soundoku::api::Control;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

pub trait Interface {
    /// The heading of its column.
    fn name(&self) -> &'static str;
    /// Runs the workload once, and gives the whole reports.
    fn reports(&mut self, job: &Job, workload: &Workload) -> Result<Vec<Value>>;
    /// The time for running the workload `repeats` times.
    fn seconds(&mut self, job: &Job, workload: &Workload, repeats: u32) -> Result<f64>;
}

/// Every interface, with Rust first.
pub fn all() -> Result<Vec<Box<dyn Interface>>> {
    Ok(vec![
        Box::new(Rust),
        Box::new(Process),
        Box::new(Worker::start("Python", &mut packages::python_worker())?),
        Box::new(Worker::start("Python dicts", packages::python_worker().arg("--dicts"))?),
        Box::new(Worker::start("JavaScript", &mut packages::javascript_worker())?),
    ])
}

fn timed(repeats: u32, mut run: impl FnMut() -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    (0..repeats).try_for_each(|_| run())?;
    Ok(start.elapsed().as_secs_f64())
}

/// The typed API, in this process.
struct Rust;

impl Rust {
    fn run(job: &Job, workload: &Workload, take: Take) -> Result<()> {
        workload.calls.iter().try_for_each(|call| (job.rust)(call, &Control::new(), take))
    }
}

impl Interface for Rust {
    fn name(&self) -> &'static str {
        "Rust"
    }

    fn reports(&mut self, job: &Job, workload: &Workload) -> Result<Vec<Value>> {
        let mut reports = Vec::new();
        Self::run(job, workload, &mut |report| reports.push(json!(report)))?;
        Ok(reports)
    }

    fn seconds(&mut self, job: &Job, workload: &Workload, repeats: u32) -> Result<f64> {
        timed(repeats, || Self::run(job, workload, &mut |report| _ = black_box(report)))
    }
}

/// The command, from the start of its process to its JSON in a file.
struct Process;

impl Process {
    const OUTPUT: &str = "output.jsonl";

    fn run(job: &Job, workload: &Workload) -> Result<()> {
        let output = File::create(workload.folder.path().join(Self::OUTPUT))?;
        for arguments in &workload.command_lines {
            let mut command = Command::new(env!("CARGO_BIN_EXE_soundoku"));
            command.args([job.name, "--json", "--threads=1"]).args(arguments).current_dir(&workload.folder);
            let run = command.stdout(output.try_clone()?).output()?;
            // The exit codes 1 and 3 are verdicts.
            if !matches!(run.status.code(), Some(0 | 1 | 3)) {
                return Err(format!("the command failed: {}", String::from_utf8_lossy(&run.stderr)).into());
            }
        }
        Ok(())
    }
}

impl Interface for Process {
    fn name(&self) -> &'static str {
        "Command"
    }

    fn reports(&mut self, job: &Job, workload: &Workload) -> Result<Vec<Value>> {
        Self::run(job, workload)?;
        let output = fs::read_to_string(workload.folder.path().join(Self::OUTPUT))?;
        output.lines().map(|line| Ok(serde_json::from_str(line)?)).collect()
    }

    fn seconds(&mut self, job: &Job, workload: &Workload, repeats: u32) -> Result<f64> {
        timed(repeats, || Self::run(job, workload))
    }
}

/// A running interpreter that has loaded a package, and times itself.
///
/// It reads a request a line: `job`, `field`, `calls` and `repeats`. It replies with a line of JSON:
/// the seconds, or where `repeats` is null the list of reports.
struct Worker {
    name: &'static str,
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Worker {
    fn start(name: &'static str, command: &mut Command) -> Result<Self> {
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.map_err(|error| format!("cannot run {command:?}: {error}"))?;
        let replies = BufReader::new(process.stdout.take().expect("it is piped"));
        Ok(Self { name, process, replies })
    }

    fn ask<T: DeserializeOwned>(
        &mut self,
        job: &Job,
        workload: &Workload,
        repeats: Option<u32>,
    ) -> Result<T> {
        let request =
            json!({ "job": job.name, "field": job.field, "calls": workload.calls, "repeats": repeats });
        self.process.stdin.as_mut().expect("it is piped").write_all(format!("{request}\n").as_bytes())?;
        let mut reply = String::new();
        if self.replies.read_line(&mut reply)? == 0 {
            return Err(format!("{} ended with {}", self.name, self.process.wait()?).into());
        }
        Ok(serde_json::from_str(&reply)?)
    }
}

impl Interface for Worker {
    fn name(&self) -> &'static str {
        self.name
    }

    fn reports(&mut self, job: &Job, workload: &Workload) -> Result<Vec<Value>> {
        self.ask(job, workload, None)
    }

    fn seconds(&mut self, job: &Job, workload: &Workload, repeats: u32) -> Result<f64> {
        self.ask(job, workload, Some(repeats))
    }
}
