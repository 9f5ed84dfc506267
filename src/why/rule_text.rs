//! A reason as the text of a rule, with variables in place of its digits, cells and houses.

use crate::board::{Candidate, Candidates, Cell, Cells, Digits, House, HouseKind, Houses, Position};
use crate::chain::{candidates_of, choice_under, denied};
use crate::control::Control;
use crate::step::{Step, Truth};

/// How much of the example's layout a rule keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Only which cells see each other, and the lines and boxes of a deadly pattern.
    Free,
    /// Which cells share a row, column, band or stack.
    Kept,
}

/// What a reason rests on.
pub(super) struct Pattern<'a> {
    position: &'a Position,
    step: &'a Step,
    /// The candidates of each truth.
    clauses: Vec<Candidates>,
    members: Candidates,
    /// The cells that become variables.
    cells: Cells,
    placed: Candidates,
    removed: Candidates,
    /// For each cell, the peers that the reason needs it to see.
    sees: Vec<Cells>,
}

impl<'a> Pattern<'a> {
    pub(super) fn new(position: &'a Position, step: &'a Step, control: &Control) -> Self {
        let clauses: Vec<Candidates> =
            step.reason().truths().map(|truth| candidates_of(position, truth)).collect();
        let members = clauses.iter().fold(Candidates::EMPTY, |all, &clause| all | clause);
        let involved = members | denied(position, step);
        let peers = |cell: Cell| {
            cell.peers() & involved.at(cell).iter().map(|digit| involved[digit]).collect::<Cells>()
        };
        let (cells, sees) =
            (members.cells() | step.reason().deadly(), Cells::ALL.iter().map(peers).collect());
        let (placed, removed) = (Candidates::EMPTY, *step.removed());
        let mut pattern = Self { position, step, clauses, members, cells, placed, removed, sees };
        // Truths may exclude each other candidate that a cell has here, and not every other digit.
        for placed in step.placed().iter() {
            if pattern.excludes(members - placed.into()) || step.reason().cell_truths().contains(placed.cell)
            {
                pattern.placed.insert(placed);
            } else {
                pattern.removed |=
                    Candidates::new(position.candidates(placed.cell) - placed.digit, placed.cell);
            }
        }
        pattern.removed -= Candidates::new(Digits::ALL, pattern.placed.cells());
        if !step.reason().assumes_unique() {
            pattern.drop_spare_peers(control);
        }
        pattern
    }

    fn rivals(&self, Candidate { cell, digit }: Candidate) -> Candidates {
        Candidates::new(!Digits::of(digit), cell) | Candidates::new(digit, self.sees[cell.index()])
    }

    /// Whether the truths cannot all be met from `open`.
    fn excludes(&self, open: Candidates) -> bool {
        matches!(choice_under(&self.clauses, open, &|candidate| self.rivals(candidate)), Ok(None))
    }

    fn drop_spare_peers(&mut self, control: &Control) {
        let toggle = |sees: &mut [Cells], [p, q]: [Cell; 2]| {
            sees[p.index()] ^= q;
            sees[q.index()] ^= p;
        };
        let pairs: Vec<[Cell; 2]> =
            Cells::ALL.pairs().filter(|&[p, q]| self.sees[p.index()].contains(q)).collect();
        for pair in pairs.into_iter().take_while(|_| !control.should_stop()) {
            toggle(&mut self.sees, pair);
            let holds = self.removed.iter().all(|removed| self.excludes(self.members - self.rivals(removed)))
                && self.placed.iter().all(|placed| self.excludes(self.members - placed.into()));
            if !holds {
                toggle(&mut self.sees, pair);
            }
        }
    }

