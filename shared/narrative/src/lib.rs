//! Tells what happened in chats: summaries, episodes, working memory and compaction.
//!
//! Each starts from a [`Segment`], a bounded run of messages with the memories that they gave, and the rest is plain
//! functions of that. No model runs here, so the API can call any of it on a read.
//!
//! A text is made of `points`: the memories that the selector chose, worded for a `voice`, and each `request` of the
//! `exchange` with the assistant. A `choice` of them is a `summary` in the first person, or a `report` in the third.

mod answers;
mod authored;
mod choice;
mod commitments;
pub mod compaction;
mod diary;
mod ending;
pub mod episode;
mod exchange;
mod first_person;
mod mood;
mod points;
mod prose;
mod report;
mod request;
mod segment;
mod sentence;
pub mod summary;
mod topics;
mod voice;
mod working;

pub use episode::{episode_line, recall_episodes};
pub use points::Point;
pub use prose::count_words;
pub use segment::Segment;
pub use topics::Mentioned;
pub use working::{WorkingMemory, working_memory, working_memory_expiry};
