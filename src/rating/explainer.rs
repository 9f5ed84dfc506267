//! Sudoku Explainer's techniques, in the order in which it tries them.

use super::chain::{Chains, Level};
use super::{Move, ShouldStop, Stopped, aligned, bug, direct, unique_loop};
use crate::board::{Candidates, Houses, Position};
use crate::step::{Step, Steps};
use crate::technique::{self, Entry};
use std::sync::LazyLock;

/// One technique of Sudoku Explainer.
#[derive(Clone, Copy)]
enum Rung {
    /// A single or a direct technique, with its difficulty and its id. It finds digits to place.
    Direct(u8, &'static str, fn(&Position) -> Candidates),
    /// One of the catalog, with its difficulty. Any of its steps will do, since none spoils another.
    Catalog(u8, &'static Entry),
    /// One that Sudoku Explainer has its own form of, with its least difficulty.
    Own(u8, fn(&Position) -> Option<Move>),
    Chain(Level),
}

const RUNGS: usize = 34;

static SCALE: LazyLock<[Rung; RUNGS]> = LazyLock::new(|| {
    let catalog = |tenths, id| Rung::Catalog(tenths, technique::named(id).expect("the catalog has it"));
    [
        Rung::Direct(10, "full-house", direct::full_houses),
        Rung::Direct(12, "hidden-single", |it| direct::hidden_singles(it, Houses::BLOCKS)),
        Rung::Direct(15, "hidden-single", |it| direct::hidden_singles(it, Houses::LINES)),
        Rung::Direct(17, "direct-pointing", |it| direct::after_locking(it, Houses::BLOCKS, Houses::LINES)),
        Rung::Direct(19, "direct-claiming", |it| direct::after_locking(it, Houses::LINES, Houses::BLOCKS)),
        Rung::Direct(20, "direct-hidden-pair", |it| direct::after_hidden_subset(it, 2)),
        Rung::Direct(23, "naked-single", direct::naked_singles),
        Rung::Direct(25, "direct-hidden-triple", |it| direct::after_hidden_subset(it, 3)),
        catalog(26, "pointing"),
        catalog(28, "claiming"),
        catalog(30, "naked-pair"),
        catalog(32, "x-wing"),
        catalog(34, "hidden-pair"),
        catalog(36, "naked-triple"),
        catalog(38, "swordfish"),
        catalog(40, "hidden-triple"),
        catalog(42, "xy-wing"),
        catalog(44, "xyz-wing"),
        Rung::Own(45, unique_loop::find),
        catalog(50, "naked-quad"),
        catalog(52, "jellyfish"),
        catalog(54, "hidden-quad"),
        Rung::Own(56, bug::find),
        Rung::Own(62, aligned::pair),
        Rung::Chain(Level::Simple),
        Rung::Own(75, aligned::triple),
        Rung::Chain(Level::Nishio),
        Rung::Chain(Level::Multiple),
        Rung::Chain(Level::Dynamic),
        Rung::Chain(Level::DynamicPlus),
        Rung::Chain(Level::NestedSimple),
        Rung::Chain(Level::NestedMultiple),
        Rung::Chain(Level::NestedDynamic),
        Rung::Chain(Level::NestedTwice),
    ]
});

impl Rung {
    const fn least_tenths(self) -> u8 {
        match self {
            Self::Direct(tenths, ..) | Self::Catalog(tenths, _) | Self::Own(tenths, _) => tenths,
            Self::Chain(level) => level.base(),
        }
    }

    /// Whether the technique can be left out once a solve has reached this difficulty. A direct
    /// technique does nothing that its plain form and a single do not do, and it costs more.
    const fn is_needless_at(self, reached: u8) -> bool {
        match self.least_tenths() {
            10 => reached >= 15,
            17 => reached >= 26,
            19 => reached >= 28,
            20 => reached >= 34,
            25 => reached >= 40,
            _ => false,
        }
    }
}

/// Whether some step of Sudoku Explainer has a difficulty of `tenths`.
pub(crate) fn is_on_scale(tenths: u8) -> bool {
    // Loops, BUGs and chains grow harder with their size. The longest chain that is counted is the last.
    matches!(tenths, 45..=53 | 56..=62 | 65..=146) || SCALE.iter().any(|rung| rung.least_tenths() == tenths)
}

/// Finds Sudoku Explainer's moves in the positions of one solve.
pub(super) struct Explainer<'a> {
    /// Techniques that start above this difficulty are not tried.
    ceiling: u8,
    should_stop: ShouldStop<'a>,
    /// For each technique of the catalog, the candidates when it last found nothing.
    fruitless: [Option<Candidates>; RUNGS],
    steps: Vec<Step>,
    chains: Option<Box<Chains>>,
}

impl<'a> Explainer<'a> {
    pub(super) fn new(ceiling: u8, should_stop: ShouldStop<'a>) -> Self {
        Self { ceiling, should_stop, fruitless: [None; RUNGS], steps: Vec::new(), chains: None }
    }

    /// The move of the first technique that has one, in a solve that has `reached` some difficulty.
    pub(super) fn next_move(&mut self, position: &Position, reached: u8) -> Result<Option<Move>, Stopped> {
        for (index, &rung) in SCALE.iter().enumerate() {
            let found = match rung {
                _ if rung.least_tenths() > self.ceiling => break,
                _ if rung.is_needless_at(reached) => None,
                Rung::Direct(tenths, id, find) => Move::place_all(id, tenths, find(position)),
                Rung::Catalog(tenths, entry) => {
                    let fruitless = &mut self.fruitless[index];
                    Steps::new(position, &mut self.steps).fruitless_at(fruitless.as_ref()).run(entry);
                    if self.steps.is_empty() {
                        *fruitless = Some(*position.all_candidates());
                    }
                    self.steps.first().map(|step| Move::remove(entry.id, tenths, *step.removed()))
                }
                Rung::Own(_, find) => find(position),
                Rung::Chain(level) => self.chain_move(position, level)?,
            };
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn chain_move(&mut self, position: &Position, level: Level) -> Result<Option<Move>, Stopped> {
        if (self.should_stop)() {
            return Err(Stopped);
        }
        let chains = self.chains.get_or_insert_default();
        if level == Level::Simple {
            chains.load(position);
        }
        chains.find(level, self.should_stop)
    }
}
