//! `nightjar reprocess`.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, HeldTenant, LlmAnswer, LlmCall, Outcome, ScriptedLlm, Stack, eventually, texts};

/// In the order of arrival. It has a change, a change back, repeats, and an old chat that arrives late.
const HISTORY: [(&str, &str); 6] = [
    ("2023-01-10", "I live in Berlin. I keep bees."),
    ("2023-06-10", "I live in Lisbon now. My sister Ana works at Globex."),
    ("2023-07-10", "I keep bees."),
    ("2023-03-10", "I live in Rome now."),
    ("2024-02-10", "I live in Berlin now."),
    ("2024-03-10", "I keep bees. I am allergic to peanuts."),
];

async fn tell(api: &Api, user: &str, history: &[(&str, &str)]) {
    for (date, text) in history {
        api.say(user, date, text).await;
    }
}

async fn start(api: &Api, user: &str) -> String {
    let run = api.post(&format!("/v1/users/{user}/reprocess"), Value::Null).await;
    format!("/v1/reprocess/{}", run["id"].as_str().unwrap())
}

async fn ended(api: &Api, run: &str, status: &str) -> Value {
    let run = api.get(&format!("{run}?wait=170")).await;
    assert_eq!(run["status"], status, "{run}");
    run
}

pub(crate) async fn reprocess(api: &Api, user: &str) -> Value {
    ended(api, &start(api, user).await, "done").await
}

fn with<'m>(items: &'m [Value], words: &str) -> &'m Value {
    items.iter().find(|item| item["content"].as_str().unwrap().contains(words)).unwrap()
}

fn path(memory: &Value) -> String {
    format!("/v1/users/maya/memories/{}", memory["id"].as_str().unwrap())
}

/// What is known of a user, with no ids.
async fn state(api: &Api, user: &str) -> Value {
    let memories = api.list(user, "memories?status=all").await;
    let memory = |memory: &Value| {
        let successor = memories.iter().find(|other| other["id"] == memory["superseded_by"]);
        let fields = ["content", "status", "kind", "importance", "valid_from", "valid_to"].map(|field| &memory[field]);
        let confidence = format!("{:.3}", memory["confidence"].as_f64().unwrap());
        let quotes = texts(memory["sources"].as_array().unwrap(), "quote");
        json!([fields, confidence, quotes, successor.map(|successor| &successor["said_at"])])
    };
    let sorted = async |list, fields: &[&str]| {
        let line = |item: &Value| fields.iter().map(|&field| item[field].to_string()).collect::<String>();
        let mut lines: Vec<_> = api.list(user, list).await.iter().map(line).collect();
        lines.sort();
        lines
    };
    json!({
        "memories": memories.iter().map(memory).collect::<Vec<_>>(),
        "triplets": sorted("triplets?status=all", &["subject", "predicate", "object", "status"]).await,
        "entities": sorted("entities", &["name"]).await,
    })
}

#[tokio::test]
async fn the_same_engine_changes_nothing_not_even_an_id() {
    let api = Api::new_tenant().await;
    tell(&api, "maya", &HISTORY).await;
    let everything = async || {
        let mut all = Vec::new();
        for list in ["memories?status=all", "triplets?status=all", "entities"] {
            all.push(api.list("maya", list).await);
        }
        // Strength fades by the second.
        all[0].iter_mut().for_each(|memory| memory["strength"] = Value::Null);
        let mut history = api.get(&format!("{}/history", path(with(&all[0], "Lisbon")))).await;
        (all, history["decisions"].take())
    };
    let before = everything().await;
    let run = reprocess(&api, "maya").await;
    assert_eq!(everything().await, before);
    assert_eq!(json!(["total", "processed", "added", "removed"].map(|count| &run[count])), json!([6, 6, 0, 0]));

    api.say("maya", "2024-06-10", "I live in Oslo now.").await;
    assert!(!texts(&api.list("maya", "memories").await, "content").concat().contains("Berlin"));
}

