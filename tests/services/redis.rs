//! A real Redis that speaks only TLS on its port.

use std::process::Stdio;

use tempfile::TempDir;
use tokio::process::Command;

use super::{certificate::Certificate, free_port};
use crate::support::{Stack, eventually};

#[tokio::test]
async fn job_ids_and_wake_ups_go_through_a_redis_with_tls() {
    let (certificate, folder, port) = (Certificate::new(), TempDir::new().unwrap(), free_port().to_string());
    let socket = folder.path().join("redis.sock").display().to_string();
    let _server = Command::new("redis-server")
        .args(["--bind", "127.0.0.1", "--port", "0", "--tls-port", &port, "--tls-auth-clients", "no"])
        .args(["--tls-cert-file", &certificate.file, "--tls-key-file", &certificate.key_file])
        .args(["--unixsocket", &socket, "--save", ""])
        .stdout(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    let url = format!("rediss://localhost:{port}");
    let stack = Stack::start(&[("REDIS_URL", &url), ("SSL_CERT_FILE", &certificate.file)]).await;
    stack.admin().say("maya", "2024-05-08", "I keep bees.").await;

    // Workers also get by without Redis, so it is asked what it has served.
    let mut server = redis::Client::open(format!("redis+unix://{socket}")).unwrap().get_connection().unwrap();
    eventually("ids have been published to subscribed workers", async || {
        let served: String = redis::cmd("INFO").arg("commandstats").query(&mut server).unwrap();
        (served.contains("cmdstat_publish:") && served.contains("cmdstat_subscribe:")).then_some(())
    })
    .await;
}
