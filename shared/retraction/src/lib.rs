//! What follows when a message or a memory is deleted, edited or hidden: what rested on it goes too, what it had
//! superseded comes back, and no engine makes it again.
//!
//! These rules lie below `nightjar_curation`, because the queue applies them to groups' copies after any commit.

mod copies;
mod overrides;
mod retraction;

pub use copies::{withdraw_copies, withdraw_orphaned_copies};
pub use overrides::{deleted_claims, take_over, without_overridden};
pub use retraction::{
    hide_memories, retract_conversation, retract_memories, retract_messages, revise_messages, unlink_memories,
};
