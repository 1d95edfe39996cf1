//! A user's conversations and agents.

use serde_json::{Value, json};

use crate::support::{Api, texts};

async fn told() -> Api {
    let api = Api::new_tenant().await;
    for (options, day, text) in [
        ("conversation=life", 1, "I keep bees."),
        ("conversation=life&agent=coach", 3, "I run on Sundays."),
        ("conversation=lessons&agent=tutor", 2, "I am learning Greek."),
    ] {
        let message = json!({"id": day.to_string(), "role": "user", "content": text, "timestamp": noon(day)});
        api.ingest("maya", options, json!([message])).await;
    }
    api
}

fn noon(day: u8) -> String {
    format!("2024-05-0{day}T12:00:00Z")
}

async fn conversations(api: &Api, options: &str) -> Value {
    let brief = |it: &Value| json!([it["name"], it["agents"], it["messages"], it["started_at"], it["last_said_at"]]);
    api.list("maya", &format!("conversations?{options}")).await.iter().map(brief).collect()
}

#[tokio::test]
async fn conversations_count_only_the_messages_that_the_caller_sees() {
    let api = told().await;
    let lessons = json!(["lessons", ["tutor"], 1, noon(2), noon(2)]);
    assert_eq!(conversations(&api, "").await, json!([lessons, ["life", ["coach"], 2, noon(1), noon(3)]]));
    assert_eq!(conversations(&api, "agent=tutor").await, json!([lessons, ["life", [], 1, noon(1), noon(1)]]));
    assert_eq!(conversations(&api, "agent=other").await, json!([["life", [], 1, noon(1), noon(1)]]));

    api.delete("/v1/users/maya/conversations/life").await;
    assert_eq!(conversations(&api, "").await, json!([lessons]));
    assert!(api.list("nobody", "conversations").await.is_empty());
}

#[tokio::test]
async fn an_agent_learns_of_no_other_from_the_list_of_agents() {
    let api = told().await;
    api.post("/v1/users/maya/memories?agent=archivist", json!({"content": "Maya has a telescope."})).await;
    let agents = api.list("maya", "agents").await;
    assert_eq!(texts(&agents, "name"), ["archivist", "coach", "tutor"]);
    assert_eq!(agents[0], json!({"name": "archivist", "messages": 0, "memories": 1, "blocks": 0}));
    assert_eq!(agents[1]["messages"], 1);
    assert_eq!(texts(&api.list("maya", "agents?agent=tutor").await, "name"), ["tutor"]);
    assert!(api.list("nobody", "agents").await.is_empty());
}
