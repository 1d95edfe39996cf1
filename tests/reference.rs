//! The API reference, the OpenAPI document behind it, and the examples.

use serde_json::json;

use crate::support::{Api, Browser, Stack, texts};

#[tokio::test]
async fn the_reference_shows_every_route_with_no_key() {
    let (api, browser) = (Stack::shared().await.admin(), Browser::start().await);
    browser.open(&format!("{}/docs", api.url)).await;
    browser.sees("#routes", "/v1/users/{user}/search").await;
    let page = browser.run("return document.querySelector('#routes').textContent").await.unwrap();
    let (page, document) = (page.as_str().unwrap(), api.get("/openapi.json").await);
    for (path, methods) in document["paths"].as_object().unwrap() {
        for (method, route) in methods.as_object().unwrap() {
            let summary = route["summary"].as_str().unwrap();
            assert!(page.contains(path.as_str()) && page.contains(summary), "{method} {path} is missing");
        }
    }
    for field in ["max_tokens", "Idempotency-Key", "next_cursor", "min_relevance"] {
        assert!(page.contains(field), "`{field}` is missing");
    }
    assert_eq!(browser.errors().await, json!([]));
}

/// `make fuzz` runs this at length.
#[tokio::test]
async fn the_api_keeps_to_its_document() {
    let stack = Stack::start(&[]).await;
    let quick = ["--phases", "examples,coverage", "--seed", "1"];
    println!("{}", stack.admin().script("tests/clients/fuzz.py").args(&quick).run().await);
}

async fn remembers_between_chats(example: &str) {
    let api = Api::new_tenant().await;
    api.script(example).args(&["maya", "monday", "I keep \"Buckfast\" bees on the roof."]).run().await;
    let reply = api.script(example).args(&["maya", "tuesday", "Where are my bees?"]).run().await;
    assert!(reply.contains("bees on the roof"), "{reply}");
    assert_eq!(texts(&api.list("maya", "messages").await, "role"), ["user", "assistant", "user", "assistant"]);
}

#[tokio::test]
async fn the_curl_example_remembers_between_chats() {
    remembers_between_chats("examples/chat.sh").await;
}

#[tokio::test]
async fn the_python_example_remembers_between_chats() {
    remembers_between_chats("examples/chat.py").await;
}

#[tokio::test]
async fn the_typescript_example_remembers_between_chats() {
    remembers_between_chats("examples/chat.mts").await;
}
