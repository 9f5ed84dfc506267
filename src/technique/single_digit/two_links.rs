//! Two conjugate pairs of one digit, joined by ends that see each other.

use crate::technique::prelude::*;

/// A conjugate pair, read from the end that joins the other pair to the free end.
#[derive(Clone, Copy)]
pub(super) struct Arm {
    pub(super) house: House,
    pub(super) joint: Cell,
    pub(super) tip: Cell,
}

/// Two arms on four cells, whose joints see each other. So one of the tips takes the digit.
#[derive(Clone, Copy)]
pub(super) struct TwoLinks {
    pub(super) digit: Digit,
    pub(super) arms: [Arm; 2],
}

impl TwoLinks {
    /// Visits each pattern of `digit` that removes something, has its first arm in `firsts`, and has
    /// its second in a later house of `seconds`.
    pub(super) fn each(
        position: &Position,
        digit: Digit,
        [firsts, seconds]: [Houses; 2],
        mut visit: impl FnMut(Self) -> Flow,
    ) -> Flow {
        let places = position.places(digit);
        let paired: Houses =
            conjugate_pairs(position, digit, firsts | seconds).map(|(house, _)| house).collect();
        for first in arms(position, digit, firsts & paired) {
            let (joints, targets) = (places & first.joint.peers(), places & first.tip.peers());
            for second in arms(position, digit, (seconds & paired).after(first.house)) {
                if joints.contains(second.joint)
                    && targets.intersects(second.tip.peers())
                    && Cells::from([first.joint, first.tip, second.joint, second.tip]).len() == 4
                {
                    visit(Self { digit, arms: [first, second] })?;
                }
            }
        }
        Flow::Continue(())
    }

    /// The cells that see both tips.
    pub(super) fn targets(&self) -> Cells {
        self.arms[0].tip.peers() & self.arms[1].tip.peers()
    }

    /// `step` with this pattern's removals and truths as well.
    pub(super) fn add_to(&self, step: Step) -> Step {
        step.and_remove(self.digit, self.targets()).because_houses(self.digit, self.arms.map(|arm| arm.house))
    }

    pub(super) fn emit(&self, steps: &mut Steps) -> Flow {
        steps.emit_with(self.add_to(Step::default()), || self.explain())
    }

    pub(super) fn explain(&self) -> Explanation {
        let Self { digit, arms: [a, b] } = *self;
        let ([one, other], [p, q, s, t]) =
            ([a, b].map(|arm| arm.house.in_words()), [a.tip, a.joint, b.joint, b.tip]);
        let text = format!(
            "{digit} has two places in {one} and two in {other}. {q} and {s} are not both {digit}, so {p} or {t} is."
        );
        let [p, q, s, t] = [p, q, s, t].map(|cell| Candidate::new(cell, digit));
        Explanation { links: vec![Link::strong(p, q), Link::weak(q, s), Link::strong(s, t)], ..text.into() }
    }

    /// `pattern` with this one's premises and targets as well.
    pub(super) fn plant_in(&self, pattern: Pattern) -> Pattern {
        self.arms.iter().fold(pattern.removes(self.digit, self.targets()), |pattern, arm| {
            pattern.has(self.digit, [arm.joint, arm.tip]).only(self.digit, arm.house, [arm.joint, arm.tip])
        })
    }
}

/// The conjugate pairs in `houses`, each read both ways.
fn arms(position: &Position, digit: Digit, houses: Houses) -> impl Iterator<Item = Arm> {
    conjugate_pairs(position, digit, houses)
        .flat_map(|(house, [p, q])| [Arm { house, joint: p, tip: q }, Arm { house, joint: q, tip: p }])
}
