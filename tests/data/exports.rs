//! A user moves whole, and a file reaches no one but the user whom it makes.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use reqwest::Method;
use serde_json::{Value, json};

use super::{NO_SCHEDULES, UUID, export, fill, sample, settle, tables_with};
use crate::support::{Api, HeldTenant, Outcome, Reply, Stack, texts};

/// Made again by an import, or the log of what one stack did.
const LEFT_BEHIND: [&str; 7] =
    ["cleared_vectors", "jobs", "llm_calls", "reprocessings", "search_terms", "staged_vectors", "watched_transcripts"];

async fn import(api: &Api, user: &str, file: impl Into<reqwest::Body>) -> Reply {
    Reply::to(api.request(Method::POST, &format!("/v1/users/{user}/import")).body(file)).await
}

fn lines(file: &str) -> Vec<Value> {
    file.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The file's rows, with each id numbered by its place among them all. That keeps what refers to what, and their order.
fn contents(file: &str) -> Vec<String> {
    let ids: BTreeSet<_> = UUID.find_iter(file).map(|id| id.as_str()).filter(|id| &id[14..15] == "7").collect();
    let numbers: HashMap<_, _> = ids.into_iter().zip(0..).collect();
    let numbered = |id: &regex::Captures| numbers.get(&id[0]).map_or(id[0].to_owned(), |number| format!("#{number}"));
    let mut rows = lines(&UUID.replace_all(file, numbered)).split_off(1);
    rows[0]["row"]["seq"].take();
    for line in rows.iter_mut().filter(|line| line["table"] == "episodes") {
        line["row"]["terms"] = line["row"]["terms"].as_array().unwrap().len().into();
    }
    rows.iter().map(Value::to_string).sorted().collect()
}

/// The file with its first row of this table changed.
fn with_row(file: &str, table: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut lines = lines(file);
    change(lines.iter_mut().find(|line| line["table"] == table).unwrap());
    lines.iter().join("\n")
}

#[tokio::test]
async fn a_user_moves_with_every_table_and_can_be_searched_and_added_to() {
    let stack = Stack::start(&NO_SCHEDULES).await;
    let (api, path) = (stack.admin(), stack.data_dir().join("maya.jsonl"));
    let other = api.with_new_key(json!({"name": "other", "role": "admin", "tenant": "other"})).await;
    fill(&stack, &api, "maya", "Maya", "Quokka").await;
    let run = |api: &Api, arguments: &[&str]| {
        let mut command = stack.command("nightjar");
        command.args(arguments).arg(&path).args(["--url", &api.url, "--key", &api.key]);
        command
    };
    run(&api, &["export", "--user", "maya"]).succeeds();
    assert!(run(&api, &["export", "--user", "maya"]).fails().contains("maya.jsonl exists; name a new file"));
    let file = std::fs::read_to_string(&path).unwrap();

    let exported = lines(&file);
    let exported = texts(&exported, "table");
    for table in tables_with(&stack, "user_id").await {
        assert!(
            exported.contains(&table.as_str()) || LEFT_BEHIND.contains(&table.as_str()),
            "add {table} to `UserTable::ALL` and fill it in every_feature.py, or add it to `LEFT_BEHIND`"
        );
    }

    assert!(run(&api, &["import"]).fails().contains("this user exists"));
    assert!(run(&api, &["import", "--user", "twin"]).succeeds().contains("as `twin`"));
    assert!(run(&other, &["import"]).succeeds().contains("as `maya`"));
    for (api, user) in [(&api, "twin"), (&other, "maya")] {
        settle(api).await;
        let again = export(api, user).await;
        assert_eq!(contents(&again), contents(&file));
        assert!(!UUID.find_iter(&again).any(|id| &id.as_str()[14..15] == "7" && file.contains(id.as_str())));

        let found = api.search(user, json!({"query": "food intolerance", "mode": "vector", "limit": 3})).await;
        assert!(texts(&found, "content").concat().contains("peanuts"), "{found:?}");
        assert_eq!(texts(&api.list(user, "episodes?query=mural").await, "started_at"), ["2024-01-08T12:00:00Z"]);
        api.say(user, "2024-06-01", "I moved to Rome last week.").await;
        api.memory(user, "superseded", "Lisbon").await;
    }
    assert_eq!(contents(&export(&api, "maya").await), contents(&file), "the original is untouched");

    import(&api, "club2", export(&api, "club").await).await.ok();
    assert_eq!(stack.sql("SELECT DISTINCT user_id FROM memories WHERE copied_from IS NOT NULL").await.len(), 1);
}

#[tokio::test]
async fn unfinished_work_is_finished_after_the_move() {
    let (held, api) = (HeldTenant::on(Stack::shared().await).await, Api::new_tenant().await);
    held.api.post("/v1/users/maya/transcripts", sample()).await;
    let imported = import(&api, "maya", export(&held.api, "maya").await).await.ok();
    assert_eq!((&imported["rows"]["jobs"], &imported["rows"]["messages"]), (&json!(2), &json!(22)));
    api.transcript_done(&api.list("maya", "transcripts").await[0]).await;
    api.memory("maya", "current", "peanuts").await;
}

#[tokio::test]
async fn a_bad_file_is_refused_with_its_line_and_stores_nothing() {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-01-01", "I keep bees.").await;
    let file = export(&api, "maya").await;
    let set = |table, column: &str, value: Value| with_row(&file, table, |line| line["row"][column] = value);
    let erase = json!({"table": "jobs", "row": {"queue": "embed", "task": {"kind": "erase"}}});
    for (bad, words) in [
        (String::new(), "empty"),
        (sample().to_string(), "line 1: this is not from a Nightjar export"),
        (file.replacen("\"version\":1", "\"version\":2", 1), "upgrade"),
        (file[..file.rfind("{\"end\"").unwrap()].to_owned(), "cut short"),
        (file.lines().filter(|line| !line.contains("\"facts\"")).join("\n"), "and the file has"),
        (file.repeat(2), "after its end"),
        (with_row(&file, "facts", |line| line["table"] = json!("keys")), "`keys` cannot be imported"),
        (with_row(&file, "facts", |line| *line = erase), "cannot be imported"),
        (set("memories", "user_id", json!(nightjar_core::UserId::generate())), "`memories.user_id` cannot"),
        (set("memories", "copied_from", json!(nightjar_core::UserId::generate())), "`memories.copied_from` cannot"),
        (set("users", "tenant_id", json!(nightjar_store::DEFAULT_TENANT)), "`users.tenant_id` cannot"),
        (set("users", "zone", json!("Mars/Olympus")), "of `users`"),
        (set("memories", "status", json!("bogus")), "of `memories`"),
        (set("memories", "content", json!(null)), "of `memories`"),
        (set("messages", "content", json!("a\0b")), "of `messages`"),
        (set("memories", "said_at", json!("infinity")), "`memories.said_at` is not a valid"),
        (set("memories", "importance", json!("NaN")), "`memories.importance` is not a valid"),
        (set("memories", "batch_id", json!("0123-4567-89ab-cdef-0123-4567-89ab-cdef")), "not a valid uuid"),
        (set("memories", "seq", json!(1_000_000)), "past the user's own"),
        (set("transcripts", "receipt", json!({})), "in `transcripts`"),
    ] {
        import(&api, "new", bad).await.refused(422, words);
    }
    import(&api, "new", "x".repeat(9 << 20)).await.refused(413, "line 1");
    api.send(Method::GET, "/v1/users/new", Value::Null).await.refused(404, "user");

    let from_windows = format!("\u{feff}{}", file.replace('\n', "\r\n\r\n"));
    import(&api, "new", from_windows).await.ok();
}

#[tokio::test]
async fn a_file_that_names_the_records_of_another_user_does_not_reach_them() {
    let (theirs, ours) = (Api::new_tenant().await, Api::new_tenant().await);
    theirs.say("maya", "2024-01-01", "I keep bees.").await;
    ours.say("tom", "2024-01-01", "I own a kayak.").await;
    let (message, memory) =
        (theirs.list("maya", "messages").await.remove(0), theirs.memory("maya", "current", "bees").await);
    let file = with_row(&export(&ours, "tom").await, "memory_sources", |line| {
        line["row"]["message_id"] = message["id"].clone()
    });
    let file = with_row(&file, "memories", |line| line["row"]["merged_into"] = memory["id"].clone());

    import(&ours, "other", file).await.ok();
    let stored = export(&ours, "other").await;
    assert!([&message, &memory].iter().all(|record| !stored.contains(record["id"].as_str().unwrap())));
    assert!(!theirs.get(&Api::path_of("maya", &memory)).await.to_string().contains("kayak"));
}
