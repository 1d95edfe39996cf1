//! Far more jobs than Redis may hold.

use sea_orm::ConnectionTrait;
use serde_json::Value;

use super::Scene;

const BACKLOG: u64 = 50_000;
/// Jobs to see done before the rest are dropped, which is enough for Redis to have been emptied and filled twice over.
/// `make soak` has them all done.
const DRAIN: u64 = 2_500;
const MOST_IDS: i64 = 1_000;

#[tokio::test]
async fn a_backlog_of_50_000_jobs_stays_out_of_redis_and_holds_up_no_live_chat() {
    let drain = std::env::var("SOAK_DRAIN").map_or(DRAIN, |jobs| jobs.parse().unwrap());
    let mut scene = Scene::start(&[]).await;
    let backlog = format!(
        r#"INSERT INTO users (id, tenant_id, name)
           SELECT gen_random_uuid(), tenant_id, 'backlog ' || n FROM users, generate_series(1, 100) n;
           INSERT INTO jobs (id, tenant_id, user_id, queue, kind, task, state, bulk, trace_id, run_at)
           SELECT gen_random_uuid(), tenant_id, id, 'embed', 'records', '{{"kind": "records", "ids": []}}', 'waiting', true,
                  'backlog', now() - random() * interval '1 hour'
           FROM users, generate_series(1, {BACKLOG} / 100) WHERE name <> 'clean'"#
    );
    let store = scene.stack.store().await;
    store.pool().execute_unprepared(&backlog).await.unwrap();

    scene.ingest("live").await;
    let done = "SELECT count(*) FROM jobs WHERE trace_id = 'backlog' AND state = 'done'";
    assert!(scene.stack.sql(done).await[0]["count"].as_u64() < Some(BACKLOG / 2), "live chat went first");
    let mut most_ids = 0;
    for step in (0..=drain).step_by(500) {
        scene.until("the backlog shrinks", &format!("{done} HAVING count(*) >= {step}")).await;
        most_ids = most_ids.max(scene.ids_in_redis("embed").await);
    }
    // A sweep and a send that race can both fill it up.
    assert!((MOST_IDS / 2..=2 * MOST_IDS).contains(&most_ids), "{most_ids}");

    store.pool().execute_unprepared("DELETE FROM jobs WHERE trace_id = 'backlog' AND state = 'waiting'").await.unwrap();
    scene.is_sound().await;
    // Each job that commits takes one `seq` of its user's.
    let miscounted = "SELECT name FROM users JOIN jobs ON user_id = users.id WHERE trace_id = 'backlog'
                      GROUP BY name, seq HAVING seq <> count(*) + 1";
    assert_eq!(scene.stack.sql(miscounted).await, [] as [Value; 0]);
}
