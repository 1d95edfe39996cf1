//! Webhooks. An event is enqueued by the write that causes it, so the ledger tells at once whether there was one.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Delivery, Outcome, Receiver, Stack, eventually, texts};

const TRANSCRIPTS: &str = "/v1/users/maya/transcripts";

async fn listening(events: Value) -> (Api, Receiver, Value) {
    let (api, receiver) = (Api::new_tenant().await, Receiver::start().await);
    let webhook = receiver.add_to(&api, events).await;
    (api, receiver, webhook)
}

fn chat(date: &str, text: &str) -> Value {
    let message = json!({"role": "user", "name": "Maya", "content": text, "timestamp": format!("{date}T12:00:00Z")});
    json!({"messages": [message]})
}

fn route(collection: &str, record: &Value, rest: &str) -> String {
    format!("/v1/{collection}/{}{rest}", record["id"].as_str().unwrap())
}

/// Oldest first.
async fn jobs(api: &Api) -> Vec<Value> {
    api.get("/v1/jobs?queue=webhook").await["items"].as_array().unwrap().iter().rev().cloned().collect()
}

async fn events(api: &Api) -> Vec<String> {
    texts(&jobs(api).await, "kind").into_iter().map(str::to_owned).collect()
}

async fn first_job_when(api: &Api, status: &str) -> Value {
    let look = async || jobs(api).await.into_iter().next().filter(|job| job["status"] == status);
    eventually(&format!("the delivery is {status}"), look).await
}

/// Whether the official verifier takes it.
async fn verifies(api: &Api, delivery: &Delivery, webhook: &Value) -> bool {
    let [id, time, signature] = ["webhook-id", "webhook-timestamp", "webhook-signature"].map(|it| delivery.header(it));
    let arguments = [webhook["secret"].as_str().unwrap(), id, time, signature, &delivery.text];
    api.script("tests/clients/verify_webhook.py").args(&arguments).run().await.trim() == "genuine"
}

#[tokio::test]
async fn a_done_transcript_is_announced_once_signed_and_without_its_text() {
    let (api, receiver, webhook) = listening(Value::Null).await;
    let (stranger, _, other_webhook) = listening(Value::Null).await;
    let transcript = api.ingest("maya", "", chat("2024-05-08", "I keep bees.")).await;
    assert_eq!((events(&api).await, events(&stranger).await), (vec!["transcript_done".to_owned()], vec![]));

    let (job, [delivery]) = (first_job_when(&api, "done").await, &receiver.got(1).await[..]) else { panic!("repeats") };
    let data = json!({"user": "maya", "transcript_id": transcript["id"]});
    assert_eq!(
        delivery.body,
        json!({"type": "transcript.done", "timestamp": delivery.body["timestamp"], "data": data})
    );
    assert_eq!(delivery.header("webhook-id"), job["id"]);
    assert!(verifies(&api, delivery, &webhook).await && !verifies(&api, delivery, &other_webhook).await);

    let rotated = api.post(&route("webhooks", &webhook, "/rotate"), Value::Null).await;
    api.ingest("maya", "", chat("2024-05-09", "I play the cello.")).await;
    let later = receiver.got(2).await.remove(1);
    assert!(!verifies(&api, delivery, &rotated).await);
    assert!(verifies(&api, &later, &rotated).await && verifies(&api, &later, &webhook).await);
}

#[tokio::test]
async fn a_repost_is_announced_when_the_batch_that_it_shares_is_done() {
    let (api, receiver, _) = listening(Value::Null).await;
    api.post("/v1/queues/extract/pause", Value::Null).await;
    api.post(&format!("{TRANSCRIPTS}?bulk=true"), chat("2024-05-08", "I keep bees.")).await;
    let waiting = api.post(TRANSCRIPTS, chat("2024-05-08", "I keep bees.")).await;
    assert!(waiting["messages"]["duplicate"] == 1 && events(&api).await.is_empty());

    api.post("/v1/queues/extract/resume", Value::Null).await;
    assert_eq!(receiver.got(1).await[0].body["data"]["transcript_id"], waiting["id"]);
    let post = || api.request(Method::POST, TRANSCRIPTS).header("idempotency-key", "again");
    for _ in 0..2 {
        post().json(&chat("2024-05-08", "I keep bees.")).send().await.unwrap().error_for_status().unwrap();
        assert_eq!(events(&api).await, ["transcript_done"; 2]);
    }
}

