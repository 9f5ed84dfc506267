//! Follows the lines that declare a variant, and tells which puzzles they hold for.

use super::{RulesParagraph, declared, declares_classic, is_grade_alone, label, may_be_grade, refusal};
use crate::format::item::Reading;
use crate::format::text::is_comment;
use crate::format::{Item, ReadError};

/// What the lines so far have said of the rules.
#[derive(Default)]
pub(in crate::format) struct Declarations {
    current: Option<Declaration>,
    paragraph: RulesParagraph,
    /// A title has been only a level of difficulty, so a later "Killer" is one too.
    has_grades: bool,
    /// A line since the last puzzle has named the classic rules.
    is_classic_stated: bool,
    /// No line above the last puzzle has named its rules, so a line below it may do so.
    lacks_rules: bool,
    /// No puzzle or blank line has come since the declaration, so the lines here belong with it.
    is_in_its_paragraph: bool,
}

/// A line that names a variant. It holds until a line names the classic rules.
struct Declaration {
    line: u64,
    name: String,
    /// A puzzle has been refused for it.
    is_reported: bool,
    /// It is a label or a sentence, which may stand below its puzzle. A title stands above.
    is_statement: bool,
}

impl Declarations {
    pub(in crate::format) const fn is_empty(&self) -> bool {
        self.current.is_none()
    }

    /// Whether a declaration stands that has refused no puzzle yet.
    pub(in crate::format) fn is_new(&self) -> bool {
        self.current.as_ref().is_some_and(|it| !it.is_reported)
    }

    /// Takes a line of words. Tells whether it declares the variant of the puzzle directly above it.
    pub(in crate::format) fn read(&mut self, line: u64, text: &str, is_below_puzzle: bool) -> bool {
        self.has_grades |= is_grade_alone(text);
        let named = declared(text).filter(|_| !(self.has_grades && may_be_grade(text)));
        let in_paragraph = self.paragraph.read(text);
        let is_statement =
            in_paragraph.is_some() || label::opens_with_rules(text) || text.trim_end().ends_with('.');
        let is_of_last = is_below_puzzle && self.lacks_rules && is_statement && !is_comment(text);
        if let Some(name) = named.or(in_paragraph) {
            self.current = Some(Declaration { line, name, is_reported: false, is_statement });
            self.is_in_its_paragraph = true;
            return is_of_last;
        }
        if declares_classic(text) && !self.is_in_its_paragraph {
            self.end();
            self.is_classic_stated = !is_of_last;
        }
        false
    }

    /// Takes a blank line. Tells whether it cuts a statement off from the puzzles below.
    pub(in crate::format) fn read_blank_line(&mut self) -> bool {
        self.paragraph.read("");
        self.is_in_its_paragraph = false;
        self.current.as_ref().is_some_and(|it| it.is_statement)
    }

    pub(in crate::format) fn declare(&mut self, line: u64, name: String) {
        self.current = Some(Declaration { line, name, is_reported: false, is_statement: false });
    }

    /// Ends the reach of a declaration that has refused a puzzle.
    pub(in crate::format) fn end(&mut self) {
        self.current.take_if(|it| it.is_reported);
    }

    /// Takes note that a puzzle or a fault has come.
    pub(in crate::format) fn pass_item(&mut self) {
        self.lacks_rules = !std::mem::take(&mut self.is_classic_stated);
        self.paragraph.end();
        self.is_in_its_paragraph = false;
    }

    /// The error for the puzzle on `line`, if a variant is declared.
    pub(in crate::format) fn refuse(&mut self, line: u64) -> Option<ReadError> {
        let declaration = self.current.as_mut()?;
        declaration.is_reported = true;
        Some(ReadError::new(
            line,
            format!("line {} declares {}", declaration.line, refusal(&declaration.name)),
        ))
    }

    /// Applies a declaration that no puzzle has followed to the readings `above` it.
    pub(in crate::format) fn refuse_above<'a>(&mut self, above: impl Iterator<Item = &'a mut Reading>) {
        if !self.is_new() {
            return;
        }
        for reading in above {
            if let Some(error) = reading.as_ref().map(Item::line).ok().and_then(|line| self.refuse(line)) {
                *reading = Err(error);
            }
        }
    }

    /// The error for a declaration that has refused no puzzle.
    pub(in crate::format) fn finish(&mut self) -> Option<ReadError> {
        let Declaration { line, name, .. } = self.current.take().filter(|it| !it.is_reported)?;
        Some(ReadError::new(line, format!("this line declares {}", refusal(&name))))
    }
}
