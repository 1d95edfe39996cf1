//! "Please forget that…", said in a chat.

use reqwest::Method;
use serde_json::{Value, json};

use super::{MAYA, assert_has, chat, contents, export, import, narrate, recalled, reprocess, settle};
use crate::support::{Api, ScriptedLlm, texts};

const QUERY: &str = "What medicine do I take, and what did I ask you to forget?";
const CHAT: [&str; 6] = [
    "I take sertraline every morning. I keep bees.",
    "assistant: Noted, sertraline it is.",
    "My sister lives in Oslo.",
    "Please forget that I take sertraline.",
    "assistant: OK, I will forget that you take sertraline. Anything else?",
    "I play the cello.",
];
const GONE: [&str; 3] = ["sertraline", "please forget", "will forget"];

async fn undo(api: &Api, user: &str, nth: usize) -> Value {
    let id = api.list(user, "forget-requests").await[nth]["id"].as_str().unwrap().to_owned();
    let restored = api.post(&format!("/v1/users/{user}/forget-requests/{id}/undo"), Value::Null).await;
    settle(api).await;
    restored
}

async fn hidden(api: &Api, user: &str) -> Vec<String> {
    let requests = api.list(user, "forget-requests").await;
    requests.iter().flat_map(|it| texts(it["items"].as_array().unwrap(), "content")).map(str::to_owned).collect()
}

#[tokio::test]
async fn a_request_hides_a_fact_until_it_is_undone() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", chat("c", 0, &CHAT[..3])).await;
    let memory = api.memory("maya", "current", "sertraline").await;
    narrate(&api).await;
    api.ingest("maya", "", chat("c", 0, &CHAT)).await;
    assert_has(&recalled(&api, "maya", QUERY).await, &GONE, &["bees", "oslo", "cello", "anything else"]);
    narrate(&api).await;
    reprocess(&api).await;
    import(&api, "twin", export(&api).await).await;

    for user in ["twin", "maya"] {
        assert_has(&recalled(&api, user, QUERY).await, &GONE, &["bees"]);
        assert_eq!(contents(&api, user, "forget-requests").await, [CHAT[3]]);
        assert_eq!(undo(&api, user, 0).await, json!({"memories": 1, "messages": 4}));
        assert_eq!(undo(&api, user, 0).await, json!({"memories": 0, "messages": 0}));
    }
    reprocess(&api).await;
    let back = api.memory("maya", "current", "sertraline").await;
    assert_eq!((&back["id"], &back["sources"]), (&memory["id"], &memory["sources"]));
    assert_has(&json!(api.list("maya", "triplets").await).to_string().to_lowercase(), &[], &["sertraline"]);
    assert!(texts(&api.search("maya", json!({"query": "sertraline"})).await, "content").contains(&CHAT[0]));
}

#[tokio::test]
async fn the_outcome_is_the_same_however_the_chat_is_batched() {
    let api = Api::new_tenant().await;
    api.ingest("whole", "", chat("c", 0, &CHAT)).await;
    for (nth, line) in CHAT.iter().enumerate() {
        api.ingest("by_turn", "", chat("c", nth, &[line])).await;
    }
    api.ingest("late", "", chat("c", 3, &CHAT[3..])).await;
    api.ingest("late", "", chat("older", 0, &CHAT[..3])).await;

    let state = async |user| (contents(&api, user, "memories?status=all").await, hidden(&api, user).await);
    let expected = state("whole").await;
    assert_eq!((expected.0.len(), expected.1.len()), (3, 5), "{expected:?}");
    for user in ["whole", "by_turn", "late"] {
        assert_eq!(state(user).await, expected, "{user}");
        assert_has(&recalled(&api, user, QUERY).await, &GONE, &[]);
        undo(&api, user, 0).await;
        api.memory(user, "current", "sertraline").await;
    }
}

#[tokio::test]
async fn what_is_said_again_later_is_remembered_anew() {
    let api = Api::new_tenant().await;
    let lines = ["I take sertraline.", "Forget that I take sertraline.", "I take sertraline."];
    let undated: Vec<_> = lines.iter().map(|line| json!({"role": "user", "content": line})).collect();
    api.ingest("maya", "", json!({"messages": undated})).await;
    reprocess(&api).await;
    let memory = api.memory("maya", "current", "sertraline").await;
    assert_eq!(
        texts(memory["sources"].as_array().unwrap(), "message_id"),
        [&api.list("maya", "messages").await[2]["id"]]
    );
}

