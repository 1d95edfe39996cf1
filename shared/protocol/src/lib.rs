//! The requests and replies of Nightjar's API, for the server and for its clients. Nothing here does I/O.
//!
//! Doc comments on these types are the descriptions in the OpenAPI document. A record that another crate reads or makes
//! in its final shape, such as a [`Job`], is declared there and re-exported here, so that it has one declaration.

mod admin;
mod agents;
mod conversations;
mod decisions;
mod forgetting;
mod graph;
mod jobs;
mod memories;
mod paging;
mod problem;
mod proxy;
mod recall;
mod reminders;
mod summaries;
mod transcripts;
mod users;

pub use self::{
    admin::*, agents::*, conversations::*, decisions::*, forgetting::*, graph::*, jobs::*, memories::*, paging::*,
    problem::*, proxy::*, recall::*, reminders::*, summaries::*, transcripts::*, users::*,
};
