//! What every route does with its options and its body.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Call, Reply, VICTIM, calls, texts};

/// A call of each route but mem0's and OpenAI's, with what the OpenAPI document says of it.
async fn native_calls(api: &Api) -> Vec<(Call, Value)> {
    let document = api.get("/openapi.json").await;
    let with_operation = |call: Call| {
        let operation = document["paths"][&call.route][call.method.as_str().to_lowercase()].clone();
        (operation["tags"][0] != "mem0" && operation["tags"][0] != "OpenAI").then_some((call, operation))
    };
    let ids = [nightjar_core::JobId::generate().to_string()];
    calls(&document, VICTIM, &ids).into_iter().filter_map(with_operation).collect()
}

#[tokio::test]
async fn every_native_route_refuses_an_unknown_option_and_an_unknown_field() {
    let api = Api::new_tenant().await;
    for (mut call, _) in native_calls(&api).await {
        call.with_option("agnet=x").send(&api).await.refused(422, "`agnet` is no option");
        if call.body.is_object() {
            call.body["agnet"] = json!("x");
            call.send(&api).await.refused(422, "agnet");
        }
    }
    let refusal = async |method, path| api.send(method, path, Value::Null).await;
    refusal(Method::GET, "/v1/users/u/messages?agnet").await.refused(422, "`agent`, `conversation`, `cursor`, `limit`");
    refusal(Method::GET, "/v1/keys?agent=x").await.refused(422, "`agent` is no option");
    refusal(Method::GET, "/v1/users/u/messages?agent=a&agent=b").await.refused(422, "duplicate");
    refusal(Method::GET, "/v1/users/u/messages?agent=").await.refused(422, "`agent`");
    refusal(Method::POST, "/v1/users/u/mcp?agnet=x").await.refused(422, "which takes `agent`");
    refusal(Method::PUT, "/v1/users/u/messages?agnet=x").await.refused(405, "PUT");
    let misspelt = json!({"action": "cancel", "filter": {"status": "waiting", "usr": "u"}});
    api.send(Method::POST, "/v1/jobs", misspelt).await.refused(422, "usr");
    assert_eq!(api.get("/v1/users").await["items"], json!([]));
}

#[tokio::test]
async fn every_list_takes_a_limit_and_a_cursor() {
    let api = Api::new_tenant().await;
    let mut faults = Vec::new();
    for (call, operation) in native_calls(&api).await {
        if call.method == Method::GET && operation["responses"].to_string().contains("schemas/List") {
            faults.extend(call.with_option("limit=200&cursor=").fault(&api, |reply| reply.status != 422).await);
        }
    }
    assert_eq!(faults, [""; 0]);

    for label in ["a", "b", "c"] {
        api.send(Method::PUT, &format!("/v1/users/u/blocks/{label}"), json!({})).await.ok();
    }
    let first = api.get("/v1/users/u/blocks?limit=2").await;
    let rest = api.get(&format!("/v1/users/u/blocks?cursor={}", first["next_cursor"].as_str().unwrap())).await;
    assert_eq!(texts(first["items"].as_array().unwrap(), "label"), ["a", "b"]);
    assert_eq!((texts(rest["items"].as_array().unwrap(), "label"), &rest["next_cursor"]), (vec!["c"], &Value::Null));
}

#[tokio::test]
async fn half_an_emoji_in_any_json_body_is_served() {
    let api = Api::new_tenant().await;
    let post = async |path, body: &'static str| {
        let request = api.request(Method::POST, path).header("accept", "application/json, text/event-stream");
        Reply::to(request.header("content-type", "application/json").body(body)).await.ok().to_string()
    };
    let memory = post("/v1/users/u/memories?wait=120", r#"{"content": "I keep bees \ud83d\udc1d\ud83d"}"#).await;
    assert!(memory.contains("I keep bees 🐝\u{fffd}"), "{memory}");
    for (path, body) in [
        ("/v1/users/u/search", r#"{"query": "bees \ud83d"}"#),
        ("/v1/users/u/context", r#"{"query": "\udc1d bees"}"#),
        ("/v3/memories/search/", r#"{"query": "bees \ud83d", "filters": {"user_id": "u"}}"#),
        (
            "/v1/users/u/mcp",
            r#"{"jsonrpc": "2.0", "id": 1, "method": "tools/call",
                "params": {"name": "search_memories", "arguments": {"query": "bees \ud83d"}}}"#,
        ),
    ] {
        assert!(post(path, body).await.contains("I keep bees"), "{path}");
    }
}
