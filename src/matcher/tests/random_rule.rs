//! Random rules, each written around random values that meet its premises in a random position.

use crate::board::{Cells, Digits, HouseKind, Position, Puzzle, Rng};
use crate::rule::{Bindings, Kind, Rule, Shape, Sort, set_bits};

const DECLARATIONS: [(&str, Kind); 11] = [
    ("digits", Kind::Digit),
    ("cells", Kind::Cell),
    ("digitsets", Kind::DigitSet),
    ("cellsets", Kind::CellSet),
    ("houses", Kind::House(None)),
    ("rows", Kind::House(Some(HouseKind::Row))),
    ("cols", Kind::House(Some(HouseKind::Col))),
    ("boxes", Kind::House(Some(HouseKind::Block))),
    ("rowsets", Kind::HouseSet(HouseKind::Row)),
    ("colsets", Kind::HouseSet(HouseKind::Col)),
    ("boxsets", Kind::HouseSet(HouseKind::Block)),
];

/// Each capital stands for a random phrase: a region, digits, a house, a single cell or digit, a size, a number or a unit.
const PREMISES: [&str; 20] = [
    "R in R",
    "R in R",
    "R sees R",
    "R within D",
    "R within D",
    "R has D",
    "R = D",
    "R lacks D",
    "R open",
    "D in H only R",
    "D in H only R",
    "D solved only R",
    "C placed {A}",
    "C given {A}",
    "C solved {A}",
    "same U C C",
    "different U C C",
    "S = S + N",
    "S + S <= S + N",
    "S + 2S >= S + S + N",
];

const STEPS: [&str; 4] =
    ["remove D from R", "remove D from R", "remove D from R\nremove D from R", "place {A} at C"];
/// The regions of the deepest level, and the others.
const FLAT_REGIONS: [&str; 5] = ["L", "L", "L", "L L", "H"];
const OTHER_REGIONS: [&str; 6] = ["grid", "R R", "peers(R)", "places(D R)", "(R and R)", "(R except R)"];

/// A valid position with givens, placed digits and removed candidates.
pub(super) fn random_position(rng: &mut Rng) -> Position {
    let (puzzle, solution) = crate::search::generate(rng);
    let mut position = Position::new(Puzzle::new(*puzzle.givens()));
    let placed = rng.below(20);
    rng.shuffled(solution.entries()).into_iter().take(placed).for_each(|entry| position.place(entry));
    let false_candidates = *position.all_candidates() - solution.by_digit();
    false_candidates.iter().filter(|_| rng.percent(30)).for_each(|candidate| position.remove(candidate));
    position
}

pub(crate) struct Scene {
    pub(crate) rule: Rule,
    pub(crate) position: Position,
    /// A match of each of the rule's parts.
    pub(crate) bindings: Bindings,
}

impl Scene {
    /// A rule with two or three variables, whose sets of cells have at most two.
    pub(super) fn small(rng: &mut Rng) -> Self {
        let variables = 2 + rng.below(2);
        Writer::new(variables, 2, rng).scene(2, false)
    }

    pub(crate) fn large(rng: &mut Rng, has_parts: bool) -> Self {
        let variables = 3 + rng.below(if has_parts { 2 } else { 5 });
        Writer::new(variables, 4, rng).scene(2 * variables, has_parts)
    }
}

struct Writer<'a> {
    rng: &'a mut Rng,
    position: Position,
    kinds: Vec<Kind>,
    bindings: Bindings,
    statements: String,
}

