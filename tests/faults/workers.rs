//! Programs that are killed, frozen or stopped in the middle of their work.

use reqwest::Method;
use rustix::process::Signal;
use sea_orm::{ConnectionTrait, TransactionTrait};
use serde_json::{Value, json};

use super::{Scene, sample};
use crate::support::{eventually, texts};

/// With the lease, with the result in hand, with it written and not committed, and with the next ids not yet sent.
const STEPS: [&str; 4] = ["leased", "computed", "written", "committed"];

#[tokio::test]
async fn a_worker_killed_at_any_step_of_a_job_loses_and_repeats_nothing() {
    let mut scene = Scene::start(&[]).await;
    for (program, step) in itertools::iproduct!(["contradict", "embed", "graph", "extract"], STEPS) {
        let halted = scene.arm(program, step);
        scene.post(&format!("{program}-{step}")).await;
        halted.await.signal(Signal::KILL);
    }
    scene.settle().await;

    let day = json!({"date": "2025-01-12"});
    scene.api.job_done(&scene.api.post("/v1/users/clean/summaries", day.clone()).await).await;
    for step in STEPS {
        let halted = scene.arm("summarize", step);
        scene.api.post(&format!("/v1/users/graph-{step}/summaries"), day.clone()).await;
        halted.await.signal(Signal::KILL);
    }
    scene.is_sound().await;
    let summaries =
        scene.stack.sql("SELECT content, count(*) FROM summaries WHERE period = 'day' GROUP BY content").await;
    assert!(summaries.len() == 1 && summaries[0]["count"] == 1 + STEPS.len(), "{summaries:?}");
}

#[tokio::test]
async fn an_api_killed_before_its_reply_stores_all_of_a_transcript_or_none() {
    let mut scene = Scene::start(&[]).await;
    for (step, stored) in [("written", 0), ("committed", 22)] {
        let halted = scene.arm("api", step);
        let post = scene.api.request(Method::POST, &format!("/v1/users/{step}/transcripts")).json(&sample()).send();
        let (reply, ()) = tokio::join!(post, async { halted.await.signal(Signal::KILL) });
        assert!(reply.is_err());

        let unprocessed = "SELECT FROM batches WHERE open_jobs > 0";
        scene.until_none("what was stored is processed, though no id was sent", unprocessed).await;
        assert_eq!(scene.post(step).await["messages"]["duplicate"], stored);
    }
    scene.is_sound().await;
}

#[tokio::test]
async fn a_worker_frozen_past_its_lease_commits_nothing_when_it_wakes_and_works_on() {
    let mut scene = Scene::start(&[]).await;
    let (mut frozen, mut accepted) = (Vec::new(), Vec::new());
    // The first holds its user's lock, and the second is about to ask for one.
    for (program, step) in [("graph", "written"), ("extract", "computed")] {
        let halted = scene.arm(program, step);
        accepted.push(scene.post(program).await);
        let halted = halted.await;
        halted.signal(Signal::STOP);
        frozen.push(halted);
    }
    let mut spares = [scene.spare("graph"), scene.spare("extract")];
    for transcript in &accepted {
        scene.api.transcript_done(transcript).await;
    }
    for spare in &mut spares {
        spare.kill().await.unwrap();
    }

    drop(frozen);
    scene.until_logged("nothing was committed", 1).await;
    scene.ingest("later").await;
    scene.is_sound().await;
}

#[tokio::test]
async fn a_job_that_kills_its_worker_ends_dead_alone_and_can_be_retried() {
    let mut scene = Scene::start(&[("NIGHTJAR_MAX_ATTEMPTS", "3")]).await;
    scene.api.post("/v1/queues/extract/pause", Value::Null).await;
    let accepted = [scene.post("a").await, scene.post("b").await];
    // While their users are locked, neither job can end before its worker does.
    let locks = scene.stack.store().await.pool().begin().await.unwrap();
    let lock = "SET LOCAL idle_in_transaction_session_timeout = 0; SELECT FROM users FOR NO KEY UPDATE";
    locks.execute_unprepared(lock).await.unwrap();
    scene.api.post("/v1/queues/extract/resume", Value::Null).await;

    for (attempt, together) in [(1, 2), (2, 2), (3, 1)] {
        let running = format!("FROM jobs WHERE queue = 'extract' AND state = 'running' AND attempts = {attempt}");
        let renewed = "bool_or(lease_until > started_at + interval '10 seconds')";
        scene
            .until("they have run a while", &format!("SELECT {running} HAVING count(*) = {together} AND {renewed}"))
            .await;
        scene.stack.signal("nightjar-extract", Signal::KILL).await;
        scene
            .stack
            .sql(&format!("UPDATE jobs SET lease_until = now() WHERE id IN (SELECT id {running}) RETURNING id"))
            .await;
    }
    locks.commit().await.unwrap();

    let mut ended = Vec::new();
    for transcript in &accepted {
        let path = format!("/v1/transcripts/{}?wait=5", transcript["id"].as_str().unwrap());
        let is_final = |state: &Value| state["status"] == "done" || state["status"] == "failed";
        ended.push(eventually("the transcript ends", async || Some(scene.api.get(&path).await).filter(is_final)).await);
    }
    assert_eq!(itertools::sorted(texts(&ended, "status")).as_slice(), ["done", "failed"]);
    let dead = &scene.api.get("/v1/jobs?status=dead").await["items"][0];
    assert!(dead["error"].as_str().unwrap().contains("its worker stopped"), "{dead}");
    scene.api.post(&format!("/v1/jobs/{}/retry", dead["id"].as_str().unwrap()), Value::Null).await;
    scene.is_sound().await;
}

#[tokio::test]
async fn sigterm_under_load_lets_running_jobs_finish_and_leaves_the_rest_for_the_next_start() {
    let mut scene = Scene::start(&[]).await;
    let halted = scene.arm("extract", "computed");
    scene.api.post("/v1/queues/extract/pause", Value::Null).await;
    for user in 0..12 {
        scene.post(&user.to_string()).await;
    }
    scene.api.post("/v1/queues/extract/resume", Value::Null).await;
    let halted = halted.await;
    scene.stack.signal_supervisor(Signal::TERM);
    eventually("the API has stopped", async || (!scene.api.is_ready().await).then_some(())).await;
    drop(halted);
    scene.stack.stop();

    scene.stack.resume().await;
    scene.is_sound().await;
    assert_eq!(scene.stack.sql("SELECT error FROM job_setbacks").await, [] as [Value; 0], "no job was cut short");
}
