//! What fields, columns and sections are called.

/// The names of a puzzle, the likeliest first.
pub(super) const PUZZLE_NAMES: [&str; 14] = [
    "puzzle", "quizzes", "quiz", "puzzles", "givens", "clues", "initial", "original", "question", "problem",
    "mission", "sudoku", "board", "grid",
];

/// The names of a solution.
pub(super) const SOLUTION_NAMES: [&str; 6] = ["solution", "solutions", "answer", "answers", "solved", "sol"];

/// Whether `name`, in any letter case, is one of `names`.
pub(super) fn is_one_of(names: &[&str], name: &str) -> bool {
    names.iter().any(|it| it.eq_ignore_ascii_case(name))
}