impl<'a> Writer<'a> {
    fn new(variables: usize, most_members: usize, rng: &'a mut Rng) -> Self {
        let position = random_position(rng);
        let (mut kinds, mut bindings, mut statements, mut more) =
            (Vec::new(), Bindings::NONE, String::new(), String::new());
        let near = rng.pick(Cells::ALL).unwrap().peers();
        for var in 0..variables {
            let choices = if rng.percent(50) { 5 } else { DECLARATIONS.len() };
            let (word, kind) = DECLARATIONS[if var == 0 { 2 * rng.below(2) } else { rng.below(choices) }];
            let pool = match kind.sort() {
                Sort::Cells if kind.is_set() => (near & position.open_cells()).bits(),
                Sort::Cells => if rng.percent(85) { position.open_cells() } else { near }.bits(),
                Sort::Digits => Digits::ALL.bits().into(),
                Sort::Houses => kind.universe(),
            };
            let size = if kind.is_set() { rng.below(most_members + 1) } else { 1 };
            let members = rng.shuffled(set_bits(pool)).into_iter().take(size);
            bindings.bind(var, members.map(|index| 1_u128 << index).sum());
            statements += &format!("{word} v{var}\n");
            for other in (0..var).filter(|&other| Kind::sort(kinds[other]) == kind.sort()) {
                if bindings.members(var) & bindings.members(other) != 0 || rng.percent(20) {
                    more += &format!("may overlap v{other} v{var}\n");
                }
            }
            if kind == Kind::CellSet {
                more += &format!("|v{var}| <= {most_members}\n");
            }
            kinds.push(kind);
        }
        Self { rng, position, kinds, bindings, statements: statements + &more }
    }

    fn scene(mut self, premises: usize, has_parts: bool) -> Scene {
        let mut stated = 0;
        for _ in 0..40 * premises {
            let template = self.rng.pick(PREMISES).unwrap();
            let premise = self.fill(template, 2);
            let more = format!("{}{premise}\n", self.statements);
            if stated < premises && self.is_match(&format!("rule r\n{more}impossible")) {
                (self.statements, stated) = (more, stated + 1);
            }
        }
        let step = self.rng.pick(STEPS).unwrap();
        let (step, options) = (self.fill(step, 2), self.fill("one of D at R, D at R", 1));
        let body = &self.statements;
        let text = match has_parts {
            true => format!("rule r\npart a\n{body}{options}\npart b\n{body}known {options}\n{step}"),
            false => format!("rule r\n{body}{step}"),
        };
        if !self.is_match(&text) {
            let most_members = if premises == 2 { 2 } else { 4 };
            return Self::new(self.kinds.len(), most_members, self.rng).scene(premises, has_parts);
        }
        Scene { rule: text.parse().unwrap(), position: self.position, bindings: self.bindings }
    }

    fn is_match(&self, text: &str) -> bool {
        let holds = |shape: &Shape| shape.holds(&self.bindings, &self.position, &|_| true);
        text.parse().is_ok_and(|rule: Rule| rule.parts().iter().all(holds))
    }

    fn fill(&mut self, template: &str, depth: usize) -> String {
        let mut text = String::new();
        for letter in template.chars() {
            text += &match letter {
                'R' => {
                    let all = [&FLAT_REGIONS[..], if depth == 0 { &[] } else { &OTHER_REGIONS }].concat();
                    let template = all[self.rng.below(all.len())];
                    self.fill(template, depth.saturating_sub(1))
                }
                'D' => self.fill_one_of(&["{E}", "{E}", "{E E}", "{E E E}"]),
                'H' => self.fill_one_of(&["G", "G", "G", "row(C)", "col(C)", "box(C)"]),
                'S' => self.fill_one_of(&["|T|", "|T|", "|T|", "|(R)|", "N"]),
                'N' => self.rng.below(3).to_string(),
                'U' => self.fill_one_of(&["row", "col", "box", "band", "stack"]),
                'A' => self.name(|kind| kind == Kind::Digit),
                'C' => self.name(|kind| kind == Kind::Cell),
                'E' => self.name(|kind| kind.sort() == Sort::Digits),
                'G' => self.name(|kind| kind.sort() == Sort::Houses),
                'L' => self.name(|kind| kind.sort() != Sort::Digits),
                'T' => self.name(Kind::is_set),
                other => other.to_string(),
            };
        }
        text
    }

    fn fill_one_of(&mut self, templates: &[&str]) -> String {
        let template = *self.rng.pick(templates).unwrap();
        self.fill(template, 1)
    }

    /// A variable that `fits`, or else a sign that makes the statement an error.
    fn name(&mut self, fits: impl Fn(Kind) -> bool) -> String {
        let fitting: Vec<usize> = (0..self.kinds.len()).filter(|&var| fits(self.kinds[var])).collect();
        self.rng.pick(fitting).map_or("?".to_owned(), |var| format!("v{var}"))
    }
}