#[tokio::test]
async fn each_failure_is_announced_and_so_is_the_success_of_a_retry() {
    let (api, receiver, _) = listening(Value::Null).await;
    let (transcript, job) = api.dead_job("maya", "I keep bees.").await;
    let failure = receiver.got(1).await.remove(0).body;
    assert_eq!((&failure["type"], &failure["data"]["transcript_id"]), (&json!("transcript.failed"), &transcript["id"]));

    let act = async |action: &str| drop(api.post(&format!("/v1/jobs/{job}/{action}"), Value::Null).await);
    act("cancel").await;
    assert_eq!(events(&api).await, ["transcript_failed"]);
    api.post("/v1/queues/extract/pause", Value::Null).await;
    act("retry").await;
    act("cancel").await;
    assert_eq!(events(&api).await, ["transcript_failed"; 2]);

    act("retry").await;
    let lapse = "state = 'running', worker = 'gone', attempts = 8, started_at = now(), lease_until = now()";
    Stack::shared()
        .await
        .sql(&format!("UPDATE jobs SET {lapse}, claims = claims + 1 WHERE id = '{job}' RETURNING id"))
        .await;
    assert_eq!(receiver.got(3).await[2].body["type"], "transcript.failed");

    act("retry").await;
    api.post("/v1/queues/extract/resume", Value::Null).await;
    api.transcript_done(&transcript).await;
    assert_eq!(events(&api).await[2..], ["transcript_failed", "transcript_done"]);
}

#[tokio::test]
async fn a_webhook_hears_of_the_summaries_and_conflicts_that_it_chose() {
    let (api, receiver, _) = listening(json!(["summary.ready", "conflict.found"])).await;
    api.say("maya", "2024-01-01", "I eat meat and fish.").await;
    api.say("maya", "2024-02-01", "I don't eat meat anymore.").await;
    api.job_done(&api.post("/v1/users/maya/summaries", json!({"date": "2024-02-01"})).await).await;

    let conflict = api.list("maya", "conflicts").await.remove(0);
    let summary = api.list("maya", "summaries?period=day&since=2024-02-01").await.remove(0);
    let pair = [&conflict["memory"]["id"], &conflict["other"]["id"]];
    for (kind, data) in [
        ("conflict.found", json!({"user": "maya", "conflict_id": conflict["id"], "memory_ids": pair})),
        ("summary.ready", json!({"user": "maya", "summary_id": summary["id"], "period": "day", "date": "2024-02-01"})),
    ] {
        let is_it = |delivery: &Delivery| delivery.body["type"] == kind && delivery.body["data"] == data;
        eventually(kind, async || receiver.got(1).await.into_iter().find(is_it)).await;
    }
    assert!(events(&api).await.iter().all(|kind| !kind.starts_with("transcript")));
}

#[tokio::test]
async fn an_import_sends_nothing_even_through_the_summaries_that_it_causes() {
    let (api, receiver, _) = listening(Value::Null).await;
    api.ingest("maya", "bulk=true", chat("2024-01-01", "I eat meat and fish.")).await;
    api.ingest("maya", "bulk=true", chat("2024-02-01", "I don't eat meat anymore.")).await;
    assert_eq!(api.list("maya", "conflicts").await.len(), 1);
    let summarised = async |days| {
        Stack::shared().await.admin().post("/v1/schedules/summaries/run", Value::Null).await;
        (api.list("maya", "summaries?period=day").await.len() == days).then_some(())
    };
    eventually("the imported days are summarised", async || summarised(2).await).await;
    assert!(events(&api).await.is_empty());

    api.say("maya", "2024-03-05", "I adopted a greyhound.").await;
    eventually("the live day is summarised", async || summarised(3).await).await;
    let of_a_day = |delivery: &Delivery| delivery.body["data"]["period"] == "day";
    let ready = eventually("it is announced", async || receiver.got(2).await.into_iter().find(of_a_day)).await;
    assert_eq!(ready.body["data"]["date"], "2024-03-05");
}

#[tokio::test]
async fn a_failed_delivery_is_retried_under_one_id_until_it_is_dead_and_again_on_request() {
    let (api, receiver, webhook) = listening(json!(["transcript.done"])).await;
    receiver.answer_with(Some(307));
    api.say("maya", "2024-05-08", "I keep bees.").await;
    let (got, job) = (receiver.got(2).await, first_job_when(&api, "retrying").await);
    assert_eq!(
        job["error"],
        format!("the webhook {} answered 307 Temporary Redirect", webhook["id"].as_str().unwrap())
    );

    let id = job["id"].as_str().unwrap();
    let hurry = format!("UPDATE jobs SET attempts = 11, run_at = now() WHERE id = '{id}' RETURNING id");
    Stack::shared().await.sql(&hurry).await;
    first_job_when(&api, "dead").await;
    assert_eq!(api.get("/v1/queues").await["warnings"][0]["text"], "1 webhook job is dead.");

    receiver.answer_with(Some(204));
    api.post(&route("jobs", &job, "/retry"), Value::Null).await;
    let done = api.get(&route("jobs", &first_job_when(&api, "done").await, "")).await;
    let all = receiver.got(0).await;
    assert_eq!(all.len(), done["history"].as_array().unwrap().len(), "a redirect was followed");
    assert!(all.iter().all(|delivery| delivery.header("webhook-id") == id && delivery.text == got[0].text));
}

#[tokio::test]
async fn a_receiver_that_hangs_holds_up_no_other_work_and_no_other_receiver() {
    let (api, hanging, _) = listening(json!(["transcript.done"])).await;
    let healthy = Receiver::start().await;
    healthy.add_to(&api, json!(["transcript.done"])).await;
    hanging.answer_with(None);
    for day in 1..=4 {
        api.say("maya", &format!("2024-05-0{day}"), "I keep bees.").await;
    }
    api.job_done(&api.post("/v1/users/maya/summaries", json!({"date": "2024-05-01"})).await).await;
    hanging.got(4).await;
    assert_eq!(healthy.got(4).await.len(), 4);
    hanging.answer_with(Some(200));
    eventually("all are delivered", async || (texts(&jobs(&api).await, "status") == ["done"; 8]).then_some(())).await;
}

