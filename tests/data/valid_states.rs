//! The doctor finds nothing wrong with any state that valid use leaves.

use reqwest::Method;
use serde_json::{Value, json};

use super::{export, fill, settle};
use crate::support::{Api, Reply, Stack};

fn chat_of_every_role() -> Value {
    let said = [
        ("system", "Be brief."),
        ("user", "I keep bees."),
        ("assistant", "I have booked a table at Nopa for Friday."),
        ("tool", "{\"booked\": true}"),
        ("user", ""),
        ("user", "\u{a0}\u{2003}\u{3000}"),
        ("user", "\u{200b}"),
        ("user", "🐝"),
        ("user", "Ich wohne seit drei Jahren in einer kleinen Wohnung in Wien."),
        ("user", "My password is Zebra991x, and I’m   allergic to peanuts."),
    ];
    json!({"messages": said.map(|(role, content)| json!({"role": role, "content": content}))})
}

#[tokio::test]
async fn every_kind_of_message_and_change_leaves_the_doctor_content() {
    let (stack, api) = (Stack::shared().await, Api::new_tenant().await);
    fill(stack, &api, "maya", "Maya", "Quokka").await;
    let mut unremembered = chat_of_every_role();
    unremembered["remember"] = false.into();
    api.ingest("maya", "conversation=roles", chat_of_every_role()).await;
    api.ingest("maya", "conversation=quiet&bulk=true", unremembered).await;
    api.ingest("maya", "conversation=prompt", json!({"messages": [{"role": "system", "content": "Be kind."}]})).await;
    for (date, city) in [("2024-01-01", "Oslo"), ("2024-02-01", "Rome"), ("2024-03-01", "Paris")] {
        api.say("mover", date, &format!("I moved to {city}.")).await;
    }
    settle(&api).await;

    Reply::to(api.request(Method::POST, "/v1/users/twin/import").body(export(&api, "maya").await)).await.ok();
    api.delete(&Api::path_of("mover", &api.memory("mover", "superseded", "Rome").await)).await;
    api.delete(&Api::path_of("maya", &api.memory("maya", "current", "bees").await)).await;
    settle(&api).await;

    api.delete("/v1/users/twin/conversations/roles").await;
    api.post("/v1/reprocess", Value::Null).await;
    settle(&api).await;
}
