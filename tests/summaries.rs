//! Summaries of days, weeks and months.

use chrono::{TimeDelta, Utc};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, ScriptedLlm, Stack, eventually, texts};

const EVERY_SECOND: (&str, &str) = ("NIGHTJAR_SUMMARY_CRON", "* * * * * *");

fn said(id: &str, name: &str, content: &str, at: &str) -> Value {
    json!({"id": id, "role": "user", "name": name, "content": content, "timestamp": at})
}

/// Asks for a period's summary, and gives it if there is one.
async fn summarised(api: &Api, period: &str, date: &str) -> Option<Value> {
    api.job_done(&api.post("/v1/users/u/summaries", json!({"period": period, "date": date})).await).await;
    api.list("u", &format!("summaries?period={period}&since={date}&until={date}")).await.pop()
}

async fn day(api: &Api, date: &str) -> String {
    summarised(api, "day", date).await.unwrap()["content"].as_str().unwrap().to_owned()
}

/// Waits for the schedule to write a summary with these words.
async fn written(api: &Api, user: &str, period: &str, words: &str) -> Value {
    let look = async || {
        let summaries = api.list(user, &format!("summaries?period={period}")).await;
        summaries.into_iter().find(|summary| summary["content"].as_str().unwrap().contains(words))
    };
    eventually(&format!("a {period}'s summary says `{words}`"), look).await
}

#[tokio::test]
async fn a_day_is_told_in_the_first_person_and_cites_its_sources() {
    let api = Api::new_tenant().await;
    let messages = [
        said("a", "Maya", "I adopted a greyhound yesterday.", "2024-05-08T09:00:00Z"),
        said("b", "Maya", "I'm planning a trip to Porto with my sister.", "2024-05-08T18:00:00Z"),
    ];
    api.ingest("u", "", json!({"messages": messages})).await;
    let summary = summarised(&api, "day", "2024-05-08").await.unwrap();
    assert_eq!(summary["content"], "I adopted a greyhound yesterday. I am planning a trip to Porto with my sister.");
    assert_eq!(texts(summary["sources"].as_array().unwrap(), "external_id"), ["a", "b"]);
    assert_eq!(summarised(&api, "day", "2024-05-09").await, None);
}

#[tokio::test]
async fn a_period_leads_with_what_mattered_most_and_leaves_out_the_small_change() {
    let api = Api::new_tenant().await;
    let messages = [
        said("a", "Maya", "How do I reset my Kindle?", "2024-05-08T08:00:00Z"),
        said("b", "Maya", "We booked the cottage.", "2024-05-08T09:00:00Z"),
        said("c", "Maya", "My mum broke her hip today.", "2024-05-08T15:00:00Z"),
        said("d", "Maya", "Where is the wifi password on the router?", "2024-05-08T16:00:00Z"),
    ];
    api.ingest("u", "", json!({"messages": messages})).await;
    assert_eq!(day(&api, "2024-05-08").await, "My mum broke her hip today. We booked the cottage.");
    let month = summarised(&api, "month", "2024-05-08").await.unwrap();
    assert!(month["content"].as_str().unwrap().starts_with("My mum broke her hip on 8 May."), "{month}");
}

#[tokio::test]
async fn a_story_or_a_pasted_letter_is_told_only_as_what_was_asked() {
    let api = Api::new_tenant().await;
    let story = "Please edit my opening: \"I am a surgeon on Europa. Last night I buried my husband.\"";
    api.say("u", "2024-05-08", story).await;
    assert_eq!(day(&api, "2024-05-08").await, "I asked: “edit my opening”.");
    api.say("u", "2024-05-09", "How do I answer this?\n\nFrom: Marta\nI am moving to Lisbon next month.").await;
    assert_eq!(day(&api, "2024-05-09").await, "I asked how to answer this.");
    api.say("u", "2024-05-10", "Write a story as if by me. I am a lighthouse keeper and I live in Norway.").await;
    assert_eq!(day(&api, "2024-05-10").await, "I asked: “Write a story as if by me.”");
}

#[tokio::test]
async fn a_chat_with_no_owner_gives_each_speaker_by_name() {
    let api = Api::new_tenant().await;
    let messages = [
        said("a", "Tom", "I bought a piano.", "2024-05-08T09:00:00Z"),
        said("b", "Ana", "I moved to Lisbon.", "2024-05-08T09:01:00Z"),
        said("c", "Tom", "I like jazz.", "2024-05-08T09:02:00Z"),
    ];
    api.ingest("u", "", json!({"messages": messages})).await;
    assert_eq!(day(&api, "2024-05-08").await, "Ana moved to Lisbon. Tom bought a piano. Tom likes jazz.");
}

