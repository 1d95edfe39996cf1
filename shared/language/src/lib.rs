//! Words, sentences, dates and search terms.

pub mod chunks;
pub mod dates;
pub mod detect;
pub mod numbers;
mod patterns;
pub mod quoting;
pub mod reminders;
pub mod sentences;
pub mod table;
pub mod terms;
pub mod words;
