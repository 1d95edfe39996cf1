//! Exported spans.

use std::collections::BTreeSet;

use axum::{Json, Router, routing::post};
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::mpsc};

use crate::support::Stack;

const TRACE: &str = "4bf92f3577b34da6a3ce929d0e0e4736";
const CALLER: &str = "00f067aa0ba902b7";

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn spans_form_a_tree_under_the_caller_and_all_are_sent_before_the_exit() {
    let (sender, mut exports) = mpsc::unbounded_channel();
    let collect = post(async move |Json(body): Json<Value>| sender.send(body).unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let endpoint = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, Router::new().route("/v1/traces", collect)).into_future());
    let mut stack = Stack::start(&[("NIGHTJAR_OTLP_ENDPOINT", &endpoint)]).await;

    let request = stack.admin().request(reqwest::Method::POST, "/v1/users/maya/transcripts?wait=120");
    let chat = json!({"messages": [{"role": "user", "content": "I keep bees."}]});
    let reply = request.header("traceparent", format!("00-{TRACE}-{CALLER}-01")).json(&chat).send().await.unwrap();
    assert_eq!(reply.json::<Value>().await.unwrap()["status"], "done");
    stack.stop();

    let spans: Vec<Value> = std::iter::from_fn(|| exports.try_recv().ok())
        .flat_map(|export| export["resourceSpans"][0]["scopeSpans"][0]["spans"].as_array().unwrap().clone())
        .filter(|span| span["traceId"] == TRACE)
        .collect();
    let name = |id: &Value| {
        let span = spans.iter().find(|span| span["spanId"] == *id);
        span.map_or(id, |span| &span["name"]).as_str().unwrap().to_owned()
    };
    let edges = BTreeSet::from_iter(spans.iter().map(|span| [&span["parentSpanId"], &span["spanId"]].map(name)));
    let request = "POST /v1/users/{user}/transcripts";
    for expected in [
        [CALLER, request],
        [request, "embed messages"],
        [request, "extract messages"],
        ["extract messages", "graph memories"],
        ["graph memories", "embed memories"],
        ["embed memories", "contradict memories"],
    ] {
        assert!(edges.contains(&expected.map(str::to_owned)), "{expected:?} is not in {edges:?}");
    }
}
