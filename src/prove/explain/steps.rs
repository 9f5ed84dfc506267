//! The tree of one case, as sentences.

use super::names::{Narrator, index, listed, place};
use super::sums::Leaf;
use crate::board::{House, Houses};
use crate::certificate::Trade;
use crate::certificate::counting::Steps;
use crate::certificate::counting::cases::Denial;
use crate::rule::{Kind, Region, Vars};
use std::slice::Iter;

/// A longer tree is summed up in one sentence.
const MAX_STEPS_TOLD: usize = 30;

/// Whether this line of a proof argues from a second solution.
pub(super) fn is_trade(step: &str) -> bool {
    ["trade", "exchange", "swap"].iter().any(|kind| step.starts_with(kind))
}

/// `heading`, and `lines` indented below it.
pub(super) fn under(heading: String, lines: Vec<String>) -> Vec<String> {
    [heading].into_iter().chain(lines.into_iter().map(|line| format!("  {line}"))).collect()
}

/// The real houses of a list such as `@r1,@r2`.
fn real_houses(word: &str) -> Houses {
    word.split([',', '!']).filter_map(|name| name.strip_prefix('@')?.parse::<House>().ok()).collect()
}

fn places(word: &str) -> String {
    listed(word.split([',', '!']).filter(|name| !name.is_empty()).map(place), "and")
}

