//! Past a limit the answer is 413, 422 or 429, and nothing is stored.

use std::{fs, process::Stdio};

use futures::future::join_all;
use serde_json::json;
use tempfile::NamedTempFile;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    sync::OnceCell,
};

use crate::support::{HeldTenant, Stack, eventually, ingest};

const POSTS_PER_MINUTE: usize = 20;

async fn strict_stack() -> &'static Stack {
    static STRICT: OnceCell<Stack> = OnceCell::const_new();
    let start = async || {
        Stack::start(&[
            ("NIGHTJAR_MAX_BODY_BYTES", "4000"),
            ("NIGHTJAR_MAX_UNPACKED_BYTES", "1000"),
            ("NIGHTJAR_MAX_NESTING", "8"),
            ("NIGHTJAR_MAX_MESSAGE_BYTES", "100"),
            ("NIGHTJAR_MAX_MESSAGES", "20"),
            ("NIGHTJAR_MAX_POSTS_PER_MINUTE", &POSTS_PER_MINUTE.to_string()),
            ("NIGHTJAR_MAX_BACKLOG", "2"),
            ("NIGHTJAR_MAX_BULK_BACKLOG", "3"),
        ])
        .await
    };
    STRICT.get_or_init(start).await
}

fn chat(word: &str, length: usize) -> String {
    (0..length).map(|n| format!("User: {word} {n}\n")).collect()
}

#[tokio::test]
async fn a_transcript_past_a_limit_is_refused_with_that_limit_and_stores_nothing() {
    let HeldTenant { api, .. } = HeldTenant::on(strict_stack().await).await;
    let good = json!({"messages": [{"role": "user", "content": "Hello"}]});
    let long = json!([good, {"messages": [{"role": "user", "content": "a".repeat(101)}]}]);
    let cases: [(Vec<u8>, _, _); 5] = [
        (format!("{:4001}", good.to_string()).into(), 413, "4000"),
        (include_bytes!("../shared/transcript/samples/chatgpt-export.zip").into(), 413, "the limit is 1000"),
        (format!("[{good}, {}{}]", "[".repeat(8), "]".repeat(8)).into(), 422, "the limit of 8"),
        (long.to_string().into(), 413, "[1].messages[0]: the message has 101 bytes"),
        (chat("a", 21).into(), 413, "the limit of 20 messages"),
    ];
    for (file, status, words) in cases {
        api.post_file("u", "", file).await.refused(status, words);
    }
    assert_eq!(api.get("/v1/users").await["items"], json!([]));
}

#[tokio::test]
async fn a_key_that_posts_too_fast_is_told_when_to_come_back_and_other_keys_are_not() {
    let HeldTenant { api, .. } = HeldTenant::on(strict_stack().await).await;
    let mut posts = 0;
    let refusal = loop {
        let reply = api.post_file(&posts.to_string(), "", "User: Hello").await;
        if reply.status != 202 || posts > 10 * POSTS_PER_MINUTE {
            break reply;
        }
        posts += 1;
    };
    refusal.refused(429, "in a minute");
    assert!(posts >= POSTS_PER_MINUTE && ["1", "2", "3"].contains(&refusal.headers["retry-after"].to_str().unwrap()));
    assert!(api.list(&posts.to_string(), "messages").await.is_empty());
    api.with_new_key(json!({"name": "other", "role": "app"})).await.post_file("u", "", "User: Hello").await.ok();
}

#[tokio::test]
async fn live_chat_and_imports_each_have_their_own_backlog() {
    let tenant = HeldTenant::on(strict_stack().await).await;
    let api = &tenant.api;
    api.post_file("u", "bulk=true", chat("old", 5)).await.ok();
    api.post_file("v", "bulk=true", chat("old", 1)).await.refused(429, "5 of the imported messages");
    let live = api.post_file("u", "", chat("new", 2)).await.ok();
    let refusal = api.post_file("u", "", chat("newer", 1)).await;
    refusal.refused(429, "2 of this user's messages");
    assert_eq!(refusal.headers["retry-after"], "5");
    assert_eq!(api.list("u", "messages").await.len(), 7);
    api.post_file("v", "", chat("new", 1)).await.ok();

    api.post("/v1/users/u/imports/cancel", json!(null)).await;
    api.post_file("v", "bulk=true", chat("old", 1)).await.ok();
    tenant.release().await;
    api.transcript_done(&live).await;
    api.post_file("u", "", chat("newer", 1)).await.ok();
}

#[tokio::test]
async fn ingest_waits_out_a_full_backlog() {
    let stack = strict_stack().await;
    let (tenant, file) = (HeldTenant::on(stack).await, NamedTempFile::new().unwrap());
    fs::write(&file, chat("line", 20)).unwrap();
    let mut command = ingest(stack, &tenant.api, &["--max-messages", "20"]);
    let mut running = command.arg(file.path()).stdout(Stdio::null()).spawn().unwrap();
    let stored = async || tenant.api.list("me", "messages").await.len();
    let first_piece = eventually("a piece is stored", async || Some(stored().await).filter(|&count| count > 0)).await;
    tenant.api.post_file("other", "bulk=true", chat("old", 1)).await.refused(429, "imported");
    assert!(first_piece < 20 && running.try_wait().unwrap().is_none());

    tenant.release().await;
    assert!(eventually("ingest ends", async || running.try_wait().unwrap()).await.success());
    assert_eq!(stored().await, 20);
}

#[tokio::test]
async fn large_posts_take_turns_and_an_upload_that_stalls_loses_its_own() {
    const LARGE: usize = 200_000;
    // A tenant's share has room for one of them.
    let stack = Stack::start(&[("NIGHTJAR_MAX_BYTES_IN_FLIGHT", &(6 * LARGE).to_string())]).await;
    let (own, other) = (HeldTenant::on(&stack).await.api, HeldTenant::on(&stack).await.api);
    let large = |n: usize| json!([{"role": "user", "content": n.to_string()}]).to_string() + &" ".repeat(LARGE);

    let mut stalled = TcpStream::connect(own.url.trim_start_matches("http://")).await.unwrap();
    let head = format!("POST /v1/users/u/transcripts HTTP/1.1\r\nHost: nightjar\r\nAuthorization: Bearer {}", own.key);
    let half = format!("{head}\r\nContent-Length: {LARGE}\r\n\r\n{}", " ".repeat(LARGE / 2));
    stalled.write_all(half.as_bytes()).await.unwrap();
    own.post_file("u", "", chat("live", 1)).await.ok();
    other.post_file("u", "", large(0)).await.ok();

    let mut refusal = String::new();
    stalled.read_to_string(&mut refusal).await.unwrap();
    assert!(refusal.starts_with("HTTP/1.1 408") && refusal.contains("came slower than"), "{refusal}");
    for reply in join_all((0..8).map(|n| own.post_file("u", "", large(n)))).await {
        reply.ok();
    }
    assert_eq!(own.list("u", "messages").await.len(), 9);
}