#[tokio::test]
async fn what_a_person_wrote_corrected_deleted_or_undid_stays_so() {
    let api = Api::new_tenant().await;
    tell(&api, "maya", &[HISTORY[0], HISTORY[1], ("2024-01-10", "I am allergic to peanuts.")]).await;
    api.ingest("maya", "remember=false", json!({"messages": [{"role": "user", "content": "I have two cats."}]})).await;
    let memories = api.list("maya", "memories?status=all").await;
    api.delete(&path(with(&memories, "bees"))).await;
    let correction = json!({"content": "Maya is allergic to walnuts."});
    api.send(Method::PATCH, &path(with(&memories, "peanuts")), correction).await.ok();
    api.post("/v1/users/maya/memories", json!({"content": "Maya plays the cello."})).await;
    let history = api.get(&format!("{}/history", path(with(&memories, "Berlin")))).await;
    let decision = history["decisions"][0]["id"].as_str().unwrap();
    api.post(&format!("/v1/users/maya/decisions/{decision}/undo"), Value::Null).await;

    let before = api.list("maya", "memories").await;
    reprocess(&api, "maya").await;
    let after = api.list("maya", "memories").await;
    assert_eq!((texts(&after, "id"), texts(&after, "content")), (texts(&before, "id"), texts(&before, "content")));
    let known = texts(&after, "content").concat();
    assert!(["Berlin", "Lisbon", "walnuts", "cello"].iter().all(|word| known.contains(word)), "{known}");
    assert!(!["bees", "peanuts", "cats"].iter().any(|word| known.contains(word)), "{known}");
}

/// Another engine: it rewords homes but misses Lisbon, words bees as the local one does, and reads nothing else.
fn other_engine(call: &LlmCall) -> LlmAnswer {
    let message = &call.data["messages"][0];
    let memory = |(quote, content, verb, name, kind): (&str, &str, &str, &str, &str)| {
        let text = message["text"].as_str().filter(|text| text.contains(quote))?;
        let statement = json!({"subject": {"name": "Maya"}, "verb": verb, "object": {"name": name, "kind": kind},
                               "change": (verb == "live in" && text.contains("now")).then_some("now")});
        Some(json!({"message": 0, "quote": quote, "content": content, "kind": "fact", "statements": [statement]}))
    };
    let known = [
        ("I live in Berlin", "Maya's home is in Berlin.", "live in", "Berlin", "place"),
        ("I live in Rome", "Maya's home is in Rome.", "live in", "Rome", "place"),
        ("I keep bees.", "Maya keeps bees.", "keep", "bees", "animal"),
    ];
    json!({"memories": known.into_iter().filter_map(memory).collect::<Vec<_>>()}).into()
}

