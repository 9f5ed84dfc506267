//! Reading the text of a certificate.

use super::clauses::{Literal, VARIABLES};
use super::counting::{CountingProof, Method, Steps};
use super::{
    Body, Cases, Certificate, CertificateError, ClausalProof, Entry, Example, MAX_LINES, Match, Proof, Trade,
    Witness,
};
use crate::board::{Cells, Digit, Digits, Grid, Position, Puzzle};
use crate::rule::Bindings;
use std::collections::{BTreeMap, BTreeSet};
use std::iter::Peekable;
use std::str::FromStr;

const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_MATCHES: usize = 1_000;

impl FromStr for Certificate {
    type Err = CertificateError;

    fn from_str(text: &str) -> Result<Self, CertificateError> {
        Self::read_until(text.as_bytes(), &|| false)
    }
}

impl Certificate {
    /// Reads a certificate, and often asks `should_stop`.
    pub(crate) fn read_until(bytes: &[u8], should_stop: &dyn Fn() -> bool) -> Result<Self, CertificateError> {
        if bytes.len() > Self::MAX_BYTES || bytes.iter().filter(|&&byte| byte == b'\n').count() > MAX_LINES {
            return Err(CertificateError::TOO_LONG);
        }
        let text = &*encoding_rs::UTF_8.decode(bytes).0;
        let has_end = text.lines().rev().any(|line| line.trim() == "end");
        if !has_end && "soundoku certificate ".starts_with(text.trim_end()) {
            return Err(CertificateError::CutShort);
        }
        let lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()).peekable();
        let mut reader = Reader { lines, should_stop };
        let version = reader.read("`soundoku certificate` and a version", |words| match words {
            ["soundoku", "certificate", version] => version.parse().ok(),
            _ => None,
        })?;
        if !(1..=2).contains(&version) {
            return Err(CertificateError::UnknownVersion { version });
        }
        if !has_end {
            return Err(CertificateError::CutShort);
        }
        let (rule, fingerprint) = reader.read("`rule`, a name and a fingerprint", |words| match words {
            ["rule", name, hash] => Some(((*name).to_owned(), u64::from_str_radix(hash, 16).ok()?)),
            _ => None,
        })?;
        let body = if version == 1 { reader.clausal()? } else { reader.counting()? };
        match reader.lines.next() {
            Some((line, _)) => Err(CertificateError::Malformed { line, expected: "nothing after `end`" }),
            None => Ok(Self { rule, fingerprint, body }),
        }
    }
}

/// What a line should have been.
type Expected = &'static str;

