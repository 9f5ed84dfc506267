//! Candidates joined by strong links, in two colours of which exactly one is true.

use crate::technique::prelude::*;

/// A digit has a conjugate pair in at most every house.
pub(super) const MAX_PAIRS: usize = 27;

/// The strong links that colour.
pub(super) struct Graph {
    /// For each digit, the houses where it has two places.
    paired: [Houses; 9],
    /// The bivalue cells that link two digits.
    bivalue: Cells,
    candidates: Candidates,
}

impl Graph {
    /// The conjugate pairs of `digits`, and the two candidates of each cell of `bivalue`.
    pub(super) fn new(position: &Position, digits: Digits, bivalue: Cells) -> Self {
        let mut paired = [Houses::EMPTY; 9];
        for digit in digits {
            paired[digit.index()] =
                conjugate_pairs(position, digit, Houses::ALL).map(|(house, _)| house).collect();
        }
        Self { paired, bivalue, candidates: *position.all_candidates() }
    }

    /// The clusters that hold a conjugate pair of `digit`, and no candidate of `done`.
    pub(super) fn clusters(&self, digit: Digit, done: Cells) -> impl Iterator<Item = Cluster> {
        let mut roots = (self.candidates[digit] & self.paired[digit.index()].cells()) - done;
        std::iter::from_fn(move || {
            let root = Candidate::new(roots.first()?, digit);
            let colours = self.colour(root, |_, _, _| {});
            roots -= colours[0][digit] | colours[1][digit];
            Some(Cluster { root, colours })
        })
    }

    /// Colours all that is linked to `root`, and shows `visit` each link that colours a candidate.
    fn colour(&self, root: Candidate, mut visit: impl FnMut(Candidate, Candidate, Truth)) -> [Candidates; 2] {
        let mut colours = [root.into(), Candidates::EMPTY];
        self.spread(root, 1, &mut colours, &mut visit);
        colours
    }

    fn spread(
        &self,
        from: Candidate,
        colour: usize,
        colours: &mut [Candidates; 2],
        visit: &mut impl FnMut(Candidate, Candidate, Truth),
    ) {
        for (to, truth) in self.partners(from) {
            if !colours[0].contains(to) && !colours[1].contains(to) {
                colours[colour].insert(to);
                visit(from, to, truth);
                self.spread(to, 1 - colour, colours, visit);
            }
        }
    }

    fn partners(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = (Candidate, Truth)> {
        let in_houses = (cell.houses() & self.paired[digit.index()]).iter().filter_map(move |house| {
            let other = ((self.candidates[digit] & house) - cell).first()?;
            Some((Candidate::new(other, digit), Truth::House(digit, house)))
        });
        let other = self.bivalue.contains(cell).then(|| (self.candidates.at(cell) - digit).first()).flatten();
        in_houses.chain(other.map(|other| (Candidate::new(cell, other), Truth::Cell(cell))))
    }

    /// Emits `step`, with the links of `clusters` as its truths. `explain` adds its weak links.
    pub(super) fn emit(
        &self,
        step: Step,
        clusters: &[&Cluster],
        steps: &mut Steps,
        explain: impl FnOnce() -> Explanation,
    ) -> Flow {
        let (mut truths, mut links) = (Vec::new(), Vec::new());
        for cluster in clusters {
            self.colour(cluster.root, |from, to, truth| {
                truths.push(truth);
                links.push(Link::strong(from, to));
            });
        }
        steps.emit_with(step.because(truths), || {
            let explanation = explain();
            links.extend(&explanation.links);
            Explanation { links, ..explanation }
        })
    }
}

/// All the candidates that strong links join to one.
pub(super) struct Cluster {
    root: Candidate,
    pub(super) colours: [Candidates; 2],
}

impl Cluster {
    /// The two colours of a cluster of one digit.
    pub(super) fn cells(&self) -> [Cells; 2] {
        [self.colours[0][self.root.digit], self.colours[1][self.root.digit]]
    }
}

/// Visits each cluster of each digit that may have changed, with the clusters of that digit before it.
pub(super) fn each_cluster(
    position: &Position,
    steps: &mut Steps,
    visit: impl Fn(Digit, &Graph, &Cluster, &[Cluster], &mut Steps) -> Flow,
) -> Flow {
    let graph = Graph::new(position, steps.changed_digits(), Cells::EMPTY);
    let mut earlier = Vec::new();
    for digit in steps.changed_digits() {
        earlier.clear();
        for cluster in graph.clusters(digit, Cells::EMPTY) {
            visit(digit, &graph, &cluster, &earlier, steps)?;
            earlier.push(cluster);
        }
    }
    Flow::Continue(())
}

/// A weak link from one of `from` to one of `to`, if any two see each other.
pub(super) fn sight(digit: Digit, from: Cells, to: Cells) -> Option<Link> {
    from.iter().find_map(|cell| {
        let seen = (to & cell.peers()).first()?;
        Some(Link::weak(Candidate::new(cell, digit), Candidate::new(seen, digit)))
    })
}
