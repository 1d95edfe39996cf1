//! What an engine makes of a statement.

use nightjar_core::{Mention, Statement};
use nightjar_store::FactForm;

/// A statement whose verb is a normalised relation, such as `live_in`. Its mentions are not yet entities.
#[derive(Debug, Clone, PartialEq)]
pub struct Edge {
    pub form: FactForm,
    pub statement: Statement,
}

impl Edge {
    pub(crate) fn mentions(&self) -> impl Iterator<Item = &Mention> {
        [&self.statement.subject].into_iter().chain(&self.statement.object)
    }
}
