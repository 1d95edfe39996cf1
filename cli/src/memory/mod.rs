//! The commands that read and change one user's memory.

mod dot;
mod forget;
mod graph;
mod lists;
mod memories;
mod profile;
mod recall;
mod remember;
mod reminders;
mod short_id;
mod stats;
mod summary;
mod tidy;
mod user;

pub(crate) use forget::Forget;
pub(crate) use graph::Graph;
pub(crate) use lists::{Conflicts, Conversations, Episodes, Messages, Users};
pub(crate) use memories::Memories;
pub(crate) use profile::Profile;
pub(crate) use recall::{Ask, Context};
pub(crate) use remember::Remember;
pub(crate) use reminders::Reminders;
pub(crate) use stats::Stats;
pub(crate) use summary::Summary;
pub(crate) use tidy::{Consolidate, Prune};
