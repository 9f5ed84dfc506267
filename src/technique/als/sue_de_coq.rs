//! Sue de Coq, with its extended forms.

use super::set::{Set, each_subset, size};
use crate::technique::chain::Shortlist;
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "sue-de-coq",
    name: "Sue de Coq",
    aliases: &["two-sector-disjoint-subsets"],
    hodoku: &["1101"],
    // A line and a box.
    most_truths: 15,
    pattern: "Two or three cells where a line crosses a box have at least two digits more than cells. Further \
              cells of the line and of the box, which share none of those digits, make up the difference, \
              with one more cell for each new digit that they bring.",
    why: "Each digit fits at most once into the line's part or the box's, and there are only as many digits \
          as cells. So each is used, and leaves the rest of its house.",
    find,
    plant: Some(plant),
    ..Entry::DEFAULTS
};

/// The cells that join the core from one house.
#[derive(Clone, Copy)]
struct Wing {
    house: House,
    set: Set,
    /// How many of the core's digits the wing uses up.
    absorbs: usize,
}

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let mut shortlist = Shortlist::new(steps);
    let (mut in_line, mut in_block) = (Vec::new(), Vec::new());
    for block in Houses::BLOCKS {
        for line in block.cells().houses() & Houses::LINES {
            let crossing = position.all_candidates().cells() & line & block;
            let is_core = |cells, digits| cells >= 2 && size(digits) >= cells + 2;
            each_subset(position, crossing, is_core, |core| {
                let surplus = size(core.digits) - core.cells.len();
                if !(list_wings(position, core, surplus, line, &mut in_line)
                    && list_wings(position, core, surplus, block, &mut in_block))
                {
                    return;
                }
                for &one in &in_line {
                    let fits = |other: &&Wing| {
                        one.absorbs + other.absorbs == surplus
                            && !(one.set.digits & other.set.digits).intersects(core.digits)
                            && !one.set.cells.intersects(other.set.cells)
                    };
                    for &other in in_block.iter().filter(fits) {
                        gather(position, core, [one, other], &mut shortlist);
                    }
                }
            });
        }
    }
    shortlist.emit(steps, |&(core, wings)| {
        let [one, other] = wings.map(|Wing { house, set, .. }| {
            format!("{} {{{}}} in {}", set.cells, set.digits, house.in_words())
        });
        format!("{} {{{}}}, with {one} and {other}, must use all their digits.", core.cells, core.digits)
            .into()
    })
}

/// Fills `wings` with those of `house` that leave some of the surplus to the other. False if there is none.
fn list_wings(position: &Position, core: Set, surplus: usize, house: House, wings: &mut Vec<Wing>) -> bool {
    wings.clear();
    let absorbs = |cells: usize, digits: Digits| cells.saturating_sub(size(digits - core.digits));
    let is_wing = |cells, digits: Digits| {
        (1..surplus).contains(&absorbs(cells, digits))
            && size(core.digits - digits) >= surplus - absorbs(cells, digits)
    };
    each_subset(position, (position.all_candidates().cells() & house) - core.cells, is_wing, |set| {
        wings.push(Wing { house, set, absorbs: absorbs(set.cells.len(), set.digits) });
    });
    !wings.is_empty()
}

fn gather(position: &Position, core: Set, wings: [Wing; 2], shortlist: &mut Shortlist<(Set, [Wing; 2])>) {
    let removed = removals(core, wings) & *position.all_candidates();
    if !removed.is_subset(shortlist.reached()) {
        let cells = core.cells | wings[0].set.cells | wings[1].set.cells;
        shortlist.push(Step::remove_all(removed).because_cells(cells), (core, wings));
    }
}

fn removals(core: Set, [one, other]: [Wing; 2]) -> Candidates {
    let from = |wing: Wing, other: Wing| {
        let digits = wing.set.digits | (core.digits - other.set.digits);
        Candidates::new(digits, wing.house.cells() - core.cells - wing.set.cells)
    };
    from(one, other) | from(other, one)
}

fn plant(rng: &mut Rng) -> Option<Pattern> {
    let (line, block) = (House::row(0), House::block(0));
    let mut unused = Digits::ALL.iter();
    let mut fresh = |count: usize| unused.by_ref().take(count).collect::<Digits>();
    let core_size = 2 + rng.below(2);
    let cells: Cells = (line.cells() & block).iter().take(core_size).collect();
    let mut core = Set { cells, digits: fresh(core_size - 2) };
    let mut pattern = Pattern::new();
    let shared = Digit::from_index(8);
    let wings = [(line, block), (block, line)].map(|(house, other)| {
        let (absorbs, has_extra) = (1 + rng.below(2), rng.percent(30));
        let mut digits = fresh(absorbs + 1);
        core.digits |= digits;
        if has_extra {
            digits.insert(shared);
        }
        let cells = rng.shuffled(house.cells() - other).into_iter().take(digits.len() - 1).collect();
        Wing { house, set: Set { cells, digits }, absorbs }
    });
    for Set { cells, digits } in [core, wings[0].set, wings[1].set] {
        pattern = pattern.exactly(digits, cells);
    }
    let removed = removals(core, wings);
    Some(removed.digits().iter().fold(pattern, |pattern, digit| pattern.removes(digit, removed[digit])))
}