#[tokio::test]
async fn news_between_people_comes_with_its_details_and_without_their_banter() {
    let api = Api::new_tenant().await;
    let news =
        "Hey Tom, I hope the garden is thriving! I moved to Lisbon. My arms ache from the boxes. How is your dog?";
    let messages = [said("a", "Ana", news, "2024-05-08T09:00:00Z"), said("b", "Tom", "Wow!", "2024-05-08T09:01:00Z")];
    api.ingest("u", "", json!({"messages": messages})).await;
    assert_eq!(day(&api, "2024-05-08").await, "Ana moved to Lisbon. Ana said: “My arms ache from the boxes.”");
}

#[tokio::test]
async fn a_full_day_keeps_to_120_words_and_to_its_news() {
    let api = Api::new_tenant().await;
    let things = "lamp kettle sofa rug desk mirror clock vase shelf stool easel tent kayak drum scarf atlas ladder teapot \
                  hammock banjo blender compass pillow candle basket bucket wallet helmet violin trumpet";
    let chores = things.split_whitespace().map(|thing| format!("I cleaned my {thing} thoroughly."));
    let all = chores.chain(["I got married to Ana today.".to_owned()]);
    let messages: Vec<_> = all.map(|text| said(&text, "Maya", &text, "2024-05-08T09:00:00Z")).collect();
    api.ingest("u", "", json!({"messages": messages})).await;
    let content = day(&api, "2024-05-08").await;
    assert!(content.split_whitespace().count() <= 120 && content.starts_with("I got married"), "{content}");
}

#[tokio::test]
async fn a_day_of_questions_or_in_another_language_is_told_too() {
    let api = Api::new_tenant().await;
    api.say("u", "2024-05-08", "What is the difference between a mutex and a semaphore?").await;
    assert_eq!(day(&api, "2024-05-08").await, "I asked: “What is the difference between a mutex and a semaphore?”");
    let spanish = "Hoy he empezado un trabajo nuevo en una biblioteca de Sevilla.";
    api.say("u", "2024-05-09", spanish).await;
    assert_eq!(day(&api, "2024-05-09").await, spanish);
    api.say("u", "2024-05-10", "ok thanks").await;
    assert_eq!(summarised(&api, "day", "2024-05-10").await, None);
}

#[tokio::test]
async fn a_day_is_the_users_own_across_daylight_saving() {
    let api = Api::new_tenant().await;
    // 3 November 2024 had 25 hours in New York.
    let messages = [
        said("a", "Maya", "I moved to Lisbon.", "2024-11-03T04:10:00Z"),
        said("b", "Maya", "I bought a piano.", "2024-11-04T04:50:00Z"),
        said("c", "Maya", "I sold my car.", "2024-11-04T05:10:00Z"),
    ];
    api.ingest("u", "timezone=America/New_York", json!({"messages": messages})).await;
    assert_eq!(day(&api, "2024-11-03").await, "I moved to Lisbon and bought a piano.");
    assert_eq!(day(&api, "2024-11-04").await, "I sold my car.");
}

#[tokio::test]
async fn a_summary_shows_to_an_agent_only_if_all_that_it_draws_on_does() {
    let api = Api::new_tenant().await;
    let question = said(
        "a",
        "Maya",
        "For a migraine attack, should I try a magnesium supplement or a cold compress?",
        "2024-05-08T09:00:00Z",
    );
    api.ingest("u", "agent=doctor", json!({"messages": [question]})).await;
    api.say("u", "2024-05-08", "I bought a piano.").await;
    assert!(day(&api, "2024-05-08").await.contains("migraine"));
    assert_eq!(api.list("u", "summaries?agent=doctor").await.len(), 1);
    assert!(api.list("u", "summaries?agent=tutor").await.is_empty());
    assert!(api.search("u", json!({"query": "piano", "types": ["summary"], "agent": "tutor"})).await.is_empty());
}

#[tokio::test]
async fn a_user_or_a_tenant_can_turn_summaries_off() {
    let api = Api::new_tenant().await;
    api.say("u", "2024-05-08", "I bought a piano.").await;
    for (path, whom) in [("/v1/users/u/summaries/settings", "user"), ("/v1/summaries/settings", "tenant")] {
        api.send(Method::PUT, path, json!({"enabled": false})).await.ok();
        assert_eq!(api.get(path).await["enabled"], false);
        api.send(Method::POST, "/v1/users/u/summaries", json!({"date": "2024-05-08"})).await.refused(409, whom);
        api.send(Method::PUT, path, json!({"enabled": true})).await.ok();
    }
    assert_eq!(day(&api, "2024-05-08").await, "I bought a piano.");

    let app = api.with_new_key(json!({"name": "app", "role": "app"})).await;
    app.send(Method::PUT, "/v1/summaries/settings", json!({"enabled": false})).await.refused(403, "admin");
    api.send(Method::GET, "/v1/users/u/summaries?since=-9000-01-01", Value::Null).await.refused(422, "since");
}