impl Narrator<'_> {
    /// The argument for the case: the supposed error, and below it why that cannot be.
    pub(super) fn story(&self, steps: &Steps) -> Vec<String> {
        if steps.len() <= MAX_STEPS_TOLD {
            return under(self.supposition(), self.tree(&mut steps.iter(), 0));
        }
        let leaves = steps.iter().filter(|step| step.starts_with("sum")).count();
        let has_trade = steps.iter().any(|step| is_trade(step));
        let trades = if has_trade { ", or some cells could trade digits for a second solution" } else { "" };
        let endings = format!("In each, some cells or houses run out of digits{trades}.");
        under(self.supposition(), vec![format!("There are {leaves} ways to go on. {endings}")])
    }

    /// The sentence that supposes the conclusion false.
    fn supposition(&self) -> String {
        let case = self.problem.case;
        let name = |var| self.names(Vars::of(var)).collect::<String>();
        let digit = case.wrong_digit.map_or(String::new(), |class| {
            let vars = case.classes.singles[class];
            match (self.digit(class), vars.is_empty()) {
                (digit, _) if digit != "that digit" => digit,
                (_, true) => "some digit".to_owned(),
                (_, false) => format!("a digit of {}", listed(self.names(vars), "and")),
            }
        });
        let denial = match case.denial {
            Denial::Removes(_, region) => {
                let cells = case.shape.vars_where(|kind| kind == Kind::Cell);
                let text = case.shape.region_text(region);
                let is_one_cell = cells.iter().any(|cell| *region == Region::cell(cell));
                let target = if is_one_cell { text } else { format!("a cell of `{text}`") };
                format!("{target}, the target, holds {digit}")
            }
            Denial::Misplaces { digit, cell } => format!("{} is not {}", name(cell), name(digit)),
            Denial::NoneOf(options) if options.is_empty() => "the pattern has a solution".to_owned(),
            Denial::NoneOf(_) => "no option of the conclusion is true".to_owned(),
            Denial::Exceeds(more, _) => {
                let is_first = case.shape.conclusion.regions().first() == Some(&more);
                let [more, fewer] = if is_first { ["first", "second"] } else { ["second", "first"] };
                format!("the {more} region holds {digit} more often than the {fewer}")
            }
        };
        let named = case.layout.iter().flat_map(|it| case.shape.name(it, |kind| kind != Kind::Digit).0);
        let moved = named.filter(|(name, at)| name.replace("c*", "").replace("r*", "") != at.to_string());
        let layout = moved.map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ");
        let start = if layout.is_empty() { "Suppose".to_owned() } else { format!("With {layout}, suppose") };
        format!("{start} that {denial}{}.", self.coincidences())
    }

    /// Words for the next subtree of `steps`. `exchanged` has a bit for each class that an enclosing
    /// `exchange` step names.
    fn tree(&self, steps: &mut Iter<String>, exchanged: u128) -> Vec<String> {
        let words: Vec<&str> = steps.next().map_or(Vec::new(), |step| step.split(' ').collect());
        let mut next = |exchanged| self.tree(steps, exchanged);
        let conditions = match words[..] {
            ["split", quantity, most] => self.split(quantity, most),
            ["apart", sight, digit] => {
                let (class, target) = (index(digit), place("*"));
                let [first, second] =
                    self.problem.sights[index(sight)].each_ref().map(|it| self.side(it, class));
                let digit = self.digit(class);
                if self.problem.case.wrong_digit == Some(class) && (first == target || second == target) {
                    let [without_first, without_second] = [next(exchanged), next(exchanged)];
                    let (other, mut lines) =
                        if first == target { (second, without_second) } else { (first, without_first) };
                    lines.insert(0, format!("The target sees {other}, so {digit} is not there."));
                    return lines;
                }
                let otherwise = format!("If it is, then it is not in {second}, which it sees:");
                [format!("If {digit} is not in {first}:"), otherwise]
            }
            ["near", _, cell] => [
                format!("If {cell} is not one of the cells that must see the others:"),
                "If it is, the others are its peers:".to_owned(),
            ],
            ["houses", set] => {
                let branches = (0..=9).map(|count| (count, next(exchanged)));
                let longest = branches.max_by_key(|(count, lines)| (lines.concat().len(), 9 - count));
                let (count, lines) = longest.unwrap_or_default();
                return under(format!("Take each number of houses in {set}. With {count}, for one:"), lines);
            }
            ["trade" | "exchange" | "swap", ..] => {
                // The first branch of these has nothing to exchange.
                let _ = (words[0] != "trade").then(|| next(exchanged));
                let digits = match words[..] {
                    ["exchange", first, second, ..] => 1 << index(first) | 1 << index(second),
                    _ => 0,
                };
                let ending = "and no given would stop it: the puzzle would have a second solution.";
                return [vec![format!("{}, {ending}", self.trade(&words))], next(exchanged | digits)]
                    .concat();
            }
            _ => return Leaf::new(self, words.get(1..).unwrap_or_default(), exchanged).lines(),
        };
        conditions.into_iter().flat_map(|condition| under(condition, next(exchanged))).collect()
    }

    /// The conditions of the two branches of a `split` step.
    fn split(&self, quantity: &str, most: &str) -> [String; 2] {
        if let Some(number) = quantity.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) {
            let digits = self.digit(index(number)).replacen("each other digit", "other digits", 1);
            return [format!("If there are at most {most} {digits}:"), "If there are more:".to_owned()];
        }
        let (names, digit) =
            quantity.split_once('/').map_or((quantity, None), |(names, number)| (names, Some(index(number))));
        let factor = |it: &str| it.strip_prefix('!').map_or(place(it), |it| format!("outside {}", place(it)));
        let cells = names.split('&').filter(|&name| name != "!").map(factor).collect::<Vec<_>>().join(" in ");
        let (few, more) = match digit.map(|class| self.digit(class).replacen("each other", "another", 1)) {
            Some(digit) if most == "0" => (format!("If {cells} does not hold {digit}:"), "If it does:"),
            Some(digit) => (format!("If at most {most} cells of {cells} hold {digit}:"), "If more do:"),
            None => (format!("If at most {most} cells are {cells}:"), "If more are:"),
        };
        [few, more.to_owned()]
    }

    /// Words for the second solution that a `trade`, `exchange` or `swap` step describes.
    fn trade(&self, words: &[&str]) -> String {
        match *words {
            ["exchange", first, second, rows, cols, boxes] => {
                let digits = format!("{} and {}", self.digit(index(first)), self.digit(index(second)));
                let cells =
                    real_houses(rows).cells() & real_houses(cols).cells() & real_houses(boxes).cells();
                let side = if rows.starts_with('!') { "everywhere else" } else { "there" };
                let outcome = format!("the two could change places {side}");
                if rows == "!" {
                    format!("{digits} could change places everywhere")
                } else if !cells.is_empty() && cells.len() == 2 * real_houses(rows).len() {
                    format!("If {cells} held only {digits}, {outcome}")
                } else {
                    let [rows, cols, boxes] = [rows, cols, boxes].map(places);
                    format!("If {digits} took the same cells in {rows}, in {cols} and in {boxes}, {outcome}")
                }
            }
            ["swap", first, second, across, _] => {
                let lines = [first, second].map(|line| place(&format!("@{line}"))).join(" and ");
                let (side, across) = (if across.starts_with('!') { "outside" } else { "in" }, places(across));
                format!("If {lines} held the same digits {side} {across}, they could change places there")
            }
            _ => {
                let changes = Trade::read(&words[1..]).map(|trade| trade.0).unwrap_or_default();
                let old = changes.iter().map(|it| format!("{}={}", it.cell, self.digit(it.old.index())));
                let new = changes.iter().map(|it| self.digit(it.new.index()));
                format!("{} could become {}", listed(old, "and"), listed(new, "and"))
            }
        }
    }
}
