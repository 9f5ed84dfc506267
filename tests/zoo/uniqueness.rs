use super::{Animal, Puzzles, Removals, animal};
use soundoku::board::{Cell, Cells, Digits, Houses, Position, Uniqueness};
use soundoku::{Steps, search, technique};

pub const ZOO: &[Animal] = &[
    animal("Unique rectangle over four boxes", rectangle_1),
    animal("Unique rectangle 2 whose roof has a further candidate", rectangle_2),
    animal("Unique rectangle 4 whose digit has a third place", rectangle_4),
    animal("Hidden rectangle that checks only the row", hidden_rectangle),
    animal("Avoidable rectangle with a given as a corner", avoidable_rectangle),
    animal("Unique loop of six that ignores the boxes", loop_of_six),
    animal("BUG+1 that counts only one row", |position, slip, found| {
        bug(position, |cell| if slip { cell.row().into() } else { Houses::ALL }, found)
    }),
    animal("BUG+1 that counts every line but no box", |position, slip, found| {
        bug(position, |_| if slip { Houses::LINES } else { Houses::ALL }, found)
    }),
    animal("Type D as published", type_d),
    Animal {
        puzzles: Puzzles::Any,
        ..animal("Unique rectangle on a puzzle with several solutions", unchecked_uniqueness)
    },
    Animal {
        puzzles: Puzzles::PencilMarks,
        ..animal("Avoidable rectangle on a sukaku that forbids the trade", unchecked_marks)
    },
];

/// Each rectangle with a corner in `corners`, as that corner, its row mate, its column mate and
/// its opposite.
fn rectangles(corners: Cells, spans_four_boxes: bool) -> impl Iterator<Item = [Cell; 4]> {
    corners.iter().flat_map(move |p| {
        let is_opposite =
            move |t: &Cell| spans_four_boxes || (p.band() == t.band()) != (p.stack() == t.stack());
        let opposites = (!p.row().cells() - p.col()).iter().filter(is_opposite);
        opposites.map(move |t| {
            [p, Cell::at(p.row().number(), t.col().number()), Cell::at(t.row().number(), p.col().number()), t]
        })
    })
}

/// The rectangles whose first corner has just a pair, which all corners hold.
fn deadly_rectangles(
    position: &Position,
    spans_four_boxes: bool,
) -> impl Iterator<Item = (Digits, [Cell; 4])> {
    let paired = rectangles(position.bivalue_cells(), spans_four_boxes)
        .map(|cells| (position.candidates(cells[0]), cells));
    paired.filter(|(pair, cells)| cells.iter().all(|&cell| pair.is_subset(position.candidates(cell))))
}

fn rectangle_1(position: &Position, slip: bool, found: &mut Removals) {
    for (pair, [_, q, s, t]) in deadly_rectangles(position, slip) {
        if position.candidates_in([q, s]) == pair {
            found.remove(pair, t);
        }
    }
}

fn rectangle_2(position: &Position, slip: bool, found: &mut Removals) {
    for (pair, [_, q, s, t]) in deadly_rectangles(position, false) {
        let [in_s, in_t] = [s, t].map(|roof| position.candidates(roof) - pair);
        if position.candidates(q) == pair && in_s.len() == 1 && in_s.is_subset(in_t) && (slip || in_s == in_t)
        {
            found.remove(in_s, s.peers() & t.peers());
        }
    }
}

fn rectangle_4(position: &Position, slip: bool, found: &mut Removals) {
    for (pair, [_, q, s, t]) in deadly_rectangles(position, false) {
        for digit in pair.filter(|digit| position.places_in(digit, s.row()).len() <= 2 + usize::from(slip)) {
            if position.candidates(q) == pair {
                found.remove(pair - digit, [s, t]);
            }
        }
    }
}

fn hidden_rectangle(position: &Position, slip: bool, found: &mut Removals) {
    for (pair, [.., t]) in deadly_rectangles(position, false) {
        for digit in pair {
            let is_confined = |house| position.places_in(digit, house).len() == 2;
            if is_confined(t.row()) && (slip || is_confined(t.col())) {
                found.remove(pair - digit, t);
            }
        }
    }
}

