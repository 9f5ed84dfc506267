//! The weighted facts of a leaf, in a player's words. A truth needs a digit somewhere, and a link allows it
//! at most once.

use super::names::{Narrator, index, listed, place};
use crate::rule::parse::tokens::lines;
use crate::rule::{Kind, Premise, Size, Stated, Vars};

/// The facts that have one kind and subject, and are all truths or all links.
struct Entry<'a> {
    kind: &'a str,
    subject: &'a str,
    is_truth: bool,
    classes: u128,
}

/// The facts of one leaf, grouped for their sentences.
pub(super) struct Leaf<'a> {
    narrator: &'a Narrator<'a>,
    entries: Vec<Entry<'a>>,
    follows_exchange: bool,
}

impl<'a> Leaf<'a> {
    /// Reads terms such as `house:h/2=-1`. It leaves out those that only say that the `exchanged` digits lie
    /// once in each house.
    pub(super) fn new(narrator: &'a Narrator<'a>, terms: &[&'a str], exchanged: u128) -> Self {
        let mut entries: Vec<Entry> = Vec::new();
        for (name, weight) in terms.iter().filter_map(|term| term.split_once('=')) {
            let (name, class) = name.split_once('/').unwrap_or((name, ""));
            let (kind, subject) = name.split_once(':').unwrap_or_default();
            // Cells of one house are linked as the house is.
            let is_truth = !weight.starts_with('-') && !matches!(kind, "sees" | "same");
            let kind = if kind == "same" { "house" } else { kind };
            let classes = class.parse::<u32>().map_or(0, |number| 1 << (number - 1));
            let is_exchanged = kind.starts_with("house") && classes & exchanged != 0;
            let key = (kind, subject, is_truth);
            match entries.iter_mut().find(|it| (it.kind, it.subject, it.is_truth) == key) {
                _ if is_exchanged || matches!(kind, "step" | "whole" | "denial") => {}
                Some(entry) if (entry.classes == 0) == (classes == 0) => entry.classes |= classes,
                _ => entries.push(Entry { kind, subject, is_truth, classes }),
            }
        }
        Self { narrator, entries, follows_exchange: exchanged != 0 }
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let [truths, links] = [true, false].map(|is_truth| self.phrases(is_truth));
        match (&truths[..], &links[..]) {
            (_, []) if self.follows_exchange => vec!["But the premises leave no other way.".to_owned()],
            ([], []) => vec!["That contradicts what was supposed.".to_owned()],
            (all, []) | ([], all) => vec![format!("That cannot be, since {}.", listed(all.to_vec(), "and"))],
            _ => vec![
                format!("Truths: {}.", truths.join("; ")),
                format!("Links: {}.", links.join("; ")),
                "Each truth uses up a link, and there are too few links.".to_owned(),
            ],
        }
    }

    /// The phrases for the truths or for the links. Cells share one, and so do houses with the same digits.
    fn phrases(&self, is_truth: bool) -> Vec<String> {
        let mut groups: Vec<Vec<&Entry>> = Vec::new();
        for entry in self.entries.iter().filter(|entry| entry.is_truth == is_truth) {
            let is_plain =
                |it: &Entry| matches!(it.kind, "cell" | "house") && !it.subject.contains([':', '*']);
            let is_alike = |it: &Entry| {
                is_plain(it) && is_plain(entry) && (it.kind, it.classes) == (entry.kind, entry.classes)
            };
            match groups.iter_mut().find(|group| is_alike(group[0])) {
                Some(group) => group.push(entry),
                None => groups.push(vec![entry]),
            }
        }
        groups.iter().map(|group| self.phrase(group)).collect()
    }

    fn phrase(&self, group: &[&Entry]) -> String {
        let Entry { kind, subject, is_truth, classes } = *group[0];
        let (narrator, digits) = (self.narrator, self.narrator.digits(classes));
        let names = listed(group.iter().map(|entry| place(entry.subject)), "and");
        let (each, s) = if group.len() > 1 { (" each", "") } else { ("", "s") };
        match (kind, is_truth, subject.split_once(':')) {
            ("cell", true, _) if subject == "*" => {
                format!("the target holds {}", narrator.digit(narrator.problem.case.wrong_digit.unwrap_or(0)))
            }
            ("cell", true, _) => format!("{names}{each} need{s} a digit"),
            ("cell", false, _) => format!("{names}{each} hold{s} only one digit"),
            ("house", _, Some((line, other))) => {
                format!("{} crosses each line of {other} in one cell", place(line))
            }
            ("house", true, _) => format!("{names}{each} need{s} {digits}"),
            ("house", _, _) => format!("{names}{each} hold{s} {digits} only once"),
            ("houses", _, _) if classes == 0 => format!("each house of {names} has nine cells"),
            ("houses", true, _) => format!("each house of {names} needs {digits}"),
            ("houses", false, _) => format!("each house of {names} holds {digits} only once"),
            ("grid", true, _) => format!("the grid needs {digits} nine times"),
            ("grid", false, _) => format!("the grid holds {digits} only nine times"),
            ("sees", _, Some((sight, pieces))) => {
                let sides = &narrator.problem.sights[index(sight)];
                let class = classes.trailing_zeros() as usize;
                let name = |(piece, side)| match piece {
                    "" => narrator.side(side, class),
                    _ => place(piece),
                };
                format!("{} cannot both hold {digits}", listed(pieces.split(':').zip(sides).map(name), "and"))
            }
            ("known", ..) => self.premise(subject, |it| matches!(it, Premise::Known(_))),
            ("at-most" | "at-least", ..) => self.premise(subject, |it| matches!(it, Premise::Sizes(_))),
            _ => "there are nine digits".to_owned(),
        }
    }

    /// Quotes the premise that has this number among those of its kind.
    fn premise(&self, number: &str, is_of_kind: fn(&Premise) -> bool) -> String {
        let shape = self.narrator.problem.case.shape;
        let stated = shape.premises.iter().filter(|it| is_of_kind(&it.premise)).nth(index(number));
        let Some(Stated { line: Some(line), premise }) = stated else { return "a premise holds".to_owned() };
        let text = lines(self.narrator.rule.source()).nth(line - 1).map_or("", |line| line.text());
        let Premise::Sizes(sizes) = premise else { return text.replacen("known ", "", 1) + " is true" };
        let is_cell_set = |(_, size): &(i32, Size)| match *size {
            Size::Members(set) if shape.kind(set) == Kind::CellSet => Some(set),
            _ => None,
        };
        let sets: Vars = sizes.terms.iter().filter_map(is_cell_set).collect();
        let cells = listed(self.narrator.names(sets), "and");
        if sets.is_empty() {
            text.to_owned()
        } else {
            format!("each cell of {cells} needs a digit, and {text}")
        }
    }
}
