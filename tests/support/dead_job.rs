//! Jobs that really fail, for an admin to find.

use serde_json::{Value, json};

use super::{Api, Stack, eventually};

impl Api {
    /// Posts a message on the shared stack and has its extract job fail its last attempt. The cause is then mended, so a
    /// retry works. Gives the transcript and the job's id.
    pub(crate) async fn dead_job(&self, user: &str, text: &str) -> (Value, String) {
        let (transcript, id) = self.failing_job(user, text, 7).await;
        let is_dead = async || (self.get(&format!("/v1/jobs/{id}?wait=5")).await["status"] == "dead").then_some(());
        eventually("the job is dead", is_dead).await;
        let mend = "UPDATE jobs SET task = task || jsonb_build_object('batch', batch_id)";
        Stack::shared().await.sql(&format!("{mend} WHERE id = '{id}' RETURNING id")).await;
        (transcript, id)
    }

    /// The same job, which has used this many attempts and fails each further one.
    pub(crate) async fn failing_job(&self, user: &str, text: &str, attempts: u8) -> (Value, String) {
        let held = self.held_job(user, text, &format!("attempts = {attempts}, task = task - 'batch'")).await;
        self.post("/v1/queues/extract/resume", Value::Null).await;
        held
    }

    /// Pauses the extract queue, posts a message, and sets these columns of its job.
    pub(crate) async fn held_job(&self, user: &str, text: &str, columns: &str) -> (Value, String) {
        self.post("/v1/queues/extract/pause", Value::Null).await;
        let message = json!({"role": "user", "name": "Maya", "content": text});
        let transcript = self.post(&format!("/v1/users/{user}/transcripts"), json!({"messages": [message]})).await;
        let its_job = format!("trace_id = '{}' AND queue = 'extract'", transcript["trace_id"].as_str().unwrap());
        let changed =
            Stack::shared().await.sql(&format!("UPDATE jobs SET {columns} WHERE {its_job} RETURNING id")).await;
        (transcript, changed[0]["id"].as_str().unwrap().to_owned())
    }
}
