//! The API reference, the OpenAPI document behind it, and the examples.

use serde_json::json;

use crate::support::{Api, Browser, Stack, eventually, texts};

/// Swagger UI renders only the routes that are in view. This gives their text, and moves the view on.
const READ_AND_SCROLL: &str = "
    const [text, before] = [document.querySelector('#routes').textContent, scrollY];
    scrollBy(0, innerHeight / 2);
    if (scrollY === before) scrollTo(0, 0);
    return text";

#[tokio::test]
async fn the_reference_shows_every_route_with_no_key() {
    let (api, browser) = (Stack::shared().await.admin(), Browser::start().await);
    let (document, mut unseen) = (api.get("/openapi.json").await, Vec::new());
    for (path, methods) in document["paths"].as_object().unwrap() {
        let summaries = methods.as_object().unwrap().values().map(|route| route["summary"].as_str().unwrap());
        unseen.extend(summaries.map(|summary| format!("{path}{summary}")));
    }
    browser.open(&format!("{}/docs", api.url)).await;
    eventually("every route has been shown with its summary", async || {
        let shown = browser.run(READ_AND_SCROLL).await?;
        unseen.retain(|route| !shown.as_str().unwrap().contains(route));
        unseen.is_empty().then_some(())
    })
    .await;

    browser.open("about:blank").await;
    browser.open(&format!("{}/docs#/Recall/context", api.url)).await;
    browser.sees("#routes", "max_tokens").await;
    assert_eq!(browser.errors().await, json!([]));

    // This comes last, since Swagger UI logs a deprecation notice for any link with an underscore in it.
    browser.open("about:blank").await;
    browser.open(&format!("{}/docs#/Transcripts/post_transcript", api.url)).await;
    browser.sees("#routes", "Idempotency-Key").await;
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
