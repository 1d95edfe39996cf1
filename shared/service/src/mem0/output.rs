//! The shapes in which the versions of mem0's API give a list.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How the first two versions of the API give a list.
#[derive(Debug, Clone, Copy, Default, Deserialize, ToSchema)]
#[schema(as = Mem0OutputFormat)]
pub(super) enum OutputFormat {
    /// Bare.
    #[default]
    #[serde(rename = "v1.0")]
    Bare,
    /// Under `results`.
    #[serde(rename = "v1.1")]
    Wrapped,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Mem0Results)]
pub enum Results<T> {
    Bare(Vec<T>),
    Wrapped { results: Vec<T> },
}

impl OutputFormat {
    pub(super) fn of<T>(self, results: Vec<T>) -> Results<T> {
        match self {
            Self::Bare => Results::Bare(results),
            Self::Wrapped => Results::Wrapped { results },
        }
    }
}