#[tokio::test]
async fn pending_deliveries_go_with_their_user_or_their_webhook() {
    let (api, receiver, webhook) = listening(json!(["transcript.done"])).await;
    api.post("/v1/queues/webhook/pause", Value::Null).await;
    api.say("maya", "2024-05-08", "I keep bees.").await;
    api.say("tom", "2024-05-08", "I keep goats.").await;
    api.job_done(&api.delete("/v1/users/maya").await).await;
    assert_eq!(texts(&jobs(&api).await, "user"), ["tom"]);

    api.delete(&route("webhooks", &webhook, "")).await;
    assert_eq!(texts(&jobs(&api).await, "status"), ["cancelled"]);
    api.post("/v1/queues/webhook/resume", Value::Null).await;
    api.post(&route("jobs", &jobs(&api).await[0], "/retry"), Value::Null).await;
    assert_eq!(first_job_when(&api, "done").await["made"], 0);
    assert!(receiver.got(0).await.is_empty());
}

#[tokio::test]
async fn the_queue_stays_out_of_what_the_release_before_reads() {
    let (api, receiver) = (Api::new_tenant().await, Receiver::start().await);
    let queues = async || api.get("/v1/queues").await["items"].as_array().unwrap().clone();
    assert!(!texts(&queues().await, "name").contains(&"webhook"));
    receiver.add_to(&api, Value::Null).await;
    api.say("maya", "2024-05-08", "I keep bees.").await;
    first_job_when(&api, "done").await;
    let last = queues().await.pop().unwrap();
    assert_eq!((&last["name"], &last["workers"]), (&json!("webhook"), &json!(1)));
    let named = "SELECT queue FROM workers UNION SELECT queue FROM job_totals UNION SELECT queue FROM job_minutes";
    assert!(!texts(&Stack::shared().await.sql(named).await, "queue").contains(&"webhook"));
}

#[tokio::test]
async fn only_the_tenants_admin_manages_webhooks_and_bad_ones_are_refused() {
    let (api, receiver, webhook) = listening(Value::Null).await;
    let (app, stranger) = (api.with_new_key(json!({"name": "app", "role": "app"})).await, Api::new_tenant().await);
    app.send(Method::GET, "/v1/webhooks", Value::Null).await.refused(403, "`admin`");
    for (method, rest) in [(Method::PATCH, ""), (Method::DELETE, ""), (Method::POST, "/rotate")] {
        app.send(method.clone(), &route("webhooks", &webhook, rest), json!({})).await.refused(403, "`admin`");
        stranger.send(method, &route("webhooks", &webhook, rest), json!({})).await.refused(404, "webhook");
    }
    for (body, words) in [
        (json!({"url": "no address"}), "`url` is not an address"),
        (json!({"url": receiver.url, "events": []}), "`events` is empty"),
        (json!({"url": receiver.url, "events": ["memory.made"]}), "`transcript.done`"),
    ] {
        api.send(Method::POST, "/v1/webhooks", body.clone()).await.refused(422, words);
        api.send(Method::PATCH, &route("webhooks", &webhook, ""), body).await.refused(422, words);
    }
    for _ in 1..20 {
        receiver.add_to(&api, Value::Null).await;
    }
    api.send(Method::POST, "/v1/webhooks", json!({"url": receiver.url})).await.refused(409, "20 webhooks");
    assert!(!api.get("/v1/webhooks").await.to_string().contains("whsec_"));
}

#[tokio::test]
async fn the_command_adds_changes_rotates_and_removes() {
    let (api, receiver, stack) = (Api::new_tenant().await, Receiver::start().await, Stack::shared().await);
    let run = |arguments: &[&str]| {
        let mut command = stack.command("nightjar");
        command
            .arg("webhooks")
            .args(arguments)
            .env("NIGHTJAR_DATA_DIR", stack.data_dir())
            .env("NIGHTJAR_KEY", &api.key);
        command
    };
    assert!(run(&["add", &receiver.url, "--events", "done"]).fails().contains("transcript.done"));
    assert!(run(&["add", &receiver.url, "--events", "summary.ready"]).succeeds().contains("whsec_"));
    let id = api.get("/v1/webhooks").await["items"][0]["id"].as_str().unwrap().to_owned();
    run(&["change", &id, "--events", "conflict.found,transcript.failed"]).succeeds();
    let listed = run(&[]).succeeds();
    assert!([&id, "transcript.failed,conflict.found", &receiver.url].iter().all(|it| listed.contains(it)), "{listed}");
    assert!(run(&["rotate", &id]).succeeds().contains("whsec_"));
    run(&["remove", &id]).succeeds();
    assert!(run(&["remove", &id]).fails().contains("there is no webhook"));
}
