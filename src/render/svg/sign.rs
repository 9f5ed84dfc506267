//! The marks on a board. Each has a shape of its own, so none depends on its colour.

use super::geometry::Point;
use crate::board::Grid;
use crate::render::scene::{Content, Scene};
use std::fmt::{self, Write};

/// A kind of mark, in the order of a legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::render) enum Sign {
    Given,
    FilledIn,
    PatternCell,
    Pattern,
    Deadly,
    Clash,
    Rivals,
    Strong,
    Weak,
    BrokenLink,
    Group,
    Removed,
    Placed,
    TrueValue,
}

impl Sign {
    /// The signs that `scene` shows.
    pub(in crate::render) fn used_in(scene: &Scene) -> impl Iterator<Item = Self> {
        let (marks, links) = (&scene.marks, &scene.marks.links);
        [
            (Self::Given, *scene.puzzle.givens() != Grid::EMPTY),
            (Self::FilledIn, *scene.puzzle.givens() != scene.values()),
            (Self::PatternCell, !(marks.pattern_cells - marks.pattern.cells() - marks.deadly).is_empty()),
            (Self::Pattern, !marks.pattern.is_empty()),
            (Self::Deadly, !marks.deadly.is_empty()),
            (Self::Clash, !marks.clashing.is_empty()),
            (Self::Rivals, matches!(scene.content, Content::Rivals(_))),
            (Self::Strong, links.iter().any(|link| link.is_strong)),
            (Self::Weak, links.iter().any(|link| !link.is_strong)),
            (Self::BrokenLink, marks.broken_link.is_some()),
            (Self::Group, links.iter().any(|link| link.from.cells.len().max(link.to.cells.len()) > 1)),
            (Self::Removed, !marks.removed.is_empty()),
            (Self::Placed, !marks.placed.is_empty()),
            (Self::TrueValue, marks.true_value.is_some()),
        ]
        .into_iter()
        .filter_map(|(sign, is_used)| is_used.then_some(sign))
    }

    /// The words of a legend.
    pub(in crate::render) const fn meaning(self) -> &'static str {
        match self {
            Self::Given => "given",
            Self::FilledIn => "filled in",
            Self::PatternCell => "pattern cell",
            Self::Pattern => "pattern",
            Self::Deadly => "deadly pattern",
            Self::Clash => "clash",
            Self::Rivals => "first / second solution",
            Self::Strong => "strong link",
            Self::Weak => "weak link",
            Self::BrokenLink => "broken link",
            Self::Group => "group",
            Self::Removed => "removed",
            Self::Placed => "placed",
            Self::TrueValue => "true value",
        }
    }

    /// The picture of a legend, 24 wide and high around the origin.
    pub(in crate::render) const fn sample(self) -> &'static str {
        match self {
            Self::Given => r#"<text class="given" y="12" transform="scale(.55)">5</text>"#,
            Self::FilledIn => r#"<text class="filled" y="12" transform="scale(.55)">5</text>"#,
            Self::PatternCell => r##"<use href="#cell" transform="scale(.36)"/>"##,
            Self::Pattern => r##"<use href="#pattern"/>"##,
            Self::Deadly => r##"<use href="#deadly" transform="scale(.36)"/>"##,
            Self::Clash => r##"<use href="#clash" transform="scale(.36)"/>"##,
            Self::Rivals => r##"<use href="#rivals" transform="scale(.36)"/>"##,
            Self::Strong => r#"<path class="strong" d="M-11,0H11"/>"#,
            Self::Weak => r#"<path class="weak" d="M-11,0H11"/>"#,
            Self::BrokenLink => r##"<path class="broken" d="M-12,0H12"/><use href="#break"/>"##,
            Self::Group => r#"<path class="group" d="M-6,0H6"/>"#,
            Self::Removed => r##"<use href="#removed"/><use href="#slash"/>"##,
            Self::Placed => r##"<use href="#placed"/>"##,
            Self::TrueValue => r##"<use href="#true" transform="scale(.8)"/>"##,
        }
    }
}

/// Draws the shape with this id in `shapes.svg` at each of `points`.
pub(super) fn stamp(out: &mut String, id: &str, points: impl IntoIterator<Item = Point>) -> fmt::Result {
    points.into_iter().try_for_each(|Point { x, y }| write!(out, r##"<use href="#{id}" x="{x}" y="{y}"/>"##))
}
