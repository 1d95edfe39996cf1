//! What people and agents do to memories: write, correct, share, delete, forget and prune them.
//!
//! Every face of the API calls these functions, so the rules stand once. Those that take a [`Tx`](nightjar_queue::Tx)
//! leave it to the caller to commit.

mod changes;
mod error;
mod forgetting;
mod groups;
mod pruning;
mod request;
mod settling;
mod strength;
mod writing;

pub use changes::{delete, delete_only, edit, find, find_own, set_shared};
pub use error::{CurationError, Result};
pub use forgetting::{
    Erasure, Excerpt, ForgetQuery, Request, Restored, Subject, Topic, align_quotes, apply_requests, hide_leftovers,
    undo_request,
};
pub use groups::{refresh_all_copies, refresh_copies, share_with_group};
pub use nightjar_retraction::{
    retract_conversation, retract_messages, revise_messages, take_over, withdraw_copies, withdraw_orphaned_copies,
};
pub use pruning::{PruneRequest, Weakest, weakest};
pub use request::{MemoryPatch, NewMemory, check_said, checked_labels, given};
pub use settling::{settle_conflict, undo_settlement};
pub use strength::strength;
pub use writing::{add, import, with_claim, words_to_read};
