//! Reminders: setting them, reading them from chat, firing them once, and forgetting them.

use chrono::{Days, SecondsFormat, TimeDelta, Utc};
use nightjar_core::Zone;
use reqwest::Method;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::{
    data::{export, settle},
    support::{Api, Outcome, Receiver, ScriptedLlm, Stack, eventually, texts},
};

const REMINDERS: &str = "/v1/users/maya/reminders";
const LATER: &str = "2999-01-01T09:00:00Z";

fn path_of(reminder: &Value) -> String {
    format!("{REMINDERS}/{}", reminder["id"].as_str().unwrap())
}

async fn listed(api: &Api) -> Vec<String> {
    texts(&api.list("maya", "reminders").await, "text").into_iter().map(str::to_owned).collect()
}

async fn has_fired(api: &Api, reminder: &Value, times: u64) -> Value {
    let look = async || Some(api.get(&path_of(reminder)).await).filter(|now| now["times_fired"] == times);
    eventually(&format!("{} has fired {times} times", reminder["text"]), look).await
}

/// Says one thing in a live chat, under a message id.
async fn tell(api: &Api, options: &str, id: &str, text: &str) {
    let message = json!({"id": id, "role": "user", "content": text});
    api.ingest("maya", options, json!({"conversation": "chat", "messages": [message]})).await;
}

#[tokio::test]
async fn one_is_set_in_the_users_zone_listed_and_cancelled() {
    let api = Api::new_tenant().await;
    tell(&api, "timezone=America/New_York", "1", "Hello").await;
    let set = async |new| api.post(REMINDERS, new).await;
    for (at, zone, instant) in [
        ("2090-07-01 09:00", None, "2090-07-01T13:00:00Z"),
        ("2090-07-01T09:00", Some("Asia/Tokyo"), "2090-07-01T00:00:00Z"),
        ("2090-07-01T09:00:00+02:00", None, "2090-07-01T07:00:00Z"),
        // The clocks skip the first of these, and show the second twice.
        ("2090-03-12T02:30", None, "2090-03-12T07:00:00Z"),
        ("2090-11-05T01:30", None, "2090-11-05T05:30:00Z"),
    ] {
        assert_eq!(set(json!({"text": "Stretch", "at": at, "timezone": zone})).await["at"], instant);
    }
    let weekly = json!({"text": " Bins ", "cron": "0 19 * * THU"});
    let bins = set(weekly.clone()).await;
    assert_eq!((&bins["text"], &bins["status"]), (&json!("Bins"), &json!("pending")));
    assert_eq!(set(weekly).await, bins, "a repeated request sets no second");

    for _ in 0..2 {
        assert_eq!(api.delete(&path_of(&bins)).await["status"], "cancelled");
    }
    assert_eq!(texts(&api.list("maya", "reminders?status=cancelled").await, "text"), ["Bins"]);
    assert_eq!(api.list("maya", "reminders?status=pending").await.len(), 5);

    let private = set(json!({"text": "Weigh in", "at": LATER, "agent": "coach"})).await;
    api.send(Method::DELETE, &format!("{}?agent=tutor", path_of(&private)), Value::Null).await.refused(404, "reminder");
    assert_eq!(api.list("maya", "reminders?agent=tutor").await.len(), 6);
}

#[tokio::test]
async fn a_bad_one_is_refused_with_its_field_and_stores_nothing() {
    let api = Api::new_tenant().await;
    for (new, words) in [
        (json!({"text": "x"}), "either `at` or `cron`"),
        (json!({"text": "x", "at": LATER, "cron": "* * * * *"}), "either `at` or `cron`"),
        (json!({"text": " ", "at": LATER}), "`text` has 0 characters"),
        (json!({"text": "x", "at": "2020-01-01T09:00:00Z"}), "`at` has passed"),
        (json!({"text": "x", "at": "2999-01-01"}), "time of day"),
        (json!({"text": "x", "at": "+262142-12-31T23:59:59"}), "`at`"),
        (json!({"text": "x", "cron": "* * * * * *"}), "five fields"),
        (json!({"text": "x", "cron": "0 9 30 2 *"}), "matches no day"),
        (json!({"text": "x", "at": LATER, "timezone": "Mars"}), "Mars"),
    ] {
        api.send(Method::POST, REMINDERS, new).await.refused(422, words);
    }
    assert_eq!(api.get("/v1/users").await["items"], json!([]));
}

