//! Keeps apart the people of a file whose names do not.

use std::collections::HashMap;

/// Stands in for a name that the file leaves blank. A human with no name would be taken for the user.
pub(crate) const UNKNOWN_SPEAKER: &str = "Unknown speaker";

/// The id of the first person who had each name. Case is ignored, as it is when the user's name is looked for.
#[derive(Default)]
pub(crate) struct People(HashMap<String, String>);

impl People {
    /// Whether a person with another id has had this name already.
    pub(crate) fn is_taken(&mut self, name: &str, id: &str) -> bool {
        self.0.entry(name.trim().to_lowercase()).or_insert_with(|| id.to_owned()) != id
    }
}

/// The name of someone who shares it, with their handle or id after it.
pub(crate) fn qualified(name: &str, handle: &str) -> String {
    format!("{} ({handle:.40})", name.trim())
}
