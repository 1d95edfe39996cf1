//! Decay and reinforcement, consolidation, pruning and stats.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, ScriptedLlm, Stack, eventually, texts};

const PRUNINGS: &str = "/v1/users/maya/prunings";
const BRIEF: &str = "I play the cello.";
const FULL: &str = "I play the cello in an orchestra.";

async fn days_later(stack: &mut Stack, days: i32) {
    stack.stop();
    stack.variables.retain(|(name, _)| name != "NIGHTJAR_CLOCK_SHIFT_HOURS");
    stack.variables.push(("NIGHTJAR_CLOCK_SHIFT_HOURS".into(), (days * 24).to_string()));
    stack.resume().await;
}

async fn consolidate(api: &Api, options: &str) -> Value {
    api.job_done(&api.post(&format!("/v1/users/maya/consolidations?{options}"), Value::Null).await).await["made"]
        .clone()
}

async fn strength(api: &Api, words: &str) -> f64 {
    api.memory("maya", "current", words).await["strength"].as_f64().unwrap()
}

fn items(reply: &Value) -> Vec<&str> {
    texts(reply["items"].as_array().unwrap(), "content")
}

#[tokio::test]
async fn consolidation_keeps_the_fuller_memory_with_every_source_and_can_be_undone() {
    let api = Api::new_tenant().await;
    for (date, text) in
        [("2024-01-10", BRIEF), ("2024-02-10", BRIEF), ("2024-03-10", FULL), ("2024-04-10", "I play the piano.")]
    {
        api.say("maya", date, text).await;
    }
    let brief = api.memory("maya", "current", "the cello.").await;
    assert_eq!(consolidate(&api, "").await, 0, "memories are left alone for their first day, however old their chat");

    assert_eq!(consolidate(&api, "include_new=true").await, 1);
    let survivor = api.memory("maya", "current", "cello").await;
    assert_eq!(texts(survivor["sources"].as_array().unwrap(), "quote"), [FULL, BRIEF, BRIEF]);
    api.memory("maya", "current", "piano").await;

    let history = api.get(&format!("{}/history", Api::path_of("maya", &brief))).await;
    let merge = history["decisions"].as_array().unwrap().iter().find(|it| it["memory"]["id"] == brief["id"]).unwrap();
    api.post(&format!("/v1/users/maya/decisions/{}/undo", merge["id"].as_str().unwrap()), Value::Null).await;
    api.amend("maya", &survivor, json!({"content": "Maya plays the cello in her orchestra."})).await;
    assert_eq!(consolidate(&api, "include_new=true").await, 0, "a pair that a person parted stays apart");
    api.memory("maya", "current", "the cello.").await;
}

#[tokio::test]
async fn an_llm_that_judges_contradictions_also_decides_what_is_a_duplicate() {
    let llm = ScriptedLlm::start(|call| {
        let compatible = |pair: &Value| json!({"id": pair["id"], "verdict": "compatible"});
        match call.data["pairs"].as_array() {
            Some(pairs) => json!({"pairs": pairs.iter().map(compatible).collect::<Vec<_>>()}),
            None => json!({"lost": "", "duplicate": call.data["repeat"]["text"] == "Maya plays the piano."}),
        }
        .into()
    });
    let stack = llm.stack(&[("NIGHTJAR_LLM_STAGES", "contradict")]).await;
    let api = stack.admin();
    api.say("maya", "2024-01-10", &format!("{BRIEF} I play the piano.")).await;
    api.say("maya", "2024-03-10", &format!("{FULL} I play the piano in a band.")).await;

    assert_eq!(consolidate(&api, "include_new=true").await, 1);
    assert_eq!(api.memory("maya", "current", "piano").await["content"], "Maya plays the piano in a band.");
    assert_eq!(api.list("maya", "memories").await.len(), 3);
}

#[tokio::test]
async fn consolidation_runs_by_itself_after_any_downtime_and_only_once() {
    let mut stack = Stack::start(&[("NIGHTJAR_CONSOLIDATION_CRON", "* * * * * *")]).await;
    let api = stack.admin();
    api.say("maya", "2024-01-10", BRIEF).await;
    api.say("maya", "2024-03-10", FULL).await;
    let open_jobs = "SELECT state FROM jobs WHERE kind = 'consolidate' AND state <> 'done'";
    let count = async |stack: &Stack| stack.sql("SELECT id FROM jobs WHERE kind = 'consolidate'").await.len();
    let ticks = async |stack: &Stack| {
        for _ in 0..2 {
            let last_run = "SELECT last_run_at FROM schedules WHERE name = 'consolidation'";
            let before = stack.sql(last_run).await;
            eventually("the schedule has run", async || (stack.sql(last_run).await != before).then_some(())).await;
        }
    };
    ticks(&stack).await;
    assert_eq!(count(&stack).await, 0);

    days_later(&mut stack, 40).await;
    eventually("the pair is merged", async || (api.list("maya", "memories").await.len() == 1).then_some(())).await;
    ticks(&stack).await;
    eventually("no job is left", async || stack.sql(open_jobs).await.is_empty().then_some(())).await;
    let jobs = count(&stack).await;
    ticks(&stack).await;
    assert_eq!(count(&stack).await, jobs, "a user who has not changed gets no job");
}

