//! What the server says of itself, over either transport.

use nightjar_tools::Effect;
use rmcp::{
    ErrorData, RoleServer,
    model::{
        CacheScope, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult, ProtocolVersion,
        ServerCapabilities, ServerConfig, Tool, ToolAnnotations,
    },
    service::RequestContext,
};

pub(crate) fn description() -> ServerConfig {
    ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
        .with_server_info(Implementation::new("nightjar", env!("CARGO_PKG_VERSION")))
        .with_instructions(include_str!("instructions.md"))
}

pub(crate) fn tools(may_write: bool) -> Vec<Tool> {
    let listed = |tool: &nightjar_tools::Tool| {
        let hints = ToolAnnotations::new().read_only(tool.effect == Effect::Reads).open_world(false);
        let hints = match tool.effect {
            Effect::Reads => hints,
            Effect::Adds => hints.destructive(false),
            Effect::Overwrites { idempotent } => hints.destructive(true).idempotent(idempotent),
        };
        Tool::new(tool.name, tool.description.clone(), tool.input_schema.clone()).with_title(tool.title).annotate(hints)
    };
    nightjar_tools::offered(may_write).map(listed).collect()
}

pub(crate) fn listing(tools: Vec<Tool>, context: &RequestContext<RoleServer>) -> ListToolsResult {
    let list = ListToolsResult::with_all_items(tools);
    if context.protocol_version().is_some_and(|version| version >= ProtocolVersion::V_2026_07_28) {
        // The list depends on the key.
        return list.with_ttl_ms(0).with_cache_scope(CacheScope::Private);
    }
    list
}

/// A failure is a result too, and not an error of the protocol, so that the model gets to read it.
pub(crate) fn outcome(text: Result<String, String>) -> Result<CallToolResponse, ErrorData> {
    Ok(CallToolResponse::from(match text {
        Ok(text) => CallToolResult::success(vec![ContentBlock::text(text)]),
        Err(cause) => CallToolResult::error(vec![ContentBlock::text(cause)]),
    }))
}
