//! The dashboard, in a real browser and as an attacker's page would meet it.

use std::path::Path;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Browser, Reply, Stack, Visitor};

const MARKUP: &str = "<img src=x onerror=document.title=1></p><script>document.title=1</script>";
const EXPLORER_TABS: [&str; 7] = ["search", "memories", "conflicts", "graph", "summaries", "profile", "data"];

async fn signed_in(api: &Api) -> Browser {
    let browser = Browser::start().await;
    browser.open(&format!("{}/dashboard", api.url)).await;
    browser.type_into("input[name=key]", &api.key).await;
    browser.press("Sign in").await;
    browser
}

#[tokio::test]
async fn an_admin_finds_a_dead_job_retries_it_and_opens_a_memory_that_holds_markup() {
    let api = Api::new_tenant().await;
    api.dead_job("maya", "I keep bees.").await;
    let browser = signed_in(&api).await;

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
async fn an_admin_uploads_a_chat_walks_its_graph_and_erases_the_user() {
    let api = Api::new_tenant().await;
    let browser = signed_in(&api).await;
    browser.press("Memory").await;
    browser.type_into("input[name=user]", "a/b?").await;
    browser.press("Open").await;
    browser.press("Upload a chat").await;
    browser.choose_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/maya.json")).await;
    browser.press("Upload").await;
    browser.sees("#status", "done").await;

    browser.press("a/b?").await;
    browser.press("Graph").await;
    browser.sees(".drawing .centre", "Maya").await;
    browser.press("Lisbon").await;
    browser.sees(".drawing .centre", "Lisbon").await;

    browser.press("Data").await;
    browser.type_into("input[name=confirm]", "a/b?").await;
    browser.press("Erase").await;
    browser.sees("#status", "done").await;
    assert_eq!(api.get("/v1/users").await["items"], json!([]));
    assert_eq!(browser.errors().await, json!([]));
}

async fn extract_is_paused(api: &Api) -> bool {
    api.get("/v1/queues").await["items"][0]["paused"] == true
}

#[tokio::test]
async fn an_action_needs_its_own_sessions_token_and_a_role_that_allows_it() {
    let api = Api::new_tenant().await;
    let viewer = Visitor::sign_in(&api.with_new_key(json!({"name": "viewer", "role": "viewer"})).await).await;
    let admin = Visitor::sign_in(&api).await;
    let pause = async |visitor: &Visitor, csrf: &str| {
        visitor.submit("/actions/queue", &format!("csrf={csrf}&queue=extract&action=pause")).await.status
    };
    assert_eq!(pause(&admin, "").await, 403);
    assert_eq!(pause(&admin, &viewer.csrf().await).await, 403);
    assert_eq!(pause(&viewer, &viewer.csrf().await).await, 403);
    assert_eq!(admin.submit("/actions/upload?user=u", "Maya: hi").await.status, 403);
    assert!(!extract_is_paused(&api).await && !viewer.page("").await.contains("Pause"));

    assert_eq!(pause(&admin, &admin.csrf().await).await, 303);
    assert!(extract_is_paused(&api).await);
    let forged = admin.request(Method::POST, "/sign-in").header("sec-fetch-site", "cross-site");
    assert_eq!(Reply::to(forged.body(format!("key={}", api.key))).await.status, 403);
}

#[tokio::test]
async fn a_session_ends_on_signing_out_and_with_its_key() {
    let api = Api::new_tenant().await;
    let key = api.post("/v1/keys", json!({"name": "night shift", "role": "admin"})).await;
    let own = api.with_key(key["key"].as_str().unwrap());
    let (leaving, revoked) = (Visitor::sign_in(&own).await, Visitor::sign_in(&own).await);
    leaving.submit("/sign-out", &format!("csrf={}", leaving.csrf().await)).await;
    assert!(leaving.page("").await.contains("Sign in") && revoked.page("").await.contains("night shift"));
    api.delete(&format!("/v1/keys/{}", key["id"].as_str().unwrap())).await;
    assert!(revoked.page("").await.contains("Sign in"));
}

#[tokio::test]
async fn every_page_opens_empty_and_full_and_the_queue_pages_show_no_chat_text() {
    let api = Api::new_tenant().await;
    let (visitor, stranger) = (Visitor::sign_in(&api).await, Visitor::sign_in(&Api::new_tenant().await).await);
    let explorer = EXPLORER_TABS.map(|tab| format!("/memory/{tab}?user=maya&q=peanuts"));
    for page in explorer.iter().map(String::as_str).chain(["/jobs", "/memory"]) {
        assert!(visitor.page(page).await.contains("card empty"), "{page} says what to do first");
    }

    let sample: Value = serde_json::from_str(include_str!("../samples/maya.json")).unwrap();
    let transcript = api.ingest("maya", "", sample).await;
    api.job_done(&api.post("/v1/users/maya/summaries", json!({"date": "2025-01-12"})).await).await;
    for (page, shown) in
        explorer.iter().zip(["keyword", "Berlin", "Nothing to settle", "Lisbon", "peanuts", "short", "22"])
    {
        assert!(visitor.page(page).await.contains(shown), "{page} shows {shown}");
        assert!(!stranger.page(page).await.contains("Maya"));
    }
    let job = api.get("/v1/jobs").await["items"][0]["id"].as_str().unwrap().to_owned();
    let journey = format!("/transcripts/{}", transcript["id"].as_str().unwrap());
    for page in ["", "/jobs", &format!("/jobs/{job}"), &journey, "/workers"] {
        assert!(!visitor.page(page).await.contains("peanuts"), "{page}");
    }
    assert_eq!(Reply::to(stranger.request(Method::GET, &journey)).await.status, 404);
}

#[tokio::test]
async fn a_refusal_is_a_page_and_a_limited_key_sees_only_its_own() {
    let api = Api::new_tenant().await;
    api.remember("maya", json!({"content": "I keep bees."})).await;
    api.remember("maya", json!({"content": "I play the cello.", "agent": "tutor"})).await;
    let key = json!({"name": "phone", "role": "app", "user": "maya", "agent": "coach"});
    let visitor = Visitor::sign_in(&api.with_new_key(key).await).await;
    let memories = visitor.page("/memory/memories?user=maya").await;
    assert!(memories.contains("bees") && !memories.contains("cello"));

    for (path, status, cause) in [
        ("/memory/memories?user=tom", 403, "another user"),
        ("/jobs", 403, "the whole tenant"),
        ("/memory/memories?user=maya&status=gone", 422, "`status`"),
        ("/memory/search?user=maya&q=a%00b", 422, "NUL"),
    ] {
        let reply = visitor.request(Method::GET, path).send().await.unwrap();
        assert_eq!(reply.status(), status, "{path}");
        let page = reply.text().await.unwrap();
        assert!(page.contains("That did not work") && page.contains(cause), "{path}: {page}");
    }
}

#[tokio::test]
async fn an_action_is_logged_and_counted() {
    let (stack, api) = (Stack::shared().await, Api::new_tenant().await);
    let admin = Visitor::sign_in(&api).await;
    admin.submit("/actions/queue", &format!("csrf={}&queue=graph&action=pause", admin.csrf().await)).await;
    let key = api.get("/v1/keys").await["items"][0]["id"].as_str().unwrap().to_owned();
    let is_logged = |line: &str| ["admin action", "pause", "graph", &key].iter().all(|part| line.contains(part));
    assert!(stack.log().lines().any(is_logged));
    let metrics = stack.admin().get("/metrics").await;
    assert!(metrics.as_str().unwrap().contains(r#"route="/dashboard/actions/queue",status="303""#));
}
