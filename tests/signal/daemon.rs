//! A stand-in for `signal-cli daemon --socket --receive-mode manual` that serves several accounts.
//!
//! It follows signal-cli-jsonrpc(5), and takes each command's parameters only in the forms that signal-cli does.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::{UnixListener, UnixStream},
    sync::mpsc,
};

pub(super) const ACCOUNT: &str = "+15555550100";

/// What happens to a `send`.
pub(super) enum Fault {
    /// Signal does not take the message, and the result has this type.
    Fails(&'static str),
    /// The message goes, and the connection ends before the response.
    HangsUp,
}

#[derive(Default)]
struct Shared {
    /// The requests that took effect.
    requests: Vec<Value>,
    faults: VecDeque<Fault>,
}

pub(super) struct Daemon {
    pub socket: PathBuf,
    shared: Arc<Mutex<Shared>>,
    /// They wait here, as on Signal's server, until a client has subscribed.
    envelopes: mpsc::UnboundedSender<Value>,
}

impl Daemon {
    pub(super) fn start(folder: &Path) -> Self {
        let (socket, shared) = (folder.join("socket"), Arc::<Mutex<Shared>>::default());
        let (listener, served) = (UnixListener::bind(&socket).unwrap(), shared.clone());
        let (envelopes, mut waiting) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                serve(stream, &served, &mut waiting).await;
            }
        });
        Self { socket, shared, envelopes }
    }

    /// `sender` is a number or a UUID. `message` has the fields of a `dataMessage`, but for its timestamp.
    pub(super) fn deliver(&self, sender: &str, timestamp: u64, mut message: Value) {
        let (number, uuid) = if sender.starts_with('+') { (Some(sender), None) } else { (None, Some(sender)) };
        message["timestamp"] = timestamp.into();
        let envelope = json!({
            "source": sender, "sourceNumber": number, "sourceUuid": uuid, "sourceDevice": 1,
            "timestamp": timestamp, "dataMessage": message,
        });
        self.envelopes.send(envelope).unwrap();
    }

    pub(super) fn fail_next_send(&self, fault: Fault) {
        self.shared.lock().unwrap().faults.push_back(fault);
    }

    /// One parameter of each request of this method for this recipient.
    pub(super) fn seen(&self, method: &str, recipient: &str, parameter: &str) -> Vec<Value> {
        let is_for = |to: &Value| to == recipient || to[0] == recipient;
        let requests = self.shared.lock().unwrap().requests.clone().into_iter();
        let wanted = requests.filter(|request| request["method"] == method && is_for(&request["params"]["recipient"]));
        wanted.map(|request| request["params"][parameter].clone()).collect()
    }
}

async fn serve(
    stream: UnixStream,
    shared: &Mutex<Shared>,
    envelopes: &mut mpsc::UnboundedReceiver<Value>,
) -> Option<()> {
    let (reader, mut writer) = stream.into_split();
    let (mut lines, mut is_subscribed) = (BufReader::new(reader).lines(), false);
    loop {
        let mut line = tokio::select! {
            biased;
            request = lines.next_line() => {
                let request: Value = request.ok()??.parse().unwrap();
                is_subscribed |= request["method"] == "subscribeReceive";
                respond(request, &mut shared.lock().unwrap())?
            }
            Some(envelope) = envelopes.recv(), if is_subscribed => {
                let result = json!({"envelope": envelope, "account": ACCOUNT});
                json!({"method": "receive", "params": {"subscription": 0, "result": result}})
            }
        };
        line["jsonrpc"] = "2.0".into();
        writer.write_all(format!("{line}\n").as_bytes()).await.ok()?;
    }
}

fn respond(request: Value, shared: &mut Shared) -> Option<Value> {
    let (id, params) = (request["id"].clone(), &request["params"]);
    assert!(request["jsonrpc"] == "2.0" && !id.is_null(), "{request}");
    let sent = |outcome| json!({"timestamp": 1, "results": [{"type": outcome}]});
    let (result, fault) = match request["method"].as_str().unwrap() {
        "version" => (json!({"version": "stand-in"}), None),
        _ if params["account"] != ACCOUNT => {
            return Some(json!({"id": id, "error": {"code": -32602, "message": "Specified account does not exist"}}));
        }
        "subscribeReceive" => (json!(0), None),
        "send" if params["recipient"].is_array() && params["message"].is_string() => {
            (sent("SUCCESS"), shared.faults.pop_front())
        }
        "sendTyping" if params["recipient"].is_array() => (sent("SUCCESS"), None),
        "sendReceipt" if params["recipient"].is_string() && params["type"] == "read" => (sent("SUCCESS"), None),
        _ => panic!("signal-cli would refuse {request}"),
    };
    if let Some(Fault::Fails(outcome)) = fault {
        let error = json!({"code": -1, "message": "Failed to send message", "data": {"response": sent(outcome)}});
        return Some(json!({"id": id, "error": error}));
    }
    shared.requests.push(request);
    fault.is_none().then(|| json!({"id": id, "result": result}))
}
