//! The rater, and the `rate` and `generate` commands.

mod command;
mod examples;
mod generate;
mod scale;
mod singles;

use soundoku::board::{Digit, Digits, Grid};
use soundoku::{Position, Puzzle};

/// A puzzle of `rated.txt`.
struct Rated {
    text: &'static str,
    rating: &'static str,
    hardest: &'static str,
}

fn rated() -> impl Iterator<Item = Rated> {
    include_str!("rated.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let fields: Vec<&str> = line.split_whitespace().collect();
        Rated { text: fields[0], rating: fields[1], hardest: fields[2] }
    })
}

/// The first puzzle of `rated.txt` with this rating.
fn rated_as(rating: &str) -> Rated {
    rated().find(|puzzle| puzzle.rating == rating).unwrap()
}

impl Rated {
    fn position(&self) -> Position {
        let digits = |cell: &str| cell.bytes().filter_map(|byte| Digit::new(byte - b'0')).collect();
        self.text.parse().unwrap_or_else(|_| {
            let marks: Vec<Digits> = self.text.split(',').map(digits).collect();
            Position::new(Puzzle::with_marks(Grid::EMPTY, marks.try_into().unwrap()))
        })
    }
}
