//! The streamable HTTP transport. It keeps no session, so any API process can answer any request.

use std::sync::Arc;

use axum::{body::Body, extract::Request, response::Response};
use itertools::Itertools;
use nightjar_service::Reader;
use rmcp::{
    ErrorData, RoleServer, ServerHandler,
    model::{CallToolRequestParams, CallToolResponse, ListToolsResult, PaginatedRequestParams, ServerConfig, Tool},
    service::RequestContext,
    transport::streamable_http_server::{
        StreamableHttpServerConfig, StreamableHttpService, session::never::NeverSessionManager,
    },
};

use crate::server;

/// The protocol requires a check of `Origin`. Pages on the client's own machine pass, as do clients that send none.
const ORIGINS: [&str; 3] = ["http://localhost:*", "http://127.0.0.1:*", "http://[::1]:*"];

/// Answers one request, whose key has been checked.
pub async fn answer(user: Reader, request: Request) -> Response {
    // The check of `Host` guards servers that have no keys against DNS rebinding, and would refuse any real host name.
    let config = StreamableHttpServerConfig::default().disable_allowed_hosts().with_allowed_origins(ORIGINS);
    let config = config.with_legacy_session_mode(false).with_json_response(true);
    let sessions = Arc::new(NeverSessionManager::default());
    StreamableHttpService::new(move || Ok(Tools(user.clone())), sessions, config).handle(request).await.map(Body::new)
}

struct Tools(Reader);

impl Tools {
    fn offered(&self) -> Vec<Tool> {
        server::tools(self.0.writer().is_ok())
    }
}

impl ServerHandler for Tools {
    fn get_info(&self) -> ServerConfig {
        server::description()
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(server::listing(self.offered(), &context))
    }

    async fn call_tool(
        &self,
        CallToolRequestParams { name, arguments, .. }: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let Some(tool) = nightjar_tools::named(&name) else {
            let names = self.offered().into_iter().map(|tool| tool.name).join(", ");
            return Err(ErrorData::invalid_params(format!("there is no such tool; the tools are {names}"), None));
        };
        server::outcome(tool.run(&self.0, arguments.unwrap_or_default()).await.map_err(|error| error.to_string()))
    }
}
