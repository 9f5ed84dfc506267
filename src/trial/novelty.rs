//! Is a technique new? Compares its conclusions with those of the catalog.

use super::hunt::Run;
use super::reach::{Reach, new_conclusions};
use super::source::{Depth, Needs, Supply};
use super::{NovelConclusion, Novelty, ProgramError};
use crate::board::Position;
use crate::step::{Conclusion, Steps};
use crate::technique;

/// The whole catalog runs in each firing position, so only this many are compared.
const MAX_FIRINGS: u64 = 300;
const MAX_POSITIONS: u64 = 10_000;

impl Run<'_, '_> {
    /// Compares the subject with the catalog. A false step among those compared still refutes it.
    ///
    /// In a nearly full grid singles reach everything, so every second position is one in which the
    /// basic techniques find nothing.
    pub(super) fn novelty(&mut self) -> Result<Novelty, ProgramError> {
        let after = Depth::Basics.and(self.needs.after);
        let classic = Needs { takes_pencil_marks: false, takes_any_puzzle: false, ..self.needs };
        let needs = Needs { omits_near_misses: true, ..classic };
        let mut supplies =
            [needs, Needs { after: &after, ..needs }].map(|it| (Supply::new(it, self.trial.seed), 0));
        let reached = technique::sound().map(|entry| (entry.id, 0)).collect();
        let mut novelty = Novelty { reached, ..Novelty::default() };
        for turn in 0..MAX_POSITIONS as usize {
            let (supply, compared) = &mut supplies[turn % 2];
            let should_stop = || self.timer.is_over();
            if *compared == MAX_FIRINGS / 2 {
                continue;
            }
            let Some(sample) = supply.draw(&should_stop) else {
                novelty.cut_short |= should_stop();
                *compared = MAX_FIRINGS / 2;
                continue;
            };
            self.last = Some(sample.clone());
            let findings = self.ask(&sample)?;
            findings.iter().try_for_each(|finding| self.tally.keep_failure(&sample, finding))?;
            let conclusions = new_conclusions(&sample.position, findings.iter().flat_map(|it| &it.steps));
            *compared += u64::from(!conclusions.is_empty());
            novelty.compare(&sample.position, &conclusions, &|| self.timer.is_over());
            self.timer.control.report("positions", self.tally.positions + novelty.positions, None);
        }
        novelty.reached.retain(|&(_, count)| count > 0);
        novelty.reached.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        novelty.covered = !novelty.cut_short && novelty.conclusions > 0 && novelty.novel == 0;
        Ok(novelty)
    }
}

impl Novelty {
    /// Runs the catalog in `position`, and counts which of the subject's `conclusions` it reaches.
    fn compare(&mut self, position: &Position, conclusions: &[Conclusion], should_stop: &dyn Fn() -> bool) {
        if conclusions.is_empty() {
            return;
        }
        let (mut unreached, mut reached) = (conclusions.to_vec(), self.reached.clone());
        let mut found = Vec::new();
        for (entry, (_, count)) in technique::sound().zip(&mut reached) {
            if should_stop() {
                self.cut_short = true;
                return;
            }
            Steps::new(position, &mut found).exhaustive().run(entry);
            let reach = Reach::of(position, &found);
            *count += conclusions.iter().filter(|&&conclusion| reach.has(conclusion)).count() as u64;
            if technique::family_of(entry) != "forcing" {
                unreached.retain(|&conclusion| !reach.has(conclusion));
            }
        }
        self.reached = reached;
        self.positions += 1;
        self.conclusions += conclusions.len() as u64;
        self.novel += unreached.len() as u64;
        if let Some(&conclusion) = unreached.first() {
            self.example.get_or_insert_with(|| NovelConclusion { position: position.clone(), conclusion });
        }
    }
}
