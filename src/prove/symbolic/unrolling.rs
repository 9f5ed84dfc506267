//! The matches that derive a `known` fact, to a bounded depth.

use super::board::Board;
use super::circuit::{Circuit, Lit};
use super::query::Query;
use super::regions::Encoder;
use crate::certificate::Match;
use crate::matcher::bindings_of;
use crate::rule::{Bindings, Conclusion};

/// One match of some part, and below it those that derive its own `known` facts.
pub(super) struct Unrolling {
    choices: Vec<Choice>,
    /// The derivation of the chosen part's first `known` premise, of its second, and so on.
    below: Vec<Self>,
}

/// A part in one orientation that may supply the match.
struct Choice {
    part: usize,
    is_transposed: bool,
    active: Lit,
    members: Vec<Vec<Lit>>,
}

impl Unrolling {
    /// Requires, if `needed` is true, a match that concludes just `fact`, with `depth - 1` levels below it.
    pub(super) fn new(
        circuit: &mut Circuit,
        board: &Board,
        query: &Query,
        depth: usize,
        fact: &[Lit],
        needed: Lit,
    ) -> Self {
        let (mut choices, mut facts_below) = (Vec::new(), Vec::<(Vec<Lit>, Vec<Lit>)>::new());
        let parts = query.rule.parts().iter().enumerate();
        for (part, shape) in parts.filter(|(_, shape)| depth > 1 || !shape.uses_facts()) {
            for (shape, is_transposed) in shape.orientations() {
                let (Conclusion::OneOf(options), false) = (&shape.conclusion, circuit.is_abandoned()) else {
                    continue;
                };
                let active = circuit.fresh();
                let mut encoder =
                    Encoder::new(circuit, board, &shape, active, &Bindings::NONE, query.most_members);
                let (known, options) = (encoder.require_premises(), encoder.options(options));
                choices.push(Choice { part, is_transposed, active, members: encoder.members });
                equate(circuit, active, fact, &options);
                for (index, options) in known.iter().enumerate() {
                    if index == facts_below.len() {
                        facts_below.push((circuit.several(729), Vec::new()));
                    }
                    equate(circuit, active, &facts_below[index].0, options);
                    facts_below[index].1.push(active);
                }
            }
        }
        let actives: Vec<Lit> = choices.iter().map(|choice| choice.active).collect();
        circuit.at_most_one(circuit.yes, &actives);
        actives.iter().for_each(|&active| circuit.add([!active, needed]));
        circuit.add(actives.into_iter().chain([!needed]));
        let derive = |(fact, users): (Vec<Lit>, Vec<Lit>)| {
            let needed = circuit.any(users);
            Self::new(circuit, board, query, depth - 1, &fact, needed)
        };
        Self { choices, below: facts_below.into_iter().map(derive).collect() }
    }

    /// Adds the matches of the model, each after those that it needs.
    pub(super) fn read(&self, circuit: &Circuit, matches: &mut Vec<Match>) {
        self.below.iter().for_each(|below| below.read(circuit, matches));
        for it in self.choices.iter().filter(|it| circuit.is_true(it.active)) {
            let bindings = bindings(circuit, &it.members);
            matches.push(Match { part: it.part, is_transposed: it.is_transposed, bindings });
        }
    }
}

fn equate(circuit: &mut Circuit, guard: Lit, first: &[Lit], second: &[Lit]) {
    for (&first, &second) in first.iter().zip(second) {
        circuit.add([!guard, !first, second]);
        circuit.add([!guard, first, !second]);
    }
}

/// The values of a match's variables in the model.
pub(super) fn bindings(circuit: &Circuit, members: &[Vec<Lit>]) -> Bindings {
    let bits =
        |own: &Vec<Lit>| (0..).zip(own).map(|(index, &it)| u128::from(circuit.is_true(it)) << index).sum();
    bindings_of(members.iter().map(bits))
}
