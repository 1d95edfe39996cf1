//! Cleans the short texts that identify something: ids, and the names of speakers, agents and conversations.

use crate::{
    Limits,
    decode::{is_invisible, normalize_text},
    error::{ParseError, Result, quoted},
};

impl Limits {
    /// Cleans an id or a name, and holds it to the limit. `None` if it is blank.
    pub(crate) fn label(self, label: Option<String>, what: &str) -> Result<Option<String>> {
        let Some(label) = label.map(normalize_text) else { return Ok(None) };
        let (label, limit) = (label.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)), self.max_name_chars);
        if label.chars().count() > limit {
            let cause = format!("the {what} {} is longer than the limit of {limit} characters", quoted(label));
            return Err(ParseError::invalid(cause));
        }
        Ok((!label.is_empty()).then(|| label.to_owned()))
    }
}
