//! Places such as `r1c2` and blocks such as `r12c789`, which move together under the grid's symmetries.

use super::scope::{Placed, Scope};
use super::tokens::Token;
use crate::board::{Digit, House, HouseKind, Houses};
use crate::rule::diagnostic::{Diagnostic, Place};
use crate::rule::{HouseRef, Kind, Premise, Region, Sort, Unit, Vars};

impl Placed {
    /// The number of its row, column, band or stack, if it lies in one.
    fn part(self, unit: Unit) -> Option<usize> {
        match (self, unit) {
            (Self::Cell(cell), _) => Some(unit.of(cell)),
            (Self::Line(line), Unit::Row | Unit::Band) if line.kind() != HouseKind::Row => None,
            (Self::Line(line), Unit::Col | Unit::Stack) if line.kind() != HouseKind::Col => None,
            (Self::Line(line), _) => line.cells().first().map(|cell| unit.of(cell)),
        }
    }
}

/// The rows and the columns of a name such as `r12c789` or `r1c2`.
pub(crate) fn block(name: &str) -> Option<[Houses; 2]> {
    let (rows, cols) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let lines = |numbers: &str, kind| {
        let lines = numbers.bytes().map(|byte| Some(House::new(kind, Digit::from_ascii(byte)?.index())));
        lines.collect::<Option<Houses>>().filter(|lines| !lines.is_empty() && lines.len() == numbers.len())
    };
    Some([lines(rows, HouseKind::Row)?, lines(cols, HouseKind::Col)?])
}

impl Scope {
    /// The cells where these rows and columns cross. Each line is a variable, and no cell is.
    pub(super) fn block(&mut self, [rows, cols]: [Houses; 2], place: Place) -> Result<Region, Diagnostic> {
        let mut union = |lines: Houses| {
            let terms = lines.iter().map(|line| {
                let text =
                    &if line.kind() == HouseKind::Row { format!("{line}c*") } else { format!("r*{line}") };
                let kind = Kind::House(Some(line.kind()));
                let var = self.variable_at(Placed::Line(line), Token { text, place }, kind)?;
                Ok(Region::Houses(HouseRef::Named(var)))
            });
            terms.collect::<Result<Vec<_>, _>>().map(Region::union)
        };
        Ok(Region::intersection([union(rows)?, union(cols)?]))
    }

    /// Lets the lines of blocks coincide with declared houses, and gives the premises that say of each
    /// pair of places whether they share a row, column, band or stack.
    pub(super) fn finish_layout(&mut self) -> Vec<Premise> {
        let houses: Vars =
            (0..self.variables.len()).filter(|&var| self.kind(var).sort() == Sort::Houses).collect();
        let lines = houses & self.placed.iter().map(|&(var, _)| var).collect();
        lines.iter().for_each(|line| self.overlap(line, houses - lines));
        let mut premises = Vec::new();
        for unit in [Unit::Row, Unit::Col, Unit::Band, Unit::Stack] {
            let mut parts = [Vars::EMPTY; 9];
            for (var, part) in self.placed.iter().filter_map(|&(var, at)| Some((var, at.part(unit)?))) {
                parts[part] = parts[part].with(var);
            }
            premises.extend(parts.map(|part| Premise::Same(unit, part)));
            premises
                .push(Premise::Different(unit, parts.iter().filter_map(|part| part.iter().next()).collect()));
        }
        premises.retain(|premise| premise.vars().len() > 1);
        premises
    }
}
