//! Redis and Postgres, lost in each way that they can be.

use std::time::Duration;

use reqwest::Method;
use rustix::process::{Pid, Signal, kill_process};
use sea_orm::ConnectionTrait;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{Scene, sample};
use crate::support::{eventually, texts};

impl Scene {
    /// `None` while Redis is down.
    pub(super) async fn redis(&self, command: &str) -> Option<redis::Value> {
        let client = redis::Client::open(self.stack.address("redis_url")).unwrap();
        let mut connection = client.get_multiplexed_async_connection().await.ok()?;
        redis::Cmd::new().arg(Vec::from_iter(command.split(' '))).query_async(&mut connection).await.ok()
    }

    /// Ends every connection of Nightjar's, unless Postgres is down.
    pub(super) async fn cut_connections(&self) {
        let cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                   WHERE application_name = 'nightjar' AND pid <> pg_backend_pid()";
        self.stack.store().await.pool().execute_unprepared(cut).await.ok();
    }

    async fn concerns(&self) -> String {
        texts(self.api.get("/v1/queues").await["warnings"].as_array().unwrap(), "concern").join(" ")
    }

    /// Workers can do without Redis, so finished work does not show that it is in use again. Ids being taken does.
    async fn redis_delivers(&mut self, user: &str) {
        eventually("Redis is back", async || (!self.concerns().await.contains("redis")).then_some(())).await;
        self.redis("CONFIG RESETSTAT").await.unwrap();
        self.ingest(user).await;
        let calls: String = redis::from_redis_value(self.redis("INFO commandstats").await.unwrap()).unwrap();
        assert!(calls.contains("cmdstat_publish"), "no id was sent: {calls}");
        for queue in ["extract", "graph", "embed", "contradict"] {
            eventually("every id is taken", async || (self.ids_in_redis(queue).await == 0).then_some(())).await;
        }
    }

    pub(super) async fn ids_in_redis(&self, queue: &str) -> i64 {
        let mut ids = 0;
        for count in [format!("LLEN nightjar-{queue}:active"), format!("ZCARD nightjar-{queue}:scheduled")] {
            ids += redis::from_redis_value::<i64>(self.redis(&count).await.unwrap()).unwrap();
        }
        ids
    }
}

#[tokio::test]
async fn work_goes_on_while_redis_is_flushed_restarted_full_or_frozen() {
    let mut scene = Scene::start(&[]).await;
    for fault in ["FLUSHALL", "SHUTDOWN NOSAVE"] {
        let halted = scene.arm("graph", "computed");
        scene.post(&fault[..5]).await;
        let halted = halted.await;
        scene.redis(fault).await;
        drop(halted);
        scene.settle().await;
        scene.redis_delivers(&format!("after-{}", &fault[..5])).await;
    }

    scene.redis("CONFIG SET maxmemory 1").await.unwrap();
    scene.ingest("full").await;
    assert!(scene.concerns().await.contains("redis_down"));
    scene.redis("CONFIG SET maxmemory 0").await.unwrap();
    scene.redis_delivers("after-full").await;

    scene.stack.signal("redis-server", Signal::STOP).await;
    scene.ingest("frozen").await;
    scene.stack.signal("redis-server", Signal::CONT).await;
    scene.redis_delivers("after-frozen").await;
    scene.is_sound().await;
}

#[tokio::test]
async fn a_job_outlives_a_restart_of_postgres_or_a_cut_connection() {
    let mut scene = Scene::start(&[]).await;
    for (program, fault) in [("extract", None), ("graph", Some(Signal::INT)), ("contradict", Some(Signal::KILL))] {
        let halted = scene.arm(program, "written");
        scene.post(program).await;
        let _goes_on_afterwards = halted.await;
        let Some(signal) = fault else {
            scene.cut_connections().await;
            continue;
        };
        let pid = scene.stack.signal("postgres", signal).await;
        let is_new = |(name, child): &(String, Pid)| name == "postgres" && *child != pid;
        eventually("Postgres is started again", async || scene.stack.children().iter().any(is_new).then_some(())).await;
    }
    scene.ingest("later").await;
    scene.is_sound().await;
}

#[tokio::test]
async fn requests_get_a_503_while_postgres_is_down_or_frozen() {
    let mut scene = Scene::start(&[]).await;
    let is_turned_away = async |scene: &Scene| {
        let (post, search) = tokio::join!(
            scene.api.send(Method::POST, "/v1/users/refused/transcripts", sample()),
            scene.api.send(Method::POST, "/v1/users/clean/search", json!({"query": "Lisbon"})),
        );
        for reply in [post, search] {
            reply.refused(503, "Postgres");
            assert!(reply.headers.contains_key("retry-after"));
        }
        assert!(!scene.api.is_ready().await);
        scene.api.get("/healthz").await;
    };

    // With the supervisor frozen, nothing starts Postgres again.
    scene.stack.signal_supervisor(Signal::STOP);
    scene.stack.signal("postgres", Signal::QUIT).await;
    eventually("the API knows", async || (!scene.api.is_ready().await).then_some(())).await;
    is_turned_away(&scene).await;
    scene.stack.signal_supervisor(Signal::CONT);
    scene.ingest("after-down").await;

    // This request is waiting for a lock, and so is in the middle of a query when the server stops answering.
    let halted = scene.arm("extract", "written");
    scene.post("held").await;
    let halted = halted.await;
    let (held, frozen) = tokio::join!(scene.api.send(Method::POST, "/v1/users/held/transcripts", sample()), async {
        scene
            .until(
                "a request waits",
                "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE 'INSERT%'",
            )
            .await;
        Frozen::postgres(&scene).await
    });
    held.refused(503, "Postgres is not answering");
    is_turned_away(&scene).await;
    drop((frozen, halted));
    scene.ingest("after-frozen").await;
    scene.is_sound().await;
    assert_eq!(scene.api.list("refused", "messages").await, [] as [Value; 0]);
}

/// Processes that are woken when this is dropped.
struct Frozen(Vec<Pid>);

impl Frozen {
    async fn postgres(scene: &Scene) -> Self {
        let server = scene.stack.signal("postgres", Signal::STOP).await;
        let sessions =
            std::process::Command::new("pgrep").args(["-P", &server.as_raw_pid().to_string()]).output().unwrap();
        let sessions = String::from_utf8(sessions.stdout).unwrap();
        let all: Vec<_> = sessions.lines().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).chain([server]).collect();
        all.iter().for_each(|&pid| _ = kill_process(pid, Signal::STOP));
        Self(all)
    }
}

impl Drop for Frozen {
    fn drop(&mut self) {
        self.0.iter().for_each(|&pid| _ = kill_process(pid, Signal::CONT));
    }
}

#[tokio::test]
async fn workers_that_share_a_process_leave_redis_alone_once_they_are_idle() {
    let scene = Scene::start(&[]).await;
    for _ in 0..20 {
        for queue in ["summarize", "webhook"] {
            scene.redis(&format!("PUBLISH nightjar-{queue}:wake now")).await.unwrap();
        }
    }
    eventually("a second passes in which no worker asks for ids", async || {
        scene.redis("CONFIG RESETSTAT").await.unwrap();
        sleep(Duration::from_secs(1)).await;
        let calls: String = redis::from_redis_value(scene.redis("INFO commandstats").await.unwrap()).unwrap();
        (!calls.contains("cmdstat_evalsha")).then_some(())
    })
    .await;
}
