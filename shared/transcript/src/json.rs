//! Reads JSON without holding a whole file: a scanner that gives one value at a time, and a view of such a value.

mod node;
mod scan;

pub(crate) use node::{Member, Node, Object};
pub(crate) use scan::Scanner;
