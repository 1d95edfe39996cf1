//! Search, context and answers.

mod item;
mod request;

pub use nightjar_core::Filter;

pub use self::{item::*, request::*};
