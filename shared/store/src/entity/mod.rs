//! One sea-orm entity for each table whose rows are read whole.

// sea-orm's derives declare every item `pub`.
#![allow(unreachable_pub)]

/// Completes an entity that has no relations and no hooks.
macro_rules! plain_entity {
    () => {
        #[derive(Debug, Clone, Copy, EnumIter, DeriveRelation)]
        pub enum Relation {}

        impl ActiveModelBehavior for ActiveModel {}
    };
}

pub(crate) mod batch;
pub(crate) mod conversation;
pub(crate) mod key;
pub(crate) mod memory;
pub(crate) mod memory_source;
pub(crate) mod message;
pub(crate) mod summary;
pub(crate) mod transcript;
pub(crate) mod user;
