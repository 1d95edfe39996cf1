//! The private Redis. It holds only job ids, which the ledger can send again, so it saves nothing to disk.

use std::path::PathBuf;

use anyhow::{Context, Result};
use url::Url;

use super::{
    host::{Host, on_path},
    prerequisites::{Server, how_to_get},
    supervisor::Supervisor,
};

pub(super) fn program() -> Option<PathBuf> {
    ["redis-server", "valkey-server"].into_iter().find_map(on_path)
}

/// Gives its address.
pub(super) fn start(host: &Host, servers: &mut Supervisor) -> Result<String> {
    let program = program().with_context(|| how_to_get(&[Server::Redis]))?;
    let (folder, socket) = (host.folder.private("redis")?, host.sockets.join("redis.sock"));
    host.account.take(&folder)?;

    let mut arguments =
        Vec::from(["--port", "0", "--save", "", "--unixsocketperm", "700", "--hz", "2"].map(Into::into));
    arguments.extend(["--unixsocket".into(), socket.clone().into(), "--dir".into(), folder.into()]);
    servers.keep(host.server("redis", program, arguments)?);
    let socket = Url::from_file_path(socket).ok().context("the data folder's path is not absolute")?;
    Ok(format!("redis+unix://{}", socket.path()))
}
