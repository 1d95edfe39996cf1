//! Who may see and do what, and what they are told otherwise.

use reqwest::Method;
use serde_json::json;

use crate::support::{Api, Browser, Reply, Stack, Visitor};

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
    assert!(revoked.page("").await.contains("Your sign-in has ended"));
    let refused = revoked.submit("/actions/queue", "queue=extract&action=pause").await;
    assert!(refused.status == 401 && refused.body.as_str().unwrap().contains("ended, so nothing was changed"));
    let newcomer = Reply::to(api.request(Method::GET, "/dashboard/sign-in")).await.ok();
    assert!(newcomer.as_str().is_some_and(|page| page.contains("API key") && !page.contains("has ended")));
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
        ("/memory/memories?user=maya&status=gone", 422, "“gone” is not a valid value for “status”"),
        ("/memory/context?user=maya&max_tokens=0", 422, "“Tokens” must be from 1"),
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

#[tokio::test]
async fn a_key_that_is_limited_to_a_user_lands_on_them_and_is_offered_no_queues() {
    let api = Api::new_tenant().await;
    api.remember("maya", json!({"content": "I keep bees."})).await;
    let phone = api.with_new_key(json!({"name": "phone", "role": "app", "user": "maya"})).await;
    let browser = Browser::signed_in(&phone).await;
    browser.sees(".rows", "bees").await;
    assert_eq!(browser.texts("header nav a").await, ["Memory", "Chat"]);
}

#[tokio::test]
async fn a_mistyped_address_gives_a_page() {
    let visitor = Visitor::sign_in(&Api::new_tenant().await).await;
    for path in ["/job", "/jobs/", "/jobs/12", "/memory/memories/x?user=maya", "/actions/erase", "/actions/upload"] {
        let reply = Reply::to(visitor.request(Method::GET, path)).await;
        let page = reply.body.as_str().unwrap_or_default();
        assert!(reply.status >= 404 && page.contains("There is no page at this address."), "{path}: {reply:?}");
    }
    assert_eq!(Reply::to(visitor.request(Method::GET, "/sign-in")).await.headers["location"], "/dashboard");
}
