//! `nightjar up`, the programs on their own, and the commands that find a local stack.

use std::{
    fs,
    net::TcpListener,
    os::unix::fs::MetadataExt,
    process::{Command, Output},
};

use rustix::process::{Pid, Signal};
use serde_json::json;

use crate::support::{Stack, eventually, texts};

fn complaint(output: &Output) -> String {
    assert!(!output.status.success());
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// A zombie has ended, whether or not anyone is left to collect it.
fn is_running(pid: Pid) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", &pid.as_raw_pid().to_string()]).output().unwrap().stdout;
    !matches!(state.trim_ascii().first(), None | Some(b'Z'))
}

#[tokio::test]
async fn every_child_comes_back_and_none_outlives_the_supervisor() {
    let mut stack = Stack::start(&[]).await;
    let api = stack.admin();
    let services: Vec<_> = stack.children().into_iter().filter(|(name, _)| name != "sh").collect();
    assert_eq!(services.len(), 8, "{services:?}");
    for (name, _) in &services {
        stack.signal(name, Signal::KILL).await;
    }
    eventually("the API is back", async || api.is_ready().await.then_some(())).await;
    api.say("u", "2024-01-01", "I keep bees.").await;

    let children = stack.children();
    stack.stop_with(Signal::KILL);
    eventually("no child is left", async || children.iter().all(|&(_, pid)| !is_running(pid)).then_some(())).await;

    stack.resume().await;
    assert_eq!(texts(&api.list("u", "memories").await, "content"), ["Maya keeps bees."]);
    let children = stack.children();
    stack.stop();
    assert!(children.iter().all(|&(_, pid)| !is_running(pid)), "a clean stop waits for its children");
    assert!(!stack.log().contains(&api.key) && !stack.log().contains("bees"), "logs carry no key and no chat text");
}

#[tokio::test]
async fn a_taken_folder_or_port_gets_a_clear_message() {
    let running = Stack::shared().await;
    assert!(complaint(&running.up_command().output().unwrap()).contains("another Nightjar is running in"));

    let (fresh, taken) = (Stack::prepare(&[]), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port().to_string();
    assert!(complaint(&fresh.nightjar(&["up", "--port", &port])).contains(&format!("port {port} is taken")));
}

#[test]
fn a_bad_setting_stops_the_start_with_its_name() {
    let refusal = |name, value| complaint(&Stack::prepare(&[(name, value)]).up_command().output().unwrap());
    assert!(refusal("NIGHTJAR_CONCURRENCY", "0").contains("--concurrency"));
    assert!(refusal("NIGHTJAR_ADMIN_KEY", "short").contains("NIGHTJAR_ADMIN_KEY"));
    let malformed = refusal("DATABASE_URL", "mysql://user:hunter2@localhost/db");
    assert!(malformed.contains("DATABASE_URL") && !malformed.contains("hunter2"), "{malformed}");
    assert!(complaint(&Stack::prepare(&[]).command("nightjar-graph").output().unwrap()).contains("set DATABASE_URL"));
}

#[test]
fn a_folder_from_another_postgres_says_what_to_do() {
    let stack = Stack::prepare(&[]);
    fs::create_dir_all(stack.data_dir().join("postgres")).unwrap();
    fs::write(stack.data_dir().join("postgres/PG_VERSION"), "99\n").unwrap();
    assert!(complaint(&stack.up_command().output().unwrap()).contains("apt install postgresql-99"));
}

/// The first admin key, from the file that the log names. The log itself must not have it.
async fn key_named_in_log(stack: &Stack) -> String {
    let named = async || stack.log().split_whitespace().find(|word| word.ends_with(".key")).map(str::to_owned);
    let file = eventually("the log says where the key is", named).await;
    assert_eq!(fs::metadata(&file).unwrap().mode() & 0o777, 0o600);
    let key = fs::read_to_string(file).unwrap();
    assert!(!stack.log().contains(&key));
    key
}

#[tokio::test]
async fn an_api_that_runs_alone_keeps_its_first_key_out_of_the_log() {
    let (database_url, redis_url) = Stack::shared().await.spare_addresses().await;
    let alone =
        Stack::prepare(&[("DATABASE_URL", &database_url), ("REDIS_URL", &redis_url), ("NIGHTJAR_ADMIN_KEY", "")]);
    let _api = alone.spawn("api");
    let api = alone.admin().with_key(&key_named_in_log(&alone).await);
    eventually("the API is ready", async || api.is_ready().await.then_some(())).await;
    assert_eq!(api.get("/v1/keys").await["items"][0]["role"], "admin");
}

#[tokio::test]
async fn the_first_start_makes_a_key_and_commands_need_none() {
    let stack = Stack::start(&[("NIGHTJAR_ADMIN_KEY", "")]).await;
    let key = key_named_in_log(&stack).await;
    assert_eq!(stack.admin().with_key(&key).get("/v1/users").await["items"], json!([]));

    assert!(stack.command("nightjar").args(["ingest", "--sample"]).output().unwrap().status.success());
    let found = stack.command("nightjar").args(["search", "-n", "1", "-t", "memory", "allergies"]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&found.stdout), "2025-01-12  memory   Maya is allergic to peanuts.\n");
}

#[tokio::test]
async fn the_programs_run_alone_and_migrate_a_new_database_together() {
    let (database_url, redis_url) = Stack::shared().await.spare_addresses().await;
    let alone = Stack::prepare(&[("DATABASE_URL", &database_url), ("REDIS_URL", &redis_url)]);
    let _programs = ["api", "extract", "graph", "contradict", "embed", "summarize"].map(|name| alone.spawn(name));
    let api = alone.admin();
    eventually("the API is ready", async || api.is_ready().await.then_some(())).await;
    api.say("u", "2024-01-01", "I keep bees.").await;
    assert_eq!(texts(&api.list("u", "triplets").await, "object"), ["bees"]);
}
