//! Checking a certificate, with no solver.

use super::prove::count_of_cases;
use super::{Control, Status};
use crate::certificate::{Certificate, CertificateError};
use crate::format::printable;
use crate::rule::Rule;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The options of [`recheck`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RecheckOptions {
    /// The time for each certificate, after which its verdict is unknown [default: 600].
    #[cfg_attr(feature = "cli", arg(long, value_name = "S", value_parser = crate::control::seconds))]
    pub seconds: Option<f64>,
}

/// Whether a certificate proves its rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum RecheckVerdict {
    /// The certificate proves the rule.
    Valid,
    /// The certificate is missing, malformed, false or of another rule.
    Invalid,
    /// The check was stopped, or met a limit.
    Unknown,
}

impl RecheckVerdict {
    /// The verdict's word in the JSON.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Invalid => "invalid",
            Self::Unknown => "unknown",
        }
    }
}

/// The verdict on a certificate. It prints with its cause.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RecheckReport {
    /// The rule's name.
    pub rule: String,
    /// The rule's file. A front end that has one fills this in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The verdict.
    pub verdict: RecheckVerdict,
    /// Why the verdict is not `valid`.
    pub cause: Option<String>,
    /// The number of cases of a valid certificate.
    pub cases: Option<usize>,
}

impl RecheckReport {
    /// The `invalid` report for a certificate whose file could not be read.
    pub fn unreadable(rule: &Rule, cause: String) -> Self {
        let rule = rule.name().to_owned();
        Self { rule, file: None, verdict: RecheckVerdict::Invalid, cause: Some(cause), cases: None }
    }

    /// The exit status for this verdict.
    pub const fn status(&self) -> Status {
        match self.verdict {
            RecheckVerdict::Valid => Status::Good,
            RecheckVerdict::Invalid => Status::Wrong,
            RecheckVerdict::Unknown => Status::NoAnswer,
        }
    }
}

impl fmt::Display for RecheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = self.verdict.as_str();
        match self.cases {
            Some(cases) => write!(f, "{verdict} ({})", count_of_cases(cases)),
            None => write!(f, "{verdict}: {}", printable(self.cause.as_deref().unwrap_or_default())),
        }
    }
}

/// Checks that `certificate`, the contents of a `.cert` file, proves `rule`.
///
/// ```
/// use soundoku::api::{self, Control, RecheckOptions, RecheckVerdict};
///
/// let rule = include_str!("../../../proofs/type-a.rule").parse()?;
/// let certificate = include_str!("../../../proofs/type-a.cert");
/// let report = api::recheck(&rule, certificate, &RecheckOptions::default(), &Control::new());
/// assert_eq!(report.verdict, RecheckVerdict::Valid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn recheck(
    rule: &Rule,
    certificate: impl AsRef<[u8]>,
    options: &RecheckOptions,
    control: &Control,
) -> RecheckReport {
    let control = control.within_seconds(options.seconds.unwrap_or(600.0));
    let should_stop = || control.should_stop();
    let checked = Certificate::read_until(certificate.as_ref(), &should_stop)
        .and_then(|certificate| certificate.check_until(rule, &should_stop).map(|()| certificate.cases()));
    let verdict = match &checked {
        Ok(_) => RecheckVerdict::Valid,
        Err(CertificateError::Stopped | CertificateError::Limit { .. }) => RecheckVerdict::Unknown,
        Err(_) => RecheckVerdict::Invalid,
    };
    let (cause, cases) = (checked.as_ref().err().map(ToString::to_string), checked.ok());
    RecheckReport { rule: rule.name().to_owned(), file: None, verdict, cause, cases }
}
