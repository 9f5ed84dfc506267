//! No text makes the certificate reader or the checker panic, and none proves a rule that is wrong.

#![no_main]

use libfuzzer_sys::fuzz_target;
use soundoku::api::{self, Control, RecheckVerdict};
use soundoku::certificate::Certificate;
use soundoku::prove::ProofVerdict;
use soundoku::rule::Rule;
use std::cell::Cell;
use std::sync::LazyLock;

/// Sound rules, each with a phrase and one that makes it wrong in its place.
const CHANGES: [(&str, &str, &str); 5] = [
    (include_str!("../../proofs/type-a.rule"), "same box", "different box"),
    (include_str!("../../tests/data/rules/sets/als-xz.rule"), "places({z} A B)", "places({z} A)"),
    (include_str!("../../tests/data/rules/sets/finned-fish.rule"), " and peers(Fins)", ""),
    (include_str!("../../tests/data/rules/more/xy-chain.rule"), "s = {b c}", "s has {b c}"),
    (include_str!("../../tests/data/rules/more/reverse-bug.rule"), "from r2c4", "from r2c7 r2c4"),
];

/// Each rule with the line `rule` of its certificates, and whether it is sound.
static RULES: LazyLock<Vec<(Rule, String, bool)>> = LazyLock::new(|| {
    let both =
        |(text, sound, wrong): (&str, _, _)| [(text.to_owned(), true), (text.replace(sound, wrong), false)];
    let with_line = |(text, is_sound): (String, bool)| {
        let rule: Rule = text.parse().expect("a rule");
        let line = format!("rule {} {:016x}", rule.name(), fingerprint(&text));
        match api::prove(&rule, &Default::default(), &Control::new()).verdict {
            ProofVerdict::Proved(certificate) => assert!(is_sound && certificate.to_string().contains(&line)),
            verdict => assert!(!is_sound && verdict.as_str() == "refuted"),
        }
        (rule, line, is_sound)
    };
    CHANGES.into_iter().flat_map(both).map(with_line).collect()
});

/// The fingerprint that the format gives a rule. Without it no forgery would reach the proof.
fn fingerprint(rule: &str) -> u64 {
    let statements =
        rule.lines().map(|line| line.split('#').take(1).flat_map(str::split_whitespace).collect::<Vec<_>>());
    let text: String =
        statements.filter(|words| !words.is_empty()).map(|words| words.join(" ") + "\n").collect();
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

fuzz_target!(|text: &str| {
    let Ok(certificate) = text.parse::<Certificate>() else { return };
    let text = certificate.to_string();
    assert_eq!(text.parse::<Certificate>().as_ref(), Ok(&certificate));
    let heading = text.lines().nth(1).expect("the line of its rule");
    for (rule, line, is_sound) in &*RULES {
        let (forgery, asked) = (text.replacen(heading, line, 1), Cell::new(0));
        let is_spent = || asked.replace(asked.get() + 1) > 20_000;
        let report = api::recheck(rule, &forgery, &Default::default(), &Control::new().stop_when(&is_spent));
        assert!(*is_sound || report.verdict != RecheckVerdict::Valid, "this proves a wrong rule:\n{forgery}");
    }
});
