//! The budgets of the searches. Each is a count, so a verdict does not depend on the machine.

#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// How many times the budget has been raised.
    pub(super) round: usize,
    /// The most second solutions that one search may rule out.
    pub(super) trades: usize,
    /// The most conflicts of one SAT solver.
    pub(super) conflicts: usize,
    /// The most rows and columns of all linear programs together.
    pub(super) work: usize,
}

impl Effort {
    /// Enough for nearly every case, and little enough that one hard case does not hold up the rest.
    pub(super) const BRIEF: Self = Self { trades: 150, conflicts: 5_000, ..Self::FIRST };
    /// The first budget of the symbolic search, whose conflicts and trades cost more than those of one case.
    pub(super) const FIRST: Self = Self { round: 0, trades: 25, conflicts: 2_000, work: 150_000 };

    pub(super) const fn quadrupled(self) -> Self {
        let Self { round, trades, conflicts, work } = self;
        Self { round: round + 1, trades: 4 * trades, conflicts: 4 * conflicts, work: 4 * work }
    }

    /// This budget and each higher one, until a solver's learnt clauses would take too much memory.
    pub(super) fn and_higher(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |it| Some(it.quadrupled()))
            .take_while(|it| it.conflicts <= 3_000_000)
    }
}
