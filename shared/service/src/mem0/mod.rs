//! The calls of mem0's hosted clients, over Nightjar's own records. Each is a method of [`Caller`](crate::Caller).
//!
//! `scope` says where mem0's four ids are kept, `filter` turns its filters into conditions for the store, and `memory`
//! shows a memory in its shape. Every request denies unknown fields, so that no option is silently ignored.

mod add;
mod clearing;
mod criteria;
mod edits;
mod entities;
mod events;
mod filter;
mod history;
mod import;
mod list;
mod memory;
mod output;
mod project;
mod scope;
mod search;
mod time;

pub(crate) use self::scope::RESERVED;
pub use self::{
    add::{Add, Added, Outcome},
    clearing::DeleteAll,
    edits::{Batch, Deletion, Done, Linked, Update},
    entities::Entity,
    events::{Event, EventId},
    history::Entry,
    import::Import,
    list::{GetAll, GetAllParams, Listed, Page, Paging},
    memory::Memory,
    output::Results,
    project::Project,
    scope::EntityType,
    search::Search,
};
