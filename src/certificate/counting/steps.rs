//! The steps of a counting proof. Each splits the counterexamples into branches, or shows that there are none.

use super::formula::{Fact, Formula, Name, Quantity, Sum};
use super::problem::{Form, Group, Problem, crosses};
use crate::board::{Cell, Cells, House, HouseKind};
use crate::certificate::Trade;

/// Why a step is false.
pub(super) type Cause = String;

/// The facts that each branch adds. Every counterexample satisfies those of some branch.
pub(crate) type Branches = Vec<Vec<Fact>>;

fn require(holds: bool, cause: &str) -> Result<(), Cause> {
    if holds { Ok(()) } else { Err(cause.to_owned()) }
}

fn read<T: std::str::FromStr>(word: &str, expected: &str) -> Result<T, Cause> {
    word.parse().map_err(|_| format!("expected {expected}"))
}

/// The index that a number from 1 to `count` stands for.
fn index(word: &str, count: usize, expected: &str) -> Result<usize, Cause> {
    let number = word.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
    number.map(|it| it - 1).ok_or(format!("expected {expected}"))
}

impl Problem<'_> {
    /// The branches of a step other than `sum`, of which `depth - 1` lie above it.
    pub(crate) fn branches(&self, words: &[&str], depth: usize) -> Result<Branches, Cause> {
        let branch = |sum: Sum| vec![Name::new("step", depth, None).at_least_zero(sum)];
        let none = |cells: Formula| branch(vec![(-1, Quantity::Cells(cells))]);
        let some = |cells: Formula| vec![(1, Quantity::Cells(cells)), (-1, Quantity::One)];
        let single = |word| index(word, self.case.classes.singles.len(), "a single digit");
        let sight =
            |word| index(word, self.sights.len(), "the number of a `sees`").map(|it| self.sights[it].clone());
        if matches!(words, ["trade" | "exchange" | "swap", ..]) {
            require(self.case.assumes_unique, "the rule does not assume a unique solution")?;
        }
        if matches!(words, ["trade" | "near" | "swap", ..]) {
            require(self.case.layout.is_some(), "the case has no layout")?;
        }
        Ok(match *words {
            ["split", quantity, most] => {
                let (quantity, most) = (self.quantity(quantity)?, i64::from(read::<u8>(most, "a bound")?));
                let below = vec![(-1, quantity.clone()), (most, Quantity::One)];
                vec![branch(below), branch(vec![(1, quantity), (-most - 1, Quantity::One)])]
            }
            ["apart", number, digit] => {
                let digit = single(digit)?;
                sight(number)?.map(|side| none(side.holding(digit))).into()
            }
            ["near", number, cell] => {
                let ([first, second], cell) = (sight(number)?, read::<Cell>(cell, "a cell")?);
                vec![none(first & Formula::Among(cell.into())), none(second & Formula::Among(!cell.peers()))]
            }
            ["houses", name] => {
                let set = self.group(name)?;
                let Form::Houses(kind, _) = set.form else {
                    return Err("expected a set of houses".to_owned());
                };
                let facts =
                    |count| self.facts_of_houses(("step", &depth.to_string()), &set.cells, Some(kind), count);
                (0..=9).map(facts).collect()
            }
            ["trade", ref changes @ ..] => {
                let trade = Trade::read(changes).ok_or("expected changes, such as r1c1:1>2")?;
                require(!trade.0.is_empty(), "it is empty")?;
                trade.fault().map_or(Ok(()), Err)?;
                let is_single =
                    |it: &crate::certificate::Change| it.old.index() < self.case.classes.singles.len();
                require(trade.0.iter().all(is_single), "expected single digits")?;
                let kept = trade.0.iter().map(|it| Formula::Among(it.cell.into()).holding(it.old.index()));
                let cells: Cells = trade.0.iter().map(|it| it.cell).collect();
                let free = Formula::Any(kept.collect()) & self.not_given.clone();
                vec![branch(some(Formula::Among(cells) & !free))]
            }
            // If two digits lie in the same cells of some rows, columns and boxes, they can change places there.
            ["exchange", first, second, rows, cols, boxes] => {
                let digits = Formula::Classes(1 << single(first)? | 1 << single(second)?);
                require(single(first)? != single(second)?, "expected two digits")?;
                let rows = self.houses(rows, |kind| kind == Some(HouseKind::Row))?;
                let cols = self.houses(cols, |kind| kind == Some(HouseKind::Col))?;
                let boxes = self.houses(boxes, |kind| kind == Some(HouseKind::Block))?;
                let all = [rows.clone(), cols, boxes].to_vec();
                let free = Formula::All(all.clone()) & self.not_given.clone();
                vec![none(rows), branch(some(digits & Formula::Any(all) & !free))]
            }
            // If two lines of a chute hold n digits in n crossing lines, they can change places there.
            ["swap", first, second, across, digits] => {
                let (first, second) = (read::<House>(first, "a line")?, read::<House>(second, "a line")?);
                let is_chute = first.kind() == second.kind() && first.number() / 3 == second.number() / 3;
                let are_lines = first != second && first.kind() != HouseKind::Block;
                require(is_chute && are_lines, "expected two lines of a band or stack")?;
                let across = self.houses(across, |kind| crosses(Some(first.kind()), kind))?;
                let count = self.case.classes.iter().count();
                let add = |all, word| index(word, count, "a class").map(|class| all | 1 << class);
                let classes = digits.split(',').try_fold(0, add)?;
                let free = Formula::Classes(classes) & self.not_given.clone();
                // With fewer digits than lines, twice the shortfall of cells hold another digit.
                let mut sum = some(Formula::Among(first.cells() | second.cells()) & across.clone() & !free);
                let half = Formula::Among(first.cells()) & across;
                sum.extend(self.case.classes.total(classes, 1));
                sum.push((-1, Quantity::Cells(half.clone())));
                vec![none(half), branch(sum)]
            }
            _ => return Err("expected a step".to_owned()),
        })
    }

    pub(crate) fn group(&self, name: &str) -> Result<&Group, Cause> {
        self.groups.iter().find(|it| it.name == name).ok_or_else(|| format!("the case has no {name:?}"))
    }

    /// The cells of names that are joined by commas, or with `!` before them all other cells.
    fn houses(&self, word: &str, is_wanted: impl Fn(Option<HouseKind>) -> bool) -> Result<Formula, Cause> {
        let cells = |name| {
            let group = self.group(name)?;
            require(is_wanted(group.form.house_kind()), "a house is of the wrong kind")
                .map(|()| group.cells.clone())
        };
        let names = word.strip_prefix('!').unwrap_or(word).split(',').filter(|name| !name.is_empty());
        let union = Formula::Any(names.map(cells).collect::<Result<_, _>>()?);
        Ok(if word.starts_with('!') { !union } else { union })
    }

    /// `|4|` is the size of a class. `A&!h/2` counts the cells in A and not in h whose digit is in class 2.
    pub(crate) fn quantity(&self, word: &str) -> Result<Quantity, Cause> {
        let class = |word| index(word, self.case.classes.iter().count(), "a class");
        if let Some(number) = word.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) {
            return Ok(self.case.classes.size(class(number)?));
        }
        let (names, number) =
            word.split_once('/').map_or((word, None), |(names, number)| (names, Some(number)));
        let cells =
            Formula::All(names.split('&').map(|it| self.houses(it, |_| true)).collect::<Result<_, _>>()?);
        Ok(Quantity::Cells(if let Some(number) = number { cells.holding(class(number)?) } else { cells }))
    }

    /// Checks that the weighted facts add up to a sum that is always negative.
    pub(crate) fn check_sum<'a>(
        &self,
        weighted: impl IntoIterator<Item = (i64, &'a Fact)>,
    ) -> Result<(), Cause> {
        let (mut of_types, mut of_classes) = (vec![0_i64; self.types.len()], [0_i64; 128]);
        let (mut of_sets, mut constant) = (vec![0_i64; self.case.shape.variables.len()], 0_i64);
        for (weight, fact) in weighted {
            require(weight >= 0 || fact.is_equation, "an inequality has a negative weight")?;
            for (factor, quantity) in &fact.sum {
                let add = |total: &mut i64| {
                    let sum = weight.checked_mul(*factor).and_then(|product| total.checked_add(product));
                    sum.map(|sum| *total = sum).ok_or("the weights overflow")
                };
                match quantity {
                    Quantity::One => add(&mut constant)?,
                    Quantity::Digits(class) => add(&mut of_classes[*class])?,
                    Quantity::Houses(var) => add(&mut of_sets[*var])?,
                    Quantity::Cells(cells) => (self.types.iter().zip(&mut of_types))
                        .try_for_each(|(it, total)| if cells.holds(it) { add(total) } else { Ok(()) })?,
                }
            }
        }
        let mut factors = of_types.iter().chain(&of_classes).chain(&of_sets);
        require(constant < 0 && factors.all(|&factor| factor <= 0), "the facts add up to no contradiction")
    }
}
