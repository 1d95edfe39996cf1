//! Giving a key new text.

use reqwest::{Method, header, redirect::Policy};
use serde_json::{Value, json};

use crate::support::{Api, Outcome, Stack};

async fn works(api: &Api) -> bool {
    api.send(Method::GET, "/v1/users", Value::Null).await.status == 200
}

/// Signs in to the dashboard, and gives a way to tell whether the session lasts.
async fn sign_in(api: &Api) -> impl AsyncFn() -> bool + use<> {
    let (http, url) =
        (reqwest::Client::builder().no_proxy().redirect(Policy::none()).build().unwrap(), api.url.clone());
    let reply = http.post(format!("{url}/dashboard/sign-in")).body(format!("key={}", api.key)).send().await.unwrap();
    let cookie = reply.headers()[header::SET_COOKIE].to_str().unwrap().split(';').next().unwrap().to_owned();
    async move || {
        let page = http.get(format!("{url}/dashboard")).header(header::COOKIE, &cookie).send().await.unwrap();
        page.text().await.unwrap().contains("/dashboard/sign-out")
    }
}

async fn new_key(admin: &Api) -> (String, Api) {
    let made = admin.post("/v1/keys", json!({"name": "app", "role": "app"})).await;
    (made["id"].as_str().unwrap().to_owned(), admin.with_key(made["key"].as_str().unwrap()))
}

#[tokio::test]
async fn rotation_ends_the_old_text_and_its_sessions_and_keeps_the_role() {
    let (stack, admin) = (Stack::shared().await, Api::new_tenant().await);
    let (id, old) = new_key(&admin).await;
    let session_lasts = sign_in(&old).await;
    assert!(session_lasts().await);

    let mut rotate = stack.command("nightjar");
    let new = admin
        .with_key(rotate.args(["keys", "rotate", &id, "--url", &admin.url, "--key", &admin.key]).succeeds().trim());
    assert_eq!((works(&old).await, works(&new).await, session_lasts().await), (false, true, false));
    new.send(Method::GET, "/v1/keys", Value::Null).await.refused(403, "`admin`");
}

#[tokio::test]
async fn the_old_text_works_for_the_overlap_unless_the_key_is_rotated_again_or_revoked() {
    let (stack, admin) = (Stack::shared().await, Api::new_tenant().await);
    let (id, first) = new_key(&admin).await;
    let path = format!("/v1/keys/{id}/rotate?overlap_seconds=3600");
    let rotate = async || admin.with_key(admin.post(&path, Value::Null).await["key"].as_str().unwrap());

    let second = rotate().await;
    assert!(works(&first).await && works(&second).await);
    let _session = sign_in(&first).await;
    let ends_with_overlap =
        format!("SELECT FROM sessions JOIN former_keys USING (key_id) WHERE key_id = '{id}' AND expires_at = ends_at");
    assert_eq!(stack.sql(&ends_with_overlap).await.len(), 1);

    let third = rotate().await;
    assert_eq!((works(&first).await, works(&second).await), (false, true));
    stack.sql(&format!("UPDATE former_keys SET ends_at = now() WHERE key_id = '{id}' RETURNING key_id")).await;
    assert_eq!((works(&second).await, works(&third).await), (false, true));

    let fourth = rotate().await;
    admin.delete(&format!("/v1/keys/{id}")).await;
    assert_eq!((works(&third).await, works(&fourth).await), (false, false));
    admin.send(Method::POST, &path, Value::Null).await.refused(409, "revoked");
    admin.send(Method::POST, &format!("{path}000"), Value::Null).await.refused(422, "`overlap_seconds`");
}

#[tokio::test]
async fn the_key_from_the_settings_is_changed_there() {
    let stack = Stack::shared().await;
    let key = stack.sql("SELECT id FROM keys WHERE from_settings").await.remove(0);
    let path = format!("/v1/keys/{}/rotate", key["id"].as_str().unwrap());
    stack.admin().send(Method::POST, &path, Value::Null).await.refused(409, "NIGHTJAR_ADMIN_KEY");
}