/// Where `may_trade` holds of three filled corners and an open one, the open one avoids the pattern.
fn avoidable(position: &Position, may_trade: impl Fn(Digits, [Cell; 4]) -> bool, found: &mut Removals) {
    for cells @ [p, q, s, t] in rectangles(position.open_cells(), false) {
        if let [Some(b), Some(also_b), Some(a)] = [q, s, t].map(|cell| position.value(cell))
            && b == also_b
            && may_trade([a, b].into(), cells)
        {
            found.remove(a, p);
        }
    }
}

fn avoidable_rectangle(position: &Position, slip: bool, found: &mut Removals) {
    let placed = position.placed_cells();
    avoidable(
        position,
        |_, [_, q, s, t]| Cells::from([q, s]).is_subset(placed) && (slip || placed.contains(t)),
        found,
    );
}

fn unchecked_marks(position: &Position, slip: bool, found: &mut Removals) {
    let givens = position.puzzle().givens().filled();
    let may_trade = |pair, cells: [Cell; 4]| {
        if slip {
            !givens.intersects(cells.into())
        } else {
            position.puzzle().allows_trade(pair, cells.into())
        }
    };
    avoidable(position, may_trade, found);
}

fn unchecked_uniqueness(position: &Position, slip: bool, found: &mut Removals) {
    if slip || search::count(position.puzzle(), 2).uniqueness() == Uniqueness::Unique {
        rectangle_1(position, false, found);
    }
}

/// Five cells of one pair and a sixth with more, joined by rows and columns in turn.
fn loop_of_six(position: &Position, slip: bool, found: &mut Removals) {
    for start in position.bivalue_cells() {
        let pair = position.candidates(start);
        let bare = position.bivalue_cells().filter(|cell| position.candidates(cell) == pair);
        let mut paths = vec![vec![start]];
        for turn in 0..4 {
            let next = |path: &Vec<Cell>| {
                (bare & if turn % 2 == 0 { path[turn].row() } else { path[turn].col() })
                    - Cells::from_iter(path.clone())
            };
            paths = paths
                .iter()
                .flat_map(|path| next(path).iter().map(|cell| [path.as_slice(), &[cell]].concat()))
                .collect();
        }
        for mut path in paths {
            path.push(Cell::at(path[4].row().number(), start.col().number()));
            let [even, odd] =
                [0, 1].map(|parity| path.iter().copied().skip(parity).step_by(2).collect::<Cells>());
            let houses = if slip { Houses::LINES } else { Houses::ALL };
            let is_trade =
                even.houses() & houses == odd.houses() & houses && (even.houses() & Houses::LINES).len() == 6;
            if is_trade && !even.intersects(odd) && pair.is_subset(position.candidates(path[5])) {
                found.remove(pair, path[5]);
            }
        }
    }
}

/// One cell has three candidates, and in the houses that are `counted` only one of them breaks the BUG.
fn bug(position: &Position, counted: impl Fn(Cell) -> Houses, found: &mut Removals) {
    let Some(cell) = (position.open_cells() - position.bivalue_cells()).single() else { return };
    for extra in position.candidates(cell).filter(|_| position.candidates(cell).len() == 3) {
        let places = |digit, house| {
            position.places_in(digit, house) - if digit == extra { Cells::of(cell) } else { Cells::EMPTY }
        };
        let is_bug =
            |house| position.candidates_in(house).iter().all(|digit| places(digit, house).len() == 2);
        if counted(cell).iter().all(is_bug) {
            found.place(extra, cell);
        }
    }
}

/// The catalog's finders, with their patterns and reasons hidden.
fn type_d(position: &Position, slip: bool, found: &mut Removals) {
    for step in
        Steps::all(technique::named(if slip { "type-d-as-published" } else { "type-d" }).unwrap(), position)
    {
        found.0 |= *step.removed();
        step.placed().iter().for_each(|entry| found.place(entry.digit, entry.cell));
    }
}