#[tokio::test]
async fn another_engine_gives_what_a_fresh_ingest_would_and_mends_what_it_failed_on() {
    let llm = ScriptedLlm::start(|call| {
        if call.data.to_string().contains("cats") { LlmAnswer::Text("No.".into()) } else { other_engine(call) }
    });
    let mut stack = llm.stack(&[("NIGHTJAR_MAX_ATTEMPTS", "1")]).await;
    let api = stack.admin();
    tell(&api, "maya", &HISTORY).await;
    let (local, bees) = (state(&api, "maya").await, with(&api.list("maya", "memories").await, "bees")["id"].clone());
    assert!(llm.calls().is_empty());

    stack.stop();
    stack.variables.push(("NIGHTJAR_LLM_STAGES".into(), "extract".into()));
    stack.resume().await;
    let said =
        stack.command("nightjar").args(["reprocess", "--user", "maya", "--data-dir"]).arg(stack.data_dir()).succeeds();
    assert!(said.contains("6 of 6 messages for 1 user. Memories: 3 kept, 3 added"), "{said}");
    tell(&api, "fresh", &HISTORY).await;
    assert_eq!(state(&api, "maya").await, state(&api, "fresh").await);
    assert_eq!(with(&api.list("maya", "memories").await, "bees")["id"], bees);
    let found = api.search("maya", json!({"query": "Maya's home", "types": ["memory"]})).await;
    assert_eq!(found[0]["content"], "Maya's home is in Berlin.");

    let cats = json!({"messages": [{"role": "user", "name": "Tom", "content": "I have two cats."}]});
    let transcript = api.post("/v1/users/tom/transcripts", cats).await;
    ended(&api, &format!("/v1/transcripts/{}", transcript["id"].as_str().unwrap()), "failed").await;
    let failed = ended(&api, &start(&api, "tom").await, "failed").await;
    assert!(failed["error"].as_str().unwrap().contains("held no JSON object"), "{failed}");

    stack.stop();
    stack.variables.pop();
    stack.resume().await;
    let said = stack.command("nightjar").args(["reprocess", "--all", "--data-dir"]).arg(stack.data_dir()).succeeds();
    assert!(said.contains("13 of 13 messages for 3 users"), "{said}");
    assert_eq!([state(&api, "maya").await, state(&api, "fresh").await], [local.clone(), local]);
    api.transcript_done(&transcript).await;
    assert_eq!(texts(&api.list("tom", "memories").await, "content"), ["Tom has two cats."]);
}

#[tokio::test]
async fn search_stays_right_halfway_and_a_cancelled_run_loses_nothing() {
    let stack = Stack::shared().await;
    let tenant = HeldTenant::on(stack).await;
    let api = &tenant.api;
    tenant.release().await;
    tell(api, "maya", &HISTORY[..3]).await;
    let before = state(api, "maya").await;

    // The first batch gets as far as the last stage, and the others stay in line.
    let user = api.list("maya", "memories").await[0]["id"].as_str().unwrap().to_owned();
    let user = format!("FROM users WHERE id = (SELECT user_id FROM memories WHERE id = '{user}')");
    stack.sql(&format!("INSERT INTO paused_queues SELECT tenant_id, 'contradict' {user} RETURNING queue")).await;
    let run = start(api, "maya").await;
    let held = format!(
        "SELECT bulk FROM jobs WHERE user_id = (SELECT id {user}) AND queue = 'contradict' AND state = 'waiting'"
    );
    assert_eq!(eventually("a batch is held", async || stack.sql(&held).await.pop()).await["bulk"], true);
    assert_eq!(state(api, "maya").await, before);
    let found = api.search("maya", json!({"query": "Where does Maya live?", "types": ["memory"]})).await;
    assert!(texts(&found, "content")[0].contains("Lisbon"), "{found:?}");

    assert_eq!(api.post(&format!("{run}/cancel"), Value::Null).await["status"], "processing");
    tenant.release().await;
    assert_eq!(ended(api, &run, "cancelled").await["processed"], 1);
    assert_eq!(state(api, "maya").await, before);
    api.say("maya", "2024-06-10", "I live in Oslo now.").await;
    assert!(!texts(&api.list("maya", "memories").await, "content").concat().contains("Lisbon"));
}

#[tokio::test]
async fn only_an_admin_reprocesses_and_only_their_own_tenant() {
    let (api, other) = (Api::new_tenant().await, Api::new_tenant().await);
    other.say("maya", "2024-06-10", "I keep bees.").await;
    api.send(Method::POST, "/v1/users/maya/reprocess", Value::Null).await.refused(404, "maya");
    let app = other.with_new_key(json!({"name": "app", "role": "app"})).await;
    for route in ["/v1/users/maya/reprocess", "/v1/reprocess"] {
        app.send(Method::POST, route, Value::Null).await.refused(403, "admin");
    }
    let run = format!("/v1/reprocess/{}", api.post("/v1/reprocess", Value::Null).await["id"].as_str().unwrap());
    assert_eq!(ended(&api, &run, "done").await["users"], 0);
    other.send(Method::GET, &run, Value::Null).await.refused(404, "reprocessing");
}
