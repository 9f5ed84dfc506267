//! Reading a rule from a file, and showing what is wrong with it.

use crate::cli::stream::{Out, open_input};
use crate::cli::{Common, Failure, Status, files};
use soundoku::rule::{Diagnostic, Rule};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

/// Why a file holds no rule. Line 0 stands for the whole file.
struct Unreadable {
    line: usize,
    cause: String,
    /// The place and the cause, and the line of text if there is one.
    shown: String,
    diagnostic: Option<Box<Diagnostic>>,
}

/// The named files, and in place of each folder the `.rule` files directly in it.
pub(in crate::cli) fn list(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    if paths.is_empty() && io::stdin().is_terminal() {
        return Err(Failure::Message("name a rule file, or pipe a rule to standard input".to_owned()));
    }
    let expand = |path: &PathBuf| {
        let entries = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut rules: Vec<_> = entries.filter(|it| it.extension().is_some_and(|it| it == "rule")).collect();
        rules.sort();
        if rules.is_empty() { vec![path.clone()] } else { rules }
    };
    Ok(if paths.is_empty() { vec!["-".into()] } else { paths.iter().flat_map(expand).collect() })
}

/// `NAME.cert` for `NAME.rule`. Any other name is kept whole, so that no rule is written over.
pub(in crate::cli) fn certificate_of(path: &Path) -> PathBuf {
    let is_rule = path.extension().is_some_and(|extension| extension == "rule");
    if is_rule { path.with_extension("cert") } else { path.with_added_extension("cert") }
}

/// The rule of `--rule FILE`. Its warnings go to standard error.
pub(in crate::cli) fn read_technique(path: &Path) -> Result<Rule, Failure> {
    let rule = read(path).map_err(|unreadable| Failure::Message(unreadable.shown))?;
    for warning in warnings(path, &rule) {
        let _ = writeln!(io::stderr(), "{warning}");
    }
    if !rule.makes_steps() {
        let cause = "a rule that neither removes nor places makes no steps, so only `prove` takes it";
        return Err(Failure::Message(format!("{}: {cause}", files::name(path))));
    }
    Ok(rule)
}

/// The rule in a file that is one item of many. Errors and warnings go to `out`.
pub(in crate::cli) fn read_item(path: &Path, common: &Common, out: &mut Out) -> io::Result<Option<Rule>> {
    let error = match read(path) {
        Ok(rule) => {
            warnings(path, &rule).for_each(|warning| out.note(warning));
            return Ok(Some(rule));
        }
        Err(error) => error,
    };
    out.tally("bad input", Status::BadInput);
    if common.json && !common.quiet {
        let mut object =
            serde_json::json!({ "error": error.cause, "file": files::name(path), "line": error.line });
        if let Some(diagnostic) = &error.diagnostic {
            object["column"] = diagnostic.column().into();
            object["suggestion"] = diagnostic.suggestion().into();
        }
        out.json(&object)?;
    } else {
        out.note(format!("error: {}", error.shown));
    }
    Ok(None)
}

fn read(path: &Path) -> Result<Rule, Unreadable> {
    let name = files::name(path);
    let bytes = bytes_of(path).map_err(|shown| {
        let cause = shown.strip_prefix(&format!("{name}: ")).unwrap_or(&shown).to_owned();
        Unreadable { line: 0, cause, shown, diagnostic: None }
    })?;
    Rule::from_bytes(&bytes).map_err(|error| Unreadable {
        line: error.line(),
        cause: error.to_string(),
        shown: error.render(&name),
        diagnostic: Some(Box::new(error)),
    })
}

/// `-` is standard input.
fn bytes_of(path: &Path) -> Result<Vec<u8>, String> {
    if path.is_dir() {
        return Err(format!("{}: this is a folder, and no rule file was taken from it", files::name(path)));
    }
    if path != Path::new("-") {
        return files::read(path, Rule::MAX_BYTES).map_err(|failure| failure.to_string());
    }
    let mut bytes = Vec::new();
    let input = open_input(path).1.map_err(|cause| format!("-: {cause}"))?;
    let read = input.take(Rule::MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| format!("-: {error}"))
}

fn warnings<'a>(path: &'a Path, rule: &'a Rule) -> impl Iterator<Item = String> + 'a {
    rule.warnings().iter().map(|warning| format!("warning: {}", warning.render(&files::name(path))))
}
