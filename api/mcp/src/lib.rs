//! Serves [`nightjar_tools`] over the Model Context Protocol.
//!
//! The tools run only in the API, behind streamable HTTP. The stdio transport is a [`relay`] to that.

mod http;
mod server;
mod stdio;

pub use http::answer;
pub use stdio::relay;
