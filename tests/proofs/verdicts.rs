//! Rules whose verdicts are known.

use super::{assert_refutes, decide, fixed_rules, proofs, prove, read, rule, rules_in, scaled};
use soundoku::board::{Puzzle, Uniqueness};
use soundoku::certificate::Certificate;
use soundoku::prove::{ProofVerdict, Undecided};
use soundoku::{Position, Steps, technique, verify};
use std::cell::Cell;

const RECTANGLE: &str =
    "digits a b c;cells p q s t;same row p q;same row s t;same col p s;same col q t;same box p q";

#[test]
fn each_rule_of_the_folder_is_proved_and_its_certificate_holds() {
    let rules = rules_in("");
    assert!(rules.len() >= 25);
    for (name, text) in rules {
        let (rule, text) = (rule(&text), read(&format!("{name}.cert")));
        let kept: Certificate = text.parse().unwrap();
        assert_eq!((rule.name(), kept.check(&rule), kept.to_string()), (&*name, Ok(()), text));
        assert!(rule.warnings().is_empty(), "{name}");
        let ProofVerdict::Proved(new) = decide(&rule) else { panic!("{name} is not proved") };
        // The branches of a counting proof depend on floating point, and the layouts of a rule do not.
        assert!(
            new.cases() == kept.cases() || kept.to_string().starts_with("soundoku certificate 2"),
            "{name}"
        );
    }
}

