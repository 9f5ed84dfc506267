//! The premises and the conclusion of one match, as clauses.

use super::board::{entries, slot};
use super::circuit::{Lit, Unary};
use super::query::Goal;
use super::regions::Encoder;
use crate::board::{Candidate, Cell, Cells, Digits};
use crate::rule::{Action, Conclusion, Holding, Kind, Premise, Region, Size, Sizes, Vars};

impl Encoder<'_, '_> {
    /// Adds the clauses of each premise but `known`. For each of those it returns a literal for each
    /// candidate, which is true if the fact names it.
    pub(super) fn require_premises(&mut self) -> Vec<Vec<Lit>> {
        self.require_open(&Region::Cells(self.shape.open_cells()));
        for set in self.shape.vars_where(Kind::is_set).iter() {
            if let Some(most) = self.most_members {
                let count = self.circuit.count(&self.members[set], most + 1);
                self.require([!self.circuit.at_least(&count, most + 1)]);
            }
        }
        let mut known = Vec::new();
        for premise in self.shape.premises() {
            match premise {
                Premise::Known(options) => known.push(self.options(options)),
                _ if self.circuit.is_abandoned() => {}
                _ => self.require_premise(premise),
            }
        }
        known
    }

    /// Requires that no set and no `places` term is empty, which makes a clearer example.
    pub(super) fn require_members(&mut self) {
        let mut terms = Vec::new();
        self.shape.regions().for_each(|region| region.walk(&mut |term| terms.push(term)));
        for term in terms.into_iter().filter(|term| matches!(term, Region::Places(..))) {
            let cells = self.region(term);
            self.require(cells);
        }
        for set in self.shape.vars_where(Kind::is_set).iter() {
            self.require(self.members[set].clone());
        }
    }

    fn require_open(&mut self, region: &Region) {
        let cells = self.region(region);
        Cells::ALL.iter().for_each(|cell| self.require([!cells[cell.index()], !self.board.filled(cell)]));
    }

    fn require_within(&mut self, inner: &Region, outer: &Region) {
        let (inner, outer) = (self.region(inner), self.region(outer));
        inner.into_iter().zip(outer).for_each(|(inner, outer)| self.require([!inner, outer]));
    }

    /// Adds one clause for each candidate. `clause` gets the literals that say that its cell is in `cells`,
    /// and that its digit is among `digits`.
    fn require_each<const N: usize>(
        &mut self,
        cells: &Region,
        digits: Vars,
        clause: impl Fn(Candidate, Lit, Lit) -> [Lit; N],
    ) {
        let (cells, digits) = (self.region(cells), self.digits(digits));
        entries().for_each(|it| self.require(clause(it, cells[it.cell.index()], digits[it.digit.index()])));
    }

    fn require_premise(&mut self, premise: &Premise) {
        let board = self.board;
        match premise {
            Premise::Same(unit, vars) | Premise::Different(unit, vars) => {
                let parts: Vec<Vec<Lit>> = vars.iter().map(|var| self.parts(*unit, var)).collect();
                for part in 0..9 {
                    let there: Vec<Lit> = parts.iter().map(|of_var| of_var[part]).collect();
                    if matches!(premise, Premise::Different(..)) {
                        self.circuit.at_most_one(self.active, &there);
                    } else {
                        let next = there.iter().cycle().skip(1);
                        there.iter().zip(next).for_each(|(&one, &next)| self.require([!one, next]));
                    }
                }
            }
            Premise::Sees(first, second) => self.require_within(first, &Region::Peers(second.clone().into())),
            Premise::In(inner, outer) => self.require_within(inner, outer),
            Premise::Open(cells) => self.require_open(cells),
            Premise::Holds { cells, how, digits } => {
                if how.requires() {
                    self.require_each(cells, *digits, |it, cell, digit| [!cell, !digit, board.possible(it)]);
                }
                if *how != Holding::AtLeast {
                    self.require_each(cells, *digits, |it, cell, digit| [!cell, digit, !board.possible(it)]);
                }
                for (cell, is_in) in Cells::ALL.iter().zip(self.region(cells)) {
                    let filled = board.filled(cell);
                    self.require([!is_in, if how.is_filled() { filled } else { !filled }]);
                    match how {
                        Holding::Placed => self.require([!is_in, !board.given(cell)]),
                        Holding::Given => self.require([!is_in, board.given(cell)]),
                        _ => {}
                    }
                }
            }
            Premise::Lacks { cells, digits } => {
                self.require_each(cells, *digits, |it, cell, digit| [!cell, !digit, !board.possible(it)]);
            }
            Premise::Only { digits, house, region } => {
                let houses = Region::Houses(*house);
                let outside = Region::Except(Box::new(houses.clone()), Box::new(region.clone()));
                self.require_each(&houses, *digits, |it, cell, digit| {
                    [!cell, !digit, !board.value(it), !board.filled(it.cell)]
                });
                self.require_each(&outside, *digits, |it, cell, digit| [!cell, !digit, !board.possible(it)]);
            }
            Premise::SolvedOnly { digits, region } => {
                self.require_each(region, *digits, |it, cell, digit| {
                    [cell, !digit, !board.value(it), !board.filled(it.cell)]
                });
            }
            Premise::Sizes(sizes) => self.require_sizes(sizes),
            Premise::Known(_) => {}
        }
    }

