//! The tool `web_search`, against stand-ins for Brave and SearXNG that keep to their documentation.

use std::collections::HashMap;

use axum::{
    Json, Router,
    extract::Query,
    http::{HeaderMap, StatusCode},
    routing::get,
};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::{CHAT, LLM, Sage};
use crate::support::{Outcome, Stack};

const KEY: &str = "BSA-scripted";

type Options = Query<HashMap<String, String>>;

/// Each page's excerpt repeats the query, to show what arrived.
async fn brave(headers: HeaderMap, Query(options): Options) -> Result<Json<Value>, StatusCode> {
    if headers["x-subscription-token"] != KEY || headers["accept"] != "application/json" {
        return Err(StatusCode::UNPROCESSABLE_ENTITY);
    }
    let query = &options["q"];
    let excerpt =
        if options["text_decorations"] == "false" { query.clone() } else { format!("<strong>{query}</strong>") };
    let page =
        |n| json!({"title": format!("Page {n}"), "url": format!("https://example.org/{n}"), "description": excerpt});
    let pages: Value = (1..=options["count"].parse::<u8>().unwrap()).map(page).collect();
    match query.as_str() {
        "busy" => Err(StatusCode::TOO_MANY_REQUESTS),
        "nothing" => Ok(Json(json!({"type": "search", "query": {"original": query}}))),
        _ => Ok(Json(
            json!({"type": "search", "query": {"original": query}, "web": {"type": "search", "results": pages}}),
        )),
    }
}

async fn searxng(Query(options): Options) -> Result<Json<Value>, StatusCode> {
    let query = &options["q"];
    let page = |n| json!({"title": format!("Page\n{n}"), "url": format!("https://example.org/{n}"), "content": query});
    match (query.as_str(), options["format"].as_str()) {
        ("down", "json") => Ok(Json(json!({"results": [], "unresponsive_engines": [["duckduckgo", "timeout"]]}))),
        (query, "json") if query != "no json" => Ok(Json(
            json!({"query": query, "results": (1..=20).map(page).collect::<Value>(), "unresponsive_engines": []}),
        )),
        _ => Err(StatusCode::FORBIDDEN),
    }
}

/// A stack with these settings, and the agent `sage` on it.
async fn searching(engine: &str, base: &str, more: (&str, &str)) -> (Stack, Sage) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}{base}", listener.local_addr().unwrap());
    let engines = Router::new().route("/res/v1/web/search", get(brave)).route("/searx/search", get(searxng));
    tokio::spawn(axum::serve(listener, engines).into_future());
    let search = [("NIGHTJAR_WEB_SEARCH", engine), ("NIGHTJAR_WEB_SEARCH_URL", &url), ("NIGHTJAR_WEB_SEARCH_KEY", KEY)];
    let shell = ("NIGHTJAR_BUBBLEWRAP", "no-such-program");
    let stack = LLM.stack(&[&search[..], &[CHAT, ("NO_PROXY", "127.0.0.1"), shell, more]].concat()).await;
    let sage = Sage::on(&stack, json!({"tools": ["web_search", "shell"]})).await;
    (stack, sage)
}

impl Sage {
    async fn search(&self, query: &str) -> (bool, String) {
        self.result_of("web_search", json!({"query": query, "limit": 2})).await
    }
}

fn two_pages(excerpt: &str) -> (bool, String) {
    (true, format!("Page 1 (https://example.org/1): {excerpt}\nPage 2 (https://example.org/2): {excerpt}"))
}

#[tokio::test]
async fn brave_is_searched_and_the_shell_is_off_until_the_operator_turns_it_on() {
    let (stack, sage) = searching("brave", "", ("NIGHTJAR_SHELL", "false")).await;
    assert_eq!(sage.search("bees & wasps?count=9#").await, two_pages("bees & wasps?count=9#"));
    assert_eq!(sage.search("nothing").await, (true, "Nothing was found.".to_owned()));
    assert_eq!(sage.search("busy").await, (false, "the search engine answered 429 Too Many Requests".to_owned()));
    assert!(sage.search(&"a ".repeat(51)).await.1.contains("1 to 50 words"));
    assert_eq!(sage.shell("true").await, (false, "you have no such tool; yours are web_search".to_owned()));

    sage.define("sage", json!({})).await;
    assert_eq!(sage.search("bees").await, (false, "you have no tools".to_owned()));
    assert!(!stack.log().contains(KEY) && !stack.log().contains("wasps"));
}

#[tokio::test]
async fn searxng_is_searched_and_with_no_sandbox_a_command_does_not_run() {
    let (stack, sage) = searching("searxng", "/searx/", ("NIGHTJAR_SHELL", "true")).await;
    assert_eq!(sage.search("!!g :fr bees").await, two_pages("g fr bees"));
    for (query, words) in [("no json", "`search.formats`"), ("down", "did not answer")] {
        let (ok, error) = sage.search(query).await;
        assert!(!ok && error.contains(words), "{error}");
    }

    let marker = stack.data_dir().join("ran");
    let (ok, error) = sage.shell(&format!("touch {}", marker.display())).await;
    assert!(!ok && error.contains("did not run") && !marker.exists(), "{error}");
    assert!(stack.log().contains("has no sandbox"));
}

#[test]
fn an_engine_that_lacks_its_key_or_its_address_stops_the_start() {
    for (engine, missing) in [("brave", "NIGHTJAR_WEB_SEARCH_KEY"), ("searxng", "NIGHTJAR_WEB_SEARCH_URL")] {
        assert!(Stack::prepare(&[("NIGHTJAR_WEB_SEARCH", engine)]).up_command().fails().contains(missing));
    }
}