#[test]
fn the_folder_is_small_and_its_page_lists_every_rule() {
    let files = ["", "refuted"].into_iter().flat_map(|folder| proofs().join(folder).read_dir().unwrap());
    assert!(files.map(|entry| entry.unwrap().metadata().unwrap().len()).sum::<u64>() < 500_000);
    let page = read("README.md");
    for (name, _) in rules_in("").into_iter().chain(rules_in("refuted")) {
        assert!(page.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn each_wrong_rule_gets_a_natural_counterexample_with_no_given_to_spare() {
    for (name, text) in rules_in("refuted") {
        let rule = rule(&text);
        let ProofVerdict::Refuted(found) = decide(&rule) else { panic!("{name} is not refuted") };
        let (givens, wrong) = (*found.position().puzzle().givens(), found.wrong().unwrap());
        assert_refutes(&rule, found.position(), found.solution(), wrong);
        assert!(found.position().is_start(), "{name}");
        let is_unique = |puzzle: &Puzzle| verify::count(puzzle, 2).uniqueness() == Uniqueness::Unique;
        for cell in givens.filled() {
            let fewer = Position::new(Puzzle::new(givens.restricted_to(givens.filled() - cell)));
            let still_errs = Steps::all(&rule, &fewer).iter().any(|step| step.conclusions().contains(&wrong));
            let is_as_unique = is_unique(fewer.puzzle()) == is_unique(found.position().puzzle());
            assert!(!(still_errs && is_as_unique), "{name} can spare {cell}");
        }
    }
}

#[test]
fn the_kept_counterexamples_refute_their_rules() {
    let kept = read("refuted/counterexamples.jsonl");
    assert_eq!(kept.lines().count(), rules_in("refuted").len());
    for (line, (name, text)) in kept.lines().zip(rules_in("refuted")) {
        let object: serde_json::Value = serde_json::from_str(line).unwrap();
        let field = |path: &str| object.pointer(path).unwrap().as_str().unwrap();
        assert_eq!(field("/rule"), name);
        let position = field("/counterexample/position/givens").parse().unwrap();
        let (solution, wrong) = (field("/counterexample/solution"), field("/counterexample/wrong"));
        assert_refutes(&rule(&text), &position, &solution.parse().unwrap(), wrong.parse().unwrap());
    }
}

#[test]
fn a_unique_puzzle_need_not_offer_a_single() {
    let position: Position = read("refuted/no-single.txt").lines().last().unwrap().parse().unwrap();
    assert_eq!(verify::count(position.puzzle(), 2).uniqueness(), Uniqueness::Unique);
    for id in ["naked-single", "hidden-single"] {
        assert_eq!(Steps::first(technique::named(id).unwrap(), &position), None);
        assert_eq!(Steps::first(&rule(&read(&format!("{id}.rule"))), &position), None);
    }
}

#[test]
fn each_rule_with_a_premise_dropped_is_decided() {
    const NO_PREMISE: [&str; 12] = [
        "#",
        "rule",
        "digits",
        "cells",
        "rows",
        "cols",
        "boxes",
        "houses",
        "remove",
        "place",
        "impossible",
        "one",
    ];
    // Without their house these have tens of thousands of cases, so only a longer run takes them.
    let is_costly = |line: &str| line.ends_with(" in h") || line.ends_with(" in k");
    let (mut proved, mut refuted) = (0, 0);
    for (name, text) in fixed_rules().into_iter().filter(|(name, _)| scaled(1) > 1 || !name.contains("-wide"))
    {
        let is_premise = |line: &&str| !NO_PREMISE.contains(&line.split_whitespace().next().unwrap());
        for line in text.lines().filter(is_premise).filter(|line| scaled(1) > 1 || !is_costly(line)) {
            let weaker = rule(&text.replacen(&format!("{line}\n"), "", 1));
            match decide(&weaker) {
                ProofVerdict::Proved(_) => proved += 1,
                ProofVerdict::Refuted(found) => {
                    refuted += 1;
                    let confirm = |wrong| assert_refutes(&weaker, found.position(), found.solution(), wrong);
                    found.wrong().into_iter().for_each(confirm);
                }
                other => panic!("{other:?} for {name} without {line}"),
            }
        }
    }
    assert!(proved > 100 && refuted > 250, "{proved} {refuted}");
}

#[test]
fn each_corner_of_the_language_gets_its_verdict() {
    let unique = format!("assume unique;{RECTANGLE}");
    let rules = [
        ("vacuous", "digits a;cells p q;same row p q;different row p q;remove {a} from p"),
        ("vacuous", "digits a b;cells p;p = {a};p has {b};remove {a} from row(p)"),
        ("vacuous", "digits a b;cells p;p = {a};remove {b} from p"),
        ("vacuous", "digits a;cells p;remove {a} from p except row(p)"),
        ("vacuous", "digits a;cells p q;p sees q;p q = {a};remove {a} from p"),
        ("vacuous", "digits a;cells p;p placed {a};remove {a} from p row(p)"),
        ("vacuous", "digits a b;cells p;p placed {a};p within {a};remove {b} from row(p)"),
        ("vacuous", "digits a b;cells p;p placed {a};{a} in row(p) only p;remove {b} from row(p)"),
        ("vacuous", "digits a b c d e f g h i j;cells p;remove {a} from p"),
        ("vacuous", "digits a;cells p q s t;different band p q s t;remove {a} from p"),
        ("vacuous", "digits a b;cells p;p = {a};p = {b};impossible"),
        ("vacuous", "digits a b;cells p;p = {a};p = {b};one of {a} at p"),
        ("vacuous", &format!("{unique};p q s t = {{a b}};remove {{c}} from row(p)")),
        ("refuted", &format!("{RECTANGLE};p q s t = {{a b}};impossible")),
        ("proved", &format!("{unique};p q s t = {{a b}};impossible")),
        ("refuted", &format!("{unique};p q s = {{a b}};t = {{a b c}};impossible")),
        ("proved", &format!("{unique};p q = {{a b}};s t = {{a b c}};one of {{c}} at s, {{c}} at t")),
        ("refuted", &format!("{unique};p q = {{a b}};s t = {{a b c}};one of {{c}} at s")),
        ("proved", &format!("{unique};p t placed {{a}};q placed {{b}};remove {{b}} from s")),
        ("refuted", &format!("{unique};p placed {{a}};q placed {{b}};remove {{b}} from s")),
        ("proved", "digits a;cells p q;p sees q;p q = {a};impossible"),
        ("proved", "digits a b;cells p;p = {a b};one of {a b} at p"),
        ("refuted", "digits a b;cells p;p = {a};place {b} at p"),
        ("refuted", "digits a b;cells p;p has {a};place {a} at p"),
        ("refuted", "digits a b;cells p;p = {a};remove {a} from row(p) except p;remove {b} from col(p)"),
        ("proved", "digits a;houses h k;{a} in h only k;remove {a} from k except h"),
        ("refuted", "digits a;houses h k;{a} in h only k;remove {a} from k"),
        ("refuted", "digits a;rows r;cols c;boxes x;{a} in x only r c;remove {a} from r except x"),
        ("refuted", "impossible"),
    ];
    for (expected, text) in rules {
        assert_eq!(decide(&rule(&format!("rule r;{text}"))).as_str(), expected, "{text}");
    }
}

#[test]
fn a_search_that_is_stopped_at_any_point_never_proves() {
    let rule = rule(&read("type-f.rule"));
    let asked = Cell::new(0);
    let stop_after = |most: usize| {
        asked.set(0);
        prove(&rule, &|| asked.replace(asked.get() + 1) >= most)
    };
    assert!(matches!(stop_after(usize::MAX), ProofVerdict::Proved(_)));
    let needed = asked.get();
    for most in (0..needed).step_by(needed / 25).chain([needed - 1]) {
        assert!(matches!(stop_after(most), ProofVerdict::Unknown(Undecided::Stopped)), "{most} of {needed}");
    }
}