    pub(super) fn rule_text(&self, layout: Layout) -> String {
        let reason = self.step.reason();
        let values = self.position.values().restricted_to(reason.deadly());
        let digits =
            (self.members | self.removed).digits() | values.entries().map(|it| it.digit).collect::<Digits>();
        let houses: Houses = Digits::ALL.iter().map(|digit| reason.house_truths(digit)).collect();
        let names = Names { layout, digits, cells: self.cells, houses };
        let mut lines = Vec::from_iter(reason.assumes_unique().then(|| "assume unique".to_owned()));
        lines.push(format!("digits {}", names.digits(digits)));
        if layout == Layout::Free {
            lines.push(format!("cells {}", names.cells(self.cells)));
            let houses: Vec<String> = houses.iter().map(|house| names.house(house)).collect();
            lines.extend((!houses.is_empty()).then(|| format!("houses {}", houses.join(" "))));
            lines.extend(self.layout_premises(&names));
        }
        lines.extend(values.entries().map(|it| {
            format!("{} placed {{{}}}", names.cells(it.cell.into()), names.digits(it.digit.into()))
        }));
        lines.extend(reason.truths().zip(&self.clauses).map(|(truth, clause)| {
            let (digits, cells) = (names.digits(clause.digits()), names.cells(clause.cells()));
            match truth {
                Truth::Cell(_) => format!("{cells} within {{{digits}}}"),
                Truth::House(_, house) => format!("{{{digits}}} in {} only {cells}", names.house(house)),
            }
        }));
        lines.extend(self.conclusions(&names));
        lines
            .iter()
            .fold(format!("rule lifted-{}\n", self.step.technique()), |text, line| text + "  " + line + "\n")
    }

    fn layout_premises(&self, names: &Names) -> Vec<String> {
        let deadly = self.step.reason().deadly();
        let shared = deadly.houses().iter().filter(|&house| (deadly & house).len() > 1);
        let same = shared.map(|house| format!("same {} {}", kind_word(house), names.cells(deadly & house)));
        let sees = self.cells.iter().filter_map(|cell| {
            let implied = if deadly.contains(cell) { deadly } else { Cells::EMPTY };
            let later = (self.sees[cell.index()] & self.cells.after(cell)) - implied;
            (!later.is_empty()).then(|| format!("{} sees {}", names.cells(cell.into()), names.cells(later)))
        });
        same.chain(sees).collect()
    }

    /// A removal outside the pattern stands for every cell that sees the same cells of it.
    fn conclusions(&self, names: &Names) -> Vec<String> {
        let mut removals: Vec<(String, Digits)> = Vec::new();
        for Candidate { cell, digit } in self.removed.iter() {
            let region = match self.cells.contains(cell) {
                true => names.cells(cell.into()),
                false => format!("peers({})", names.cells(self.sees[cell.index()] & self.members[digit])),
            };
            match removals.iter_mut().find(|(old, _)| *old == region) {
                Some((_, digits)) => digits.insert(digit),
                None => removals.push((region, digit.into())),
            }
        }
        let place = |it: Candidate| {
            format!("place {{{}}} at {}", names.digits(it.digit.into()), names.cells(it.cell.into()))
        };
        let remove =
            |(region, digits): (String, Digits)| format!("remove {{{}}} from {region}", names.digits(digits));
        self.placed.iter().map(place).chain(removals.into_iter().map(remove)).collect()
    }
}

const fn kind_word(house: House) -> &'static str {
    match house.kind() {
        HouseKind::Row => "row",
        HouseKind::Col => "col",
        HouseKind::Block => "box",
    }
}

/// The variables, each named by its place among those of its kind.
struct Names {
    layout: Layout,
    digits: Digits,
    cells: Cells,
    houses: Houses,
}

impl Names {
    fn digits(&self, digits: Digits) -> String {
        let named = self.digits.iter().zip('a'..).filter(|&(digit, _)| digits.contains(digit));
        named.map(|(_, letter)| letter.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn cells(&self, cells: Cells) -> String {
        let named = self.cells.iter().zip(1..).filter(|&(cell, _)| cells.contains(cell));
        let name = |(cell, number): (Cell, u32)| {
            if self.layout == Layout::Free { format!("p{number}") } else { cell.to_string() }
        };
        named.map(name).collect::<Vec<_>>().join(" ")
    }

    fn house(&self, house: House) -> String {
        match (self.layout, (self.cells & house).first()) {
            (Layout::Kept, Some(cell)) => format!("{}({cell})", kind_word(house)),
            _ => format!("h{}", 1 + self.houses.iter().take_while(|&other| other != house).count()),
        }
    }
}
