//! What the MCP specification requires of the HTTP transport.

use reqwest::Method;
use serde_json::json;

use crate::support::Api;

#[tokio::test]
async fn a_request_from_a_foreign_page_is_forbidden() {
    let api = Api::new_tenant().await;
    let call = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "read_blocks"}});
    for (origin, status) in [
        ("https://pages.example", 403),
        ("http://localhost.pages.example", 403),
        ("null", 403),
        ("http://localhost:6274", 200),
    ] {
        let request = api.request(Method::POST, "/v1/users/maya/mcp").header("origin", origin).json(&call);
        let reply = request.header("accept", "application/json, text/event-stream").send().await.unwrap();
        assert_eq!(reply.status(), status, "{origin}");
    }
}
