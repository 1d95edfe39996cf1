//! The user model, procedures and core blocks. Nothing here does I/O.
//!
//! At ingest, [`signs`] notes what each of the owner's memories says about them, and the store keeps each sign beside
//! its memory. Cues stand in where there is no memory: for other languages, and for requests that recur. Nothing else
//! is stored: on each read the [`UserModel`] and the [`procedures`] are worked out from the signs whose memories are
//! still current. So a change, a deletion, an edit or a late arrival needs no repair.

pub mod blocks;
mod cues;
mod evidence;
mod hours;
mod instruction;
mod model;
pub mod procedures;
mod settings;
pub mod signs;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use cues::asks_for_everything;
pub use evidence::Evidence;
pub use hours::active_hours;
pub use model::{Trait, TraitSource, UserModel};
pub use settings::{Level, ProfilePatch, Settings};

/// A value that a caller gave cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{field}` {rule}")]
pub struct Invalid {
    field: &'static str,
    rule: String,
}

impl Invalid {
    fn unless(holds: bool, field: &'static str, rule: impl Into<String>) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self { field, rule: rule.into() }) }
    }

    /// The text without secrets and outer white space, if it has from one to `most` characters.
    fn trimmed(field: &'static str, text: &str, most: usize) -> Result<String, Self> {
        let length = text.trim().chars().count();
        Self::unless(
            (1..=most).contains(&length),
            field,
            format!("has {length} characters, and must have 1 to {most}"),
        )?;
        Ok(nightjar_transcript::redact(text.trim()).into_owned())
    }
}
