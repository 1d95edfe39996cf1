//! One user's memory as Model Context Protocol tools.
//!
//! The tools are clients of the JSON API, which they call inside the process with the connection's key, limited to the
//! connection's user and agent. So they can do nothing that the key could not, and can reach no one else.
//!
//! They run only in the API, behind streamable HTTP. The stdio transport is a [`relay`] to that.

mod api;
mod http;
mod server;
mod stdio;
mod tools;

pub use api::UserApi;
pub use http::answer;
pub use stdio::relay;
