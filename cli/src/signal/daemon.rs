//! signal-cli's daemon: staying connected to it, and its commands.

use std::{sync::Arc, time::Duration};

use anyhow::{Error, Result, bail};
use backon::{ExponentialBuilder, Retryable};
use serde_json::{Value, json};
use tokio::{sync::watch, time::sleep};
use tracing::{info, warn};

use super::{
    envelope::Incoming,
    rpc::{Address, CallError, Link, Refusal},
};

const RECONNECT_AFTER: Duration = Duration::from_secs(1);
const RECONNECT_BACKOFF: ExponentialBuilder =
    ExponentialBuilder::new().with_max_delay(Duration::from_secs(30)).without_max_times();
/// A connection can die without either end closing it, and only a request shows that.
const PING_EVERY: Duration = Duration::from_secs(30);
/// signal-cli's codes for a failure of the network and for a rate limit.
const PASSING_CODES: [i64; 2] = [-3, -5];

pub(super) struct Daemon {
    address: Address,
    account: String,
    link: watch::Sender<Option<Arc<Link>>>,
}

/// What became of a message.
#[derive(Debug, PartialEq)]
pub(super) enum Delivery {
    Sent,
    /// It did not go, and may later.
    Postponed(String),
    /// It will never go, or it may have gone already.
    Abandoned(String),
}

impl Daemon {
    pub(super) fn new(address: Address, account: String) -> Self {
        Self { address, account, link: watch::Sender::new(None) }
    }

    /// Hands each of the account's messages to `receive`, and connects again whenever it must. It ends only if the
    /// daemon refuses the account, or `receive` fails.
    pub(super) async fn listen(&self, receive: impl Fn(Incoming) -> Result<()>) -> Error {
        loop {
            let connect = (|| Link::open(&self.address)).retry(RECONNECT_BACKOFF);
            let link = match connect.notify(|error, _| warn!(%error, "cannot reach signal-cli; still trying")).await {
                Ok(link) => Arc::new(link),
                Err(error) => return error.into(),
            };
            let outcome = tokio::select! {
                outcome = self.read(&link, &receive) => outcome,
                outcome = self.subscribe(&link) => outcome,
            };
            self.link.send_replace(None);
            link.close().await;
            match outcome {
                Ok(()) => warn!("lost the connection to signal-cli"),
                Err(error) => return error,
            }
            sleep(RECONNECT_AFTER).await;
        }
    }

    async fn read(&self, link: &Link, receive: impl Fn(Incoming) -> Result<()>) -> Result<()> {
        while let Some((method, params)) = link.notification().await {
            match (method == "receive").then(|| Incoming::read(&params)) {
                Some(Ok(Some(message))) if message.account.as_ref().is_none_or(|own| *own == self.account) => {
                    receive(message)?;
                }
                Some(Ok(Some(_))) => warn!("ignored a message to another number than --account"),
                Some(Err(_)) => warn!("ignored a notification whose envelope cannot be read"),
                Some(Ok(None)) | None => {}
            }
        }
        Ok(())
    }

    /// Subscribes, lends the link out, and returns once the daemon no longer answers.
    async fn subscribe(&self, link: &Arc<Link>) -> Result<()> {
        match link.call("subscribeReceive", json!({"account": self.account})).await {
            Ok(_) => info!("connected to signal-cli"),
            Err(CallError::Refused(Refusal { message, .. })) => bail!("signal-cli refused {}: {message}", self.account),
            Err(_) => return Ok(()),
        }
        self.link.send_replace(Some(link.clone()));
        loop {
            sleep(PING_EVERY).await;
            if let Err(CallError::Unsent | CallError::Unanswered) = link.call("version", json!({})).await {
                return Ok(());
            }
        }
    }

    pub(super) async fn until_connected(&self) {
        self.link.subscribe().wait_for(Option::is_some).await.ok();
    }

    pub(super) async fn send(&self, recipient: &str, text: &str) -> Delivery {
        Delivery::of(self.call("send", json!({"recipient": [recipient], "message": text})).await)
    }

    /// A receipt is a courtesy, so a failure to send it is ignored.
    pub(super) async fn mark_read(&self, sender: &str, timestamps: &[u64]) {
        self.call("sendReceipt", json!({"recipient": sender, "targetTimestamp": timestamps, "type": "read"}))
            .await
            .ok();
    }

    /// Signal shows it for 15 seconds. A failure to send it is ignored.
    pub(super) async fn set_typing(&self, recipient: &str, is_typing: bool) {
        self.call("sendTyping", json!({"recipient": [recipient], "stop": !is_typing})).await.ok();
    }

    async fn call(&self, method: &str, mut params: Value) -> Result<Value, CallError> {
        let link = self.link.borrow().clone().ok_or(CallError::Unsent)?;
        params["account"] = self.account.as_str().into();
        link.call(method, params).await
    }
}

impl Delivery {
    /// A failure for one recipient comes as a result in some versions of signal-cli, and in an error's data in others.
    fn of(reply: Result<Value, CallError>) -> Self {
        let (response, code) = match reply {
            Ok(response) => (response, None),
            Err(CallError::Refused(Refusal { code, data, .. })) => (data["response"].clone(), Some(code)),
            Err(CallError::Unsent) => return Self::Postponed("signal-cli is not connected".into()),
            Err(CallError::Unanswered) => return Self::Abandoned("signal-cli did not say whether it went".into()),
        };
        match (response["results"][0]["type"].as_str(), code) {
            (Some("SUCCESS"), _) | (None, None) => Self::Sent,
            (Some(failure @ ("NETWORK_FAILURE" | "RATE_LIMIT_FAILURE")), _) => Self::Postponed(failure.into()),
            (Some(failure), _) => Self::Abandoned(failure.into()),
            (None, Some(code)) if PASSING_CODES.contains(&code) => Self::Postponed(format!("error {code}")),
            (None, Some(code)) => Self::Abandoned(format!("error {code}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_tried_again_only_after_a_failure_that_passes() {
        let results = |outcome| json!({"timestamp": 1, "results": [{"type": outcome}]});
        let refused =
            |code, data| Delivery::of(Err(CallError::Refused(Refusal { code, message: String::new(), data })));
        assert_eq!(Delivery::of(Ok(json!({"timestamp": 999}))), Delivery::Sent);
        assert_eq!(Delivery::of(Ok(results("SUCCESS"))), Delivery::Sent);
        for delivery in [
            Delivery::of(Err(CallError::Unsent)),
            Delivery::of(Ok(results("NETWORK_FAILURE"))),
            refused(-1, json!({"response": results("RATE_LIMIT_FAILURE")})),
            refused(-3, Value::Null),
        ] {
            assert!(matches!(delivery, Delivery::Postponed(_)), "{delivery:?}");
        }
        for delivery in [
            Delivery::of(Err(CallError::Unanswered)),
            Delivery::of(Ok(results("UNREGISTERED_FAILURE"))),
            refused(-4, json!({"response": results("IDENTITY_FAILURE")})),
            refused(-32603, Value::Null),
        ] {
            assert!(matches!(delivery, Delivery::Abandoned(_)), "{delivery:?}");
        }
    }
}
