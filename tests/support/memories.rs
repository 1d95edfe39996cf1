//! Writing and finding single memories.

use reqwest::Method;
use serde_json::Value;

use super::Api;

impl Api {
    pub(crate) fn path_of(user: &str, memory: &Value) -> String {
        format!("/v1/users/{user}/memories/{}", memory["id"].as_str().unwrap())
    }

    /// Adds a direct memory, and waits until it has been through every stage.
    pub(crate) async fn remember(&self, user: &str, memory: Value) -> Value {
        processed(self.post(&format!("/v1/users/{user}/memories?wait=120"), memory).await)
    }

    /// Changes a memory, and waits until it has been through every stage.
    pub(crate) async fn amend(&self, user: &str, memory: &Value, patch: Value) -> Value {
        processed(self.send(Method::PATCH, &format!("{}?wait=120", Self::path_of(user, memory)), patch).await.ok())
    }

    /// The one memory with this status that has these words.
    pub(crate) async fn memory(&self, user: &str, status: &str, words: &str) -> Value {
        let all = self.list(user, &format!("memories?status={status}")).await;
        let found: Vec<_> = all.iter().filter(|memory| memory["content"].as_str().unwrap().contains(words)).collect();
        assert_eq!(found.len(), 1, "`{words}` among the {status} memories {:?}", super::texts(&all, "content"));
        found[0].clone()
    }
}

fn processed(memory: Value) -> Value {
    assert_eq!(memory["processed"], true, "{memory}");
    memory
}
