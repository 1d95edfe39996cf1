//! Bulk imports: many users in a file, yielding to live chat, cancelling, and files larger than a post.

use std::{fs, ops::Range};

use itertools::Itertools;
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::support::{Api, HeldTenant, Outcome, Reply, Stack, ingest, texts};

const TABLE: &str = "user_id,role,text\nana,user,I keep bees.\nbo,user,I keep goats.\nana,assistant,Nice!\nbo,user,\n";

fn file(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    file
}

async fn post_table(api: &Api, table: &'static str) -> Reply {
    Reply::to(api.request(Method::POST, "/v1/transcripts").body(table)).await
}

/// Three conversations, and so three batches.
fn history() -> Value {
    let chat = |text: &str| json!({"conversation": text, "messages": [{"role": "user", "content": text}]});
    json!(["I keep bees.", "I play chess.", "I like jazz."].map(chat))
}

fn path_of(accepted: &Value) -> String {
    format!("/v1/transcripts/{}", accepted["id"].as_str().unwrap())
}

#[tokio::test]
async fn a_table_with_a_user_column_fills_many_users_once() {
    let (stack, api) = (Stack::shared().await, Api::new_tenant().await);
    let reply = post_table(&api, TABLE).await.ok();
    assert_eq!(reply["messages"], json!({"accepted": 3, "duplicate": 0, "skipped": 1}));
    for (share, kept) in reply["transcripts"].as_array().unwrap().iter().zip(["bees", "goats"]) {
        api.transcript_done(share).await;
        let memories = api.list(share["user"].as_str().unwrap(), "memories").await;
        assert!(memories.len() == 1 && texts(&memories, "content")[0].contains(kept), "{memories:?}");
    }

    let longer = file(&format!("{TABLE}cy,user,Hello\n"));
    let said = ingest(stack, &api, &["--by-user"]).arg(longer.path()).succeeds();
    assert!(said.contains("1 new message, 3 already stored"), "{said}");
    assert_eq!(texts(&api.list("cy", "messages").await, "content"), ["Hello"]);
}

#[tokio::test]
async fn a_file_reaches_no_user_that_the_key_or_the_path_does_not() {
    let api = Api::new_tenant().await;
    let anas_key = api.with_new_key(json!({"name": "ana", "role": "app", "user": "ana"})).await;
    post_table(&anas_key, TABLE).await.refused(403, "another user");
    post_table(&api.with_new_key(json!({"name": "v", "role": "viewer"})).await, TABLE).await.refused(403, "role");
    post_table(&api, "role,text\nuser,Whose?").await.refused(422, "`user_column`");
    anas_key.post_file("ana", "", TABLE).await.refused(422, "several users");
    assert!(api.list("ana", "messages").await.is_empty());
    assert!(api.list("bo", "messages").await.is_empty());
}

#[tokio::test]
async fn an_import_shows_its_progress_and_yields_to_live_chat() {
    let stack = Stack::shared().await;
    let tenant = HeldTenant::on(stack).await;
    let import = tenant.api.post("/v1/users/u/transcripts?bulk=true", history()).await;
    assert_eq!((&import["status"], &import["processed"], &import["total"]), (&json!("queued"), &json!(0), &json!(3)));
    let live = tenant.api.post_file("u", "", "User: I live in Lisbon.").await.ok();
    tenant.release().await;
    assert_eq!(tenant.api.transcript_done(&import).await["processed"], 3);
    tenant.api.transcript_done(&live).await;

    // The import's first batch was already at the head of the lane.
    let user = format!("SELECT user_id FROM transcripts WHERE id = '{}'", live["id"].as_str().unwrap());
    let jobs = stack
        .sql(&format!("SELECT bulk FROM jobs WHERE user_id = ({user}) AND queue = 'extract' ORDER BY started_at"))
        .await;
    assert_eq!(jobs.iter().map(|job| job["bulk"] == true).collect::<Vec<_>>(), [true, false, true, true]);
}

