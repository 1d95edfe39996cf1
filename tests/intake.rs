//! What every way in has in common: secrets are redacted, and nothing can have been said in the future.

use chrono::{TimeDelta, Utc};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::Api;

const USER: &str = "/v1/users/u";

fn said(text: &str) -> Value {
    json!([{"role": "user", "content": text}])
}

#[tokio::test]
async fn no_way_in_stores_a_secret() {
    let api = Api::new_tenant().await;
    let (text, source) = ("I keep bees. The wifi password there is Zebra991x", "https://u:Zebra991x@example.com");
    let metadata = json!({"note": text, "login": {"password": "Zebra991x"}});
    api.ingest("u", "", said(text)).await;
    let memory = api.post(&format!("{USER}/memories"), json!({"content": "I keep goats."})).await;
    let (native, mem0) =
        (format!("{USER}/memories/{}", memory["id"].as_str().unwrap()), "/v3/memories/add/".to_owned());
    let add = |infer| json!({"user_id": "u", "messages": said(&text.replace("bees", "hens")), "metadata": metadata, "infer": infer, "async_mode": false});
    let writes = [
        (Method::POST, format!("{USER}/memories"), json!({"content": text, "metadata": metadata, "source": source})),
        (Method::PATCH, native, json!({"content": text, "metadata": metadata, "source": source})),
        (Method::PUT, format!("{USER}/blocks/notes"), json!({"value": text, "description": text})),
        (Method::PATCH, format!("{USER}/blocks/notes"), json!({"op": "append", "text": "DB_PASS=Zebra991x"})),
        (Method::PUT, "/v1/agents/a/blocks/notes".to_owned(), json!({"value": text})),
        (Method::POST, format!("{USER}/procedures"), json!({"trigger": text, "action": text})),
        (Method::PATCH, format!("{USER}/profile"), json!({"projects": [text]})),
        (Method::POST, mem0.clone(), add(true)),
        (Method::POST, mem0, add(false)),
        (
            Method::POST,
            "/v1/imports/mem0".to_owned(),
            json!({"results": [{"memory": text, "user_id": "u", "metadata": metadata}]}),
        ),
    ];
    for (method, path, body) in writes {
        let reply = api.send(method, &path, body).await.ok().to_string();
        assert!(!reply.contains("Zebra"), "{path}: {reply}");
    }
    let export = api.get(&format!("{USER}/export")).await.to_string();
    assert!(export.contains("[redacted]") && !export.contains("Zebra"), "{export}");
}

#[tokio::test]
async fn no_way_in_takes_a_time_that_is_more_than_a_day_ahead() {
    let api = Api::new_tenant().await;
    let ahead = (Utc::now() + TimeDelta::days(2)).format("%FT%TZ").to_string();
    let (text, transcripts) = ("I live in Oslo.", format!("{USER}/transcripts"));
    let dated = json!({"user": "u", "messages": [{"role": "user", "content": text, "timestamp": ahead}]});
    let add = |infer| json!({"user_id": "u", "messages": said(text), "timestamp": ahead, "infer": infer});
    let posts = [
        (format!("{transcripts}?started_at={ahead}"), said(text), "`started_at`"),
        (transcripts, dated.clone(), "messages[0]: the message's timestamp"),
        ("/v1/transcripts".to_owned(), dated, "messages[0]"),
        (format!("{USER}/memories"), json!({"content": text, "said_at": ahead}), "`said_at`"),
        ("/v3/memories/add/".to_owned(), add(true), "`timestamp`"),
        ("/v3/memories/add/".to_owned(), add(false), "`timestamp`"),
    ];
    for (path, body, place) in posts {
        let reply = api.send(Method::POST, &path, body).await;
        let detail = reply.body["detail"].as_str().unwrap_or_default();
        assert!(reply.status == 422 && detail.contains(place) && detail.contains("in the future"), "{path}: {reply:?}");
    }
    let saved = json!({"results": [{"memory": text, "user_id": "u", "created_at": ahead}]});
    let refused = &api.post("/v1/imports/mem0", saved).await["refused"][0]["detail"];
    assert_eq!(refused, &format!("`created_at` {ahead} is more than a day in the future"));
    assert_eq!(api.get("/v1/users").await["items"], json!([]));
}
