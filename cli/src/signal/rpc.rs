//! One connection of JSON-RPC, with a JSON object on each line, as signal-cli-jsonrpc(5) describes it.

use std::{
    collections::HashMap,
    io,
    path::PathBuf,
    str::FromStr,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader, ReadHalf, WriteHalf},
    net::{TcpStream, UnixStream},
    sync::{Mutex, oneshot},
    time::timeout,
};
use tokio_util::either::Either;
use tracing::warn;

const CALL_TIMEOUT: Duration = Duration::from_secs(90);

type Socket = Either<UnixStream, TcpStream>;
type Reply = Result<Value, Refusal>;

#[derive(Debug, Clone)]
pub(super) enum Address {
    Unix(PathBuf),
    Tcp(String),
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.rsplit_once(':') {
            _ if text.contains("://") => Err("give no URL, but the address of the daemon's --socket or --tcp"),
            Some((host, port)) if !host.contains('/') && port.parse::<u16>().is_ok() => Ok(Self::Tcp(text.to_owned())),
            _ => Ok(Self::Unix(text.into())),
        }
    }
}

/// The `error` of a response.
#[derive(Debug, Deserialize)]
pub(super) struct Refusal {
    pub code: i64,
    pub message: String,
    #[serde(default)]
    pub data: Value,
}

#[derive(Debug)]
pub(super) enum CallError {
    /// The request did not reach the daemon.
    Unsent,
    /// The daemon may or may not have done it.
    Unanswered,
    Refused(Refusal),
}

/// A response or a notification.
#[derive(Deserialize)]
struct Line {
    id: Option<u64>,
    #[serde(default)]
    result: Value,
    error: Option<Refusal>,
    method: Option<String>,
    #[serde(default)]
    params: Value,
}

pub(super) struct Link {
    reader: Mutex<BufReader<ReadHalf<Socket>>>,
    writer: Mutex<WriteHalf<Socket>>,
    next_id: AtomicU64,
    /// The calls that await a response, by id. It is `None` once the link is closed.
    waiting: Mutex<Option<HashMap<u64, oneshot::Sender<Reply>>>>,
}

impl Link {
    pub(super) async fn open(address: &Address) -> io::Result<Self> {
        let (reader, writer) = tokio::io::split(match address {
            Address::Unix(path) => Either::Left(UnixStream::connect(path).await?),
            Address::Tcp(address) => Either::Right(TcpStream::connect(address).await?),
        });
        Ok(Self {
            reader: Mutex::new(BufReader::new(reader)),
            writer: Mutex::new(writer),
            next_id: AtomicU64::default(),
            waiting: Mutex::new(Some(HashMap::new())),
        })
    }

    /// It is answered only while [`notification`](Self::notification) is being awaited.
    pub(super) async fn call(&self, method: &str, params: Value) -> Result<Value, CallError> {
        let (id, (respond, response)) = (self.next_id.fetch_add(1, Ordering::Relaxed), oneshot::channel());
        self.waiting.lock().await.as_mut().ok_or(CallError::Unsent)?.insert(id, respond);
        let line = format!("{}\n", json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}));
        let exchange = async {
            self.writer.lock().await.write_all(line.as_bytes()).await.map_err(|_| CallError::Unsent)?;
            response.await.map_err(|_| CallError::Unanswered)?.map_err(CallError::Refused)
        };
        timeout(CALL_TIMEOUT, exchange).await.unwrap_or(Err(CallError::Unanswered))
    }

    /// The next notification's method and parameters, or `None` once the connection has ended.
    pub(super) async fn notification(&self) -> Option<(String, Value)> {
        let mut reader = self.reader.lock().await;
        loop {
            let mut line = Vec::new();
            reader.read_until(b'\n', &mut line).await.ok().filter(|&bytes| bytes > 0)?;
            match serde_json::from_slice(&line) {
                Ok(Line { method: Some(method), params, .. }) => return Some((method, params)),
                Ok(Line { id: Some(id), result, error, .. }) => {
                    if let Some(call) = self.waiting.lock().await.as_mut()?.remove(&id) {
                        call.send(error.map_or(Ok(result), Err)).ok();
                    }
                }
                _ => warn!("ignored a line from signal-cli that is neither a response nor a notification"),
            }
        }
    }

    /// Fails the calls that are waiting, and every later one.
    pub(super) async fn close(&self) {
        self.waiting.lock().await.take();
    }
}
