//! Builds the Python and npm packages as their users get them. Paths start at the top of the
//! repository, where Cargo runs a benchmark.

use crate::Result;
use std::io;
use std::process::Command;

const VENV: &str = "target/bench-python";

pub fn build() -> Result<()> {
    run(Command::new("python3").args(["-m", "venv", VENV]))?;
    run(python().args(["-m", "pip", "install", "--quiet", "--force-reinstall", "."]))?;
    run(Command::new("npm").args(["--prefix", "bindings/js", "run", "--silent", "prepack"]))
}

pub fn python_worker() -> Command {
    let mut command = python();
    // `-I` keeps the package's source, which lies beside the script, off the module path.
    command.args(["-I", "bindings/python/bench.py"]);
    command
}

pub fn javascript_worker() -> Command {
    let mut command = Command::new("node");
    command.arg("bindings/js/bench.js");
    command
}

fn python() -> Command {
    Command::new(format!("{VENV}/bin/python"))
}

/// Standard output is kept for the table.
fn run(command: &mut Command) -> Result<()> {
    eprintln!("Running {command:?}");
    let status = command.stdout(io::stderr()).status();
    match status.map_err(|error| format!("cannot run {command:?}: {error}"))?.success() {
        true => Ok(()),
        false => Err(format!("{command:?} failed").into()),
    }
}
