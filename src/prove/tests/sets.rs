//! Random rules with sets and parts: counting, the symbolic search and real positions must agree.

use crate::board::Rng;
use crate::certificate::counting::{Method, cases::Listing};
use crate::matcher::tests::random_rule::Scene;
use crate::prove::counting;
use crate::prove::effort::Effort;
use crate::prove::refutation::confirmed;
use crate::prove::symbolic::{Finding, Goal, Query};
use crate::rule::{Rule, possible_in};
use crate::search;

fn is_counted(rule: &Rule, part: usize, method: Method) -> bool {
    let (shape, assumes_unique) = (&rule.parts()[part], rule.assumes_unique());
    counting::is_proved(Listing { shape, assumes_unique, method, should_stop: &|| false }, None, 8_000)
}

#[test]
fn the_symbolic_search_excludes_no_real_match_and_finds_only_real_ones() {
    let (mut rng, mut wrong) = (Rng::new(8), 0);
    while wrong < 40 {
        let has_parts = rng.percent(30);
        let Scene { rule, position, bindings } = Scene::large(&mut rng, has_parts);
        let (part, solution) = (rule.parts().len() - 1, search::count(position.puzzle(), 1).solutions()[0]);
        if rule.parts()[part].claim(&bindings, &possible_in(&position)).is_true_of(&position, &solution) {
            continue;
        }
        match (Query { depth: 1, ..Query::new(&rule, part, Goal::Wrong) }).run(Effort::BRIEF, &|| false) {
            Finding::Found(it) => {
                let confirmation = confirmed(&rule, &it.example(), &it.solution, None);
                assert!(confirmation.is_ok(), "{}", rule.source());
            }
            Finding::Excluded => panic!("a real counterexample is excluded for {}", rule.source()),
            Finding::GaveUp => continue,
        }
        assert!(!(0..=part).all(|part| is_counted(&rule, part, Method::Types)), "{}", rule.source());
        wrong += 1;
    }
}

/// A sound rule with one word exchanged for another of its own.
fn mutated(text: &str, rng: &mut Rng) -> Option<Rule> {
    let spaced = ["{", "}", "(", ")", "|", "\n"]
        .iter()
        .fold(text.to_owned(), |text, sign| text.replace(sign, &format!(" {sign} ")));
    let mut words: Vec<&str> = spaced.split(' ').filter(|word| !word.is_empty()).collect();
    let (at, new) = (rng.below(words.len()), *rng.pick(&words)?);
    let old = std::mem::replace(&mut words[at], new);
    let rule: Rule = words.join(" ").replace(" (", "(").parse().ok()?;
    let is_comment = words[..at].iter().rev().take_while(|&&word| word != "\n").any(|&word| word == "#");
    (old != new && !is_comment).then_some(rule)
}

#[test]
fn no_part_that_counting_proves_is_refuted_by_the_symbolic_search() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/rules");
    let sets =
        ["als-xz", "finned-fish", "naked-subset", "sue-de-coq"].map(|name| format!("sets/{name}.rule"));
    let more = ["xy-chain", "reverse-bug"].map(|name| format!("more/{name}.rule"));
    let read = |name| std::fs::read_to_string(folder.join(name)).unwrap();
    let seeds: Vec<String> = sets.iter().chain(&more).map(read).collect();
    let (mut rng, [mut proved, mut refuted]) = (Rng::new(9), [0; 2]);
    while proved < 50 {
        let seed = rng.pick(&seeds).unwrap();
        let Some(rule) = mutated(seed, &mut rng) else { continue };
        let part = rng.below(rule.parts().len());
        let is_proved =
            is_counted(&rule, part, if rule.assumes_unique() { Method::Layouts } else { Method::Types });
        let effort = Effort { conflicts: 400, trades: 5, ..Effort::FIRST };
        let is_refuted =
            matches!(Query::new(&rule, part, Goal::Wrong).run(effort, &|| false), Finding::Found(_));
        assert!(!(is_proved && is_refuted), "{}", rule.source());
        (proved, refuted) = (proved + usize::from(is_proved), refuted + usize::from(is_refuted));
    }
    assert!(refuted > 25, "{refuted}");
}