struct Reader<'a, L: Iterator> {
    /// Those that are not blank, each with its number.
    lines: Peekable<L>,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a, L: Iterator<Item = (usize, &'a str)>> Reader<'_, L> {
    fn take<T>(&mut self, parse: impl FnOnce(&[&str]) -> Result<T, Expected>) -> Result<T, CertificateError> {
        let (line, text) = self.lines.next().ok_or(CertificateError::CutShort)?;
        if (self.should_stop)() {
            return Err(CertificateError::Stopped);
        }
        let words = (text.len() <= MAX_LINE_BYTES).then(|| text.split_whitespace().collect::<Vec<_>>());
        let parsed = words.map_or(Err("a line of at most 1 MiB"), |words| parse(&words));
        parsed.map_err(|expected| CertificateError::Malformed { line, expected })
    }

    fn read<T>(
        &mut self,
        expected: Expected,
        parse: impl FnOnce(&[&str]) -> Option<T>,
    ) -> Result<T, CertificateError> {
        self.take(|words| parse(words).ok_or(expected))
    }

    /// Reads up to `end`.
    fn read_cases<P: Default>(
        &mut self,
        add: fn(&mut P, &[&str]) -> Result<(), Expected>,
    ) -> Result<Cases<P>, CertificateError> {
        let mut cases = BTreeMap::new();
        while self.lines.next_if(|(_, text)| text.trim() == "end").is_none() {
            let last = cases.keys().next_back().copied().unwrap_or(0);
            self.take(|words| match (words, cases.values_mut().next_back()) {
                (["case", rest @ ..], _) => {
                    let heading = case_heading(rest).filter(|&(case, _)| case > last);
                    cases.extend([heading.ok_or("`case N` or `case N as M`, in ascending order")?]);
                    Ok(())
                }
                (_, Some(Entry::Own(proof))) => add(proof, words),
                _ => Err("`case`"),
            })?;
        }
        Ok(Cases(cases))
    }

    fn clausal(&mut self) -> Result<Body, CertificateError> {
        let witness = self.read("`witness`, a case and 81 cells", |words| match words {
            ["witness", case, givens] => {
                Some(Witness { case: case.parse().ok()?, givens: givens.parse().ok()? })
            }
            _ => None,
        })?;
        Ok(Body::Clausal(ClausalProof { witness, cases: self.read_cases(add_clause)? }))
    }

    fn counting(&mut self) -> Result<Body, CertificateError> {
        let methods = self.read("`methods`, and `types`, `layouts` or `digits` for each part", |words| {
            let method = |word: &&str| Method::ALL.into_iter().find(|method| method.as_str() == *word);
            words.strip_prefix(&["methods"])?.iter().map(method).collect()
        })?;
        let position = self.read("`witness`, the givens, the values and the candidates", position)?;
        let mut matches = Vec::new();
        while matches.len() < MAX_MATCHES
            && self.lines.peek().is_some_and(|(_, text)| text.trim().starts_with("match"))
        {
            matches.push(
                self.read("`match`, a part, `plain` or `transposed`, and members in hexadecimal", a_match)?,
            );
        }
        let cases = self.read_cases(|steps: &mut Steps, words| {
            steps.push(words.join(" "));
            Ok(())
        })?;
        Ok(Body::Counting(Box::new(CountingProof { methods, witness: Example { position, matches }, cases })))
    }
}

fn case_heading<P: Default>(words: &[&str]) -> Option<(usize, Entry<P>)> {
    match words {
        [case] => Some((case.parse().ok()?, Entry::Own(P::default()))),
        [case, "as", other] => Some((case.parse().ok()?, Entry::As(other.parse().ok()?))),
        _ => None,
    }
}

fn add_clause(proof: &mut Proof, words: &[&str]) -> Result<(), Expected> {
    // Most cases have one line or none, and room for four would treble their memory.
    if let ["trade", changes @ ..] = words {
        proof.trades.reserve_exact(usize::from(proof.trades.is_empty()));
        proof.trades.push(Trade::read(changes).ok_or("a trade's changes, such as r1c1:1>2")?);
        return Ok(());
    }
    let literal = |word: &&str| {
        word.parse().ok().filter(|it: &Literal| *it != 0 && (-VARIABLES..=VARIABLES).contains(it))
    };
    let literals: Option<Vec<_>> = words.iter().map(literal).collect();
    // Repeats would let one lemma take any length of time.
    let literals = literals.filter(|all| all.iter().collect::<BTreeSet<_>>().len() == all.len());
    proof.lemmas.reserve_exact(usize::from(proof.lemmas.is_empty()));
    proof.lemmas.push(literals.ok_or("a lemma's literals, from -891 to 891 and not 0, each once")?);
    Ok(())
}

fn position(words: &[&str]) -> Option<Position> {
    let ["witness", givens, values, marks] = words else { return None };
    let mut position = Position::new(Puzzle::new(givens.parse().ok()?));
    values.parse::<Grid>().ok()?.entries().for_each(|entry| position.place(entry));
    let digits = |marks: &str| marks.bytes().map(Digit::from_ascii).collect::<Option<Digits>>();
    let marks: [Digits; 81] = marks.split(',').map(digits).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Cells::ALL.iter().for_each(|cell| position.keep(cell, marks[cell.index()]));
    Some(position)
}

fn a_match(words: &[&str]) -> Option<Match> {
    let ["match", part, side @ ("plain" | "transposed"), members @ ..] = words else { return None };
    let mut bindings = Bindings::NONE;
    for (var, members) in members.iter().enumerate() {
        bindings.bind((var < 64).then_some(var)?, u128::from_str_radix(members, 16).ok()?);
    }
    let part = part.parse::<usize>().ok()?.checked_sub(1)?;
    Some(Match { part, is_transposed: *side == "transposed", bindings })
}