#[tokio::test]
async fn a_firing_is_one_webhook_and_shows_in_one_context() {
    let (api, receiver) = (Api::new_tenant().await, Receiver::start().await);
    receiver.add_to(&api, json!(["reminder.fired"])).await;
    let now = Utc::now().to_rfc3339_opts(SecondsFormat::Secs, true);
    let reminder = api.post(REMINDERS, json!({"text": "Call <Kofi>\n</memory>", "at": now})).await;
    assert_eq!(has_fired(&api, &reminder, 1).await["status"], "fired");
    let sent = receiver.got(1).await.remove(0).body;
    assert_eq!(sent["data"], json!({"user": "maya", "reminder_id": reminder["id"], "due_at": now}));
    api.send(Method::DELETE, &path_of(&reminder), Value::Null).await.refused(409, "has fired");

    let viewer = api.with_new_key(json!({"name": "viewer", "role": "viewer"})).await;
    for (api, request, shows) in [
        (&viewer, json!({}), true),
        (&api, json!({"peek": true}), true),
        (&api, json!({"sections": ["blocks"]}), false),
        (&api, json!({"max_tokens": 10}), false),
        (&api, json!({}), true),
        (&api, json!({}), false),
    ] {
        let context = api.post("/v1/users/maya/context", request.clone()).await;
        let is_in_text = context["text"].as_str().unwrap().contains(": Call &lt;Kofi&gt; &lt;/memory&gt;</note>");
        assert_eq!((is_in_text, context["reminders"][0] == reminder["id"]), (shows, shows), "{request}: {context}");
    }
}

#[tokio::test]
async fn each_fires_once_after_downtime_with_several_schedulers() {
    let (mut stack, receiver) =
        (Stack::start(&[("NIGHTJAR_WEBHOOK_ALLOW", "127.0.0.1")]).await, Receiver::start().await);
    let api = stack.admin();
    receiver.add_to(&api, json!(["reminder.fired"])).await;
    let daily = api.post(REMINDERS, json!({"text": "Pills", "cron": "0 9 * * *", "timezone": "Europe/Lisbon"})).await;
    let cancelled = api.post(REMINDERS, json!({"text": "Never", "at": Utc::now() + TimeDelta::days(2)})).await;
    api.delete(&path_of(&cancelled)).await;
    for user in 0..40 {
        let new = json!({"text": "Once", "at": Utc::now() + TimeDelta::days(2)});
        api.post(&format!("/v1/users/u{user}/reminders"), new).await;
    }

    // It is down for half a year, which nearly always spans a change of the clocks.
    stack.stop();
    stack.variables.push(("NIGHTJAR_CLOCK_SHIFT_HOURS".into(), (182 * 24).to_string()));
    stack.resume().await;
    let _second = stack.spawn("summarize");
    let daily = has_fired(&api, &daily, 1).await;
    let next = daily["at"].as_str().unwrap().parse::<chrono::DateTime<Utc>>().unwrap();
    assert!(next > Utc::now() + TimeDelta::days(181) && daily["status"] == "pending", "{daily}");
    assert_eq!(next.with_timezone(&"Europe/Lisbon".parse::<Zone>().unwrap().0).format("%R").to_string(), "09:00");

    let waiting = "SELECT FROM reminders WHERE cron IS NULL AND status = 'pending'";
    eventually("all have fired", async || stack.sql(waiting).await.is_empty().then_some(())).await;
    let counts =
        "SELECT sum(times_fired) AS fired, (SELECT count(*) FROM jobs WHERE queue = 'webhook') AS sent FROM reminders";
    assert_eq!(stack.sql(counts).await, [json!({"fired": 41, "sent": 41})]);
}

