//! Conversations, their messages, and the posts and batches that they came in.

mod batches;
mod conversations;
mod extraction;
mod labels;
mod messages;
mod overview;
mod stubs;
mod threads;
mod transcripts;

pub use extraction::{Category, ExtractionSettings};
pub use labels::Labels;
pub use overview::{AgentOverview, ConversationOverview};
pub use stubs::{MessageStub, StubFilter};
pub use threads::{Place, Thread};
pub use transcripts::PostEnd;
