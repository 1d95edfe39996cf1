//! Hiding and erasing words, and erasing users.

mod cuts;
mod erasure;
mod forget_requests;
mod overrides;
mod quotes;
mod tombstones;

pub(crate) use cuts::Hidden;
pub use cuts::{Cuts, without};
pub use forget_requests::{ForgetRequest, REPLY_TURNS};
pub use overrides::{OverriddenClaim, QuotedClaim};
pub use quotes::{KeywordFilter, Quote};
pub use tombstones::HiddenMemory;
pub(crate) use tombstones::HiddenRow;
