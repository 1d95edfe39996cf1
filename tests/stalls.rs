//! A client that stalls loses its connection, and one that waits for the server does not.

use std::time::Duration;

use reqwest::Method;
use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::sleep,
};

use crate::support::{Api, Reply, Stack, eventually};

const PATIENCE_SECONDS: u64 = 3;
const CHAT: &str = "User: I keep bees.";

async fn send(api: &Api, bytes: &str) -> TcpStream {
    let mut connection = TcpStream::connect(api.url.trim_start_matches("http://")).await.unwrap();
    connection.write_all(bytes.as_bytes()).await.unwrap();
    connection
}

/// All that the server says before it hangs up.
async fn last_words(mut connection: TcpStream) -> String {
    let mut said = String::new();
    let hung_up = tokio::time::timeout(Duration::from_secs(120), connection.read_to_string(&mut said));
    hung_up.await.expect("the server kept the connection").unwrap();
    said
}

#[tokio::test]
async fn only_time_that_the_client_takes_ends_its_connection() {
    let mut stack = Stack::start(&[("NIGHTJAR_CLIENT_TIMEOUT_SECONDS", &PATIENCE_SECONDS.to_string())]).await;
    let api = stack.admin();
    api.post("/v1/queues/extract/pause", Value::Null).await;
    let held = format!("/v1/transcripts/{}", api.post_file("held", "", CHAT).await.ok()["id"].as_str().unwrap());
    let head = |line: &str, length| {
        format!("{line} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {}\r\nContent-Length: {length}\r\n\r\n", api.key)
    };
    let post = |path: &str| head(&format!("POST {path}"), CHAT.len());

    let stalls = [
        (String::new(), ""),
        ("GET /healthz HTTP/1.1\r\nHost".to_owned(), ""),
        (head("GET /healthz", 0), "HTTP/1.1 200"),
        (post("/v1/users/maya/transcripts") + "User:", "HTTP/1.1 408"),
        (post("/v1/users/maya/search") + "{", "HTTP/1.1 408"),
        (post("/v1/users/maya/import") + "{", "HTTP/1.1 408"),
        (post("/v1/users/maya/mcp") + "{", "HTTP/1.1 4"),
    ];
    let stalled = futures::future::join_all(stalls.iter().map(async |(sent, reply)| {
        let said = last_words(send(&api, sent).await).await;
        assert!(said.starts_with(reply), "{sent}: {said}");
    }));
    let unread = async {
        // Far more than the sockets' buffers hold.
        let mut connection = send(&api, &head("GET /openapi.json", 0).repeat(300)).await;
        eventually("the server hangs up", async || connection.write_all(b"\r\n").await.err()).await;
    };
    let slow = async {
        let mut connection = send(&api, &post("/v1/users/slow/transcripts")).await;
        for byte in CHAT.bytes() {
            sleep(Duration::from_secs(2 * PATIENCE_SECONDS) / CHAT.len() as u32).await;
            connection.write_u8(byte).await.unwrap();
        }
        assert!(last_words(connection).await.starts_with("HTTP/1.1 202"));
    };
    let waiting = Reply::to(api.request(Method::GET, &held).query(&[("wait", 2 * PATIENCE_SECONDS)]));
    assert_eq!(tokio::join!(waiting, stalled, unread, slow).0.status, 200);

    // The second request is read only once the first has its reply, so by then it is in flight.
    let mut in_flight = send(&api, &(head("GET /healthz", 0) + &head(&format!("GET {held}?wait=300"), 0))).await;
    in_flight.read_u8().await.unwrap();
    stack.stop();
    assert!(last_words(in_flight).await.contains("HTTP/1.1 200"), "a stop lets a request finish");
}
