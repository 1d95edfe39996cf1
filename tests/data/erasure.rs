//! Erasure leaves nothing of a user's in any table, cache or index file.

use std::fs;

use clap::{Args, Command, FromArgMatches};
use itertools::Itertools;
use nightjar_core::JobId;
use nightjar_llm::{LlmSettings, Llms, Prompt, Stage};
use reqwest::Method;
use rustix::process::Signal;
use serde_json::json;

use super::{NO_SCHEDULES, UUID, export, fill, flush, sample, settle, tables_with, vectors};
use crate::support::{Api, LLM_KEY, Receiver, ScriptedLlm, Stack, eventually, files_under, texts};

const USER: &str = "canary-7";
const NAME: &str = "Zephyrine";
const WORD: &str = "Quokka";

/// The tables that have any of these anywhere in a row, in any case.
async fn tables_holding(stack: &Stack, traces: &[String]) -> Vec<String> {
    let (mut holding, any) = (Vec::new(), traces.iter().map(|trace| format!("'%{trace}%'")).join(", "));
    for table in tables_with(stack, "%").await {
        if !stack.sql(&format!("SELECT FROM {table} whole WHERE whole::text ILIKE ANY(ARRAY[{any}])")).await.is_empty()
        {
            holding.push(table);
        }
    }
    holding
}

/// Only a record's id is sure to be found: LanceDB compresses the column of users in a write of 100 rows or more.
fn is_in_index(stack: &Stack, id: &str) -> bool {
    let holds = |bytes: Vec<u8>| bytes.windows(id.len()).any(|window| window == id.as_bytes());
    files_under(&stack.data_dir().join("index")).into_iter().any(|file| fs::read(file).is_ok_and(holds))
}

async fn embedded_records(stack: &Stack, user: &str) -> Vec<String> {
    vectors(stack, user).await.iter().map(|vector| vector.record.to_string()).collect()
}

async fn ids(stack: &Stack, query: &str) -> Vec<String> {
    texts(&stack.sql(query).await, "id").into_iter().map(str::to_owned).collect()
}

async fn caches(api: &Api, users: usize) -> bool {
    api.get("/metrics").await.as_str().unwrap().contains(&format!("nightjar_cached_users {users}\n"))
}

#[tokio::test]
async fn erasure_with_jobs_in_flight_leaves_nothing_in_any_table_cache_or_index_file_and_spares_others() {
    let llm = ScriptedLlm::start(|call| json!({"answer": call.data.to_string()}).into());
    let keeps_prompts = [("NIGHTJAR_LLM_STAGES", "search"), ("NIGHTJAR_LLM_KEEP_PROMPTS", "true")];
    let stack =
        llm.stack(&[&keeps_prompts[..], &NO_SCHEDULES, &[("NIGHTJAR_WEBHOOK_ALLOW", "127.0.0.1")]].concat()).await;
    let (api, receiver) = (stack.admin(), Receiver::start().await);
    receiver.answer_with(Some(500));
    receiver.add_to(&api, json!(null)).await;
    api.ingest("stays", "", sample()).await;
    fill(&stack, &api, USER, NAME, WORD).await;
    let old_key = api.post("/v1/keys", json!({"name": "phone", "role": "app", "user": USER})).await;
    api.delete(&format!("/v1/keys/{}", old_key["id"].as_str().unwrap())).await;
    api.job_done(&api.post("/v1/users/club/summaries", json!({"date": "2024-01-08"})).await).await;
    flush(&stack).await;
    for user in [USER, "club", "stays"] {
        api.send(Method::POST, &format!("/v1/users/{user}/answer"), json!({"query": "What is the dog called?"})).await;
    }

    let own_id = ids(&stack, &format!("SELECT id FROM users WHERE name = '{USER}'")).await.remove(0);
    let copies = ids(&stack, "SELECT id FROM memories WHERE copy_of IS NOT NULL AND status <> 'deleted'").await;
    let file = export(&api, USER).await;
    // Ids of version 7 are a record's own. The others are hashes, which anyone may have.
    let records = UUID.find_iter(&file).map(|id| id.as_str()).filter(|id| &id[14..15] == "7").unique();
    let traces: Vec<_> = records.chain([USER, NAME, WORD, &own_id]).map(str::to_owned).collect();
    let holding = tables_holding(&stack, &traces).await;
    for table in ["llm_calls", "jobs", "keys", "transcripts", "blocks", "episodes", "memory_revisions"] {
        assert!(holding.iter().any(|held| held == table), "the canary never reached {table}");
    }
    assert_eq!(copies.len(), 2);
    let embedded = [embedded_records(&stack, USER).await, copies].concat();
    assert!(embedded.len() > 20 && embedded.iter().all(|id| is_in_index(&stack, id)));
    assert!(caches(&api, 3).await);
    let others = async || (api.list("stays", "memories?status=all").await.len(), vectors(&stack, "stays").await.len());
    let before = others().await;

    api.post(&format!("/v1/users/{USER}/transcripts?conversation=again"), sample()).await;
    let erasure = api.delete(&format!("/v1/users/{USER}")).await;
    assert!(api.search(USER, json!({"query": WORD})).await.is_empty());
    api.job_done(&erasure).await;

    assert_eq!(tables_holding(&stack, &traces).await, [""; 0]);
    assert!(!embedded.iter().chain([&own_id]).any(|id| is_in_index(&stack, id)));
    eventually("the API has dropped them from its caches", async || caches(&api, 2).await.then_some(())).await;
    assert!(api.search("club", json!({"query": WORD})).await.is_empty());
    assert_eq!(others().await, before);
    assert!(![USER, NAME, WORD].iter().any(|trace| stack.log().contains(trace)));
    settle(&api).await;
}

