//! The `recheck` command.

use super::prove::rule_file;
use super::stream::{self, Out, interrupted, lock};
use super::{Common, Failure, Status, files};
use soundoku::api::{self, Control, RecheckOptions, RecheckReport};
use soundoku::certificate::Certificate;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// Larger certificates are checked one at a time, so that threads do not multiply their memory.
const LARGE_BYTES: u64 = 4 << 20;
static LARGE_TURN: Mutex<()> = Mutex::new(());

#[derive(clap::Args)]
#[command(after_help = "Examples:
  soundoku recheck proofs
  soundoku recheck my.rule")]
pub(super) struct Args {
    /// Rule files, each with NAME.cert beside it, or folders of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    options: RecheckOptions,
}

pub(super) fn run(args: &Args, common: &Common) -> Result<Status, Failure> {
    if args.paths.iter().any(|path| path == Path::new("-")) {
        return Err(Failure::Message(
            "name the rule's file, since its certificate stands beside that".to_owned(),
        ));
    }
    let mut paths = rule_file::list(&args.paths)?;
    for path in paths.iter_mut().filter(|path| path.extension().is_some_and(|it| it == "cert")) {
        path.set_extension("rule");
    }
    stream::each(common, "rule", paths.iter(), |path, out| recheck(args, common, path, out))?.finish(common)
}

fn recheck(args: &Args, common: &Common, path: &Path, out: &mut Out) -> Result<(), Failure> {
    let Some(rule) = rule_file::read_item(path, common, out)? else { return Ok(()) };
    let control = Control::new().stop_when(&interrupted);
    let certificate = rule_file::certificate_of(path);
    let _turn = certificate.metadata().is_ok_and(|it| it.len() > LARGE_BYTES).then(|| lock(&LARGE_TURN));
    let mut report = match read(&certificate) {
        Ok(bytes) => api::recheck(&rule, &bytes, &args.options, &control),
        Err(cause) => RecheckReport::unreadable(&rule, cause),
    };
    let file = files::name(path);
    out.tally(report.verdict.as_str(), report.status());
    if common.json {
        report.file = Some(file);
        out.json(&report)?;
    } else {
        writeln!(out, "{file}: {report}")?;
    }
    Ok(())
}

/// Up to one byte more than a certificate may hold, so that the check names the limit.
fn read(path: &Path) -> Result<Vec<u8>, String> {
    let name = files::name(path);
    if !path.exists() {
        return Err(format!("the certificate {name} is missing; `prove --certificate` writes it"));
    }
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(Certificate::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| format!("{name}: {}", files::why_unreadable(path, &error)))
}
