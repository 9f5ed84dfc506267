//! Judges `hint --all` by HoDoKu's regression library, which is not part of this repository.
//!
//! ```sh
//! HODOKU_CASES=reglib.txt cargo test --release --all-features --test soundness -- --ignored --nocapture hodoku_cases
//! ```
//!
//! `HODOKU_CODES=03,0400` keeps the cases whose code starts so, and runs only their techniques.
//! A case passes when the techniques that claim its code reach all its conclusions between them
//! or, for a `-x` case, find nothing.

use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

/// A line is `:code:digits:grid:deleted:removals:placements:extra`.
struct Case<'a> {
    line: &'a str,
    variant: &'a str,
    conclusions: BTreeSet<String>,
}

impl<'a> Case<'a> {
    fn new(line: &'a str) -> Self {
        let fields: Vec<&str> = line.split(':').collect();
        let list = |field: &'a str, sign: &'a str| {
            field
                .split_whitespace()
                .map(move |drc| format!("r{}c{}{sign}{}", &drc[1..2], &drc[2..3], &drc[..1]))
        };
        Self {
            line,
            variant: fields[1],
            conclusions: list(fields[5], "<>").chain(list(fields[6], "=")).collect(),
        }
    }

    fn code(&self) -> &str {
        &self.variant[..4]
    }
}

fn soundoku(args: &[&str]) -> Vec<Value> {
    let output = Command::new(env!("CARGO_BIN_EXE_soundoku")).args(args).arg("--json").output().unwrap();
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn strings(array: &Value) -> impl Iterator<Item = String> {
    array.as_array().unwrap().iter().map(|item| item.as_str().unwrap().to_owned())
}

#[test]
#[ignore = "needs HoDoKu's regression library"]
fn hint_all_passes_99_percent_of_the_cases() {
    let text =
        std::fs::read_to_string(std::env::var("HODOKU_CASES").expect("HODOKU_CASES names the file")).unwrap();
    let codes = std::env::var("HODOKU_CODES").ok();
    let is_wanted = |case: &Case| {
        codes.as_ref().is_none_or(|codes| codes.split(',').any(|code| case.variant.starts_with(code)))
    };
    let cases: Vec<Case> =
        text.lines().filter(|line| line.starts_with(':')).map(Case::new).filter(is_wanted).collect();
    let catalog = soundoku(&["techniques"]);
    let claimants = |case: &Case| -> Vec<&str> {
        let claims = |entry: &&Value| strings(&entry["hodoku"]).any(|code| code == case.code());
        catalog.iter().filter(claims).map(|entry| entry["id"].as_str().unwrap()).collect()
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, cases.iter().map(|case| format!("{}\n", case.line)).collect::<String>()).unwrap();
    let ids = Vec::from_iter(cases.iter().flat_map(claimants).collect::<BTreeSet<_>>()).join(",");
    let mut args = vec!["hint", "--all", "--threads", "1", file.path().to_str().unwrap()];
    args.extend(codes.iter().flat_map(|_| ["--techniques", &ids]));
    let answers = soundoku(&args);
    assert_eq!(answers.len(), cases.len());

    // For each code: cases, those that pass, and those whose conclusions are exactly one step's.
    let mut tallies = BTreeMap::<&str, [usize; 3]>::new();
    for (case, answer) in cases.iter().zip(&answers) {
        assert_eq!(answer["faults"], Value::Array(Vec::new()), "{}", case.line);
        let ids = claimants(case);
        let steps = answer["steps"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|step| ids.iter().any(|id| step["technique"] == *id));
        let steps: Vec<BTreeSet<String>> =
            steps.map(|step| strings(&step["removed"]).chain(strings(&step["placed"])).collect()).collect();
        let missing: Vec<_> = case
            .conclusions
            .iter()
            .filter(|wanted| !steps.iter().any(|step| step.contains(*wanted)))
            .collect();
        let must_fail = case.variant.ends_with("-x");
        let passes = !ids.is_empty() && if must_fail { steps.is_empty() } else { missing.is_empty() };
        if !passes {
            println!("FAILED {}\n  {ids:?} miss {missing:?} and find {} steps", case.line, steps.len());
        }
        let tally = tallies.entry(case.code()).or_default();
        tally[0] += 1;
        tally[1] += usize::from(passes);
        tally[2] += usize::from(passes && (must_fail || steps.contains(&case.conclusions)));
    }
    for (code, [count, passed, exact]) in tallies.iter().filter(|(_, tally)| tally[2] < tally[0]) {
        println!("{code}: {passed} of {count} pass, {exact} by one exact step");
    }
    let [passed, exact] = [1, 2].map(|column| tallies.values().map(|tally| tally[column]).sum::<usize>());
    println!("{passed} of {} cases pass, {exact} by one exact step", cases.len());
    assert!(!cases.is_empty() && passed * 100 >= cases.len() * 99);
}
