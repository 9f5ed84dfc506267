//! The report on one puzzle, technique or rule.

use super::Scene;
use crate::board::Position;
use crate::step::Step;

/// A verdict, the facts behind it, and scenes to step through. All of its text may be a user's.
#[derive(Clone, Debug)]
pub struct Page {
    pub(super) title: String,
    pub(super) verdict: String,
    pub(super) facts: Vec<(String, String)>,
    pub(super) listings: Vec<(String, String)>,
    pub(super) scenes: Vec<Scene>,
    /// The index of the one scene that stands for the page.
    pub(super) cover: usize,
}

impl Page {
    /// The page about `title`, such as a file and line, a technique or a rule.
    pub(crate) fn new(title: impl Into<String>, verdict: impl Into<String>) -> Self {
        let (facts, listings, scenes) = Default::default();
        Self { title: title.into(), verdict: verdict.into(), facts, listings, scenes, cover: 0 }
    }

    /// Gives the page another title, such as the file and line of its puzzle.
    #[must_use]
    pub fn titled(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Adds a row to the table of facts, such as `Seed`, `7`.
    pub(crate) fn fact(mut self, name: &str, value: impl ToString) -> Self {
        self.facts.push((name.to_owned(), value.to_string()));
        self
    }

    /// Adds lines in fixed width under a heading, such as a rule's text.
    pub(crate) fn listing(mut self, heading: &str, lines: impl Into<String>) -> Self {
        self.listings.push((heading.to_owned(), lines.into()));
        self
    }

    /// Adds scenes.
    pub(crate) fn scenes(mut self, scenes: impl IntoIterator<Item = Scene>) -> Self {
        self.scenes.extend(scenes);
        self
    }

    /// Adds a scene, which then stands for the page in place of the first.
    pub(crate) fn cover(mut self, scene: Scene) -> Self {
        self.cover = self.scenes.len();
        self.scenes([scene])
    }

    /// Adds a scene for each step from `start` on, and the position after the last as the cover.
    pub(crate) fn solve<'a>(mut self, start: &Position, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let mut position = start.clone();
        for step in steps {
            self.scenes.push(Scene::step(&position, step));
            step.apply(&mut position);
        }
        let title = if position.is_filled() { "The solution" } else { "The last position" };
        self.cover(Scene::position(&position).titled(title))
    }
}
