//! Memories, and the decisions and changes that they undergo.

mod candidates;
mod condition;
mod consolidation;
mod copies;
mod decisions;
mod privacy;
mod prunings;
mod rebuild;
mod records;
mod replay;
mod revisions;
mod selection;

pub use candidates::{CandidateFilter, Occurrence};
pub(crate) use condition::in_any_case;
pub use condition::{Condition, JsonTest, TextField, TextTest, TimeField};
pub use copies::{ChangedOriginal, GroupCopy};
pub use decisions::{BY_HAND, Decision, DecisionState, NewDecision, Outcome, Reason, Settlement};
pub use prunings::{DecayFactors, Pruning};
pub use rebuild::{OwedBatch, RereadCounts};
pub use records::{Citation, Citations};
pub use replay::EarlierDecision;
pub use revisions::{Revised, Revision};
pub use selection::{Selected, Tally};
