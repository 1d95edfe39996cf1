//! Migrating beside other programs, and refusing a later release's schema.

use futures::future::try_join_all;
use nightjar_store::{DEFAULT_TENANT, Store, Viewer};
use sea_orm::{ConnectionTrait, DbBackend, Statement, TransactionTrait};

use super::empty_database;
use crate::support::{Outcome, Stack, eventually};

/// Leaves a database as if one migration had yet to be applied.
const UNDO_LIFECYCLE: &str = "DROP INDEX memories_once_copied; DROP SEQUENCE index_purges; DROP TABLE former_keys;
    DELETE FROM seaql_migrations WHERE version = '0013_lifecycle'";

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
async fn days_that_were_owed_a_summary_before_0023_make_their_weeks_and_months_owed() {
    let (_, store) = migrated_database().await;
    for user in ["maya", "tom"] {
        store.tenant(DEFAULT_TENANT, Viewer::Owner).begin_user(user).await.unwrap().commit().await.unwrap();
    }
    let before = "INSERT INTO owed_summaries (user_id, period, date, seq, due_at)
        SELECT id, period, date::date, owed.seq, due_at::timestamptz
        FROM users JOIN (VALUES ('maya', 'day', '2024-01-30', 7, '2024-01-31 02:00Z'),
                                ('maya', 'day', '2024-02-01', 5, '2024-02-02 02:00Z'),
                                ('maya', 'month', '2024-02-01', 2, '2024-03-01 03:00Z'),
                                ('tom', 'day', '2024-01-29', 3, '2024-06-02 00:00Z'),
                                ('tom', 'day', '2024-01-31', 4, '2024-06-01 00:00Z'),
                                ('tom', 'week', '2024-04-29', 9, '2024-05-06 02:00Z')
                        ) owed (name, period, date, seq, due_at) USING (name)";
    run(&store, before).await;

    // The session's zone must play no part.
    let tx = store.pool().begin().await.unwrap();
    tx.execute_unprepared("SET LOCAL timezone = 'Pacific/Auckland'").await.unwrap();
    tx.execute_unprepared(include_str!("../../migrations/sql/0023_owed_periods.sql")).await.unwrap();
    tx.commit().await.unwrap();

    let owed = "SELECT concat_ws(' ', name, period, date, owed.seq, due_at AT TIME ZONE 'UTC')
        FROM owed_summaries owed JOIN users ON id = user_id ORDER BY name, period, date";
    let owed = store.pool().query_all_raw(Statement::from_string(DbBackend::Postgres, owed)).await.unwrap();
    let owed: Vec<String> = owed.iter().map(|row| row.try_get_by_index(0).unwrap()).collect();
    assert_eq!(
        owed,
        [
            "maya day 2024-01-30 7 2024-01-31 02:00:00",
            "maya day 2024-02-01 5 2024-02-02 02:00:00",
            // A period is due once it is over in every zone.
            "maya month 2024-01-01 7 2024-02-01 12:00:00",
            // One that was already owed is left as it was.
            "maya month 2024-02-01 2 2024-03-01 03:00:00",
            // A week across two months is owed once, up to the latest change of its days.
            "maya week 2024-01-29 7 2024-02-05 12:00:00",
            "tom day 2024-01-29 3 2024-06-02 00:00:00",
            "tom day 2024-01-31 4 2024-06-01 00:00:00",
            // A period that was long over is due with the first of its days.
            "tom month 2024-01-01 4 2024-06-01 00:00:00",
            "tom week 2024-01-29 4 2024-06-01 00:00:00",
            // An owed week makes no month owed.
            "tom week 2024-04-29 9 2024-05-06 02:00:00",
        ]
    );
}

#[tokio::test]
async fn a_job_whose_lease_ran_out_before_0025_is_still_known_as_such() {
    let (_, store) = migrated_database().await;
    let before = "ALTER TABLE jobs DROP lease_expired; ALTER TABLE erased_users ADD purged_at timestamptz;
        DELETE FROM seaql_migrations WHERE version = '0025_expired_leases';
        INSERT INTO jobs (id, tenant_id, queue, kind, task, state, bulk, trace_id, error)
        SELECT gen_random_uuid(), id, 'graph', kind, '{}', 'retrying', false, '', error
        FROM tenants, (VALUES ('expired', 'its worker stopped or froze, and the lease ran out'),
                              ('failed', 'it broke')) job (kind, error)";
    run(&store, before).await;
    store.migrate().await.unwrap();
    assert_eq!(run(&store, "SELECT FROM jobs WHERE lease_expired = (kind = 'expired')").await, 2);
}

#[tokio::test]
async fn a_program_refuses_a_later_schema_and_says_what_to_do() {
    let url = empty_database().await;
    let mut stack = Stack::start(&[("DATABASE_URL", &url)]).await;
    stack.stop();
    run(&connect(&url).await, "INSERT INTO seaql_migrations VALUES ('9000_later', 0)").await;

    let mut alone = stack.command("nightjar-graph");
    alone.env("DATABASE_URL", &url).env("REDIS_URL", Stack::shared().await.address("redis_url"));
    for said in [stack.up_command().fails(), alone.fails()] {
        assert!(said.contains("`9000_later`") && said.contains("upgrade Nightjar"), "{said}");
    }
}
