//! Finding where a rule matches, and planting its pattern.
//!
//! Nothing here is trusted: each match that the search finds is put to the rule's own
//! [`Shape::holds`](crate::rule::Shape::holds) before it is used.

mod contents;
mod derive;
mod domain;
mod goal;
mod layout;
mod named;
mod plan;
mod plant;
mod regions;
mod search;
mod sizes;
mod step;
mod table;
mod technique;
#[cfg(test)]
pub(crate) mod tests;
mod view;

pub use named::NamedBindings;

use crate::rule::Rule;
use plan::Plan;

impl Rule {
    /// Each part as written, and then transposed if that says something else.
    fn oriented_parts(&self) -> &[Plan] {
        let plans = self.plans.get_or_init(|| {
            let both_ways = self.parts().iter().flat_map(|shape| {
                let transposed = Some(shape.transposed()).filter(|it| !it.says_the_same_as(shape));
                let transposed = transposed.map(|shape| Plan::new(shape, true));
                [Plan::new(shape.clone(), false)].into_iter().chain(transposed)
            });
            Box::new(both_ways.collect::<Vec<Plan>>())
        });
        plans.downcast_ref::<Vec<Plan>>().expect("only the matcher fills this cache")
    }
}
