//! The listing of cases against brute force.

use super::scene::random_scene;
use crate::board::{HouseKind, Rng};
use crate::certificate::cases;
use crate::rule::{Bindings, Kind, Rule, Var};
use std::collections::BTreeSet;
use std::ops::{ControlFlow, Range};

/// For each cell and house: its band, row, stack and column, as far as it has them, each written as
/// the first variable that shares it. Two layouts have the same just if a symmetry joins them.
type Class = Vec<[Option<usize>; 4]>;

fn class(rule: &Rule, bindings: &Bindings) -> Class {
    let coordinates = |(var, kind): (Var, Kind)| {
        let (high, low) = (bindings.index(var) / 9, bindings.index(var) % 9);
        match (kind, high) {
            (Kind::Digit, _) => [None; 4],
            (Kind::Cell, _) => [high / 3, high, low / 3, low].map(Some),
            (_, 0) => [Some(low / 3), Some(low), None, None],
            (_, 1) => [None, None, Some(low / 3), Some(low)],
            _ => [Some(low / 3), None, Some(low % 3), None],
        }
    };
    let all: Class = rule.shape().kinds().map(coordinates).collect();
    let first_with = |own: &[Option<usize>; 4], axis: usize| {
        own[axis].and(all.iter().position(|it| it[axis] == own[axis]))
    };
    all.iter().map(|own| [0, 1, 2, 3].map(|axis| first_with(own, axis))).collect()
}

fn listed(rule: &Rule) -> Vec<Class> {
    let mut classes = Vec::new();
    let _ = cases::each(rule, &|| false, |_, bindings| {
        classes.push(class(rule, bindings));
        ControlFlow::<()>::Continue(())
    });
    classes
}

fn values(kind: Kind) -> Range<usize> {
    match kind {
        Kind::Digit | Kind::DigitSet | Kind::CellSet | Kind::HouseSet(_) => 0..1,
        Kind::Cell => 0..81,
        Kind::House(None) => 0..27,
        Kind::House(Some(HouseKind::Row)) => 0..9,
        Kind::House(Some(HouseKind::Col)) => 9..18,
        Kind::House(Some(HouseKind::Block)) => 18..27,
    }
}

/// Tries every value of every variable.
fn brute_force(rule: &Rule, unbound: &[(Var, Kind)], bindings: Bindings, classes: &mut BTreeSet<Class>) {
    let Some((&(var, kind), later)) = unbound.split_first() else {
        classes.insert(class(rule, &bindings));
        return;
    };
    let choices = values(kind).map(|value| bindings.with(var, value));
    for bindings in choices.filter(|it| kind == Kind::Digit || rule.shape().layout_allows(var, it)) {
        brute_force(rule, later, bindings, classes);
    }
}

#[test]
fn each_class_of_layouts_is_listed_exactly_once() {
    let layouts = [
        "cells p q s",
        "houses h k l",
        "rows r s t u",
        "boxes x y z",
        "boxes x; rows r; cols c; cells p",
        "cells p q; houses h",
        "cells p q s; p sees q s",
        "houses h; cells p q s; p q s in h",
        "cells p q s t; same row p q; same row s t; same col p s; same col q t; same box p q",
        "boxes x; cells p q s; p q in x; s in col(q); different band p s",
    ];
    for layout in layouts {
        let rule: Rule = format!("rule r\n{}\nimpossible", layout.replace("; ", "\n")).parse().unwrap();
        let (listed, mut classes) = (listed(&rule), BTreeSet::new());
        brute_force(&rule, &rule.shape().kinds().collect::<Vec<_>>(), Bindings::NONE, &mut classes);
        assert_eq!(listed.len(), classes.len(), "{layout}");
        assert_eq!(BTreeSet::from_iter(listed), classes, "{layout}");
        assert!(classes.len() > 1, "{layout}");
    }
}

#[test]
fn the_layout_of_each_real_match_is_a_case() {
    let mut rng = Rng::new(1);
    let scenes = std::iter::repeat_with(|| random_scene(&mut rng)).filter(|scene| scene.is_match);
    let is_small = |rule: &Rule| rule.shape().kinds().count() <= 9 + 4;
    for scene in scenes.filter(|scene| is_small(&scene.rule)).take(400) {
        let is_listed = listed(&scene.rule).contains(&class(&scene.rule, &scene.bindings));
        assert!(is_listed, "{}", scene.rule.source());
    }
}
