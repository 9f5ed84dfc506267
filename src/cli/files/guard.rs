//! Refuses, before any work, a run that would write over one of its inputs or write two outputs to
//! one file.
//!
//! It reads the parsed command line, so a new command or flag needs nothing here: a value of type
//! [`Destination`] is an output, and every other path is an input.

use super::kind::{self, Kind};
use super::paths::{self, cause, is_same_file, name};
use super::positions;
use crate::cli::status::Failure;
use clap::ArgMatches;
use clap::builder::{PathBufValueParser, TypedValueParser};
use same_file::Handle;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// The flags whose value is a shell command. Any word of it may name a script or its data.
const COMMAND_FLAGS: [&str; 2] = ["exec", "counter"];

/// The inputs of this run. They are kept for files that no flag names, such as a certificate.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The value of a flag that writes a file.
#[derive(Clone)]
pub(in crate::cli) struct Destination {
    pub(in crate::cli) path: PathBuf,
    /// What replaces the file. `None` if positions are added to it.
    kind: Option<Kind>,
}

/// The parser of a flag that writes this `kind`. With `None` it adds positions, so its file may also be an input.
pub(in crate::cli) fn destination(kind: Option<Kind>) -> impl TypedValueParser<Value = Destination> {
    PathBufValueParser::new().map(move |path| Destination { path, kind })
}

/// Checks every output flag of the command line.
pub(in crate::cli) fn guard(matches: &ArgMatches) -> Result<(), Failure> {
    let Some((_, matches)) = matches.subcommand() else { return Ok(()) };
    *INPUTS.lock().unwrap_or_else(PoisonError::into_inner) = inputs(matches);
    let outputs: Vec<_> = values::<Destination>(matches).collect();
    for (index, (flag, output)) in outputs.iter().enumerate() {
        let earlier = outputs[..index].iter().find(|(_, other)| is_same_file(&other.path, &output.path));
        let checked = match earlier.filter(|_| paths::target(&output.path).is_some()) {
            Some((other, _)) => Err(io::Error::other(format!("--{other} writes there too"))),
            None => output.check(),
        };
        checked.map_err(|error| {
            Failure::Message(format!("--{flag} {}: {}", name(&output.path), cause(&error)))
        })?;
    }
    Ok(())
}

/// Fails if the run reads the file at `path`, under any name.
pub(super) fn check_not_input(path: &Path) -> io::Result<()> {
    let inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    if is_open_as(path, Handle::stdin()) || path.exists() && inputs.iter().any(|it| is_same_file(it, path)) {
        return Err(io::Error::other("it is an input of this run"));
    }
    Ok(())
}

impl Destination {
    /// Fails if the write at the end of the run surely would, or would lose something.
    fn check(&self) -> io::Result<()> {
        let path = &self.path;
        if !paths::folder_of(path).is_dir() {
            return Err(io::Error::other("its folder does not exist"));
        }
        if path.is_dir() {
            return Err(io::Error::other("it is a folder"));
        }
        if self.kind.is_some() {
            check_not_input(path)?;
        }
        match paths::target(path) {
            // A device or a descriptor is only appended to.
            None => Ok(()),
            Some(_) if is_open_as(path, Handle::stdout()) || is_open_as(path, Handle::stderr()) => {
                Err(io::Error::other("the shell's redirection writes there too"))
            }
            Some(file) if self.kind.is_some() => kind::check_replaceable(&file, self.kind),
            Some(file) => positions::check_extensible(&file),
        }
    }
}

/// Each value of type `T` on the command line, with the name of its flag.
fn values<T: Clone + Send + Sync + 'static>(matches: &ArgMatches) -> impl Iterator<Item = (&str, &T)> {
    matches.ids().map(clap::Id::as_str).flat_map(|flag| {
        matches.try_get_many::<T>(flag).ok().flatten().into_iter().flatten().map(move |value| (flag, value))
    })
}

fn inputs(matches: &ArgMatches) -> Vec<PathBuf> {
    let mut inputs: Vec<PathBuf> = values::<PathBuf>(matches).map(|(_, path)| path.clone()).collect();
    inputs.extend(values::<OsString>(matches).map(|(_, path)| path.into()));
    for (_, command) in values::<String>(matches).filter(|(flag, _)| COMMAND_FLAGS.contains(flag)) {
        for word in shlex::split(command).unwrap_or_default() {
            inputs.extend(word.split(['=', '<', '>', '|', '&', ';', '(', ')']).map(PathBuf::from));
            inputs.push(word.into());
        }
    }
    inputs
}

/// Whether `stream` is the ordinary file at `path`.
fn is_open_as(path: &Path, stream: io::Result<Handle>) -> bool {
    path.is_file() && stream.is_ok_and(|stream| Handle::from_path(path).is_ok_and(|file| file == stream))
}
