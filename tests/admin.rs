//! The queues without a browser: routes, commands, metrics, probes, logs and traces.

use std::{collections::BTreeSet, net::TcpListener};

use axum::{Json, Router, routing::post};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::support::{Api, Outcome, Stack, eventually, texts};

async fn jobs(api: &Api, filter: &str) -> Vec<Value> {
    api.get(&format!("/v1/jobs?{filter}")).await["items"].as_array().unwrap().clone()
}

#[tokio::test]
async fn dead_jobs_fail_their_transcripts_are_grouped_by_cause_and_can_be_retried_together() {
    let api = Api::new_tenant().await;
    let (transcript, job) = api.dead_job("a", "I keep bees.").await;
    let (other, _) = api.dead_job("b", "I keep goats.").await;
    assert_eq!(
        api.get(&format!("/v1/transcripts/{}?wait=60", transcript["id"].as_str().unwrap())).await["status"],
        "failed"
    );
    assert!(api.get("/v1/queues").await["warnings"].to_string().contains("2 extract jobs are dead."));
    assert_eq!(Api::new_tenant().await.get("/v1/queues").await["items"][0]["dead"], 0);

    let cause = api.get("/v1/jobs/causes").await["items"][0].clone();
    assert_eq!(cause["count"], 2);
    let retry = json!({"action": "retry", "filter": {"status": "dead", "error": cause["error"]}});
    assert_eq!(Api::new_tenant().await.post("/v1/jobs", retry.clone()).await["changed"], 0);
    assert_eq!(api.post("/v1/jobs", retry).await["changed"], 2);
    api.transcript_done(&transcript).await;
    api.transcript_done(&other).await;

    let job = api.get(&format!("/v1/jobs/{job}")).await;
    assert_eq!(texts(job["history"].as_array().unwrap(), "outcome"), ["dead", "done"]);
    assert_eq!(job["transcript"], transcript["id"]);
    let counted = async || {
        let steps = api.get("/v1/throughput").await["items"].as_array().unwrap().clone();
        (steps.iter().map(|step| step["failed"].as_i64().unwrap()).sum::<i64>() == 2).then_some(())
    };
    eventually("both failures are charted", counted).await;
}

#[tokio::test]
async fn a_paused_queue_holds_its_jobs_and_a_cancelled_job_frees_its_lane() {
    let api = Api::new_tenant().await;
    api.post("/v1/queues/extract/pause", Value::Null).await;
    let say = |text| api.post("/v1/users/u/transcripts", json!({"messages": [{"role": "user", "content": text}]}));
    let (first, second) = (say("I keep bees.").await, say("I keep goats.").await);
    Api::new_tenant().await.say("u", "2024-01-01", "Another tenant goes on.").await;
    let held = jobs(&api, "queue=extract").await;
    assert_eq!(texts(&held, "status"), ["blocked", "waiting"]);

    let path = format!("/v1/jobs/{}", held[1]["id"].as_str().unwrap());
    api.send(Method::POST, &format!("{path}/retry"), Value::Null).await.refused(409, "waiting");
    assert_eq!(api.post(&format!("{path}/cancel"), Value::Null).await["status"], "cancelled");
    api.post("/v1/queues/extract/resume", Value::Null).await;
    api.transcript_done(&second).await;
    assert_eq!(texts(&api.list("u", "memories").await, "content"), ["The user keeps goats."]);

    api.post(&format!("{path}/retry"), Value::Null).await;
    api.transcript_done(&first).await;
    api.send(Method::POST, "/v1/jobs", json!({"action": "cancel", "filter": {}})).await.refused(422, "`status`");
}

#[tokio::test]
async fn jobs_are_filtered_and_paged_and_a_journey_sums_them() {
    let api = Api::new_tenant().await;
    let early = api.say("a", "2024-01-01", "I keep bees.").await;
    let between = chrono::Utc::now().format("%FT%T%.3fZ");
    api.say("b", "2024-01-01", "I keep goats.").await;

    assert_eq!(texts(&jobs(&api, "queue=graph&status=done").await, "user"), ["b", "a"]);
    for (filter, user) in
        [("user=a".to_owned(), "a"), (format!("since={between}"), "b"), (format!("until={between}"), "a")]
    {
        assert_eq!(texts(&jobs(&api, &format!("queue=graph&{filter}")).await, "user"), [user], "{filter}");
    }
    let page = api.get("/v1/jobs?queue=graph&limit=1").await;
    let next = jobs(&api, &format!("queue=graph&cursor={}", page["next_cursor"].as_str().unwrap())).await;
    assert_eq!(texts(&next, "user"), ["a"]);

    let journey = api.get(&format!("/v1/transcripts/{}/journey", early["id"].as_str().unwrap())).await;
    assert_eq!(
        texts(journey["items"].as_array().unwrap(), "queue"),
        ["embed", "extract", "graph", "embed", "contradict"]
    );
    assert_eq!(journey["items"][1]["made"], 1);
}

