//! `solve`, `hint`, `techniques` and `test` as a script sees them, and the commands of the manual.

#![cfg(unix)]

mod files;
mod hunting;
mod manual;
mod pictures;
mod programs;
mod solving;
mod stream;

use serde_json::Value;
use std::process::Command;

/// A unique puzzle on which type D as published places a false digit.
const TYPE_D: &str = ".........7..6..9.484.5...6......9...4.98..6..65.7..8..57.98..129....7.4....45...9";

struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The exit code and the one object.
    fn single(&self) -> (i32, Value) {
        let [object] = self.objects().try_into().unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr));
        (self.code, object)
    }
}

fn soundoku(args: &[&str]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_soundoku"));
    let output = command.args(args).current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn json(args: &[&str]) -> Run {
    soundoku(&[args, &["--json"]].concat())
}
