//! The MCP server, over both transports.

use std::process::Stdio;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use crate::support::{Api, Outcome, Reply, Stack, texts};

/// Runs the official Python client's checks. Its mode `auto` speaks the latest protocol, and `legacy` shakes hands.
async fn the_official_client_uses_every_tool(transport: &str, mode: &str) {
    let api = Api::new_tenant().await;
    let said = |role, content| {
        let name = (role == "user").then_some("Maya");
        json!({"role": role, "name": name, "content": content, "timestamp": "2024-05-08T09:00:00Z"})
    };
    let messages = [
        said("user", "I live in Berlin."),
        said("user", "My sister Ana lives in Porto."),
        said("user", "I'm allergic to peanuts."),
        said("user", "When I ask for code, use TypeScript."),
        said("assistant", "For a bread recipe:\nTry a rye sourdough.\nFeed it daily."),
    ];
    api.ingest("maya%2F%C3%A9", "conversation=baking", json!({"messages": messages})).await;
    api.say("tom", "2024-05-08", "I keep goats.").await;
    api.send(Method::PUT, "/v1/users/tom/blocks/notes", json!({"value": "Tom's own"})).await.ok();
    let toms = async || [api.list("tom", "messages").await, api.list("tom", "blocks").await];
    let (before, memory) = (toms().await, api.list("tom", "memories").await);

    let viewer = api.with_new_key(json!({"name": "viewer", "role": "viewer"})).await;
    let arguments = [transport, mode, &viewer.key, texts(&memory, "id")[0], texts(&before[0], "id")[0]];
    println!("{}", api.script("tests/clients/mcp_tools.py").args(&arguments).run().await);
    assert_eq!((toms().await, api.list("tom", "memories").await.len()), (before, 1));
}

#[tokio::test]
async fn every_tool_works_over_http() {
    the_official_client_uses_every_tool("http", "auto").await;
    the_official_client_uses_every_tool("http", "legacy").await;
}

#[tokio::test]
async fn every_tool_works_over_stdio() {
    the_official_client_uses_every_tool("stdio", "auto").await;
    the_official_client_uses_every_tool("stdio", "legacy").await;
}

fn message(method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
}

/// A call with no handshake before it, as an API that has never seen the client gets it.
async fn read_blocks(api: &Api, path: &str) -> Reply {
    let request = api.request(Method::POST, path).header("accept", "application/json, text/event-stream");
    let call = message("tools/call", json!({"name": "read_blocks"}));
    Reply::to(request.header("host", "memory.example.com").json(&call)).await
}

#[tokio::test]
async fn a_request_needs_a_key_that_reaches_the_user_and_no_session() {
    let api = Api::new_tenant().await;
    api.send(Method::PUT, "/v1/users/maya/blocks/notes", json!({"value": "Keeps bees."})).await.ok();
    let own = api.with_new_key(json!({"name": "phone", "role": "app", "user": "maya"})).await;
    let reply = read_blocks(&own, "/mcp").await;
    assert!(!reply.headers.contains_key("mcp-session-id"));
    assert_eq!(reply.ok()["result"]["content"][0]["text"], "## notes (11 of 2000 characters)\nKeeps bees.");

    read_blocks(&own, "/v1/users/tom/mcp").await.refused(403, "another user");
    read_blocks(&api, "/mcp").await.refused(422, "/v1/users/{user}/mcp");
    read_blocks(&api.with_key("wrong"), "/v1/users/maya/mcp").await.refused(401, "unknown");
    let elsewhere = read_blocks(&Api::new_tenant().await, "/v1/users/maya/mcp").await.ok();
    assert_eq!(elsewhere["result"]["content"][0]["text"], "There are no blocks.");
}

#[tokio::test]
async fn an_argument_that_holds_nul_is_refused_in_words_for_the_model() {
    let api = Api::new_tenant().await;
    let call = message("tools/call", json!({"name": "remember", "arguments": {"content": "a\0b"}}));
    let request =
        api.request(Method::POST, "/v1/users/maya/mcp").header("accept", "application/json, text/event-stream");
    let result = Reply::to(request.json(&call)).await.ok()["result"].take();
    assert_eq!(result["isError"], true);
    assert_eq!(result["content"][0]["text"], "arguments.content holds a NUL character");
}

#[tokio::test]
async fn the_command_fails_at_once_on_a_wrong_key() {
    let stack = Stack::shared().await;
    let mut command = stack.command("nightjar");
    command.arg("mcp").env("NIGHTJAR_DATA_DIR", stack.data_dir());
    command.succeeds();
    assert!(command.env("NIGHTJAR_KEY", "wrong").fails().contains("the key is unknown"));
}

#[tokio::test]
async fn the_command_serves_a_host_that_starts_before_nightjar() {
    let stopped = Stack::prepare(&[]);
    let mut command = tokio::process::Command::from(stopped.command("nightjar"));
    command.arg("mcp").env("NIGHTJAR_DATA_DIR", stopped.data_dir()).kill_on_drop(true);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = async |method, params| {
        input.write_all(format!("{}\n", message(method, params)).as_bytes()).await.unwrap();
        serde_json::from_str::<Value>(&output.next_line().await.unwrap().unwrap()).unwrap()["result"].take()
    };
    let host = json!({"name": "test", "version": "1"});
    ask("initialize", json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": host})).await;
    assert_eq!(ask("tools/list", json!({})).await["tools"][0]["name"], "get_context");
    let refusal = ask("tools/call", json!({"name": "read_blocks"})).await;
    assert!(refusal["isError"] == true && refusal.to_string().contains("is running"), "{refusal}");
    let cut = message("tools/call", json!({"name": "get_context", "arguments": {"query": "HALF"}}));
    input.write_all(format!("{cut}\n").replace("HALF", r"\ud83d").as_bytes()).await.unwrap();
    assert!(output.next_line().await.unwrap().unwrap().contains("is running"));
    drop(input);
    assert!(child.wait().await.unwrap().success());
}