    fn require_sizes(&mut self, sizes: &Sizes) {
        let mut sides: [Unary; 2] = Default::default();
        let most_members = self.most_members.map_or(81, |most| most + 1);
        for (factor, size) in &sizes.terms {
            let count = match size {
                Size::Members(set) => self.circuit.count(&self.members[*set], most_members),
                Size::Cells(region) => {
                    let cells = self.region(region);
                    self.circuit.count(&cells, 81)
                }
            };
            let times = count.iter().flat_map(|&it| std::iter::repeat_n(it, factor.unsigned_abs() as usize));
            let side = &mut sides[usize::from(*factor < 0)];
            *side = self.circuit.sum(side, &times.collect::<Unary>(), usize::MAX);
        }
        // `less + constant <= more`
        let mut require = |less: &Unary, constant: i64, more: &Unary| {
            for n in 0..=less.len() {
                let needed = usize::try_from(n as i64 + constant).unwrap_or(0);
                self.require([!self.circuit.at_least(less, n), self.circuit.at_least(more, needed)]);
            }
        };
        require(&sides[0], sizes.constant.into(), &sides[1]);
        if sizes.is_equation {
            require(&sides[1], -i64::from(sizes.constant), &sides[0]);
        }
    }

    /// Requires that the conclusion meets `goal`. A step must do so in one of `targets`.
    pub(super) fn require_goal(&mut self, goal: Goal, targets: Cells) {
        let (board, mut ways) = (self.board, Vec::new());
        match (&self.shape.conclusion, goal) {
            (Conclusion::Actions(actions), Goal::Wrong | Goal::Concludes) => {
                for action in actions {
                    let (digits, cells) = match *action {
                        Action::Remove(digits, ref cells) => (self.digits(digits), self.region(cells)),
                        Action::Place { digit, cell } => {
                            (self.digits(Vars::of(digit)), self.region(&Region::cell(cell)))
                        }
                    };
                    for it in entries().filter(|it| targets.contains(it.cell)) {
                        let (is_open, mut conditions) = (!board.filled(it.cell), Vec::new());
                        match (action, goal) {
                            (Action::Remove(..), Goal::Wrong) => {
                                conditions.extend([board.value(it), is_open])
                            }
                            (Action::Remove(..), _) => conditions.extend([board.possible(it), is_open]),
                            (Action::Place { .. }, Goal::Wrong) => conditions.push(!board.value(it)),
                            (Action::Place { .. }, _) => {}
                        }
                        conditions.extend([digits[it.digit.index()], cells[it.cell.index()]]);
                        ways.push(self.circuit.all(conditions));
                    }
                }
            }
            (Conclusion::OneOf(options), Goal::Wrong) => {
                let options = self.options(options);
                return entries().for_each(|it| self.require([!options[slot(it)], !board.value(it)]));
            }
            (Conclusion::SameDigits(first, second), Goal::Wrong) => {
                let regions = [self.region(first), self.region(second)];
                for digit in Digits::ALL {
                    let [first, second] = regions.each_ref().map(|cells| {
                        let value = |cell| board.value(Candidate::new(cell, digit));
                        let holds = |cell: Cell| self.circuit.all([cells[cell.index()], value(cell)]);
                        let holding: Vec<Lit> = Cells::ALL.iter().map(holds).collect();
                        self.circuit.count(&holding, 9)
                    });
                    for n in 1..=9 {
                        let [first, second] = [&first, &second].map(|count| self.circuit.at_least(count, n));
                        ways.extend([self.circuit.all([first, !second]), self.circuit.all([!first, second])]);
                    }
                }
            }
            _ => return,
        }
        self.require(ways);
    }
}
