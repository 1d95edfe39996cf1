//! The overview, the jobs and a transcript's journey.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::at;
use crate::support::{Api, Browser, Stack, texts};

const MARKUP: &str = "<img src=x onerror=document.title=1></p><script>document.title=1</script>";

#[tokio::test]
async fn an_admin_finds_a_dead_job_retries_it_and_opens_a_memory_that_holds_markup() {
    let api = Api::new_tenant().await;
    api.dead_job("maya", "I keep bees.").await;
    let browser = Browser::signed_in(&api).await;

    browser.press("1 extract job is dead").await;
    browser.sees(".causes", "task cannot be read").await;
    browser.press("extract messages").await;
    browser.sees("#status", "dead").await;
    browser.press("Retry").await;
    browser.sees("#status", "done").await;
    browser.press("See its journey").await;
    browser.sees(".legs", "1 memory").await;

    api.post("/v1/users/maya/memories", json!({"content": format!("Maya signs as {MARKUP}")})).await;
    browser.press("maya").await;
    browser.press("Maya signs as").await;
    browser.sees("#content", MARKUP).await;
    let injected =
        "return [document.title, document.querySelectorAll('main img, main script').length, document.cookie]";
    assert_eq!(browser.run(injected).await.unwrap(), json!(["Memory · Nightjar", 0, ""]));
    assert_eq!(browser.errors().await, json!([]));
}

#[tokio::test]
async fn health_stays_live_while_text_is_selected() {
    let stack = Stack::start(&[]).await;
    let browser = Browser::signed_in(&stack.admin()).await;
    browser.sees("h1", "The pipeline is healthy").await;
    browser.run("getSelection().selectAllChildren(document.querySelector('.stage h2 a'))").await.unwrap();

    stack.signal("nightjar-graph", Signal::STOP).await;
    browser.sees("#overview", "The graph queue has no worker").await;
    browser.sees("h1", "attention").await;
    assert_eq!(browser.run("return getSelection().toString().toLowerCase()").await.unwrap(), "extract");
    stack.signal("nightjar-graph", Signal::CONT).await;
}

#[tokio::test]
async fn the_list_of_jobs_stays_live_and_a_tick_stays_on_its_job() {
    let api = Api::new_tenant().await;
    let (_, job) = api.held_job("maya", "I keep bees.", "attempts = 0").await;
    let browser = at(&api, "/jobs?queue=extract").await;
    browser.click("input[name=id]").await;

    api.held_job("tom", "I play chess.", "attempts = 0").await;
    browser.sees("#count", "2 jobs").await;
    let ticked = "return [...document.querySelectorAll('input:checked')].map((box) => box.value)";
    assert_eq!(browser.run(ticked).await.unwrap(), json!([job]));

    browser.press("Cancel selected").await;
    browser.confirm().await;
    browser.sees("#notice", "You cancelled 1 job.").await;
    assert_eq!(api.get(&format!("/v1/jobs/{job}")).await["status"], "cancelled");
}

#[tokio::test]
async fn a_job_that_keeps_failing_is_a_warning_before_it_is_dead() {
    let api = Api::new_tenant().await;
    // Its next attempt is then half a minute away or more.
    api.failing_job("maya", "I keep bees.", 6).await;
    let browser = Browser::signed_in(&api).await;
    browser.sees("a.banner", "is being tried again: the job's task cannot be read").await;
    browser.sees("h1", "1 thing needs attention").await;
}

#[tokio::test]
async fn a_running_job_that_is_cancelled_keeps_that_attempt() {
    let api = Api::new_tenant().await;
    let leased = "state = 'running', claims = 1, attempts = 1, worker = 'slow', started_at = now(),
                  lease_until = now() + interval '1 hour'";
    let (_, job) = api.held_job("maya", "I keep bees.", leased).await;
    let browser = at(&api, &format!("/jobs/{job}")).await;
    browser.press("Cancel").await;
    browser.confirm().await;
    browser.sees(".rows", "it was cancelled while it ran").await;

    api.post("/v1/queues/extract/resume", Value::Null).await;
    browser.press("Retry").await;
    browser.sees("#status", "done").await;
    assert_eq!(browser.texts(".rows .tag").await, ["done", "cancelled"]);
}

#[tokio::test]
async fn a_notice_shows_once_and_the_focus_stays_on_the_button() {
    let api = Api::new_tenant().await;
    let browser = Browser::signed_in(&api).await;
    browser.click("[aria-label='Pause embed']").await;
    browser.sees("#notice", "You paused the queue.").await;
    browser.sees("button[aria-label='Resume embed']:focus", "Resume").await;

    api.post("/v1/queues/embed/resume", Value::Null).await;
    browser.sees("button[aria-label='Pause embed']:focus", "Pause").await;
    browser.reload().await;
    assert_eq!(browser.texts("#notice").await, [""; 0]);
}

#[tokio::test]
async fn cancelling_all_that_match_asks_first_and_takes_the_jobs_behind_others() {
    let api = Api::new_tenant().await;
    for text in ["I keep bees.", "I play chess.", "I live in Oslo."] {
        api.held_job("maya", text, "attempts = 0").await;
    }
    let browser = at(&api, "/jobs?queue=extract&status=waiting&user=maya%20").await;
    browser.sees("#count", "1 job, and 2 more behind others").await;
    browser.press("Cancel all matching").await;
    assert_eq!(browser.confirm().await, "Cancel 3 jobs, on every page?");
    browser.sees("#notice", "You cancelled 3 jobs.").await;
    let jobs = api.get("/v1/jobs?queue=extract").await;
    assert_eq!(texts(jobs["items"].as_array().unwrap(), "status"), ["cancelled"; 3]);
}

#[tokio::test]
async fn a_journey_names_each_stages_state_and_a_failures_reason_and_retries() {
    let api = Api::new_tenant().await;
    let (transcript, _) = api.dead_job("maya", "Vivo en Madrid con mi hermana y mis dos gatos.").await;
    let browser = at(&api, &format!("/transcripts/{}", transcript["id"].as_str().unwrap())).await;
    browser.sees("[data-key='embed messages']", "1 of 1 job done").await;
    browser.sees("[data-key='extract messages'] .tag", "failed").await;
    browser.sees("[data-key='extract messages']", "task cannot be read").await;
    browser.sees("[data-key='graph']", "not reached").await;

    browser.press("Retry").await;
    browser.sees("#status", "done").await;
    browser.sees("#journey", "1 message in Spanish").await;
}
