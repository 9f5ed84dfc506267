//! The patterns that a dynamic chain may use at no cost: locked candidates, pairs and X-wings.

use super::branch::Branch;
use super::cover::{Kind, Node, TruthId, is_single};
use super::links::{Links, Marks};
use crate::board::{Cell, Digit, Digits, House, HouseKind, Houses};

/// Adds to `branch` what the first kind of pattern that applies to `marks` removes.
pub(super) fn apply(links: &Links, marks: &Marks, branch: &mut Branch) {
    let before = branch.facts().len();
    let mut search = Search { links, marks, branch, found: Vec::new() };
    for find in [Search::locked, Search::hidden_pairs, Search::naked_pairs, Search::x_wings] {
        find(&mut search);
        search.add_lemmas();
        if search.branch.facts().len() > before {
            return;
        }
    }
}

/// One or two truths whose candidates lie in as many truths of another kind, the covers.
#[derive(Clone, Copy)]
struct Pattern {
    /// Its place in Sudoku Explainer's order.
    order: [usize; 4],
    /// The same truth twice, if there is one.
    bases: [TruthId; 2],
    cover: Kind,
}

struct Search<'a> {
    links: &'a Links,
    marks: &'a Marks,
    branch: &'a mut Branch,
    found: Vec<Pattern>,
}

/// Sudoku Explainer looks for these patterns in boxes, then in columns, then in rows.
fn order_of(house: House) -> usize {
    (2 - house.kind() as usize) * 9 + house.number()
}

impl Search<'_> {
    /// The candidates of `truth`, if it has lost some to the branch and has at least two left.
    #[inline]
    fn narrowed(&self, truth: TruthId) -> Option<u16> {
        let bits = self.marks[truth];
        ((bits != self.links.marks[truth]) & !is_single(bits)).then_some(bits)
    }

    fn locked(&mut self) {
        const ACROSS: u16 = 0o007;
        const DOWN: u16 = 0o111;
        for house in Houses::ALL {
            for digit in Digits::ALL {
                let truth = TruthId::house(digit, house);
                let Some(bits) = self.narrowed(truth) else { continue };
                let first = bits.trailing_zeros();
                let is_across = bits & !(ACROSS << (first / 3 * 3)) == 0;
                let (pass, cover) = match house.kind() {
                    HouseKind::Block if bits & !(DOWN << (first % 3)) == 0 => (0, HouseKind::Col),
                    HouseKind::Block if is_across => (1, HouseKind::Row),
                    HouseKind::Col if is_across => (2, HouseKind::Block),
                    HouseKind::Row if is_across => (3, HouseKind::Block),
                    _ => continue,
                };
                let crossing = truth.member(bits).candidate().cell.house(cover);
                let order = [pass, house.number(), crossing.number(), digit.index()];
                self.note(order, [truth; 2], Kind::of(cover));
            }
        }
    }

    fn hidden_pairs(&mut self) {
        for house in Houses::ALL.filter(|house| self.links.vacancies[house.index()] > 4) {
            let truth = |digit| TruthId::house(Digit::from_index(digit), house);
            self.pairs(truth, Kind::Cell, |low, high| [order_of(house), high, low, 0]);
        }
    }

    fn naked_pairs(&mut self) {
        for house in Houses::ALL.filter(|house| self.links.vacancies[house.index()] >= 4) {
            let cell = |place: usize| -> Cell {
                TruthId::house(Digit::from_index(0), house).member(1 << place).candidate().cell
            };
            let order = |low, high| [order_of(house), high, low, 0];
            self.pairs(|place| TruthId::cell(cell(place)), Kind::of(house.kind()), order);
        }
    }

    fn x_wings(&mut self) {
        for (pass, (base, cover)) in
            [(HouseKind::Col, Kind::Row), (HouseKind::Row, Kind::Col)].into_iter().enumerate()
        {
            for digit in Digits::ALL {
                let truth = |line| TruthId::house(digit, House::new(base, line));
                self.pairs(truth, cover, |low, high| [pass, high, low, digit.index()]);
            }
        }
    }

    /// Notes each two of nine truths that have the same two bits.
    #[inline]
    fn pairs(
        &mut self,
        truth: impl Fn(usize) -> TruthId,
        cover: Kind,
        order: impl Fn(usize, usize) -> [usize; 4],
    ) {
        let is_pair = |bits: &u16| is_single(bits & bits.wrapping_sub(1));
        for one in 0..9 {
            let Some(bits) = self.narrowed(truth(one)).filter(is_pair) else { continue };
            for other in (0..9).filter(|&other| other != one && self.marks[truth(other)] == bits) {
                self.note(order(one.min(other), one.max(other)), [truth(one), truth(other)], cover);
            }
        }
    }

    fn note(&mut self, order: [usize; 4], bases: [TruthId; 2], cover: Kind) {
        let pattern = Pattern { order, bases, cover };
        if pattern.targets(self.marks).next().is_some() {
            self.found.push(pattern);
        }
    }

    fn add_lemmas(&mut self) {
        self.found.sort_unstable_by_key(|pattern| pattern.order);
        for pattern in self.found.drain(..) {
            let mut targets: Vec<Node> = pattern.targets(self.marks).collect();
            targets.sort_unstable();
            self.branch.add_lemma(targets.into_iter(), pattern.premises(self.links, self.marks), 0, 0);
        }
    }
}

impl Pattern {
    fn covers(self, marks: &Marks) -> impl Iterator<Item = TruthId> + Clone {
        let covers = if self.bases[0] == self.bases[1] { 1 } else { 2 };
        marks.members(self.bases[0]).take(covers).map(move |node| node.truth(self.cover))
    }

    fn targets(self, marks: &Marks) -> impl Iterator<Item = Node> {
        let is_outside = move |node: &Node| node.seats().iter().all(|(truth, _)| !self.bases.contains(truth));
        self.covers(marks).flat_map(|cover| marks.members(cover)).filter(is_outside)
    }

    /// The candidates that the bases had outside the covers.
    fn premises(self, links: &Links, marks: &Marks) -> impl Iterator<Item = Node> {
        let had = self.bases.into_iter().flat_map(|base| links.marks.members(base));
        had.filter(move |node| self.covers(marks).all(|cover| cover != node.truth(self.cover)))
    }
}
