//! Words, sentences, dates and search terms.

pub mod chunks;
pub mod dates;
pub mod detect;
pub mod numbers;
pub mod sentences;
pub mod table;
pub mod terms;
pub mod words;
