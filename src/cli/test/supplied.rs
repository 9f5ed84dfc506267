//! The positions that `--puzzles` and `--replay` supply.

use super::Args;
use crate::cli::stream::{bad_item_json, bad_item_note};
use crate::cli::{Common, Status, files};
use soundoku::api::{TestOptions, TestPosition};
use soundoku::board::{Position, Rng};
use soundoku::format::{Item, Reader};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Of more puzzles than this, a random share is kept.
const MAX_PUZZLES: usize = 10_000;

/// Bad items are reported and left out, and the test still runs.
struct Complaints {
    status: Status,
    prints_json: bool,
}

/// Adds the positions to `options`, and gives the status of their files.
pub(super) fn read(args: &Args, common: &Common, options: &mut TestOptions) -> Status {
    let mut complaints = Complaints { status: Status::Good, prints_json: common.json && !common.quiet };
    let (mut replays, mut puzzles) = (Vec::new(), Vec::new());
    let will_be_saved = |path: &PathBuf| {
        args.save.as_ref().is_some_and(|save| files::is_same_file(&save.path, path))
            && !path.metadata().is_ok_and(|file| file.len() > 0)
    };
    for path in args.replay.iter().filter(|path| !will_be_saved(path)) {
        complaints.each_item(path, |item| replays.push((path, item)));
    }
    let (mut rng, mut seen) = (Rng::new(options.seed), 0);
    for path in &args.puzzles {
        complaints.each_item(path, |item| {
            seen += 1;
            if puzzles.len() < MAX_PUZZLES {
                puzzles.push((path, item));
            } else if let Some(slot) = puzzles.get_mut(rng.below(seen)) {
                *slot = (path, item);
            }
        });
    }
    let mut fit = |(path, item): (&PathBuf, Item)| {
        let supplied = TestPosition::new(item.position());
        let unfit = supplied.unfit(options, args.exec.is_some(), args.counter.is_some());
        unfit
            .inspect(|&(status, cause)| complaints.add(status, path, item.line(), cause))
            .is_none()
            .then_some(supplied)
    };
    let replays = replays.into_iter().filter_map(&mut fit).collect();
    options.puzzles = puzzles.into_iter().filter_map(&mut fit).collect();
    options.replay = replays;
    complaints.status
}

impl Complaints {
    /// `path` may also be a puzzle, typed as 81 characters.
    fn each_item(&mut self, path: &Path, mut keep: impl FnMut(Item)) {
        let typed = path.to_string_lossy();
        let input: Box<dyn Read> = match File::open(path) {
            _ if path == Path::new("-") => Box::new(io::stdin()),
            Ok(file) => {
                // Another run may be saving to it. A file that cannot be locked is still read.
                let _ = file.lock_shared();
                Box::new(file)
            }
            Err(_) if typed.parse::<Position>().is_ok() => Box::new(typed.as_bytes()),
            Err(error) => return self.add(Status::BadInput, path, 0, &files::why_unreadable(path, &error)),
        };
        for item in Reader::new(input) {
            item.map_or_else(
                |error| self.add(Status::BadInput, path, error.line(), error.cause()),
                &mut keep,
            );
        }
    }

    fn add(&mut self, status: Status, path: &Path, line: u64, cause: &str) {
        let file = files::name(path);
        let _ = if self.prints_json {
            writeln!(io::stdout(), "{}", bad_item_json(&file, line, cause))
        } else {
            writeln!(io::stderr(), "{}", bad_item_note(&file, line, cause))
        };
        self.status = self.status.max(status);
    }
}
