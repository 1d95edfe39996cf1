//! A tenant's own instructions and categories for the LLM engine.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, ScriptedLlm};

const SETTINGS: &str = "/v1/extraction/settings";

#[tokio::test]
async fn they_reach_only_their_tenants_prompts_and_tag_its_memories() {
    let llm = ScriptedLlm::start(|call| {
        let (message, text) = (&call.data["messages"][0]["id"], &call.data["messages"][0]["text"]);
        let categories = ["food", "hobbies", "invented"];
        json!({"memories": [{"message": message, "quote": text, "content": text, "kind": "fact", "categories": categories}]})
            .into()
    });
    let stack = llm.stack(&[("NIGHTJAR_LLM_STAGES", "extract")]).await;
    let api = stack.admin();
    let other = api.with_new_key(json!({"name": "other", "role": "admin", "tenant": "other"})).await;
    let last_prompt = || llm.calls().pop().unwrap().body.to_string();

    let settings =
        json!({"instructions": "Keep only diets.", "categories": [{"name": "Food", "description": "Meals"}]});
    api.send(Method::PUT, SETTINGS, settings.clone()).await.ok();
    assert_eq!(api.get(SETTINGS).await, settings);
    api.say("maya", "2024-05-08", "I am vegan.").await;
    assert!(last_prompt().contains("Keep only diets.") && last_prompt().contains("Meals"));
    assert_eq!(api.memory("maya", "current", "vegan").await["tags"], json!(["Food"]));

    other.say("maya", "2024-05-08", "I am vegan.").await;
    assert!(!last_prompt().contains("diets") && !last_prompt().contains("categories"));
    assert_eq!(other.memory("maya", "current", "vegan").await["tags"], json!([]));

    other.script("tests/clients/mem0_client.py").args(&["project"]).run().await;
    assert!(last_prompt().contains("Keep only pastimes.") && !last_prompt().contains("Keep only meals."));

    for (settings, words) in [
        (json!({"categories": [{"name": "a"}, {"name": "A"}]}), "twice"),
        (json!({"categories": [{"name": "mem0:run:7"}]}), "`mem0:`"),
        (json!({"categories": [{"name": ""}]}), "`categories.name`"),
        (json!({"instructions": "x".repeat(8_000)}), "8000 bytes"),
    ] {
        api.send(Method::PUT, SETTINGS, settings).await.refused(422, words);
    }
    let app = api.with_new_key(json!({"name": "app", "role": "app"})).await;
    app.send(Method::GET, SETTINGS, Value::Null).await.refused(403, "`admin`");
}

#[tokio::test]
async fn the_local_engine_refuses_them_as_it_could_not_follow_them() {
    let api = Api::new_tenant().await;
    api.send(Method::PUT, SETTINGS, json!({"instructions": "Keep only diets."}))
        .await
        .refused(422, "NIGHTJAR_LLM_STAGES");
    assert_eq!(api.send(Method::PUT, SETTINGS, json!({})).await.ok(), json!({"instructions": "", "categories": []}));
}
