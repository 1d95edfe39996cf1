//! The database as a whole: connections, statements, backups and restores.

mod backup;
mod connection;
mod db;
mod heartbeat;
mod location;
mod pool;
mod stack;

pub use backup::Contents;
pub use connection::{DatabaseSettings, Store, WriterLock};
pub use db::Db;
pub use heartbeat::Heartbeat;
pub use location::Location;
pub use stack::Stack;
