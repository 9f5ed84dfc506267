//! The rules of `proofs/` that need uniqueness, without the line that assumes it.

use soundoku::rule::Rule;
use soundoku::trial::{Trial, TrialVerdict};
use soundoku::{Technique, verify};

#[test]
fn each_rule_is_refuted_by_a_second_solution() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/proofs")).unwrap();
    let paths = folder
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "rule"));
    let mut refuted = 0;
    for text in paths.map(|path| std::fs::read_to_string(path).unwrap()) {
        let rule: Rule = text.parse().unwrap();
        if !rule.assumes_unique() || !rule.makes_steps() {
            continue;
        }
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("assume unique"));
        let forgetful: Rule = lines.collect::<Vec<_>>().join("\n").parse().unwrap();
        for seed in 1..=3 {
            let report = Trial::new().seed(seed).positions(3_000).run(&forgetful);
            assert_eq!(report.verdict, TrialVerdict::Refuted, "{report}");
            assert_eq!(verify::count(report.counterexample().unwrap().position.puzzle(), 2).found(), 2);
        }
        refuted += 1;
    }
    assert!(refuted >= 10);
}
