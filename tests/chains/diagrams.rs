//! Patterns drawn on an empty grid, and their near misses.

use super::{checked_steps, drawn};
use soundoku::Step;

fn summaries(id: &str, cells: &str) -> Vec<String> {
    checked_steps(id, &drawn(cells)).iter().map(Step::summary).collect()
}

#[test]
fn a_remote_pair_needs_four_cells() {
    assert_eq!(summaries("remote-pair", "r1c1=12 r1c5=12 r5c5=12 r5c9=12"), ["r1c9,r5c1<>1, r1c9,r5c1<>2"]);
    assert_eq!(summaries("remote-pair", "r1c1=12 r1c5=12 r5c5=12 r9c9=12"), [""; 0]);
}

#[test]
fn a_sue_de_coq_clears_its_line_and_its_box() {
    assert_eq!(
        summaries("sue-de-coq", "r1c1=1234 r1c2=1234 r1c5=12 r2c1=34"),
        ["r1c346789<>1, r1c346789<>2, r1c3,r2c23,r3c123<>3, r1c3,r2c23,r3c123<>4"]
    );
    assert_eq!(summaries("sue-de-coq", "r1c1=1234 r1c2=1234 r1c5=12 r2c1=23"), [""; 0]);
}

#[test]
fn both_wings_of_a_sue_de_coq_may_bring_the_same_new_digit() {
    let steps = summaries("sue-de-coq", "r1c1=1234 r1c2=1234 r1c5=19 r1c6=29 r2c1=39 r2c2=49");
    assert!(steps[0].ends_with("r1c34789,r2c3,r3c123<>9"), "{steps:?}");
}

#[test]
fn doubly_linked_sets_lock_their_other_digits() {
    let steps = summaries("als-xz", "r1c1=13 r1c2=23 r2c3=12");
    assert_eq!(steps, ["r1c3,r2c12,r3c123<>1, r1c3,r2c12,r3c123<>2, r1c3456789,r2c12,r3c123<>3"]);
}

/// Without its 1, the set in row 1 takes both 2 and 3 from r2c1, which leaves 4.
#[test]
fn a_chain_may_leave_a_set_through_a_cell_outside_its_house() {
    let cells = "r1c2=235 r1c3=235 r1c9=15 r2c1=234 r8c1=14";
    assert_eq!(summaries("als-aic", cells), ["r1c1,r8c9<>1"]);
    assert_eq!(summaries("grouped-aic", cells), [""; 0]);
}