#[tokio::test]
async fn a_new_writer_purges_users_who_are_gone_and_replaces_an_index_that_is_ahead_of_postgres() {
    let stack = Stack::start(&NO_SCHEDULES).await;
    for user in ["gone", "stays"] {
        stack.admin().ingest(user, "remember=false", sample()).await;
    }
    flush(&stack).await;
    let table = async || stack.store().await.index_state().await.unwrap().unwrap().table_name;
    let first = table().await;

    // As if a deposed writer had added their vectors after the purge.
    let mut gone = embedded_records(&stack, "gone").await;
    assert!(gone.len() == 22 && gone.iter().all(|id| is_in_index(&stack, id)));
    gone.extend(ids(&stack, "DELETE FROM users WHERE name = 'gone' RETURNING id").await);
    stack.signal("nightjar-embed", Signal::KILL).await;
    let is_purged = async || (stack.store().await.index_purges().await.unwrap() > 1).then_some(());
    eventually("the orphan is purged", is_purged).await;
    assert!(!gone.iter().any(|id| is_in_index(&stack, id)));
    assert_eq!((table().await, vectors(&stack, "stays").await.len()), (first.clone(), 22));

    // As if Postgres had been put back to before the messages were embedded.
    stack.sql("UPDATE users SET seq = 1 RETURNING id").await;
    stack.signal("nightjar-embed", Signal::KILL).await;
    eventually("the index is replaced", async || (table().await != first).then_some(())).await;
}

#[tokio::test]
async fn a_worker_drops_the_llm_replies_that_it_holds_for_an_erased_user() {
    let (stack, api, server) =
        (Stack::shared().await, Api::new_tenant().await, ScriptedLlm::start(|_| json!({}).into()));
    let flags =
        ["", "--llm-stages", "graph", "--llm-model", "scripted", "--llm-url", &server.url, "--llm-key", LLM_KEY];
    let settings =
        LlmSettings::from_arg_matches(&LlmSettings::augment_args(Command::default()).get_matches_from(flags));
    let store = stack.store().await;
    let llms = Llms::new(&settings.unwrap()).unwrap().watching_erasures(&store);
    let llm = llms.for_stage(Stage::Graph).unwrap().for_job(JobId::generate());

    let name = JobId::generate().to_string();
    api.remember(&name, json!({"content": "I keep bees."})).await;
    let id = ids(stack, &format!("SELECT id FROM users WHERE name = '{name}'")).await.remove(0);
    let user = store.user(id.parse().unwrap()).await.unwrap().unwrap();
    let prompt = Prompt { name: "question", instructions: "Answer.", schema: "{}" };
    let calls_after_asking = async || {
        llm.ask(&user, &prompt, &WORD, Ok::<serde_json::Value, _>).await.unwrap();
        server.calls().iter().filter(|call| call.prompt == prompt.name).count()
    };
    assert_eq!([calls_after_asking().await, calls_after_asking().await], [1, 1]);

    api.job_done(&api.delete(&format!("/v1/users/{name}")).await).await;
    eventually("the reply is no longer held", async || (calls_after_asking().await > 1).then_some(())).await;
}
