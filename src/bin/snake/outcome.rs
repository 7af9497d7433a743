//! How a command ended, and how its errors are shown.

use crate::catalog::diagnostic::Refusal;
use crate::os::streams::tell;
use crate::text::printable;

/// How a command ended, as its exit code. Of several, the highest wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// It did its job.
    Done = 0,
    /// The answer is no.
    No = 1,
    /// It could not do its job.
    Failed = 2,
}

impl Outcome {
    pub fn no_if(answer_is_no: bool) -> Self {
        if answer_is_no { Self::No } else { Self::Done }
    }

    /// Shows `error` on standard error.
    pub fn report(error: anyhow::Error) -> Self {
        match error.downcast_ref::<Refusal>() {
            Some(refusal) => tell(refusal),
            None => tell(format_args!("error: {}", printable(&format!("{error:#}")))),
        }
        Self::Failed
    }
}
