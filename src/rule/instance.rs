//! A rule with values for its variables, as demands on cells and digits. Proofs by cases trust this.

use super::bindings::Bindings;
use super::meaning::Claim;
use super::region::Region;
use super::syntax::{Holding, Premise, Shape};
use super::vars::Var;
use crate::board::{Candidates, Cells, Digits, Grid, Position, Puzzle};

/// What a rule asks of a position and what it then claims, for one binding of its variables.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Instance {
    /// The cells that are open.
    pub(crate) open: Cells,
    /// Each is in its cell, and is no given.
    pub(crate) placed: Candidates,
    /// Each is a given.
    pub(crate) given: Candidates,
    /// Each is in its cell, given or placed.
    pub(crate) solved: Candidates,
    /// Each is a candidate.
    pub(crate) present: Candidates,
    /// Each is neither a candidate nor in its cell.
    pub(crate) absent: Candidates,
    /// Each may be a candidate, but is neither given nor placed.
    pub(crate) unfilled: Candidates,
    /// The facts of the `known` premises. At least one member of each is true.
    pub(crate) known: Vec<Candidates>,
    pub(crate) claim: Claim,
}

impl Shape {
    /// Whether the value of `var` shares no member with a rival's, and keeps the premises on where
    /// the bound variables lie and on their sizes. A `places` term counts as unbound.
    pub(crate) fn layout_allows(&self, var: Var, bindings: &Bindings) -> bool {
        let is_bound = |region: &Region| region.vars().is_subset(bindings.bound()) && !region.has_places();
        let cells = |region: &Region| bindings.region(region, &Candidates::EMPTY);
        let surely_in = |region: &Region| -> Cells {
            let terms = region.terms().iter();
            terms.filter(|term| matches!(term, Region::Cells(_)) || is_bound(term)).map(cells).collect()
        };
        let is_all_bound =
            |it: &Premise| it.vars().is_subset(bindings.bound()) && it.regions().into_iter().all(is_bound);
        let allows = |premise: &Premise| match premise {
            Premise::Sees(first, second) => surely_in(first).is_subset(surely_in(second).common_peers()),
            Premise::In(inner, outer) => !is_bound(outer) || surely_in(inner).is_subset(cells(outer)),
            Premise::Same(_, vars) | Premise::Different(_, vars) if !vars.contains(var) => true,
            Premise::Sizes(_) if !is_all_bound(premise) => true,
            _ => self.lies_as_stated(premise, bindings, &Candidates::EMPTY),
        };
        self.is_well_bound(var, bindings) && self.premises().all(allows)
    }

    /// The instance for values of all the variables.
    ///
    /// # Panics
    /// If the shape has a `places` term.
    pub(crate) fn instance(&self, bindings: &Bindings) -> Instance {
        assert!(!self.regions().any(Region::has_places), "a `places` term needs a position");
        self.instance_in(bindings, &Candidates::EMPTY)
    }

    /// The instance in the positions whose cells have or hold just `possible`. It does not say
    /// whether the premises on layout hold there.
    pub(crate) fn instance_in(&self, bindings: &Bindings, possible: &Candidates) -> Instance {
        let cells_of = |region| bindings.region(region, possible);
        let [mut placed, mut given, mut solved, mut present, mut absent, mut unfilled] =
            [Candidates::EMPTY; 6];
        let (mut open, mut known) = (bindings.cells(self.open_cells()), Vec::new());
        for premise in self.premises() {
            match *premise {
                Premise::Holds { ref cells, how, digits } => {
                    let (cells, digits) = (cells_of(cells), bindings.digits(digits));
                    match how {
                        Holding::Placed => placed |= Candidates::new(digits, cells),
                        Holding::Given => given |= Candidates::new(digits, cells),
                        Holding::Solved => solved |= Candidates::new(digits, cells),
                        Holding::Exactly | Holding::AtLeast | Holding::AtMost => open |= cells,
                    }
                    if how.requires() {
                        present |= Candidates::new(digits, cells);
                        unfilled |= Candidates::new(digits, cells.peers());
                    }
                    if how.confines() {
                        absent |= Candidates::new(!digits, cells);
                    }
                }
                Premise::Open(ref cells) => open |= cells_of(cells),
                Premise::Lacks { ref cells, digits } => {
                    absent |= Candidates::new(bindings.digits(digits), cells_of(cells));
                }
                Premise::Only { digits, house, ref region } => {
                    let (digits, houses) = (bindings.digits(digits), bindings.houses(house).cells());
                    unfilled |= Candidates::new(digits, houses);
                    absent |= Candidates::new(digits, houses - cells_of(region));
                }
                Premise::SolvedOnly { digits, ref region } => {
                    unfilled |= Candidates::new(bindings.digits(digits), !cells_of(region));
                }
                Premise::Known(ref options) => known.push(bindings.options(options, possible)),
                Premise::Same(..)
                | Premise::Different(..)
                | Premise::Sees(..)
                | Premise::In(..)
                | Premise::Sizes(_) => {}
            }
        }
        let claim = self.claim(bindings, possible);
        Instance { open, placed, given, solved, present, absent, unfilled, known, claim }
    }
}

impl Instance {
    /// The digits that must be in their cells, in any way.
    pub(crate) fn filled(&self) -> Candidates {
        self.placed | self.given | self.solved
    }

    /// Whether the premises contradict each other outright, so that no position meets them.
    pub(crate) fn is_contradictory(&self) -> bool {
        self.open.intersects(self.filled().cells())
            || self.placed.cells().intersects(self.given.cells())
            || !(self.present & self.absent).is_empty()
            || !(self.filled() & self.unfilled).is_empty()
    }

    /// The start of the puzzle with these givens, once the `placed` and `solved` cells are filled.
    pub(crate) fn natural_position(&self, givens: Grid) -> Position {
        let mut position = Position::new(Puzzle::new(givens));
        (self.placed | self.solved).iter().for_each(|entry| position.place(entry));
        position
    }

    /// The natural position, less the candidates that the premises say are absent.
    pub(crate) fn position(&self, givens: Grid) -> Position {
        let mut position = self.natural_position(givens);
        Digits::ALL.iter().for_each(|digit| position.remove_from(digit, self.absent[digit]));
        position
    }
}
