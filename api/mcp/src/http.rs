//! The streamable HTTP transport. It keeps no session, so any API process can answer any request.

use std::sync::Arc;

use axum::{body::Body, extract::Request, response::Response};
use itertools::Itertools;
use rmcp::{
    ErrorData, RoleServer, ServerHandler,
    model::{CallToolRequestParams, CallToolResponse, ListToolsResult, PaginatedRequestParams, ServerConfig},
    service::RequestContext,
    transport::streamable_http_server::{
        StreamableHttpServerConfig, StreamableHttpService, session::never::NeverSessionManager,
    },
};

use crate::{UserApi, server, tools};

/// Answers one request, whose key has been checked.
pub async fn answer(api: UserApi, request: Request) -> Response {
    // The check of `Host` guards servers that have no keys against DNS rebinding, and would refuse any real host name.
    let config = StreamableHttpServerConfig::default().disable_allowed_hosts();
    let config = config.with_legacy_session_mode(false).with_json_response(true);
    let sessions = Arc::new(NeverSessionManager::default());
    StreamableHttpService::new(move || Ok(api.clone()), sessions, config).handle(request).await.map(Body::new)
}

impl ServerHandler for UserApi {
    fn get_info(&self) -> ServerConfig {
        server::description()
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(server::listing(tools::offered(self.may_write()), &context))
    }

    async fn call_tool(
        &self,
        CallToolRequestParams { name, arguments, .. }: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let Some(call) = tools::call(&name, self, arguments.unwrap_or_default()) else {
            let names = tools::offered(self.may_write()).into_iter().map(|tool| tool.name).join(", ");
            return Err(ErrorData::invalid_params(format!("there is no such tool; the tools are {names}"), None));
        };
        server::outcome(call.await.map_err(|refusal| refusal.detail))
    }
}