#[tokio::test]
async fn the_commands_do_what_the_dashboard_does() {
    let (api, stack) = (Api::new_tenant().await, Stack::shared().await);
    let (transcript, job) = api.dead_job("maya", "I keep bees.").await;
    let nightjar = |words: &str| {
        stack.command("nightjar").args(words.split(' ')).args(["--url", &api.url, "--key", &api.key]).succeeds()
    };
    assert!(nightjar("queues").contains("1 extract job is dead."));
    for queue in ["extract", "graph", "embed", "contradict", "summarize"] {
        let is_alive = |row: &str| row.starts_with(queue) && row.contains(" alive ");
        let is_listed = async || nightjar("queues workers").lines().any(is_alive).then_some(());
        eventually(&format!("the {queue} worker is listed"), is_listed).await;
    }
    eventually("the schedules are listed", async || nightjar("queues schedules").contains("summaries").then_some(()))
        .await;
    assert!(
        nightjar("jobs --status dead").contains(&job)
            && nightjar(&format!("jobs show {job}")).contains("missing field")
    );
    assert!(nightjar("jobs retry --status dead").contains("Retried: 1"));
    api.transcript_done(&transcript).await;

    api.with_key(nightjar("keys create phone --role viewer").trim()).get("/v1/queues").await;
    let keys: Value = serde_json::from_str(&nightjar("keys --json")).unwrap();
    assert_eq!(texts(keys["items"].as_array().unwrap(), "role"), ["admin", "viewer"]);
}

#[tokio::test]
async fn metrics_and_schedules_are_the_operators_and_name_no_user() {
    let (api, operator) = (Api::new_tenant().await, Stack::shared().await.admin());
    api.say("a-private-name", "2024-01-01", "I keep bees.").await;
    api.send(Method::GET, "/metrics", Value::Null).await.refused(403, "default tenant");
    api.send(Method::POST, "/v1/schedules/trim/run", Value::Null).await.refused(403, "default tenant");

    let wanted = [
        r#"nightjar_queue_jobs{queue="embed",state="waiting"}"#,
        r#"nightjar_queue_oldest_wait_seconds{queue="graph"}"#,
        r#"nightjar_job_duration_seconds_count{queue="extract",outcome="done"}"#,
        r#"method="POST",route="/v1/users/{user}/transcripts",status="202"}"#,
    ];
    let scrape = async || {
        let text = operator.get("/metrics").await.as_str()?.to_owned();
        wanted.iter().all(|series| text.contains(series)).then_some(text)
    };
    assert!(!eventually("every series is there", scrape).await.contains("a-private-name"));

    let last_trim = async || {
        let schedules = operator.get("/v1/schedules").await;
        schedules["items"].as_array()?.iter().find(|schedule| schedule["name"] == "trim")?["last_run_at"]
            .as_str()
            .map(str::to_owned)
    };
    let before = eventually("the trim has run", last_trim).await;
    operator.post("/v1/schedules/trim/run", Value::Null).await;
    eventually("it runs again", async || last_trim().await.filter(|last| *last != before)).await;
}

/// The first of five free ports in a row.
fn free_ports() -> u16 {
    let are_free = |first: &u16| (*first..first + 5).all(|port| TcpListener::bind(("127.0.0.1", port)).is_ok());
    std::iter::repeat_with(|| rand::random_range(10_000..30_000)).find(are_free).unwrap()
}

#[tokio::test]
async fn one_trace_follows_a_transcript_and_workers_answer_probes_and_logs_can_be_json() {
    let (sender, mut exports) = mpsc::unbounded_channel();
    let collector =
        Router::new().route("/v1/traces", post(async move |Json(body): Json<Value>| sender.send(body).unwrap()));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (endpoint, health) = (format!("http://{}", listener.local_addr().unwrap()), free_ports());
    tokio::spawn(axum::serve(listener, collector).into_future());
    let settings = [
        ("NIGHTJAR_OTLP_ENDPOINT", &*endpoint),
        ("NIGHTJAR_LOG_FORMAT", "json"),
        ("NIGHTJAR_HEALTH_PORT", &health.to_string()),
    ];
    let stack = Stack::start(&settings).await;
    let api = stack.admin();

    let trace = api.say("u", "2024-01-01", "I keep bees.").await["trace_id"].clone();
    let mut unseen = BTreeSet::from([
        "POST /v1/users/{user}/transcripts",
        "embed messages",
        "extract messages",
        "graph memories",
        "embed memories",
        "contradict memories",
    ]);
    let all_spans = async || {
        while let Ok(export) = exports.try_recv() {
            for span in export["resourceSpans"][0]["scopeSpans"][0]["spans"].as_array().unwrap() {
                unseen.retain(|&name| span["traceId"] != trace || span["name"] != name);
            }
        }
        unseen.is_empty().then_some(())
    };
    eventually("the request and its five jobs are exported", all_spans).await;

    for port in health..health + 5 {
        let worker = Api::new(format!("http://127.0.0.1:{port}"), "");
        eventually("the worker is ready", async || worker.is_ready().await.then_some(())).await;
    }
    api.post("/v1/queues/graph/pause", Value::Null).await;
    let logged: Value =
        serde_json::from_str(stack.log().lines().find(|line| line.contains("admin action")).unwrap()).unwrap();
    assert_eq!(logged["path"], "/v1/queues/graph/pause");
    assert_eq!(logged["span"]["key"], api.get("/v1/keys").await["items"][0]["id"]);
}
