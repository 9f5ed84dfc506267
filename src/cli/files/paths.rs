//! Where a path leads, and how messages name it and its errors.

use soundoku::format::printable;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// A path as it may be shown on a terminal.
pub(in crate::cli) fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// The cause of `error`, with the name that was probably meant if there is no such file.
pub(in crate::cli) fn why_unreadable(path: &Path, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => match similar_file(path) {
            Some(similar) => format!("no such file; did you mean {}?", name(&similar)),
            None => "no such file".to_owned(),
        },
        io::ErrorKind::IsADirectory => "this is a folder; name the files in it".to_owned(),
        _ => cause(error),
    }
}

/// The system's words, without its number or the name of a temporary file.
pub(super) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split_once(" (os error").map_or_else(|| text.clone(), |(words, _)| words.to_lowercase())
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn similar_file(path: &Path) -> Option<PathBuf> {
    const MAX_COMPARED: usize = 10_000;
    let wanted = path.file_name()?.to_str()?.to_lowercase();
    let names = fs::read_dir(folder_of(path)).ok()?.take(MAX_COMPARED);
    let distance = |name: &str| match name.rsplit_once('.') {
        Some((stem, _)) if stem == wanted => 1,
        _ => strsim::damerau_levenshtein(name, &wanted),
    };
    let (distance, name) = names
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .map(|name| (distance(&name.to_lowercase()), name))
        .min()?;
    (distance <= (wanted.len() / 3).min(2)).then(|| path.with_file_name(name))
}

/// The file that a write to `path` makes or replaces, past any links. `None` for a device, a pipe or
/// an open descriptor, such as `/dev/stdout`.
pub(super) fn target(path: &Path) -> Option<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let folder = fs::canonicalize(folder_of(&path)).unwrap_or_default();
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return fs::metadata(&path).map_or(true, |it| it.is_file()).then_some(path),
        }
    }
    None
}

/// Whether both paths lead to one ordinary file, which need not exist yet.
pub(in crate::cli) fn is_same_file(first: &Path, second: &Path) -> bool {
    if first.exists() || second.exists() {
        // The comparison opens both, and opening a pipe may block.
        return first.is_file()
            && second.is_file()
            && same_file::is_same_file(first, second).unwrap_or(false);
    }
    let place = |path| {
        let file = target(path)?;
        Some(folder_of(&file).canonicalize().ok()?.join(file.file_name()?))
    };
    place(first).is_some_and(|first| Some(first) == place(second))
}
