//! Tells what happened in chats: summaries, episodes, working memory and compaction.
//!
//! Each starts from a [`Stretch`], a bounded run of messages with the memories that they gave, and the rest is plain
//! functions of that. No model runs here, so the API can call any of it on a read.

pub mod compaction;
mod cues;
mod diary;
pub mod episode;
mod first_person;
mod mood;
mod points;
mod prose;
mod stretch;
pub mod summary;
mod topics;
mod working;

pub use episode::{episode_line, recall_episodes};
pub use points::Point;
pub use prose::count_words;
pub use stretch::Stretch;
pub use topics::Mentioned;
pub use working::{WorkingMemory, working_memory, working_memory_expiry};