#[tokio::test]
async fn a_cancelled_import_stops_without_holding_up_live_chat_and_resumes_when_posted_again() {
    let stack = Stack::shared().await;
    let tenant = HeldTenant::on(stack).await;
    let api = &tenant.api;
    let import = api.post("/v1/users/me/transcripts?bulk=true", history()).await;
    let other = api.post_file("me", "bulk=true", "User: I own a kayak.").await.ok();
    let live = api.post_file("me", "", "User: I live in Lisbon.").await.ok();

    let cancel =
        async |api: &Api, accepted| api.send(Method::POST, &format!("{}/cancel", path_of(accepted)), Value::Null).await;
    cancel(&Api::new_tenant().await, &import).await.refused(404, "transcript");
    cancel(api, &live).await.refused(409, "bulk=true");
    assert_eq!(cancel(api, &import).await.ok()["jobs"], 6);
    assert!(ingest(stack, api, &["--cancel"]).succeeds().starts_with("Cancelled 2 jobs"));
    tenant.release().await;
    api.transcript_done(&live).await;
    for cancelled in [&import, &other] {
        assert_eq!(api.get(&path_of(cancelled)).await["status"], "failed");
    }
    assert_eq!(api.list("me", "memories").await.len(), 1);

    assert_eq!(api.ingest("me", "bulk=true", history()).await["messages"]["duplicate"], 3);
    assert_eq!(api.list("me", "memories").await.len(), 4);
    assert_eq!(api.get(&path_of(&import)).await["status"], "done");
}

#[tokio::test]
async fn a_file_larger_than_a_post_goes_in_once_however_often_it_is_interrupted() {
    let stack = Stack::shared().await;
    let HeldTenant { api, .. } = HeldTenant::on(stack).await;
    let lines: Vec<_> = (0..200).map(|n| if n % 3 == 0 { format!("line {n}") } else { "yes".to_owned() }).collect();
    for (length, outcome) in [(70, "70 new messages"), (200, "130 new messages"), (200, " 0 new messages")] {
        let chat = file(&lines[..length].iter().map(|line| format!("User: {line}\n")).collect::<String>());
        let said = ingest(stack, &api, &["--no-wait", "--max-messages", "40"]).arg(chat.path()).succeeds();
        assert!(said.contains(outcome), "{said}");
    }
    assert_eq!(texts(&api.list("me", "messages").await, "content"), lines);
}

/// The messages of these minutes, from a WhatsApp chat with one friend.
fn export(friend: &str, minutes: Range<usize>) -> NamedTempFile {
    let line = |n| format!("15/03/2024, {:02}:{:02} - {}: {friend} {n}\n", n / 60, n % 60, ["Maya", friend][n % 2]);
    file(&minutes.map(line).collect::<String>())
}

#[tokio::test]
async fn a_chat_with_no_name_is_stored_once_as_its_exports_grow_past_a_post_and_lose_either_end() {
    let stack = Stack::shared().await;
    let HeldTenant { api, .. } = HeldTenant::on(stack).await;
    let exports = [
        ("Ana", 0..20, 20),
        ("Bo", 0..20, 20),
        ("Ana", 10..25, 5),
        ("Bo", 0..10, 0),
        ("Ana", 0..100, 75),
        ("Ana", 30..130, 30),
        ("Ana", 120..135, 5),
        ("Ana", 0..100, 0),
    ];
    for (friend, minutes, new) in exports {
        let (chat, options) = (export(friend, minutes.clone()), ["--no-wait", "--max-messages", "40"]);
        let said = ingest(stack, &api, &options).arg(chat.path()).succeeds();
        assert!(said.contains(&format!(" {new} new messages")), "{friend} {minutes:?}: {said}");
    }
    let messages = api.list("me", "messages").await;
    assert_eq!((messages.len(), texts(&messages, "conversation").into_iter().unique().count()), (155, 2));
}

#[tokio::test]
async fn a_fault_at_the_end_of_a_large_file_stores_none_of_it() {
    let (stack, api) = (Stack::shared().await, Api::new_tenant().await);
    let rows: String = (0..200).map(|n| format!("user,line {n},2024-05-08T09:00:00Z\n")).collect();
    for (last, cause) in [("user,late,2024-13-45", "2024-13-45"), ("user,\"late", "never closed")] {
        let table = file(&format!("role,text,timestamp\n{rows}{last}"));
        let said = ingest(stack, &api, &["--max-messages", "40"]).arg(table.path()).fails();
        assert!(said.contains(cause), "{said}");
    }
    assert!(api.list("me", "messages").await.is_empty());
}
