//! Migrating beside other programs, and running beside a later release.

use futures::future::try_join_all;
use nightjar_store::{DEFAULT_TENANT, Store, Viewer};
use reqwest::Method;
use sea_orm::{ConnectionTrait, TransactionTrait};
use serde_json::{Value, json};

use super::empty_database;
use crate::support::{Api, Outcome, Stack, eventually};

/// Leaves a database as if one migration had yet to be applied.
const UNDO_LIFECYCLE: &str = "DROP INDEX memories_once_copied; DROP SEQUENCE index_purges; DROP TABLE former_keys;
    DELETE FROM seaql_migrations WHERE version = '0013_lifecycle';
    DELETE FROM migration_needs WHERE migration = '0013_lifecycle'";

async fn connect(url: &str) -> Store {
    Store::connect(url, 2).await.unwrap()
}

async fn run(store: &Store, sql: &str) -> u64 {
    store.pool().execute_unprepared(sql).await.unwrap().rows_affected()
}

async fn migrated_database() -> (String, Store) {
    let url = empty_database().await;
    let store = connect(&url).await;
    store.migrate().await.unwrap();
    (url, store)
}

#[tokio::test]
async fn programs_that_start_together_migrate_an_empty_database_once() {
    let url = empty_database().await;
    let starts = (0..8).map(|_| {
        let url = url.clone();
        tokio::spawn(async move { connect(&url).await.migrate().await.unwrap() })
    });
    try_join_all(starts).await.unwrap();
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations/sql")).unwrap().count() as u64;
    let store = connect(&url).await;
    assert_eq!(
        (run(&store, "SELECT FROM seaql_migrations").await, run(&store, "SELECT FROM tenants").await),
        (files, 1)
    );
}

#[tokio::test]
async fn a_migration_gives_way_to_a_long_transaction_and_holds_up_no_other_write() {
    let (url, store) = migrated_database().await;
    run(&store, UNDO_LIFECYCLE).await;
    let long = store.pool().begin().await.unwrap();
    long.execute_unprepared("DELETE FROM memories").await.unwrap();
    let migration = tokio::spawn(async move { connect(&url).await.migrate().await });
    let waiting = "SELECT FROM pg_locks WHERE NOT granted AND relation = 'memories'::regclass";
    eventually("the migration asks for the table", async || (run(&store, waiting).await > 0).then_some(())).await;

    // This queues behind the migration, so it ends only if that lets go.
    run(&store, "DELETE FROM memories").await;
    assert!(!migration.is_finished());
    long.commit().await.unwrap();
    migration.await.unwrap().unwrap();
}

#[tokio::test]
async fn a_running_program_goes_on_when_a_table_that_it_reads_gains_a_column() {
    let (url, running) = migrated_database().await;
    let tenant = running.tenant(DEFAULT_TENANT, Viewer::Owner);
    let write = async || tenant.begin_user("maya").await?.commit().await;
    write().await.unwrap();

    let next = connect(&url).await;
    run(&next, &format!("{UNDO_LIFECYCLE}; ALTER TABLE users ADD later text")).await;
    next.migrate().await.unwrap();
    let is_back = async || match write().await {
        Err(nightjar_store::StoreError::Unavailable(_)) => None,
        written => Some(written),
    };
    eventually("it has connected again", is_back).await.unwrap();
}

#[tokio::test]
async fn a_stack_starts_on_a_later_schema_that_only_adds_and_says_what_to_do_about_any_other() {
    let (url, store) = migrated_database().await;
    let later = "ALTER TABLE memories ADD later text; INSERT INTO seaql_migrations VALUES ('9000_later', 0);
                 INSERT INTO migration_needs VALUES ('9000_later', '0001_tenants')";
    run(&store, later).await;
    let mut stack = Stack::start(&[("DATABASE_URL", &url)]).await;
    stack.admin().say("maya", "2024-01-01", "I keep bees.").await;
    stack.admin().memory("maya", "current", "bees").await;
    stack.stop();

    for change in ["UPDATE migration_needs SET needs = migration", "DELETE FROM migration_needs"] {
        run(&store, change).await;
        let mut alone = stack.command("nightjar-graph");
        alone.env("DATABASE_URL", &url).env("REDIS_URL", Stack::shared().await.address("redis_url"));
        for said in [stack.up_command().fails(), alone.fails()] {
            assert!(said.contains("`9000_later`") && said.contains("upgrade Nightjar"), "{said}");
        }
    }
}

#[tokio::test]
async fn jobs_of_a_later_release_wait_for_its_workers_and_break_no_page() {
    let (stack, api) = (Stack::shared().await, Api::new_tenant().await);
    let transcript = api.say("maya", "2024-01-01", "I keep bees.").await;
    let trace = transcript["trace_id"].as_str().unwrap();
    let later = format!(
        r#"INSERT INTO jobs (id, tenant_id, user_id, batch_id, queue, kind, task, state, lane, bulk, trace_id, attempts)
           SELECT gen_random_uuid(), tenant_id, user_id, batch_id, later.queue, 'later', '{{"kind": "later"}}',
                  later.state, later.lane, false, trace_id, 7
           FROM (SELECT * FROM jobs WHERE trace_id = '{trace}' AND batch_id IS NOT NULL LIMIT 1) job,
                (VALUES ('graph', 'waiting', NULL), ('graph', 'waiting', 'later'), ('later', 'dead', NULL),
                        ('later', 'blocked', 'summarize')) later (queue, state, lane)
           RETURNING id, tenant_id"#
    );
    let jobs = stack.sql(&later).await;
    let (job, tenant) = (jobs[0]["id"].as_str().unwrap(), jobs[0]["tenant_id"].as_str().unwrap());
    for row in [
        format!("workers VALUES ('{tenant}', 'later', '9', 1)"),
        format!("job_minutes VALUES ('{tenant}', now(), 'later', 'done', 1, 1, 1)"),
        "job_totals VALUES ('later', 'done', 1, 1, 1)".to_owned(),
    ] {
        stack.sql(&format!("INSERT INTO {row} RETURNING queue")).await;
    }

    let snoozes = format!("SELECT FROM job_setbacks WHERE job_id = '{job}' AND error LIKE '%newer worker%'");
    eventually("it has waited twice", async || (stack.sql(&snoozes).await.len() > 1).then_some(())).await;
    let in_later_lane = api.get(&format!("/v1/jobs/{}", jobs[1]["id"].as_str().unwrap())).await;
    assert_eq!(in_later_lane["status"], "waiting");
    api.post("/v1/users/maya/summaries", json!({"date": "2024-01-01"})).await;
    api.say("maya", "2024-01-02", "I own a kayak.").await;

    let own = format!("transcripts/{}", transcript["id"].as_str().unwrap());
    for page in ["queues", "workers", "throughput", "jobs", "jobs/causes", &own, &format!("{own}/journey")] {
        api.get(&format!("/v1/{page}")).await;
    }
    stack.admin().get("/metrics").await;
    let in_later_queue = format!("/v1/jobs/{}", jobs[2]["id"].as_str().unwrap());
    api.send(Method::GET, &in_later_queue, Value::Null).await.refused(404, "job");
    api.job_done(&api.delete("/v1/users/maya").await).await;
}
