//! The check itself: it has to see each kind of damage.

use reqwest::Method;
use serde_json::{Value, json};

use super::Scene;
use crate::support::{Outcome, texts};

/// An invariant, and a statement that breaks it for the user whose id stands for `$`.
const DAMAGE: [(&str, &str); 11] = [
    ("batches_have_their_jobs", "UPDATE batches SET open_jobs = 1 WHERE user_id = $"),
    ("conversations_are_whole", "DELETE FROM messages WHERE user_id = $ AND external_id = 'm2'"),
    ("finished_means_processed", "DELETE FROM search_terms WHERE user_id = $"),
    ("finished_means_processed", "UPDATE memories SET judged = false WHERE user_id = $"),
    ("effects_apply_once", "UPDATE memories SET (ordinal, part, content) = (0, 0, 'same') WHERE user_id = $"),
    (
        "effects_apply_once",
        "UPDATE facts SET (part, memory_id) = (0, (SELECT id FROM memories WHERE user_id = $ LIMIT 1)) WHERE user_id = $",
    ),
    ("memories_quote_their_source", "UPDATE memory_sources SET quote = 'never said' WHERE user_id = $"),
    ("retired_memories_have_a_successor", "UPDATE memories SET superseded_by = user_id WHERE user_id = $"),
    ("graph_rests_on_memories", "DELETE FROM entities WHERE user_id = $"),
    (
        "leases_are_taken_back",
        "UPDATE jobs SET (state, queue, batch_id, lease_until) = ('running', 'abandoned', NULL, now() - interval '1 hour') WHERE user_id = $ AND queue = 'graph'",
    ),
    ("erasures_finish", "UPDATE users SET name = NULL WHERE id = $"),
];

impl Scene {
    async fn spoil(&self, user: &str, statement: &str) -> Value {
        let id =
            self.until("the user exists", &format!("SELECT id FROM users WHERE name = '{user}'")).await["id"].take();
        let statement = statement.replace('$', &format!("'{}'", id.as_str().unwrap()));
        assert!(!self.stack.sql(&format!("{statement} RETURNING 1 AS changed")).await.is_empty(), "{statement}");
        id
    }

    fn doctor(&self, arguments: &[&str]) -> std::process::Command {
        let mut doctor = self.stack.command("nightjar");
        doctor.arg("doctor").args(arguments).env("NIGHTJAR_DATA_DIR", self.stack.data_dir());
        doctor
    }
}

#[tokio::test]
async fn the_doctor_repairs_what_is_derived_and_names_all_other_damage() {
    let mut scene = Scene::start(&[]).await;
    scene.ingest("unindexed").await;
    scene.api.post("/v1/queues/extract/pause", Value::Null).await;
    scene.post("stuck").await;
    scene.spoil("stuck", "UPDATE jobs SET state = 'blocked' WHERE user_id = $ AND queue = 'extract'").await;
    scene.api.post("/v1/queues/extract/resume", Value::Null).await;
    scene.until_none("vectors have left staging", "SELECT FROM staged_vectors").await;
    scene.spoil("unindexed", "DELETE FROM cleared_vectors WHERE user_id = $").await;

    let said = scene.doctor(&["--repair"]).fails();
    assert!(said.contains("blocked with nothing ahead") && said.contains("\n  stuck: 1 record,"), "{said}");
    assert!(said.contains("has no vector") && said.contains("\n  unindexed: "), "{said}");
    assert_eq!(said.matches("(repairing)").count(), 2, "{said}");
    scene.is_sound().await;

    for number in 0..DAMAGE.len() {
        scene.post(&number.to_string()).await;
    }
    scene.settle().await;
    let mut expected = Vec::new();
    for (number, (invariant, statement)) in DAMAGE.into_iter().enumerate() {
        expected.push(json!([scene.spoil(&number.to_string(), statement).await, invariant]).to_string());
    }
    let report: Value = serde_json::from_slice(&scene.doctor(&["--json"]).output().unwrap().stdout).unwrap();
    let found = report["findings"].as_array().unwrap().iter();
    let found = found.map(|finding| json!([finding["user_id"], finding["invariant"]]).to_string());
    assert_eq!(itertools::sorted(found).as_slice(), itertools::sorted(expected).as_slice());

    let other = scene.api.with_new_key(json!({"name": "other", "role": "admin", "tenant": "other"})).await;
    other.say("theirs", "2025-01-01", "I keep bees.").await;
    assert_eq!(other.get("/v1/doctor").await, json!({"items": [], "users": 1, "next_cursor": null}));
    scene.spoil("theirs", DAMAGE[0].1).await;
    assert_eq!(texts(other.get("/v1/doctor").await["items"].as_array().unwrap(), "user"), ["theirs"]);
    assert!(!scene.api.get("/v1/doctor").await.to_string().contains("theirs"));
    let app = other.with_new_key(json!({"name": "app", "role": "app"})).await;
    app.send(Method::GET, "/v1/doctor", Value::Null).await.refused(403, "admin");
}
