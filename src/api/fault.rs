//! The JSON of a step that the verifier refuses.

use crate::engine::StepFault;
use crate::step::{Counterexample, Step};

/// A step that the verifier refuses.
#[derive(serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "StepFault"))]
pub(super) struct FaultJson<'a> {
    #[cfg_attr(test, schemars(extend("enum" = ["unsound", "unjustified", "disputed"])))]
    verdict: &'static str,
    cause: String,
    step: Option<&'a Step>,
    counterexample: Option<&'a Counterexample>,
}

impl<'a> FaultJson<'a> {
    pub(super) fn new(fault: &'a StepFault, step: Option<&'a Step>) -> Self {
        let (verdict, cause) = (fault.as_str(), fault.to_string());
        Self { verdict, cause, step, counterexample: fault.counterexample() }
    }
}
