//! Every way in which something is forgotten.

mod deleting;
mod erasing;
mod fading;
mod requests;

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    data::settle,
    support::{Api, Reply, texts},
};

const MAYA: &str = "/v1/users/maya";

/// A line is Maya's unless it starts with `assistant: `, `tool: ` or `Tom: `. They are a minute apart, from `first` on.
fn chat(name: &str, first: usize, lines: &[&str]) -> Value {
    let start = chrono::Utc::now().date_naive().and_time(chrono::NaiveTime::MIN).and_utc();
    let message = |(line, nth): (&&str, usize)| {
        let (role, name, content) = match line.split_once(": ") {
            Some((role @ ("assistant" | "tool"), content)) => (role, None, content),
            Some(("Tom", content)) => ("user", Some("Tom"), content),
            _ => ("user", Some("Maya"), *line),
        };
        let timestamp = start + chrono::TimeDelta::minutes(nth as i64);
        json!({"id": format!("m{nth}"), "role": role, "name": name, "content": content, "timestamp": timestamp})
    };
    json!({"conversation": name, "messages": lines.iter().zip(first..).map(message).collect::<Vec<_>>()})
}

/// All that Nightjar would tell a model or a person about a user, in lower case.
async fn recalled(api: &Api, user: &str, query: &str) -> String {
    let mut replies = Vec::new();
    for route in ["search", "context", "answer"] {
        replies.push(api.post(&format!("/v1/users/{user}/{route}"), json!({"query": query})).await);
    }
    let everything = json!({"query": query, "limit": 200, "include_superseded": true, "include_archived": true});
    replies.extend(api.search(user, everything).await);
    for route in ["memories?status=all", "triplets?status=all", "entities", "summaries", "episodes", "profile"] {
        replies.push(api.get(&format!("/v1/users/{user}/{route}")).await);
    }
    replies.push(
        api.send(Method::GET, &format!("/v1/users/{user}/conversations/c/working-memory"), Value::Null).await.body,
    );
    json!(replies).to_string().to_lowercase()
}

#[track_caller]
fn assert_has(told: &str, gone: &[&str], kept: &[&str]) {
    gone.iter().for_each(|words| assert!(!told.contains(words), "`{words}` is in {told}"));
    kept.iter().for_each(|words| assert!(told.contains(words), "`{words}` is not in {told}"));
}

async fn contents(api: &Api, user: &str, list: &str) -> Vec<String> {
    texts(&api.list(user, list).await, "content").into_iter().map(str::to_owned).collect()
}

/// Has today's summary and the episode of the conversation `c` written.
async fn narrate(api: &Api) {
    let today = chrono::Utc::now().date_naive();
    api.job_done(&api.post(&format!("{MAYA}/summaries"), json!({"date": today})).await).await;
    api.job_done(&api.post(&format!("{MAYA}/episodes"), json!({"conversation": "c"})).await).await;
}

async fn reprocess(api: &Api) {
    api.post(&format!("{MAYA}/reprocess"), Value::Null).await;
    settle(api).await;
}

async fn export(api: &Api) -> String {
    api.request(Method::GET, &format!("{MAYA}/export")).send().await.unwrap().text().await.unwrap()
}

async fn import(api: &Api, user: &str, file: String) {
    Reply::to(api.request(Method::POST, &format!("/v1/users/{user}/import")).body(file)).await.ok();
    settle(api).await;
}
