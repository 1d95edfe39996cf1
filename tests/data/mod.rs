//! Data stays with its owner, goes when they are erased, and outlasts a move, a restore and an upgrade.

mod backups;
mod copies;
mod embedders;
mod erasure;
mod exports;
mod isolation;
mod releases;
mod rotation;
mod upgrades;
mod valid_states;

use std::{sync::LazyLock, time::Duration};

use nightjar_core::{JobId, Seq, TenantId, TurnId};
use nightjar_index::{Space, Vector, Vectors};
use nightjar_store::{DEFAULT_TENANT, Viewer};
use regex::Regex;
use reqwest::Method;
use sea_orm::ConnectionTrait;
use serde_json::{Value, json};

use crate::support::{Api, Stack, eventually, texts};

/// Settings under which nothing changes by itself.
pub(crate) const NO_SCHEDULES: [(&str, &str); 2] =
    [("NIGHTJAR_SUMMARY_CRON", "0 0 0 1 1 * 2099"), ("NIGHTJAR_CONSOLIDATION_CRON", "0 0 0 1 1 * 2099")];

pub(crate) static UUID: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}").unwrap());

fn sample() -> Value {
    serde_json::from_str(include_str!("../../samples/maya.json")).unwrap()
}

/// Gives a user something of every kind. They are called `name`, and `word` is in a text of each kind.
async fn fill(stack: &Stack, api: &Api, user: &str, name: &str, word: &str) {
    api.script("tests/clients/every_feature.py").args(&[user, name, word]).run().await;
    let age = "UPDATE memories SET (created_at, updated_at) = (said_at, said_at) WHERE content LIKE '%zoo%'";
    stack.sql(&format!("{age} RETURNING id")).await;
    api.post(&format!("/v1/users/{user}/prunings"), json!({"below": 0.02})).await;
    add_turn(stack, user, name, word).await;
}

/// A real turn would need an LLM.
async fn add_turn(stack: &Stack, user: &str, name: &str, word: &str) {
    let (id, job) = (TurnId::generate(), JobId::generate());
    let turn = format!("FROM turns WHERE id = '{id}' RETURNING user_id");
    for insert in [
        format!(
            "turns (id, user_id, agent, conversation_id, conversation, cause, status, message_id, job_id, forgettings,
                    seq, created_at, finished_at)
             SELECT '{id}', user_id, agent, conversation_id, '{word}', 'message', 'done', messages.id, '{job}', 0, 1,
                    now(), now()
             FROM messages JOIN users ON users.id = user_id
             WHERE users.name = '{user}' AND owner_name = '{name}' AND content LIKE '%stamps%' RETURNING id"
        ),
        format!("turn_steps SELECT id, 1, user_id, 'scripted', '[]', '{word}', NULL, '{{}}', now() {turn}"),
        format!("tool_calls SELECT id, 1, 0, user_id, 'read_blocks', '{{}}', false, true, '{word}' {turn}"),
    ] {
        assert_eq!(stack.sql(&format!("INSERT INTO {insert}")).await.len(), 1);
    }
}

pub(crate) async fn export(api: &Api, user: &str) -> String {
    let reply = api.request(Method::GET, &format!("/v1/users/{user}/export")).send().await.unwrap();
    reply.error_for_status().unwrap().text().await.unwrap()
}

/// Waits until the tenant has no job left, and checks that none died and that the doctor finds nothing.
pub(crate) async fn settle(api: &Api) {
    let is_idle = async || {
        let queues = api.get("/v1/queues").await;
        let queues = queues["items"].as_array().unwrap().iter().filter(|queue| queue["name"] != "webhook");
        let count = |state: &&str| queues.clone().map(|queue| queue[state].as_u64().unwrap()).sum::<u64>();
        assert_eq!(count(&"dead"), 0, "{}", api.get("/v1/jobs/causes").await);
        (["blocked", "waiting", "running", "retrying", "snoozed"].iter().map(count).sum::<u64>() == 0).then_some(())
    };
    eventually("the jobs are done", is_idle).await;
    assert_eq!(api.get("/v1/doctor").await["items"], Value::Array(Vec::new()));
}

/// Waits until the writer has copied every staged vector, and then clears them as it soon would.
async fn flush(stack: &Stack) {
    let unwritten = "SELECT FROM staged_vectors WHERE written_at IS NULL";
    eventually("the staged vectors are written", async || stack.sql(unwritten).await.is_empty().then_some(())).await;
    stack.store().await.clear_written_vectors(Duration::ZERO).await.unwrap();
}

/// What a reader with the index's own embedder gets for a user of the default tenant.
async fn vectors(stack: &Stack, user: &str) -> Vec<Vector> {
    let store = stack.store().await;
    let space = Space { model: store.index_state().await.unwrap().unwrap().model, dimensions: 384 };
    let index = Vectors::new(stack.data_dir().join("index").to_str().unwrap(), space);
    let user = store.tenant(DEFAULT_TENANT, Viewer::Owner).find_user(user).await.unwrap().unwrap();
    index.since(&user, Seq::default()).await.unwrap()
}

/// The tables that have a column of this name.
async fn tables_with(stack: &Stack, column: &str) -> Vec<String> {
    let tables = format!(
        "SELECT tablename FROM pg_tables JOIN information_schema.columns ON table_name = tablename
         WHERE schemaname = 'public' AND table_schema = 'public' AND column_name LIKE '{column}' GROUP BY 1 ORDER BY 1"
    );
    texts(&stack.sql(&tables).await, "tablename").into_iter().map(str::to_owned).collect()
}

/// The address of a new database in the shared stack's Postgres.
async fn empty_database() -> String {
    let (stack, name) = (Stack::shared().await, format!("db_{}", TenantId::generate().0.simple()));
    stack.store().await.pool().execute_unprepared(&format!("CREATE DATABASE {name}")).await.unwrap();
    stack.address("database_url").replacen("/postgres?", &format!("/{name}?"), 1)
}
