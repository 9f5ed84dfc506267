//! What users stored with an earlier release still opens. Add to `data/stored`, and change nothing there.

use soundoku::certificate::Certificate;
use soundoku::format::{self, Format};
use soundoku::rule::Rule;
use std::fs;
use std::path::{Path, PathBuf};

fn stored() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/stored")
}

#[test]
fn each_certificate_still_proves_its_rule() {
    let paths = stored().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let rules: Vec<PathBuf> = paths.filter(|path| path.extension().is_some_and(|it| it == "rule")).collect();
    assert!(rules.len() >= 6);
    for path in rules {
        let rule: Rule = fs::read_to_string(&path).unwrap().parse().unwrap();
        let certificate: Certificate =
            fs::read_to_string(path.with_extension("cert")).unwrap().parse().unwrap();
        assert_eq!(certificate.check(&rule), Ok(()), "{}", path.display());
    }
}

#[test]
fn each_saved_position_reads_whole() {
    let text = fs::read_to_string(stored().join("positions.jsonl")).unwrap();
    let written: String =
        format::read_str(&text).map(|item| Format::Json.write(&item.unwrap().position())).collect();
    assert_eq!(written, text);
}