#[tokio::test]
async fn strength_decays_and_grows_with_use_and_pruning_takes_the_weak_until_it_is_undone() {
    let mut stack = Stack::start(&[]).await;
    let api = stack.admin();
    api.say("maya", "2015-01-10", "I live in Berlin.").await;
    let event = |content: &str| json!({"content": content, "kind": "event", "importance": 0.8, "said_at": "2015-01-11T00:00:00Z"});
    for content in ["I visited the zoo.", "I repaired the boiler.", "I adopted a greyhound."] {
        api.remember("maya", event(content)).await;
    }
    api.amend("maya", &api.memory("maya", "current", "greyhound").await, json!({"pinned": true})).await;
    api.remember("maya", json!({"content": "Always answer in Spanish.", "importance": 0.05})).await;
    api.remember("maya", json!({"content": "The manual.", "kind": "passage", "importance": 0.05})).await;
    api.remember(
        "maya",
        json!({"content": "My door code is changing.", "expires_at": chrono::Utc::now() + chrono::TimeDelta::days(30)}),
    )
    .await;
    assert!(strength(&api, "zoo").await > 0.79, "an old chat starts fresh");
    assert_eq!(items(&api.post(PRUNINGS, json!({"below": 1})).await), [""; 0]);

    days_later(&mut stack, 360).await;
    assert!((strength(&api, "zoo").await - 0.05).abs() < 0.001, "four half-lives");
    assert_eq!((strength(&api, "greyhound").await, strength(&api, "Spanish").await), (1.0, 0.05));
    let expired = api.memory("maya", "archived", "door code").await;
    api.search("maya", json!({"query": "boiler", "mode": "keyword", "limit": 1})).await;
    eventually("the use is counted", async || (strength(&api, "boiler").await > 0.8).then_some(())).await;

    let dry = api.post(PRUNINGS, json!({"dry_run": true})).await;
    assert_eq!((items(&dry), &dry["id"]), (vec!["I visited the zoo."], &Value::Null));
    let limited = api.post(PRUNINGS, json!({"dry_run": true, "below": 1, "limit": 1})).await;
    assert_eq!((items(&limited), &limited["remaining"]), (vec!["I visited the zoo."], &json!(1)));
    assert_eq!(api.list("maya", "memories?status=archived").await[0]["id"], expired["id"]);

    let pruned = api.post(PRUNINGS, json!({"below": 1})).await;
    assert_eq!(items(&pruned), ["I visited the zoo.", "Maya lives in Berlin."]);
    let search = |archived| json!({"query": "zoo", "mode": "keyword", "include_archived": archived});
    assert_eq!((api.search("maya", search(false)).await.len(), api.search("maya", search(true)).await.len()), (0, 1));
    api.say("maya", "2016-01-10", "I live in Lisbon now.").await;

    let undo = format!("{PRUNINGS}/{}/undo", pruned["id"].as_str().unwrap());
    assert_eq!(
        [api.post(&undo, Value::Null).await, api.post(&undo, Value::Null).await],
        [json!({"restored": 2}), json!({"restored": 0})]
    );
    api.memory("maya", "superseded", "Berlin").await;
    assert!(strength(&api, "zoo").await > 0.79, "the next pruning must not take it again");
    let prunings = api.list("maya", "prunings").await;
    assert!(prunings.len() == 1 && prunings[0]["archived"] == 2 && prunings[0]["undone_at"].is_string());
}

#[tokio::test]
async fn a_pruning_is_refused_with_its_cause() {
    let api = Api::new_tenant().await;
    api.send(Method::POST, PRUNINGS, json!({"below": 2})).await.refused(422, "`below`");
    api.send(Method::POST, PRUNINGS, json!({"dryrun": true})).await.refused(422, "dryrun");
    let memory = api.remember("maya", json!({"content": "I keep bees."})).await;
    api.send(Method::POST, &format!("{PRUNINGS}/{}/undo", memory["id"].as_str().unwrap()), Value::Null)
        .await
        .refused(404, "no pruning");

    let reader = api.with_new_key(json!({"name": "viewer", "role": "viewer"})).await;
    reader.post(PRUNINGS, json!({"dry_run": true})).await;
    reader.send(Method::POST, PRUNINGS, json!({})).await.refused(403, "role");
}

#[tokio::test]
async fn stats_count_by_layer_kind_and_status_and_measure_only_this_user() {
    let api = Api::new_tenant().await;
    assert_eq!(api.get("/v1/users/maya/stats").await["storage"]["database_bytes"], 0);
    for (date, text) in [
        ("2024-01-10", "I live in Berlin."),
        ("2024-05-08", "I live in Lisbon now."),
        ("2024-05-09", "I live in Lisbon now."),
    ] {
        api.say("maya", date, text).await;
    }
    api.remember("maya", json!({"content": "Always answer in Spanish.", "pinned": true})).await;
    api.remember("maya", json!({"content": "I keep bees.", "expires_at": "2020-01-01T00:00:00Z"})).await;
    let stats = api.get("/v1/users/maya/stats").await;
    let counts = json!({
        "by_status": {"current": 2, "superseded": 1, "merged": 1, "archived": 1},
        "by_layer": {"semantic": 1, "procedural": 1}, "by_kind": {"fact": 1, "instruction": 1}, "pinned": 1,
    });
    assert_eq!((&stats["memories"], &stats["messages"], &stats["conversations"]), (&counts, &json!(3), &json!(3)));

    let text = "Minutes of the meeting. ".repeat(400);
    api.remember("noor", json!({"content": text, "kind": "passage"})).await;
    let storage = &api.get("/v1/users/noor/stats").await["storage"];
    assert_eq!((&storage["text_bytes"], &storage["vector_bytes"]), (&json!(text.trim().len()), &json!(14 * 384 * 2)));
    assert!(
        storage["by_table"]["memories"].as_u64().unwrap() > 0 && storage["by_table"]["messages"].is_null(),
        "{storage}"
    );
}
