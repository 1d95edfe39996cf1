//! Work resumes unaided after a crash or a loss, and erasure leaves nothing.

use std::{fs, path::Path};

use nightjar_core::Seq;
use nightjar_index::{Space, Vectors};
use nightjar_store::DEFAULT_TENANT;
use reqwest::Method;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::{Api, Stack, eventually, texts};

fn sample() -> Value {
    serde_json::from_str(include_str!("../samples/maya.json")).unwrap()
}

/// All that the workers made of a user's chats, less the ids.
async fn state(api: &Api, user: &str) -> Vec<String> {
    let memories = api.list(user, "memories?status=all").await;
    let triplets = api.list(user, "triplets?status=all").await;
    let memories = memories.iter().map(|memory| format!("{} {}", memory["content"], memory["status"]));
    memories.chain(triplets.iter().map(|t| format!("{} {} {}", t["subject"], t["predicate"], t["object"]))).collect()
}

/// Waits until the writer has copied every staged vector, and then clears them as it soon would.
async fn flush(stack: &Stack) {
    let written =
        async || stack.sql("SELECT FROM staged_vectors WHERE written_at IS NULL").await.is_empty().then_some(());
    eventually("the staged vectors are written", written).await;
    stack.store().await.clear_written_vectors(std::time::Duration::ZERO).await.unwrap();
}

/// How many vectors of a user's can be read, or `None` if the index cannot be.
async fn vectors(stack: &Stack, user: &str) -> Option<usize> {
    let store = stack.store().await;
    let space = Space { model: store.index_state().await.unwrap()?.model, dimensions: 384 };
    let index = Vectors::new(stack.data_dir().join("index").to_str().unwrap(), space);
    let user = store.tenant(DEFAULT_TENANT).find_user(user).await.unwrap()?;
    index.since(&user, Seq::default()).await.ok().map(|vectors| vectors.len())
}

fn files_under(folder: &Path) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[tokio::test]
async fn a_chat_ends_the_same_whichever_process_is_killed_under_it() {
    let stack = Stack::start(&[]).await;
    let api = stack.admin();
    api.ingest("clean", "", sample()).await;
    let clean = state(&api, "clean").await;
    for victim in
        ["redis-server", "postgres", "nightjar-extract", "nightjar-graph", "nightjar-embed", "nightjar-contradict"]
    {
        let accepted = api.post(&format!("/v1/users/{victim}/transcripts"), sample()).await;
        stack.signal(victim, Signal::KILL).await;
        api.transcript_done(&accepted).await;
        assert_eq!(state(&api, victim).await, clean, "{victim}");
    }
}

#[tokio::test]
async fn transcripts_are_accepted_while_redis_is_frozen_and_nothing_while_postgres_is_down() {
    let stack = Stack::start(&[]).await;
    let api = stack.admin();
    stack.signal("redis-server", Signal::STOP).await;
    let accepted = api.post("/v1/users/u/transcripts", sample()).await;
    stack.signal("redis-server", Signal::KILL).await;
    api.transcript_done(&accepted).await;

    // With the supervisor frozen, nothing starts Postgres again.
    stack.signal_supervisor(Signal::STOP);
    stack.signal("postgres", Signal::QUIT).await;
    eventually("the API knows", async || (!api.is_ready().await).then_some(())).await;
    let refused = api.send(Method::POST, "/v1/users/v/transcripts", sample()).await;
    stack.signal_supervisor(Signal::CONT);
    refused.refused(503, "Postgres");
    assert!(refused.headers.contains_key("retry-after"));
    eventually("the API is back", async || api.is_ready().await.then_some(())).await;
}

