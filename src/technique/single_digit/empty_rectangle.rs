//! The empty rectangle and its dual form.

use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "empty-rectangle",
    hodoku: &["0402"],
    most_truths: 2,
    pattern: "In a box a digit lies in one row and one column, and not in one of them alone. A column outside \
        the box has two places for it: one in that row, and a far one in another band. Or the other way round.",
    why: "The far place takes the digit, or else the box has it in its column. So the cell in that column \
        and the far place's row cannot.",
    find,
    plant: from_rules!("empty-rectangle"),
    ..Entry::DEFAULTS
};

pub(crate) const DUAL: Entry = Entry {
    id: "dual-empty-rectangle",
    hodoku: &["0405"],
    most_truths: 3,
    pattern: "Two empty rectangles share their box, and remove different candidates.",
    why: "Each empty rectangle holds on its own.",
    find: find_dual,
    plant: Some(plant_dual),
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    each_box(position, steps, |rectangles, steps| {
        rectangles
            .iter()
            .try_for_each(|one| steps.emit_with(one.add_to(Step::default()), || one.explain(position)))
    })
}

fn find_dual(position: &Position, steps: &mut Steps) -> Flow {
    each_box(position, steps, |rectangles, steps| {
        for (index, one) in rectangles.iter().enumerate() {
            for twin in rectangles[..index].iter().filter(|twin| twin.target() != one.target()) {
                steps.emit_with(one.add_to(twin.add_to(Step::default())), || {
                    super::joined(twin.explain(position), one.explain(position))
                })?;
            }
        }
        Flow::Continue(())
    })
}

/// Visits the empty rectangles that remove something, box by box.
fn each_box(
    position: &Position,
    steps: &mut Steps,
    visit: impl Fn(&[Rectangle], &mut Steps) -> Flow,
) -> Flow {
    let mut rectangles = Vec::new();
    for digit in steps.changed_digits() {
        let places = position.places(digit);
        for block in Houses::BLOCKS {
            rectangles.clear();
            for hinge in hinges(places & block) {
                for along in [HouseKind::Row, HouseKind::Col] {
                    let rectangle = |near: Cell| {
                        let far = ((places & near.house(across(along))) - near).single()?;
                        Some(Rectangle { digit, hinge, along, near, far })
                    };
                    let all = ((places & hinge.house(along)) - block).iter().filter_map(rectangle);
                    rectangles.extend(all.filter(|rectangle| (places - block).contains(rectangle.target())));
                }
            }
            visit(&rectangles, steps)?;
        }
    }
    Flow::Continue(())
}

/// The cells whose row and column hold all of `in_box` together, while neither does alone.
fn hinges(in_box: Cells) -> Cells {
    let Some(first) = in_box.first() else { return Cells::EMPTY };
    let hinge = |line: House, kind: HouseKind| {
        let rest = in_box - line;
        let Some(other) = rest.first().map(|cell| cell.house(kind).cells()) else { return Cells::EMPTY };
        if rest.is_subset(other) && !in_box.is_subset(other) { other & line } else { Cells::EMPTY }
    };
    hinge(first.row(), HouseKind::Col) | hinge(first.col(), HouseKind::Row)
}

fn across(line: HouseKind) -> HouseKind {
    if line == HouseKind::Row { HouseKind::Col } else { HouseKind::Row }
}

/// The box's places lie in the two lines of `hinge`. Its line of kind `along` also holds `near`,
/// which pairs with `far` in a line across.
struct Rectangle {
    digit: Digit,
    hinge: Cell,
    along: HouseKind,
    near: Cell,
    far: Cell,
}

impl Rectangle {
    fn target(&self) -> Cell {
        let [row, col] =
            if self.along == HouseKind::Row { [self.far, self.hinge] } else { [self.hinge, self.far] };
        Cell::at(row.row().number(), col.col().number())
    }

    fn pair_line(&self) -> House {
        self.near.house(across(self.along))
    }

    fn add_to(&self, step: Step) -> Step {
        step.and_remove(self.digit, self.target())
            .because_houses(self.digit, [self.hinge.block(), self.pair_line()])
    }

    fn explain(&self, position: &Position) -> Explanation {
        let Self { digit, hinge, along, near, far } = *self;
        let in_box = position.places_in(digit, hinge.block());
        let [seen, rest] =
            [in_box & hinge.house(along), in_box - hinge.house(along)].map(|cells| Node { digit, cells });
        let text = format!(
            "In {}, {digit} is at {far} or {near}. If it is at {near}, {} has it in {}.",
            self.pair_line().in_words(),
            hinge.block().in_words(),
            hinge.house(across(along)).in_words()
        );
        let [near, far] = [near, far].map(|cell| Candidate::new(cell, digit));
        let links = vec![Link::strong(far, near), Link::weak(near, seen), Link::strong(seen, rest)];
        Explanation { links, ..text.into() }
    }
}

/// One box, with a rectangle along its row and one along its column.
fn plant_dual(rng: &mut Rng) -> Option<Pattern> {
    let (digit, hinge) = (Digit::from_index(0), Cell::at(0, 0));
    let cross = hinge.row().cells() | hinge.col();
    let mut pattern =
        Pattern::new().only(digit, hinge.block(), cross).has(digit, [Cell::at(0, 1), Cell::at(1, 0)]);
    let crossing = Cell::at(3 + rng.below(6), 3 + rng.below(6));
    for along in [HouseKind::Row, HouseKind::Col] {
        // In a dual, the near place of each rectangle is the target of the other.
        let pair_line = crossing.house(across(along));
        let near = (pair_line.cells() & hinge.house(along)).first()?;
        let target = Rectangle { digit, hinge, along, near, far: crossing }.target();
        pattern = pattern
            .has(digit, [near, crossing])
            .only(digit, pair_line, [near, crossing])
            .removes(digit, target);
    }
    Some(pattern)
}
