//! What an assistant's everyday requests get: essentials, implied needs, the last word on a matter, and time.

use chrono::{Days, Utc};
use serde_json::{Value, json};

use crate::support::{Api, Stack};

/// What Maya said, so many days ago.
const LIFE: [(u64, &str); 12] = [
    (90, "My son Teo is allergic to peanuts. What goes in a lunch box?"),
    (80, "I live in Ghent. Will it snow this winter?"),
    (70, "I work as a crane operator at the port."),
    (60, "I take 50 mg of sertraline every morning."),
    (50, "I only have a Chromebook. How do I take a screenshot?"),
    (45, "Yes please"),
    (40, "I owe my cousin four thousand euros."),
    (35, "I play the accordion in a folk band."),
    (30, "My doctor raised my sertraline to 100 mg."),
    (20, "Thanks, night!"),
    (10, "I drive an old Saab. How often does it need new oil?"),
    (2, "I have a dentist appointment in three days."),
];

async fn say(api: &Api, days_ago: u64, lines: &[&str]) {
    let at = Utc::now() - Days::new(days_ago);
    let message = |(text, role)| json!({"role": role, "content": text, "timestamp": at});
    let messages: Value = lines.iter().zip(["user", "assistant"].iter().cycle()).map(message).collect();
    api.ingest("maya", "", json!({"conversation": format!("day{days_ago}"), "messages": messages})).await;
}

async fn with_a_life(api: Api) -> Api {
    for (days_ago, text) in LIFE {
        say(&api, days_ago, &[text, "Of course."]).await;
    }
    api
}

/// The essentials, and all that follows them.
async fn context(api: &Api, query: &str) -> (String, String) {
    let request = json!({"query": query, "max_tokens": 300, "recent": 0, "format": "text", "conversation": "new"});
    let reply = api.post("/v1/users/maya/context", request).await;
    let (_, essentials) = reply["text"].as_str().unwrap().split_once("# essentials\n").unwrap();
    let (essentials, rest) = essentials.split_once("\n# ").unwrap_or((essentials.trim_end(), ""));
    (essentials.to_owned(), rest.to_owned())
}

async fn assert_everyday_requests(api: &Api) {
    let (essentials, _) = context(api, "Book me a restaurant").await;
    assert!(["peanuts", "Ghent", "crane", "100 mg"].iter().all(|fact| essentials.contains(fact)), "{essentials}");
    assert!(!essentials.contains("50 mg") && !essentials.contains("cousin"), "{essentials}");

    for (query, needed) in [("How do I install Photoshop?", "Chromebook"), ("What's coming up this week?", "dentist")] {
        let (same, rest) = context(api, query).await;
        assert_eq!(same, essentials);
        assert!(rest.contains(needed), "{query}: {rest}");
        assert!(["Yes please", "night", "Of course", "cousin"].iter().all(|padding| !rest.contains(padding)), "{rest}");
    }
    assert_eq!(context(api, "Who wrote Middlemarch?").await.1, "");
}

#[tokio::test]
async fn a_request_gets_the_essentials_and_what_it_needs_and_no_padding() {
    assert_everyday_requests(&with_a_life(Api::new_tenant().await).await).await;
}

#[tokio::test]
async fn so_does_that_of_a_user_too_large_to_keep_in_memory() {
    let stack = Stack::start(&[("NIGHTJAR_LARGEST_VIEW_MB", "0")]).await;
    let api = with_a_life(stack.admin()).await;
    let later: Vec<_> = (0..100).map(|n| format!("What is {n} squared?")).collect();
    say(&api, 1, &later.iter().map(String::as_str).collect::<Vec<_>>()).await;
    assert_everyday_requests(&api).await;
}

#[tokio::test]
async fn what_is_pinned_is_essential_and_what_is_private_to_an_agent_is_not_another_agents() {
    let api = Api::new_tenant().await;
    api.post("/v1/users/maya/memories?wait=60", json!({"content": "I hate exclamation marks.", "pinned": true})).await;
    api.post("/v1/users/maya/memories?wait=60", json!({"content": "I have epilepsy.", "agent": "doctor"})).await;
    for (agent, is_told) in [("doctor", true), ("shop", false)] {
        let reply = api.post("/v1/users/maya/context", json!({"agent": agent})).await;
        let text = reply["text"].as_str().unwrap();
        assert!(text.contains("exclamation") && text.contains("epilepsy") == is_told, "{text}");
    }
}

#[tokio::test]
async fn an_answer_gives_the_current_fact_or_says_that_it_does_not_know() {
    let api = with_a_life(Api::new_tenant().await).await;
    let ask = async |query| api.post("/v1/users/maya/answer", json!({"query": query})).await["answer"].clone();
    for (query, fact) in
        [("What dose am I on?", "100 mg"), ("What's my job?", "crane"), ("What car do I have?", "Saab")]
    {
        let answer = ask(query).await.to_string();
        assert!(answer.contains(fact) && !answer.contains("50 mg") && answer.len() < 120, "{query}: {answer}");
    }
    for query in ["What is my blood type?", "What is my sister called?", "Who wrote Middlemarch?"] {
        assert_eq!(ask(query).await, Value::Null, "{query}");
    }
}

#[tokio::test]
async fn a_new_conversation_can_ask_where_the_last_one_left_off() {
    let api = with_a_life(Api::new_tenant().await).await;
    let draft = "Here is a first draft of the toast, which still lacks an ending.";
    say(&api, 1, &["Help me write a wedding toast for two beekeepers.", draft, "Thanks, night!"]).await;
    let asked =
        json!({"conversation": "new", "messages": [{"role": "user", "content": "Good morning, I am back again"}]});
    api.ingest("maya", "", asked).await;
    for query in ["What did we discuss last time?", "where did we leave off"] {
        let (_, rest) = context(&api, query).await;
        assert!(rest.contains("beekeepers") && rest.contains(draft), "{rest}");
        assert!(!rest.contains("dentist") && !rest.contains("back again"), "{rest}");
    }
}
