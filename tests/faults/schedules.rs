//! Too many schedulers, and too few.

use chrono::{TimeDelta, Utc};
use rustix::process::Signal;
use serde_json::{Value, json};

use super::Scene;

impl Scene {
    /// Has a user say something on each of three days, the last of them this many days from now.
    async fn chat_for_three_days(&self, user: &str, last: i64) {
        for (day, news) in (last - 2..).zip(["I bought a piano.", "I joined a choir.", "I adopted a greyhound."]) {
            let message = json!({"role": "user", "content": news, "timestamp": Utc::now() + TimeDelta::days(day)});
            self.api.ingest(user, "append=true", json!({"messages": [message]})).await;
        }
    }

    async fn each_day_is_summarised_once(&self, user: &str) {
        let own = format!("user_id = (SELECT id FROM users WHERE name = '{user}')");
        let all_three = format!("SELECT FROM summaries WHERE {own} AND period = 'day' HAVING count(*) = 3");
        self.until("three days are summarised", &all_three).await;
        self.is_sound().await;
        let repeated = format!(
            "SELECT task FROM jobs WHERE {own} AND task ->> 'period' = 'day' GROUP BY task HAVING count(*) > 1"
        );
        assert_eq!(self.stack.sql(&repeated).await, [] as [Value; 0]);
    }
}

#[tokio::test]
async fn schedules_do_what_is_owed_once_whoever_runs_them_and_however_late() {
    let mut scene = Scene::start(&[]).await;

    // The only run of the year is cut short.
    scene.chat_for_three_days("interrupted", -3).await;
    let halted = scene.arm("summarize", "summaries");
    scene.api.post("/v1/schedules/summaries/run", Value::Null).await;
    halted.await.signal(Signal::KILL);
    scene.each_day_is_summarised_once("interrupted").await;

    // Three nights pass with no scheduler, and then two start.
    scene.chat_for_three_days("missed", 1).await;
    assert_eq!(scene.api.list("missed", "summaries").await, [] as [Value; 0]);
    scene.stack.signal_supervisor(Signal::STOP);
    scene.stack.signal("nightjar-summarize", Signal::KILL).await;
    scene.stack.sql("UPDATE schedules SET next_run_at = now() - interval '3 days' RETURNING name").await;
    assert!(scene.api.get("/v1/queues").await["warnings"].to_string().contains("missed its run 72 hours ago"));
    scene.stack.variables.push(("NIGHTJAR_CLOCK_SHIFT_HOURS".to_owned(), "96".to_owned()));
    let _schedulers = [scene.spare("summarize"), scene.spare("summarize")];
    scene.each_day_is_summarised_once("missed").await;
    scene
        .until_none("no schedule is late", "SELECT FROM schedules WHERE next_run_at < now() - interval '1 minute'")
        .await;
}
