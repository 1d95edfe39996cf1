//! Chats in every format, posted as they are or given to `nightjar ingest`.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::{Path, PathBuf},
};

use reqwest::Method;
use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

use crate::support::{Api, Outcome, Stack, ingest, texts};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("shared/transcript/samples").join(name)
}

/// All that a transcript decides about its stored messages.
async fn stored(api: &Api, user: &str) -> Vec<Value> {
    let fields =
        |message: &Value| json!(["external_id", "role", "name", "content", "timestamp"].map(|field| &message[field]));
    api.list(user, "messages").await.iter().map(fields).collect()
}

#[tokio::test]
async fn every_format_is_stored_alike_whether_it_is_posted_or_ingested() {
    const START: &str = "2024-03-15T14:05:00Z";
    let (stack, api) = (Stack::shared().await, Api::new_tenant().await);
    let expected: BTreeMap<String, Value> =
        serde_json::from_slice(&fs::read(sample("expected.json")).unwrap()).unwrap();
    for (name, expected) in expected {
        api.post_file(&name, &format!("started_at={START}"), fs::read(sample(&name)).unwrap()).await.ok();
        let mut spoken = api.list(&name, "messages").await;
        spoken.retain(|message| message["role"] == "user" || message["role"] == "assistant");
        assert_eq!(spoken.len(), 3, "{name}");
        for (message, wanted) in spoken.iter().zip(expected["messages"].as_array().unwrap()) {
            assert!(
                wanted.as_object().unwrap().iter().all(|(field, value)| &message[field] == value),
                "{name}: {message}"
            );
        }

        let (path, twin) = (sample(&name), format!("{name}-twin"));
        for (user, outcome) in [(&twin, ", 0 already stored"), (&name, " 0 new messages")] {
            let said = ingest(stack, &api, &["--no-wait", "--started-at", START, "--user", user]).arg(&path).succeeds();
            assert!(said.contains(outcome), "{said}");
        }
        assert_eq!(stored(&api, &twin).await, stored(&api, &name).await, "{name}");
    }
}

#[tokio::test]
async fn an_open_order_of_day_and_month_is_refused_and_the_reply_counts_what_was_skipped() {
    let api = Api::new_tenant().await;
    let chat = "03/04/2024, 14:05 - Maya: My password is hunter2\n03/04/2024, 14:06 - Tom: <Media omitted>\n";
    api.post_file("b", "", chat).await.refused(422, "`date_order`");

    let settled = api.post_file("b", "date_order=mdy&timezone=Europe/Berlin", chat).await.ok();
    assert_eq!((&settled["format"], &settled["skipped"]), (&json!("whatsapp"), &json!({"media": 1})));
    assert_eq!(settled["warnings"], json!(["1 secret was redacted"]));
    assert_eq!(
        stored(&api, "b").await,
        [json!([null, "user", "Maya", "My password is [redacted]", "2024-03-04T13:05:00Z"])]
    );
}

#[tokio::test]
async fn text_that_is_not_utf8_is_refused_until_its_encoding_is_named() {
    let (stack, api, file) = (Stack::shared().await, Api::new_tenant().await, NamedTempFile::new().unwrap());
    let cyrillic: &[u8] = b"User: \xca\xe0\xe7\xe0\xed\xfc";
    fs::write(file.path(), cyrillic).unwrap();
    api.post_file("posted", "", cyrillic).await.refused(422, "line 1: the text is not valid UTF-8; set `encoding`");
    api.post_file("posted", "encoding=klingon", cyrillic).await.refused(422, "`klingon` is not an encoding");
    assert!(ingest(stack, &api, &[]).arg(file.path()).fails().contains("`encoding`"));

    api.post_file("posted", "encoding=windows-1251", cyrillic).await.ok();
    ingest(stack, &api, &["--no-wait", "--encoding", "cp1251"]).arg(file.path()).succeeds();
    for user in ["posted", "me"] {
        assert_eq!(texts(&api.list(user, "messages").await, "content"), ["Казань"]);
    }
}

