//! The stdio transport. It hands each request on to an API, so a host gets that API's tools whatever its version.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use nightjar_core::mend_surrogates;
use reqwest::{RequestBuilder, header::ACCEPT};
use rmcp::{
    ErrorData, RoleServer, ServerHandler, ServiceExt,
    model::{
        CallToolRequestParams, CallToolResponse, CallToolResult, ListToolsResult, PaginatedRequestParams, ServerConfig,
    },
    service::{RequestContext, ServerInitializeError},
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::io::{self, AsyncBufReadExt, AsyncRead, AsyncWriteExt, BufReader};

use crate::server;

const TIMEOUT: Duration = Duration::from_secs(50);
const PIPE_BYTES: usize = 64 << 10;

/// Serves standard input and output until the host closes them.
///
/// `post` starts a request to a user's MCP route. It is called for each, so the API may start later, or move.
pub async fn relay(post: impl Fn() -> Result<RequestBuilder> + Send + Sync + 'static) -> Result<()> {
    let relay = Relay(Box::new(post));
    // Only the person can correct a wrong key, and a host tells them of a server that fails to start.
    if let Err(Failure::Refused(detail)) = relay.ask::<Value>("tools/list", json!({})).await {
        bail!(detail);
    }
    match relay.serve((mended_input(), io::stdout())).await {
        Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
        session => Ok(session?.waiting().await.map(drop)?),
    }
}

/// Standard input, with no half emoji in it. A line that had one would not parse, and its call would never be answered.
fn mended_input() -> impl AsyncRead {
    let (mended, mut pipe) = io::duplex(PIPE_BYTES);
    tokio::spawn(async move {
        let mut lines = BufReader::new(io::stdin()).split(b'\n');
        while let Some(mut line) = lines.next_segment().await? {
            mend_surrogates(&mut line);
            line.push(b'\n');
            pipe.write_all(&line).await?;
        }
        io::Result::Ok(())
    });
    mended
}

struct Relay(Box<dyn Fn() -> Result<RequestBuilder> + Send + Sync>);

enum Failure {
    Unreachable(anyhow::Error),
    /// The API will not serve this key or this user.
    Refused(String),
    Protocol(ErrorData),
}

/// A JSON-RPC reply, or the API's problem document.
#[derive(Deserialize)]
struct Reply<T> {
    result: Option<T>,
    error: Option<ErrorData>,
    detail: Option<String>,
}

impl Relay {
    async fn ask<T: DeserializeOwned>(&self, method: &str, params: Value) -> Result<T, Failure> {
        let message = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
        let exchange = async {
            let request = (self.0)()?.header(ACCEPT, "application/json, text/event-stream").timeout(TIMEOUT);
            let reply = request.json(&message).send().await.context("cannot reach Nightjar")?;
            let status = reply.status();
            anyhow::Ok((status, reply.json().await.with_context(|| format!("the server answered {status}"))?))
        };
        match exchange.await.map_err(Failure::Unreachable)? {
            (_, Reply { result: Some(result), .. }) => Ok(result),
            (_, Reply { error: Some(error), .. }) => Err(Failure::Protocol(error)),
            (status, Reply { detail: Some(detail), .. }) if status.is_client_error() => Err(Failure::Refused(detail)),
            (status, Reply { detail, .. }) => Err(Failure::Unreachable(anyhow!(detail.unwrap_or(status.to_string())))),
        }
    }
}

impl ServerHandler for Relay {
    fn get_info(&self) -> ServerConfig {
        server::description()
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = match self.ask("tools/list", json!({})).await {
            Ok(ListToolsResult { tools, .. }) => tools,
            // A host lists the tools once, and may well start before Nightjar does.
            Err(Failure::Unreachable(_)) => server::tools(true),
            Err(Failure::Refused(detail)) => return Err(ErrorData::invalid_request(detail, None)),
            Err(Failure::Protocol(error)) => return Err(error),
        };
        Ok(server::listing(tools, &context))
    }

    async fn call_tool(
        &self,
        CallToolRequestParams { name, arguments, .. }: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        match self.ask("tools/call", json!({"name": name, "arguments": arguments})).await {
            // The host may speak a later version of the protocol than the one that this was asked in.
            Ok(CallToolResult { content, is_error: Some(true), .. }) => Ok(CallToolResult::error(content).into()),
            Ok(CallToolResult { content, .. }) => Ok(CallToolResult::success(content).into()),
            Err(Failure::Unreachable(cause)) => server::outcome(Err(format!("{cause:#}"))),
            Err(Failure::Refused(detail)) => server::outcome(Err(detail)),
            Err(Failure::Protocol(error)) => Err(error),
        }
    }
}
