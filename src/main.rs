//! The `soundoku` command.

// Clippy compiles the command here too, outside the library, which holds it to the public items.
#[cfg(clippy)]
#[allow(dead_code)]
mod cli;
#[cfg(not(clippy))]
use soundoku::cli;

fn main() -> std::process::ExitCode {
    cli::main(std::env::args_os()).into()
}
