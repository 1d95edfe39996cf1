//! What every face of Nightjar says about one user who has something of every kind.
//!
//! Each script in `tests/snapshots` is played in a new tenant that holds the user, and all that it gets back is compared
//! with the `.snap` file of its name. `INSTA_UPDATE=always make test ARGS=snapshots` rewrites those, for `git diff` to show
//! what changed.
//!
//! The user comes from a stored export, and a script that writes pauses the queues first, so no reply depends on the
//! trained extractor or judge. The memories' clock is set to the evening of that export, so none depends on the date.

mod player;
mod render;

use std::fs;

use chrono::{DateTime, Utc};
use regex::Regex;
use serde_json::Value;

use self::player::Player;
use crate::{
    data::NO_SCHEDULES,
    support::{Stack, eventually, texts},
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots");
const SCRIPTS: [&str; 8] = ["reads", "recall", "writes", "refusals", "mem0", "mcp", "dashboard", "cli"];
/// The clock is shifted by whole hours, so it comes within an hour of this.
const NOW: &str = "2026-12-31T20:00:00Z";

#[tokio::test]
async fn every_face_says_what_it_said_before() {
    let stack = start().await;
    let mut played = String::new();
    for name in SCRIPTS {
        let script = fs::read_to_string(format!("{FOLDER}/{name}.script")).unwrap();
        let output = Player::in_new_tenant(&stack, name).await.play(&script).await;
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, output);
        });
        played += &script;
    }

    let document = stack.admin().get("/openapi.json").await;
    let parameter = Regex::new(r"\{\w+\}").unwrap();
    for (route, _) in document["paths"].as_object().unwrap().iter().filter(|(_, methods)| methods["get"].is_object()) {
        let request = Regex::new(&format!(r"(?m)^GET {}(\?|$)", parameter.replace_all(route, r"[^/\s]+"))).unwrap();
        assert!(request.is_match(&played), "add `GET {route}` to a script");
    }
}

/// A stack whose workers are all up, and whose schedules have had the run that a new schedule gets at once.
async fn start() -> Stack {
    let shift = (NOW.parse::<DateTime<Utc>>().unwrap() - Utc::now()).num_hours().to_string();
    let own = [("NIGHTJAR_CLOCK_SHIFT_HOURS", shift.as_str()), ("NIGHTJAR_WEBHOOK_ALLOW", "127.0.0.1")];
    let stack = Stack::start(&[own, NO_SCHEDULES].concat()).await;
    let api = stack.admin();
    let items = async |path| api.get(path).await["items"].as_array().unwrap().clone();
    eventually("the stack is idle", async || {
        let (queues, schedules) = (items("/v1/queues").await, items("/v1/schedules").await);
        let has_run = |schedule: &Value| {
            let is_never_due = |field: &str| schedule[field].as_str().unwrap().contains("2099");
            schedule["last_run_at"].is_string() && is_never_due("cron") == is_never_due("next_run_at")
        };
        let are_up = queues.iter().all(|queue| queue["workers"] != 0);
        (are_up && texts(&schedules, "name").contains(&"summaries") && schedules.iter().all(has_run)).then_some(())
    })
    .await;
    stack
}
