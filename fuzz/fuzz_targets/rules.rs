//! No bytes make the rule parser panic, and no rule makes the matcher or the planter panic.

#![no_main]

use libfuzzer_sys::fuzz_target;
use soundoku::board::Rng;
use soundoku::rule::Rule;
use soundoku::{Position, Steps, Technique};

const PUZZLE: &str = ".........7..6..9.484.5...6......9...4.98..6..65.7..8..57.98..129....7.4....45...9";

fuzz_target!(|bytes: &[u8]| {
    let _ = soundoku::api::drawing(&String::from_utf8_lossy(bytes));
    let diagnostics = match Rule::from_bytes(bytes) {
        Ok(rule) => {
            let again: Rule = rule.source().parse().expect("a rule's source is a rule");
            assert_eq!(again.warnings(), rule.warnings());
            let _ = (rule.plant(&mut Rng::new(0)), rule.most_truths());
            let _ = Steps::first(&rule, &PUZZLE.parse::<Position>().expect("81 cells"));
            rule.warnings().to_vec()
        }
        Err(error) => vec![error],
    };
    let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
    for diagnostic in diagnostics.iter().take(20) {
        assert!(diagnostic.line() <= lines, "{diagnostic} points past the end");
        assert!(!diagnostic.render("rule").contains(|shown: char| shown.is_control() && shown != '\n'));
    }
});