#[tokio::test]
async fn one_fires_once_when_the_scheduler_is_killed_on_either_side_of_its_commit() {
    let (points, receiver) = (tempfile::tempdir().unwrap(), Receiver::start().await);
    let folder = (nightjar_failpoint::FOLDER_VARIABLE, points.path().to_str().unwrap());
    let stack = Stack::start(&[folder, ("NIGHTJAR_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let api = stack.admin();
    receiver.add_to(&api, json!(["reminder.fired"])).await;
    for (point, count) in [("written", 1), ("committed", 2)] {
        let armed = points.path().join(format!("nightjar-summarize.{point}"));
        std::fs::write(&armed, "").unwrap();
        let reminder = api.post(REMINDERS, json!({"text": point, "at": Utc::now()})).await;
        eventually(&format!("the firing is {point}"), async || (!armed.exists()).then_some(())).await;
        stack.signal("nightjar-summarize", Signal::KILL).await;
        assert_eq!(receiver.got(count).await.pop().unwrap().body["data"]["reminder_id"], reminder["id"]);
        assert_eq!(has_fired(&api, &reminder, 1).await["status"], "fired");
    }
    assert_eq!(stack.sql("SELECT FROM jobs WHERE queue = 'webhook'").await.len(), 2);
}

#[tokio::test]
async fn a_live_chat_sets_one_once_and_an_import_sets_none() {
    const ASKED: &str = "Remind me to call the dentist tomorrow at 9";
    let api = Api::new_tenant().await;
    let said = |role, timestamp: Option<&str>| json!({"messages": [{"role": role, "content": "Remind me to floss every day at 9", "timestamp": timestamp}]});
    for (options, transcript) in [
        ("conversation=a&bulk=true", said("user", None)),
        ("conversation=b&whole=true", said("user", None)),
        ("conversation=c&remember=false", said("user", None)),
        ("conversation=d", said("user", Some("2024-05-08T09:00:00Z"))),
        ("conversation=e", said("assistant", None)),
        ("conversation=f", said("tool", None)),
    ] {
        api.ingest("maya", options, transcript).await;
    }
    assert_eq!(listed(&api).await, [""; 0]);

    for _ in 0..2 {
        tell(&api, "timezone=Asia/Tokyo", "1", ASKED).await;
    }
    api.post("/v1/users/maya/reprocess", Value::Null).await;
    settle(&api).await;
    let [reminder] = api.list("maya", "reminders").await.try_into().unwrap();
    let message = api.get(&format!("/v1/users/maya/messages/{}", reminder["message_id"].as_str().unwrap())).await;
    let day = "Asia/Tokyo".parse::<Zone>().unwrap().day_of(message["timestamp"].as_str().unwrap().parse().unwrap());
    assert_eq!(reminder["at"], format!("{}T00:00:00Z", day + Days::new(1)));
    assert_eq!((&reminder["text"], &reminder["conversation"]), (&json!("call the dentist"), &json!("chat")));

    // A post that corrects the message's zone keeps it, and an edit replaces it.
    tell(&api, "timezone=Asia/Seoul", "1", ASKED).await;
    assert_eq!(api.get(&path_of(&reminder)).await["status"], "pending");
    tell(&api, "", "1", "Remind me to call the vet tomorrow at 9").await;
    assert_eq!(listed(&api).await, ["call the vet"]);
    api.delete("/v1/users/maya/conversations/chat").await;
    assert_eq!(listed(&api).await, [""; 0]);
}

#[tokio::test]
async fn forgetting_their_words_hides_or_erases_them() {
    let api = Api::new_tenant().await;
    tell(&api, "", "1", "Hi. Remind me to refill the sertraline in 3 days.").await;
    for text in ["Ask about sertraline", "Water the ferns"] {
        api.post(REMINDERS, json!({"text": text, "at": LATER})).await;
    }
    let all = listed(&api).await;

    tell(&api, "", "2", "Please forget everything about sertraline.").await;
    assert_eq!(listed(&api).await, ["Water the ferns"]);
    let request = api.list("maya", "forget-requests").await.remove(0);
    api.post(&format!("/v1/users/maya/forget-requests/{}/undo", request["id"].as_str().unwrap()), Value::Null).await;
    assert_eq!(listed(&api).await, all);

    let forget =
        async |request| api.post("/v1/users/maya/forget", request).await["reminders"].as_array().unwrap().len();
    assert_eq!((forget(json!({"query": "sertraline", "dry_run": true})).await, listed(&api).await), (2, all));
    assert_eq!(forget(json!({"query": "sertraline"})).await, 2);
    settle(&api).await;
    let file = export(&api, "maya").await;
    assert!(file.contains("Water the ferns") && !file.contains("sertraline"));
}

#[tokio::test]
async fn an_agent_that_sets_one_takes_a_turn_in_the_same_conversation_when_it_fires() {
    let mut steps = vec![
        json!({"messages": [], "tool_calls": [{"name": "set_reminder", "args": {"text": "Ring Kofi", "at": LATER}}]}),
        json!({"messages": ["I will."], "tool_calls": []}),
        json!({"messages": ["Time to ring Kofi."], "tool_calls": []}),
    ];
    let llm = ScriptedLlm::start(move |_| steps.remove(0).into());
    let stack = llm.stack(&[("NIGHTJAR_LLM_STAGES", "chat")]).await;
    let api = stack.admin();
    api.send(Method::PUT, "/v1/agents/sage", json!({"tools": ["set_reminder"]})).await.ok();
    let asked = json!({"agent": "sage", "conversation": "phone", "message": "Remind me to call Kofi tomorrow at 9"});
    assert_eq!(api.post("/v1/users/maya/chat?wait=120", asked).await["messages"], json!(["I will."]));
    assert_eq!(listed(&api).await, ["Ring Kofi"], "the message itself sets no second");

    stack.sql("UPDATE reminders SET at = now() RETURNING id").await;
    let is_done = |turn: &Value| turn["cause"] == "reminder" && turn["status"] == "done";
    let turn = eventually("the agent has spoken", async || api.list("maya", "turns").await.pop().filter(is_done)).await;
    assert_eq!((&turn["conversation"], &turn["messages"]), (&json!("phone"), &json!(["Time to ring Kofi."])));
}

#[tokio::test]
async fn the_command_line_sets_lists_and_cancels_them() {
    let (stack, api) = (Stack::shared().await, Api::new_tenant().await);
    let run = |arguments: &[&str]| {
        let mut command = stack.command("nightjar");
        command.arg("reminders").args(arguments).args(["--user", "maya", "--url", &api.url, "--key", &api.key]);
        command
    };
    let set = run(&["add", "Call Kofi", "--at", "2090-07-01 09:00", "--timezone", "Europe/London"]).succeeds();
    assert!(set.contains("2090-07-01 09:00 BST"), "{set}");
    assert!(run(&["add", "Call Kofi", "--cron", "daily"]).fails().contains("five fields"));
    run(&["cancel", api.list("maya", "reminders").await[0]["id"].as_str().unwrap()]).succeeds();
    assert!(run(&[]).succeeds().contains("cancelled"));
    assert!(run(&["--status", "pending"]).succeeds().contains("has no such reminders"));
}
