//! WXYZ-wing.

use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "wxyz-wing",
    name: "WXYZ-wing",
    aliases: &["bent-quad"],
    most_truths: 4,
    pattern: "A pivot and three wings that see it hold four digits in all, and two or more each. For each digit \
        but z, the cells among them that have it all see each other.",
    why: "The other three digits fill at most three of the four cells, so one is z. No cell that sees every z \
        among them is z.",
    find,
    plant: Some(plant),
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let small: Cells = (2..=4).map(|count| position.cells_with(count)).collect();
    let changed = steps.changed_cells();
    // Those of `cells` that leave `digits` at four or fewer.
    let fitting =
        |cells: Cells, digits: Digits| cells.filter(|cell| (position.candidates(cell) | digits).len() <= 4);
    for pivot in small {
        let firsts = fitting(small & pivot.peers(), position.candidates(pivot));
        // Only a change in the four cells makes a new wing, since targets are only ever lost.
        if !changed.intersects(firsts | pivot) {
            continue;
        }
        for p in firsts {
            let digits = position.candidates(pivot) | position.candidates(p);
            let seconds = fitting(firsts.after(p), digits);
            for q in seconds {
                for r in fitting(seconds.after(q), digits | position.candidates(q)) {
                    try_wing(position, pivot, [pivot, p, q, r].into(), steps)?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn try_wing(position: &Position, pivot: Cell, cells: Cells, steps: &mut Steps) -> Flow {
    let digits = position.candidates_in(cells);
    let repeatable: Digits = cells
        .iter()
        .map(|cell| position.candidates(cell) & position.candidates_in(cells - cell.peers() - cell))
        .collect();
    let Some(z) = repeatable.single().filter(|_| digits.len() == 4) else { return Flow::Continue(()) };
    let holders = cells & position.places(z);
    let targets = position.places(z) & holders.common_peers();
    if targets.is_empty() {
        return Flow::Continue(());
    }
    steps.emit_with(Step::remove(z, targets).because_cells(cells), || {
        let others = digits - z;
        let text = format!("Each of {{{others}}} fills at most one of {cells}, so one of {holders} is {z}.");
        Explanation { links: links(position, pivot, cells, others), ..text.into() }
    })
}

/// The weak links that keep each of `digits` to one of `cells`, from the pivot where it has the digit.
fn links(position: &Position, pivot: Cell, cells: Cells, digits: Digits) -> Vec<Link> {
    let link = |digit: Digit| {
        let holders = cells & position.places(digit);
        let from = if holders.contains(pivot) { pivot } else { holders.first()? };
        let to = Node { digit, cells: holders - from };
        (!to.cells.is_empty()).then(|| Link::weak(Candidate::new(from, digit), to))
    };
    digits.iter().filter_map(link).collect()
}

/// One wing in the pivot's row and two in its box, or the other way round.
fn plant(rng: &mut Rng) -> Option<Pattern> {
    let [w, x, y, z] = first_digits();
    let pivot = Cell::at(0, 0);
    let mut sides = [pivot.row().cells() - pivot.block(), pivot.block().cells() - pivot.row()];
    rng.shuffle(&mut sides);
    let lone = rng.pick(sides[0])?;
    let p = rng.pick(sides[1])?;
    let q = rng.pick(sides[1] - p)?;
    let wing = Pattern::new().exactly([w, z], lone).has([w, x], pivot).has([x, y], q).has([y, z], p);
    let wing = wing.within([w, x, y, z], pivot).within([x, y, z], [p, q]);
    Some(wing.removes(z, Cells::from([pivot, lone, p, q]).common_peers()))
}
