//! Nightjar's queries of Postgres, in a folder for each subject.
//!
//! A [`Store`] gives a [`TenantScope`], which gives a [`UserScope`] to read through and a [`UserTx`] to write through.
//! Every query is a method of one of these, so none can forget whose data it is about, nor which [`Viewer`] is looking.
//! A query uses the models in `tables`, or is written with [`sql!`].

// The SQL macros name this crate, also where it uses them itself.
extern crate self as nightjar_store;

mod access;
mod agents;
mod chats;
mod database;
mod error;
mod forgetting;
mod graph;
mod memories;
mod narrative;
mod page;
mod profile;
mod reminders;
mod scope;
mod search;
pub mod sql;
mod tables;
mod transfer;
mod usage;
mod viewer;

pub use access::*;
pub use agents::*;
pub use chats::*;
pub use database::*;
pub use error::{Result, StoreError};
pub use forgetting::*;
pub use graph::*;
pub use memories::*;
pub use narrative::*;
pub use nightjar_migrations::latest as latest_migration;
pub use nightjar_sql::{sql, sql_expr};
pub use page::{Direction, Page, PageRequest};
pub use profile::*;
pub use reminders::*;
pub use scope::{DEFAULT_TENANT, TenantScope, UserScope, UserTx};
pub use search::*;
pub use sql::Sql;
pub use tables::{
    batch::{Counts, Model as Batch},
    conversation::Model as Conversation,
    key::{KeyRole, Model as Key},
    memory::Model as Memory,
    memory_source::Model as MemorySource,
    message::{MessageState, Model as Message},
    summary::{Model as Summary, Remark, Remarks},
    transcript::Model as Transcript,
    user::Model as User,
};
pub use transfer::{JsonRow, Shape, Snapshot, Unfit, UserTable};
pub use usage::*;
pub use viewer::{Viewer, ViewerConnection};
