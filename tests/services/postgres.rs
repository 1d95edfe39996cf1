//! Postgres behind a real PgBouncer, through a failover, and under the C locale.

use std::{
    env,
    fs::{self, Permissions},
    os::unix::fs::{MetadataExt, PermissionsExt},
    process::Stdio,
};

use nightjar_store::{Store, StoreError};
use reqwest::Method;
use sea_orm::ConnectionTrait;
use serde_json::json;
use tempfile::TempDir;
use tokio::{
    net::TcpStream,
    process::{Child, Command},
};
use url::Url;

use super::free_port;
use crate::support::{Api, Stack, eventually, texts};

/// With its default settings, but for the mode and the size of its pool.
struct PgBouncer {
    url: String,
    _process: Child,
    _folder: TempDir,
}

impl PgBouncer {
    async fn before_a_new_database(mode: &str) -> Self {
        let target = Url::parse(&Stack::shared().await.spare_addresses().await.0).unwrap();
        let (_, sockets) = target.query_pairs().find(|(name, _)| name == "host").unwrap();
        let (folder, port, database) = (TempDir::new_in("/tmp").unwrap(), free_port(), &target.path()[1..]);
        let settings = format!(
            "[databases]\nmemory = host={sockets} dbname={database} user=nightjar\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = trust\n\
             auth_file = users\npool_mode = {mode}\ndefault_pool_size = 64\n"
        );
        fs::write(folder.path().join("pgbouncer.ini"), settings).unwrap();
        fs::write(folder.path().join("users"), "\"nightjar\" \"\"\n").unwrap();
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        let mut process = Command::new("pgbouncer");
        process
            .env("PATH", env::var("PATH").unwrap() + ":/usr/sbin")
            .arg("pgbouncer.ini")
            .current_dir(&folder)
            .stderr(Stdio::null());
        // It refuses to run as root, and only Postgres's own account can open the socket.
        let process = process.uid(fs::metadata(&*sockets).unwrap().uid()).kill_on_drop(true).spawn().unwrap();
        eventually("PgBouncer listens", async || TcpStream::connect(("127.0.0.1", port)).await.ok()).await;
        Self { url: format!("postgres://nightjar@127.0.0.1:{port}/memory"), _process: process, _folder: folder }
    }
}

#[tokio::test]
async fn a_stack_runs_behind_pgbouncer_in_session_mode_with_its_session_settings() {
    let bouncer = PgBouncer::before_a_new_database("session").await;
    let stack = Stack::start(&[("DATABASE_URL", &bouncer.url)]).await;
    stack.admin().say("maya", "2024-05-08", "I keep bees.").await;
    let settings =
        "SELECT current_setting('jit') AS jit, current_setting('idle_in_transaction_session_timeout') AS idle";
    assert_eq!(stack.sql(settings).await, [json!({"jit": "off", "idle": "20s"})]);
}

#[tokio::test]
async fn a_transaction_pooler_is_refused_and_postgres_itself_is_not() {
    let bouncer = PgBouncer::before_a_new_database("transaction").await;
    let outcome = Store::connect(&bouncer.url, 2).await.unwrap().refuse_pooler().await;
    assert!(matches!(outcome, Err(StoreError::Pooled)), "{outcome:?}");
    Stack::shared().await.store().await.refuse_pooler().await.unwrap();
}

#[tokio::test]
async fn an_address_that_pgbouncer_refuses_stops_the_start() {
    let bouncer = PgBouncer::before_a_new_database("session").await;
    let redis_url = Stack::shared().await.address("redis_url");
    for (ending, cause) in [("_typo", "no such database"), ("?options=-c%20work_mem%3D8MB", "startup parameter")] {
        let settings = [("DATABASE_URL", &*(bouncer.url.clone() + ending)), ("REDIS_URL", &redis_url)];
        let stack = Stack::prepare(&settings);
        let mut program = stack.spawn("graph");
        assert!(!eventually("the program gives up", async || program.try_wait().unwrap()).await.success());
        assert!(stack.log().contains("DATABASE_URL") && stack.log().contains(cause), "{}", stack.log());
    }
}

#[tokio::test]
async fn writes_are_turned_away_during_a_failover_and_resume_on_new_connections() {
    let stack = Stack::start(&[]).await;
    let (api, operator) = (stack.admin(), stack.store().await);
    let chat = json!({"messages": [{"role": "user", "content": "I keep bees."}]});
    let post = async || api.send(Method::POST, "/v1/users/maya/transcripts?append=true", chat.clone()).await;
    post().await.ok();

    for statement in ["ALTER SYSTEM SET default_transaction_read_only = on", "SELECT pg_reload_conf()"] {
        operator.pool().execute_unprepared(statement).await.unwrap();
    }
    let refusal = eventually("the server is read-only", async || Some(post().await).filter(|it| it.status != 202));
    refusal.await.refused(503, "Postgres is unavailable");

    // A database's own setting reaches only new sessions. So the open ones stay read-only, as on a demoted server.
    let promote = "BEGIN READ WRITE; ALTER DATABASE postgres SET default_transaction_read_only = off; COMMIT";
    operator.pool().execute_unprepared(promote).await.unwrap();
    let accepted = eventually("a post is accepted", async || {
        let reply = post().await;
        assert!([202, 503].contains(&reply.status), "{}", reply.body);
        (reply.status == 202).then_some(reply.body)
    });
    api.transcript_done(&accepted.await).await;
    assert_eq!(api.get("/v1/jobs?status=dead").await["items"], json!([]));
}

#[tokio::test]
async fn an_entity_is_found_in_any_case_under_the_c_locale() {
    assert_eq!(Stack::shared().await.sql("SELECT lower('É')").await, [json!({"lower": "É"})]);
    let api = Api::new_tenant().await;
    api.say("maya", "2024-05-08", "My brother Émile lives in Lyon.").await;
    for name in ["émile", "ÉMI"] {
        assert_eq!(texts(&api.list("maya", &format!("entities?name={name}")).await, "name"), ["Émile"]);
    }
    assert!(api.list("maya", "entities?name=.*").await.is_empty());
}
