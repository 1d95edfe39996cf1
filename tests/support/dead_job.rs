//! A job that really died, for an admin to find.

use serde_json::{Value, json};

use super::{Api, Stack, eventually};

impl Api {
    /// Posts a message on the shared stack and has its extract job fail its last attempt. The cause is then mended, so a
    /// retry works. Gives the transcript and the job's id.
    pub(crate) async fn dead_job(&self, user: &str, text: &str) -> (Value, String) {
        let stack = Stack::shared().await;
        self.post("/v1/queues/extract/pause", Value::Null).await;
        let message = json!({"role": "user", "name": "Maya", "content": text});
        let transcript = self.post(&format!("/v1/users/{user}/transcripts"), json!({"messages": [message]})).await;
        let its_job =
            format!("trace_id = '{}' AND queue = 'extract' RETURNING id", transcript["trace_id"].as_str().unwrap());
        let spoil = format!("UPDATE jobs SET attempts = 7, task = task - 'batch' WHERE {its_job}");
        let id = stack.sql(&spoil).await[0]["id"].as_str().unwrap().to_owned();

        self.post("/v1/queues/extract/resume", Value::Null).await;
        let is_dead = async || (self.get(&format!("/v1/jobs/{id}?wait=5")).await["status"] == "dead").then_some(());
        eventually("the job is dead", is_dead).await;
        stack
            .sql(&format!("UPDATE jobs SET task = task || jsonb_build_object('batch', batch_id) WHERE {its_job}"))
            .await;
        (transcript, id)
    }
}
