//! What each release stored opens whole. tests/clients/store_release.py makes a folder in tests/stored, and once it is
//! committed it is never changed.

use std::{collections::BTreeSet, fs, path::Path};

use chrono::{DateTime, Utc};
use nightjar_store::Store;
use reqwest::Method;
use sea_orm::ConnectionTrait;
use serde_json::{Value, json};

use super::{NO_SCHEDULES, empty_database, settle};
use crate::support::{Api, Reply, Stack, eventually, files_under, texts};

/// Every kind of job of the first release's.
const KINDS: usize = 16;
/// Fields that are worked out from the time of the request.
const OF_THE_MOMENT: [&str; 1] = ["strength"];

#[tokio::test]
async fn the_data_of_every_release_opens_whole_and_its_jobs_finish() {
    let stored = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored")).unwrap();
    let folders: Vec<_> = stored.map(|folder| folder.unwrap().path()).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        let made: Value = serde_json::from_slice(&fs::read(folder.join("replies.json")).unwrap()).unwrap();
        let stack = start_on(&folder, made["made_at"].as_str().unwrap().parse().unwrap()).await;
        let index = stack.store().await.index_state().await.unwrap().unwrap().table_name;
        assert!(folder.join(format!("index/{index}.lance")).exists());

        let api = stack.admin().with_key(made["key"].as_str().unwrap());
        for (path, then) in made["replies"].as_object().unwrap() {
            assert_keeps(then, &api.get(path).await, path);
        }
        stack.sql("UPDATE schedules SET next_run_at = now() WHERE name = 'deleted words' RETURNING name").await;
        let deleted = json!({"query": "kayak", "mode": "keyword", "types": ["message"]});
        let is_hidden = async || api.search("maya", deleted.clone()).await.is_empty().then_some(());
        eventually("a deleted memory's sentence is hidden", is_hidden).await;
        let found = api.post("/v1/users/maya/search", json!({"query": "food intolerance", "mode": "vector"})).await;
        assert!(
            found["partial"] == false && found["items"][0]["content"].as_str().unwrap().contains("allergic to peanuts"),
            "{found}"
        );
        if let Ok(file) = fs::read(folder.join("export.jsonl")) {
            Reply::to(api.request(Method::POST, "/v1/users/twin/import").body(file)).await.ok();
            let (twins, mayas) = (api.list("twin", "memories").await, api.list("maya", "memories").await);
            assert_eq!(texts(&twins, "content"), texts(&mayas, "content"));
        }
        api.say("maya", "2024-06-01", "I moved to Rome last week.").await;
        api.memory("maya", "superseded", "Lisbon").await;
        settle(&api).await;

        finish_jobs(&stack).await;
        assert_eq!(stack.store().await.index_state().await.unwrap().unwrap().table_name, index, "it was not rebuilt");
    }
}

/// A stack on the folder's data, whose memories take it to be the time when that was made.
async fn start_on(folder: &Path, made_at: DateTime<Utc>) -> Stack {
    let url = empty_database().await;
    let dump = fs::read_to_string(folder.join("postgres.sql")).unwrap();
    // Hiding what the release left behind changes some replies, so it waits until those have been compared.
    let dump = dump
        + "INSERT INTO public.schedules VALUES ('deleted words', '*/15 * * * * *', NULL, NULL, '9999-01-01') ON CONFLICT DO NOTHING;";
    Store::connect(&url, 2).await.unwrap().pool().execute_unprepared(&dump).await.unwrap();
    let shift = (made_at - Utc::now()).num_hours().to_string();
    let own =
        [("DATABASE_URL", url.as_str()), ("NIGHTJAR_CLOCK_SHIFT_HOURS", &shift), ("NIGHTJAR_KEEP_JOBS_HOURS", "65535")];
    let mut stack = Stack::prepare(&[&own[..], &NO_SCHEDULES].concat());
    // The data is opened at another address than it was stored at, which would make it a copy with no claim to the index.
    if let Ok(owner) = fs::read(folder.join("index/owner.json")) {
        let owner: Value = serde_json::from_slice(&owner).unwrap();
        stack.variables.push(("NIGHTJAR_TAKE_OVER_INDEX".to_owned(), owner["stack"].as_str().unwrap().to_owned()));
    }
    for file in files_under(&folder.join("index")) {
        let copy = stack.data_dir().join(file.strip_prefix(folder).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    stack.resume().await;
    stack
}

/// A later release may add fields, and must keep every one that was there.
fn assert_keeps(then: &Value, now: &Value, place: &str) {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            for (name, then) in then.iter().filter(|(name, _)| !OF_THE_MOMENT.contains(&name.as_str())) {
                let place = format!("{place} .{name}");
                assert_keeps(then, now.get(name).unwrap_or_else(|| panic!("{place} is gone")), &place);
            }
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).for_each(|(then, now)| assert_keeps(then, now, place));
        }
        _ => assert_eq!(then, now, "{place}"),
    }
}

async fn finish_jobs(stack: &Stack) {
    let api: Api = stack.admin().with_new_key(json!({"name": "test", "role": "admin", "tenant": "unfinished"})).await;
    let unfinished = "SELECT queue || ' ' || kind AS kind FROM jobs WHERE state <> 'done' AND queue <> 'webhook'";
    let kinds = stack.sql(unfinished).await;
    let kinds = BTreeSet::from_iter(texts(&kinds, "kind"));
    assert!(kinds.len() >= KINDS, "{kinds:?}");
    for queue in ["extract", "graph", "embed", "contradict", "summarize"] {
        api.post(&format!("/v1/queues/{queue}/resume"), Value::Null).await;
    }
    eventually("no user awaits erasure", async || {
        stack.sql("SELECT FROM users WHERE name IS NULL").await.is_empty().then_some(())
    })
    .await;
    settle(&api).await;
    assert_eq!(stack.sql(unfinished).await, [] as [Value; 0]);
    for user in ["extract", "graph", "embed", "contradict"] {
        api.memory(user, "current", "Rome").await;
    }
}
