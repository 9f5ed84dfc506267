//! Which lines of a post belong to one claim.

use super::claim_text::ClaimText;
use crate::notation::chain::label;
use crate::notation::token::{Kind, Token, tokens};
use crate::notation::{CellSpelling, Claim, Statement};
use crate::transcript::Line;

/// Gathers lines into claims.
#[derive(Default)]
pub(super) struct Grouper {
    claim: ClaimText,
    expects: Expected,
    /// The last token so far.
    last: Option<Kind>,
}

/// What may join the claim.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Expected {
    #[default]
    Nothing,
    /// It is a label so far.
    Chain,
    /// It has chains and no conclusion.
    MoreCases,
    /// It is statements, which are cases if `=>` follows and conclusions if not.
    MoreStatements,
    /// It is a sentence and its conclusions.
    Branches,
}

impl Grouper {
    /// Takes the next line, and gives the claim that it ends, if any. Prose ends one, and a blank line does not.
    pub(super) fn push(&mut self, line: &Line, statement: &Statement) -> Option<ClaimText> {
        let tokens = tokens(&line.text, CellSpelling::Standard);
        let (first, last) = (tokens.first()?.kind, tokens.last()?.kind);
        let arrow = tokens.iter().position(|token| token.kind == Kind::Therefore);
        let is_rule = tokens.iter().all(|token| token.kind == Kind::Or || token.is_sign("|-_"));
        if is_rule && matches!(self.expects, Expected::MoreCases | Expected::MoreStatements) {
            return None;
        }
        if !statement.names_cell && first != Kind::Therefore {
            let finished = self.finish();
            // A heading such as `UR(12) with guardians` decides how the chain below is read.
            if tokens.iter().any(|token| token.kind == Kind::Word) && label::is_label(&tokens) {
                self.claim.push(line, '\n', false);
                self.expects = Expected::Chain;
            }
            return finished;
        }
        let own = Claim::read(&line.text, CellSpelling::Standard);
        let is_chain = own.chains().is_some();
        let is_bare = own.reasoning.is_ok() && !is_chain;
        let is_case = is_lone_node(&tokens) || !is_bare && !label::is_label(&tokens);
        let is_wrapped = Claim::wraps(self.last, Some(first))
            || self.expects == Expected::MoreCases && first == Kind::Sign('-') && !is_bare;
        let is_statements = statement.is_sequence;
        let joins = match self.expects {
            Expected::Nothing => Claim::wraps(self.last, None) || is_wrapped && !statement.names_cell,
            Expected::Chain => {
                is_wrapped
                    || is_chain
                    || arrow.is_none() && is_case
                    || is_statements && self.claim.names_cell()
            }
            Expected::MoreStatements => is_wrapped || is_statements,
            Expected::MoreCases => is_wrapped || is_case || is_statements,
            Expected::Branches => arrow.is_none() && (first == Kind::Sign('|') || is_case || is_statements),
        };
        let finished = if joins { None } else { self.finish() };
        let separator = if is_wrapped && first == Kind::Sign('-') { ' ' } else { '\n' };
        self.claim.push(line, separator, statement.names_cell);
        self.last = Some(last);
        let heads_branches = arrow.is_some_and(|at| at > 0 && label::is_plain(&tokens[..at]));
        self.expects = match self.expects {
            Expected::Branches => Expected::Branches,
            Expected::MoreCases if arrow.is_none() => Expected::MoreCases,
            Expected::Nothing | Expected::Chain
                if heads_branches && !label::is_numbering(&tokens[..arrow?]) =>
            {
                Expected::Branches
            }
            Expected::Nothing if joins => Expected::Nothing,
            _ if arrow.is_some() => Expected::Nothing,
            _ if is_case => Expected::MoreCases,
            _ if is_statements => Expected::MoreStatements,
            _ if is_bare => Expected::Nothing,
            _ => Expected::Chain,
        };
        finished
    }

    /// Ends the claim. Lines that name no cell are none.
    pub(super) fn finish(&mut self) -> Option<ClaimText> {
        Some(std::mem::take(self).claim).filter(ClaimText::names_cell)
    }
}

/// `(7)r8c3`, a case that needs no link.
fn is_lone_node(tokens: &[Token]) -> bool {
    let unbracketed: Vec<&Token> = tokens.iter().filter(|it| !it.is_sign("()")).take(3).collect();
    matches!(unbracketed[..], [digits, cells] if digits.is_number() && cells.is_cells())
}