#[tokio::test]
async fn ingest_keeps_the_agent_that_a_file_names() {
    let (stack, api, file) = (Stack::shared().await, Api::new_tenant().await, NamedTempFile::new().unwrap());
    fs::write(file.path(), r#"{"messages": [{"role": "user", "content": "I keep bees."}], "agent": "friend"}"#)
        .unwrap();
    assert!(ingest(stack, &api, &["--agent", "work"]).arg(file.path()).fails().contains("`agent` is `friend`"));
    ingest(stack, &api, &["--no-wait"]).arg(file.path()).succeeds();
    assert_eq!(texts(&api.list("me", "messages").await, "agent"), ["friend"]);
}

#[tokio::test]
async fn dates_in_messages_and_queries_follow_the_users_zone() {
    let api = Api::new_tenant().await;
    let message = |text| json!({"role": "user", "content": text, "timestamp": "2024-10-01T02:00:00Z"});
    let chat = json!([message("I adopted a dog on 5/7."), message("I moved to Perth last winter.")]);
    api.ingest("u", "timezone=Australia/Perth", chat).await;
    let memories = api.list("u", "memories").await;
    let starts: Vec<_> = memories.iter().map(|memory| &memory["occurred"]["start"]).collect();
    assert_eq!(starts, ["2024-07-05", "2024-06-01"]);
    assert!(texts(&memories, "content")[1].contains("the winter of 2024"), "{memories:?}");
    let reply = api.post("/v1/users/u/search", json!({"query": "What did I do on 5/7/2024?"})).await;
    assert_eq!(reply["reading"]["dates"][0]["start"], "2024-07-05");
}

#[tokio::test]
async fn ingest_reads_times_in_the_users_zone_as_a_post_does() {
    let (stack, api) = (Stack::shared().await, Api::new_tenant().await);
    api.post_file("me", "timezone=Asia/Tokyo", fs::read(sample("whatsapp-ios.txt")).unwrap()).await.ok();
    let said = ingest(stack, &api, &["--no-wait"]).arg(sample("whatsapp-ios.txt")).succeeds();
    assert!(said.contains("0 new messages, 3 already stored"), "{said}");
}

#[tokio::test]
async fn a_conversation_marked_do_not_remember_is_searchable_and_gives_no_memories() {
    let api = Api::new_tenant().await;
    let message =
        json!({"author": {"role": "user"}, "content": {"content_type": "text", "parts": ["I live in Lisbon."]}});
    api.ingest("u", "", json!([{"id": "g", "is_do_not_remember": true, "mapping": {"a": {"message": message}}}])).await;
    assert_eq!(texts(&api.search("u", json!({"query": "Lisbon"})).await, "type"), ["message"]);
    assert!(api.list("u", "memories?status=all").await.is_empty());
}

#[tokio::test]
async fn one_bad_file_in_a_folder_is_reported_and_the_rest_go_in() {
    let (stack, api, folder) = (Stack::shared().await, Api::new_tenant().await, TempDir::new().unwrap());
    let day =
        json!([{"type": "message", "ts": "1710511500.000000", "user": "U1", "text": "I keep goats."}]).to_string();
    for (path, text) in [
        ("a.txt", "User: I keep bees."),
        ("b.json", "{\"messages\": ["),
        ("cat.png", "x"),
        ("wa/chat.txt", "15/03/2024, 14:06 - Maya: I keep hens.\n15/03/2024, 14:07 - Maya: play.txt (file attached)"),
        ("wa/play.txt", "Romeo: I live in Verona."),
        ("work/users.json", r#"[{"id": "U1", "name": "maya"}]"#),
        ("work/general/2024-03-15.json", &day),
    ] {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let said = ingest(stack, &api, &[]).arg(folder.path()).fails();
    assert!(
        said.contains("b.json: line 1, column 15: the JSON is cut short") && said.contains("1 of 4 files"),
        "{said}"
    );
    let messages = api.list("me", "messages").await;
    assert_eq!(
        (texts(&messages, "content"), texts(&messages, "name")),
        (vec!["I keep goats.", "I keep hens.", "I keep bees."], vec!["maya", "Maya", ""])
    );
    let found = api.search("me", json!({"query": "bees", "types": ["memory"]})).await;
    assert_eq!(found[0]["sources"][0]["quote"], "I keep bees.");
}

#[tokio::test]
async fn a_dry_run_reads_standard_input_and_stores_nothing() {
    let (stack, api) = (Stack::shared().await, Api::new_tenant().await);
    let said = ingest(stack, &api, &["--dry-run", "--speaker", "Tom"])
        .stdin(File::open(sample("whatsapp-android.txt")).unwrap())
        .succeeds();
    let lines = [
        "standard input: whatsapp, 3 messages in 1 conversation",
        "  speakers: Maya Reyes (2), Tom (1)",
        "  dates: 15 Mar 2024 14:05 to 15 Mar 2024 14:07 (UTC)",
        "  skipped: 1 media, 1 notice",
    ];
    assert_eq!(said.lines().collect::<Vec<_>>(), lines);
    api.send(Method::GET, "/v1/users/me", Value::Null).await.refused(404, "user");
}