#[tokio::test]
async fn an_index_that_is_deleted_or_torn_is_rebuilt() {
    let mut stack = Stack::start(&[("NIGHTJAR_SUMMARY_CRON", "0 0 0 1 1 *")]).await;
    stack.admin().ingest("u", "remember=false", sample()).await;
    flush(&stack).await;
    assert_eq!(vectors(&stack, "u").await, Some(22), "LanceDB alone holds them");

    let delete = |index: &Path| fs::remove_dir_all(index).unwrap();
    let tear = |index: &Path| {
        let data = files_under(index).into_iter().filter(|file| file.extension().is_some_and(|kind| kind == "lance"));
        data.for_each(|file| fs::write(file, "torn").unwrap());
    };
    for damage in [delete, tear] {
        stack.stop();
        damage(&stack.data_dir().join("index"));
        stack.resume().await;
        let found = stack.admin().search("u", json!({"query": "greyhound"})).await;
        assert!(texts(&found, "content")[0].contains("greyhound"), "keywords answer meanwhile");
        eventually("the vectors are back", async || vectors(&stack, "u").await.filter(|&count| count == 22)).await;
        flush(&stack).await;
    }
}

#[tokio::test]
async fn erasure_with_jobs_in_flight_leaves_no_row_and_no_index_file_and_spares_others() {
    let stack = Stack::start(&[]).await;
    let api = stack.admin();
    api.ingest("gone", "", sample()).await;
    api.ingest("stays", "", sample()).await;
    flush(&stack).await;
    let id = stack.sql("SELECT id FROM users WHERE name = 'gone'").await[0]["id"].as_str().unwrap().to_owned();
    let in_index = || {
        let holds = |bytes: Vec<u8>| bytes.windows(id.len()).any(|window| window == id.as_bytes());
        files_under(&stack.data_dir().join("index")).into_iter().any(|file| fs::read(file).is_ok_and(holds))
    };
    assert!(in_index());
    let (before, vectors_before) = (state(&api, "stays").await, vectors(&stack, "stays").await);

    api.post("/v1/users/gone/transcripts?conversation=again", sample()).await;
    let erasure = api.delete("/v1/users/gone").await;
    assert!(api.search("gone", json!({"query": "peanuts"})).await.is_empty());
    api.job_done(&erasure).await;

    let tables =
        stack.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'erased_users'").await;
    for table in texts(&tables, "tablename") {
        assert!(
            stack.sql(&format!("SELECT FROM {table} row WHERE row::text LIKE '%{id}%'")).await.is_empty(),
            "{table}"
        );
    }
    assert!(!in_index());
    assert_eq!(state(&api, "stays").await, before);
    assert!(vectors(&stack, "stays").await >= vectors_before && vectors_before > Some(22));
}

#[tokio::test]
async fn every_route_refuses_no_key_and_every_change_refuses_a_viewer() {
    const OPEN: [&str; 2] = ["/healthz", "/readyz"];
    const READS_BY_POST: [&str; 3] = ["/search", "/context", "/answer"];
    let admin = Api::new_tenant().await;
    let transcript = admin.ingest("u", "", sample()).await;
    let viewer = admin.with_new_key(json!({"name": "viewer", "role": "viewer"})).await;
    let document = admin.get("/openapi.json").await;
    for (route, operations) in
        document["paths"].as_object().unwrap().iter().filter(|(route, _)| !OPEN.contains(&route.as_str()))
    {
        let parts = route.split('/').map(|part| match part {
            "{user}" => "u",
            _ if part.starts_with('{') => transcript["id"].as_str().unwrap(),
            _ => part,
        });
        let path = parts.collect::<Vec<_>>().join("/");
        for method in operations.as_object().unwrap().keys() {
            let method: Method = method.to_uppercase().parse().unwrap();
            assert_eq!(admin.with_key("").send(method.clone(), &path, json!({})).await.status, 401, "{method} {route}");
            if method != Method::GET && !READS_BY_POST.iter().any(|read| route.ends_with(read)) {
                assert_eq!(viewer.send(method.clone(), &path, json!({})).await.status, 403, "{method} {route}");
            }
        }
    }
}