#[tokio::test]
async fn the_schedule_revises_rolls_up_forgets_and_waits_for_the_night() {
    let mut stack = Stack::start(&[EVERY_SECOND]).await;
    let api = stack.admin();
    api.send(Method::PUT, "/v1/users/off/summaries/settings", json!({"enabled": false})).await.ok();
    api.say("off", "2024-05-08", "I bought a harp.").await;
    let today = json!({"role": "user", "content": "I joined a choir.", "timestamp": Utc::now() + TimeDelta::hours(1)});
    api.ingest("live", "", json!({"messages": [today]})).await;

    api.say("u", "2024-05-08", "I bought a piano.").await;
    api.say("u", "2024-05-10", "I adopted a greyhound.").await;
    let first = written(&api, "u", "day", "piano").await;
    api.say("u", "2024-05-08", "I sold my car.").await;
    assert_eq!(written(&api, "u", "day", "car").await["id"], first["id"], "a late message revises its day");
    for (period, date) in [("week", "2024-05-06"), ("month", "2024-05-01")] {
        written(&api, "u", period, "greyhound").await;
        let roll_up = written(&api, "u", period, "car").await;
        assert_eq!((&roll_up["date"], roll_up["sources"].as_array().unwrap().len()), (&json!(date), 3));
    }

    let piano = &api.list("u", "messages").await[0];
    api.delete(&format!("/v1/users/u/messages/{}", piano["id"].as_str().unwrap())).await;
    assert!(stack.sql("SELECT id FROM summaries WHERE summaries::text LIKE '%piano%'").await.is_empty());
    for period in ["day", "week", "month"] {
        assert!(!written(&api, "u", period, "car").await.to_string().contains("piano"));
    }
    assert!(api.list("off", "summaries").await.is_empty() && api.list("live", "summaries").await.is_empty());

    stack.stop();
    stack.variables.push(("NIGHTJAR_CLOCK_SHIFT_HOURS".to_owned(), "72".to_owned()));
    stack.resume().await;
    written(&api, "live", "day", "I joined a choir.").await;
}

#[tokio::test]
async fn one_run_of_the_schedule_writes_the_days_weeks_and_months_that_are_owed() {
    let stack = Stack::start(&[("NIGHTJAR_SUMMARY_CRON", "0 0 0 1 1 * 2099")]).await;
    let api = stack.admin();
    let has_run = "SELECT FROM schedules WHERE name = 'summaries' AND last_run_at IS NOT NULL";
    eventually("the run at the start is over", async || stack.sql(has_run).await.pop()).await;
    api.say("u", "2024-05-08", "I bought a piano.").await;
    api.say("u", "2024-06-20", "How do I tune a banjo?").await;
    api.post("/v1/schedules/summaries/run", Value::Null).await;
    for period in ["day", "week", "month"] {
        written(&api, "u", period, "piano").await;
        written(&api, "u", period, "how to tune a banjo").await;
    }
}

#[tokio::test]
async fn an_llm_writes_summaries_within_the_same_limits() {
    let llm = ScriptedLlm::start(|call| match call.correction() {
        None => json!({"lines": [2], "summary": "word ".repeat(121)}).into(),
        Some(_) => json!({"lines": [2], "summary": "I found my greyhound at last."}).into(),
    });
    let stack = llm.stack(&[("NIGHTJAR_LLM_STAGES", "summarize")]).await;
    let api = stack.admin();
    let messages = [
        said("a", "Maya", "Hello there!", "2024-05-08T09:00:00Z"),
        said("b", "Maya", "I adopted a greyhound.", "2024-05-08T09:01:00Z"),
    ];
    api.ingest("u", "", json!({"messages": messages})).await;
    let summary = summarised(&api, "day", "2024-05-08").await.unwrap();
    assert_eq!([&summary["content"], &summary["engine"]], ["I found my greyhound at last.", "llm/2 scripted"]);
    assert_eq!(texts(summary["sources"].as_array().unwrap(), "external_id"), ["b"]);
    let calls = llm.calls();
    assert_eq!(calls[0].data["owner"], "Maya");
    assert!(calls[1].correction().unwrap().contains("121 words"));
}