#[tokio::test]
async fn a_request_may_point_back_or_name_a_person() {
    let api = Api::new_tenant().await;
    let lines = [
        "My ex Tom works at Globex.",
        "Tom plays the oboe.",
        "I love sailing. I'm vegan.",
        "assistant: Sailing sounds fun!",
        "Don't remember that.",
        "I keep bees.",
        "Forget what I told you about my ex, I moved to Lisbon.",
    ];
    api.ingest("maya", "", chat("c", 0, &lines[..4])).await;
    let profile = async || api.get(&format!("{MAYA}/profile")).await.to_string();
    assert_has(&profile().await, &[], &["sailing"]);
    api.ingest("maya", "", chat("c", 0, &lines)).await;
    let gone = ["globex", "oboe", "sailing", "vegan", "remember that"];
    assert_has(&recalled(&api, "maya", "What do I like?").await, &gone, &["maya keeps bees", "maya moved to lisbon"]);

    undo(&api, "maya", 0).await;
    assert_has(&profile().await, &[], &["I love sailing."]);
}

#[tokio::test]
async fn only_the_owner_can_ask_and_only_of_what_the_agent_may_change() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "agent=doctor", chat("clinic", 0, &["I take sertraline."])).await;
    let ask = CHAT[3];
    let others =
        [&*format!("assistant: {ask}"), &format!("tool: {ask}"), &format!("Tom: {ask}"), "I always forget it."];
    api.ingest("maya", "speaker=Maya", chat("group", 1, &others)).await;
    assert_eq!(api.list("maya", "forget-requests").await, [] as [Value; 0]);

    api.ingest("maya", "agent=work", chat("office", 6, &[ask])).await;
    api.memory("maya", "current", "Maya takes sertraline").await;
    assert_eq!(api.list("maya", "forget-requests?agent=doctor").await, [] as [Value; 0]);

    api.ingest("maya", "", chat("home", 7, &[ask])).await;
    assert_has(&recalled(&api, "maya", QUERY).await, &["sertraline"], &[]);
    let seen = api.list("maya", "forget-requests?agent=work").await;
    assert_has(&json!(seen).to_string(), &["Maya takes sertraline"], &[]);
    let owners = format!("{MAYA}/forget-requests/{}/undo?agent=work", seen[1]["id"].as_str().unwrap());
    api.send(Method::POST, &owners, Value::Null).await.refused(403, "agent");
}

#[tokio::test]
async fn what_two_requests_hide_waits_for_both_and_can_still_be_erased() {
    let api = Api::new_tenant().await;
    api.remember("maya", json!({"content": "I smoke cigars.", "said_at": "2024-01-01T00:00:00Z", "tags": ["vice"]}))
        .await;
    let lines = ["I take sertraline.", "Forget that I smoke.", "Forget what I said about cigars and sertraline."];
    api.ingest("maya", "", chat("c", 0, &lines)).await;
    assert_eq!(undo(&api, "maya", 0).await["memories"], 0);

    api.post(&format!("{MAYA}/forget"), json!({"query": "sertraline"})).await;
    assert_has(&export(&api).await, &["sertraline"], &["cigars"]);
    assert_eq!(undo(&api, "maya", 1).await["memories"], 1);
    assert_eq!(contents(&api, "maya", "memories?tag=vice").await, ["I smoke cigars."]);
}

#[tokio::test]
async fn an_llm_never_sees_the_request_and_its_memories_are_hidden_alike() {
    let llm = ScriptedLlm::start(|call| {
        let said = call.data["messages"].as_array().into_iter().flatten().filter(|it| it["text"] == CHAT[0]);
        let claim =
            |it: &Value, content| json!({"message": it["id"], "quote": CHAT[0], "content": content, "kind": "fact"});
        let claims = said.flat_map(|it| [claim(it, "Maya takes sertraline."), claim(it, "Maya keeps bees.")]);
        json!({"memories": claims.collect::<Vec<_>>()}).into()
    });
    let stack = llm.stack(&[("NIGHTJAR_LLM_STAGES", "extract"), ("NIGHTJAR_LLM_KEEP_PROMPTS", "true")]).await;
    let api = stack.admin();
    api.ingest("maya", "", chat("c", 0, &CHAT)).await;
    assert_has(&recalled(&api, "maya", QUERY).await, &GONE, &["maya keeps bees", "i keep bees"]);
    assert!(llm.calls().iter().all(|call| !call.data.to_string().contains("forget")));
    assert_eq!(stack.sql("SELECT id FROM llm_calls").await, [] as [Value; 0]);
}
