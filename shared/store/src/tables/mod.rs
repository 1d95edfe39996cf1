//! A sea-orm model for each table whose rows are read whole.

// sea-orm's derives declare every item `pub`.
#![allow(unreachable_pub)]

/// Completes a model that has no relations and no hooks, and registers its columns for the statement test.
macro_rules! plain_table {
    () => {
        #[derive(Debug, Clone, Copy, EnumIter, DeriveRelation)]
        pub enum Relation {}

        impl ActiveModelBehavior for ActiveModel {}

        /// sea-orm calls this the entity. In Nightjar that word means a node of the graph.
        pub(crate) use self::Entity as Table;

        crate::register_sql!(sea_orm::QueryTrait::build(&Table::find(), sea_orm::DbBackend::Postgres));
    };
}

pub(crate) mod batch;
pub(crate) mod conversation;
pub(crate) mod key;
pub(crate) mod label;
pub(crate) mod memory;
pub(crate) mod memory_source;
pub(crate) mod message;
pub(crate) mod summary;
pub(crate) mod transcript;
pub(crate) mod user;
