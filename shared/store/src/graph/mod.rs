//! The knowledge graph.

mod entities;
mod facts;
mod triplets;

pub use entities::{Entity, EntityFilter, Insight};
pub use facts::{Alias, AliasForm, Fact, FactForm, GraphAddition};
pub use triplets::{GraphView, Neighbourhood, Triplet};
