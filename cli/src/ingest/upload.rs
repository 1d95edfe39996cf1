//! Posts conversations in order, waits when the server asks, and follows the posts through the workers.
//!
//! The server recognises what it already has, so any post can be sent again.

use std::{fmt, mem, time::Duration};

use anyhow::{Context, Result, bail};
use backon::{BackoffBuilder, ExponentialBuilder};
use indicatif::ProgressBar;
use nightjar_core::{TranscriptId, Zone, retry_after};
use nightjar_protocol::{Backfill, Cancelled, MessageCounts, Progress, TranscriptReply, TranscriptStatus, User, Wait};
use nightjar_transcript::{Conversation, Limits, Message};
use reqwest::{Method, RequestBuilder, Response, StatusCode};
use serde::de::DeserializeOwned;
use tokio::{sync::mpsc::Receiver, time::sleep};

use super::options::SharedOptions;
use crate::{
    client::{self, Client},
    terminal::count,
};

/// A post holds its user's lock, so it is kept short. A multiple of the server's batch size cuts no batch in two.
const POST_MESSAGES: usize = 2048;
const POST_BYTES: usize = 4 << 20;
/// Room for a conversation's keys, beside its name, its user and its agent.
const HEADING_BYTES: usize = 80;
/// About a minute of tries at a server that has gone away.
const OUTAGE_BACKOFF: ExponentialBuilder =
    ExponentialBuilder::new().with_max_delay(Duration::from_secs(30)).with_max_times(6);

/// The server's objection to one file, after which the others can still go in.
#[derive(Debug)]
pub(super) struct Refused;

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the server refused it")
    }
}

#[derive(Default)]
pub(super) struct Counts {
    pub accepted: usize,
    pub duplicate: usize,
    pub revised: usize,
}

pub(super) struct Uploader {
    client: Client,
    /// `None` if each conversation names its user.
    user: Option<String>,
    options: SharedOptions,
    limits: Limits,
    /// Each transcript, and the number of its messages.
    posted: Vec<(TranscriptId, u64)>,
    /// Until the server has answered once, a failure to reach it is a wrong address and not an outage.
    has_answered: bool,
}

impl Uploader {
    pub(super) fn new(client: Client, user: Option<String>, options: SharedOptions, limits: Limits) -> Self {
        Self { client, user, options, limits, posted: Vec::new(), has_answered: false }
    }

    /// The zone that the server would read a posted file in.
    pub(super) async fn zone(&mut self) -> Result<Option<Zone>> {
        let (None, Some(user)) = (self.options.timezone, &self.user) else { return Ok(self.options.timezone) };
        let reply = self.persist(self.client.request(Method::GET, &["users", user]), &ProgressBar::hidden()).await?;
        if reply.status() == StatusCode::NOT_FOUND {
            return Ok(None);
        }
        Ok(client::read::<User>(reply).await?.timezone)
    }

    /// Gives the number of jobs that were stopped.
    pub(super) async fn cancel(&mut self) -> Result<usize> {
        let request = self.request(Method::POST, &["imports", "cancel"]);
        Ok(self.call::<Cancelled>(request, &ProgressBar::hidden()).await?.jobs)
    }

    /// Packs conversations into posts as they come.
    pub(super) async fn send_all(
        &mut self,
        mut conversations: Receiver<Conversation>,
        whole: bool,
        bar: &ProgressBar,
    ) -> Result<Counts> {
        let (max_messages, max_bytes) =
            (POST_MESSAGES.min(self.limits.max_messages), POST_BYTES.min(self.limits.max_body_bytes));
        let (mut counts, mut post, mut load) = (Counts::default(), Vec::new(), (0, 0));
        while let Some(conversation) = conversations.recv().await {
            for part in split(conversation) {
                let (messages, bytes) = (part.messages.len(), size(&part));
                if load.0 + messages > max_messages || load.1 + bytes > max_bytes {
                    self.post(mem::take(&mut post), whole, &mut counts, bar).await?;
                    load = (0, 0);
                }
                load = (load.0 + messages, load.1 + bytes);
                post.push(part);
            }
        }
        self.post(post, whole, &mut counts, bar).await?;
        Ok(counts)
    }

    async fn post(
        &mut self,
        conversations: Vec<Conversation>,
        whole: bool,
        counts: &mut Counts,
        bar: &ProgressBar,
    ) -> Result<()> {
        if conversations.is_empty() {
            return Ok(());
        }
        let request = self.request(Method::POST, &["transcripts"]).query(&self.options);
        let request = request.query(&[("bulk", true), ("whole", whole)]).json(&conversations);
        drop(conversations);
        let size = |messages: MessageCounts| (messages.accepted + messages.duplicate) as u64;
        let receipt = if self.user.is_some() {
            let TranscriptReply { id, receipt, .. } = self.call(request, bar).await?;
            self.posted.push((id, size(receipt.messages)));
            receipt
        } else {
            let Backfill { receipt, transcripts } = self.call(request, bar).await?;
            self.posted.extend(transcripts.iter().map(|share| (share.id, size(share.messages))));
            receipt
        };
        if receipt.messages.skipped > 0 {
            return Err(anyhow::anyhow!("{}", receipt.warnings.join("; ")).context(Refused));
        }
        counts.accepted += receipt.messages.accepted;
        counts.duplicate += receipt.messages.duplicate;
        counts.revised += receipt.revised;
        bar.set_message(format!("{} sent", count(counts.accepted + counts.duplicate, "message")));
        Ok(())
    }

    pub(super) fn has_posted(&self) -> bool {
        !self.posted.is_empty()
    }

    /// Returns once every post has been through the workers.
    pub(super) async fn wait(&mut self, bar: &ProgressBar) -> Result<()> {
        bar.set_length(self.posted.iter().map(|(_, size)| size).sum());
        let mut finished = 0;
        for (id, size) in mem::take(&mut self.posted) {
            loop {
                let request =
                    self.client.request(Method::GET, &["transcripts", &id.to_string()]).query(&Wait::seconds(0.5));
                let Progress { status, total, processed, .. } =
                    self.call::<TranscriptReply>(request, bar).await?.progress;
                bar.set_position(finished + size * processed / total.max(1));
                match status {
                    TranscriptStatus::Done => break,
                    TranscriptStatus::Failed => {
                        bail!("the messages are stored, but a job died or was cancelled; see /v1/transcripts/{id}")
                    }
                    _ => {}
                }
            }
            finished += size;
        }
        bar.finish_and_clear();
        Ok(())
    }

    /// A request under the user's path, or at the top for many users.
    fn request(&self, method: Method, segments: &[&str]) -> RequestBuilder {
        let user = self.user.iter().flat_map(|user| ["users", user]);
        self.client.request(method, &user.chain(segments.iter().copied()).collect::<Vec<_>>())
    }

    async fn call<T: DeserializeOwned>(&mut self, request: RequestBuilder, bar: &ProgressBar) -> Result<T> {
        let reply = self.persist(request, bar).await?;
        let is_about_the_file =
            [StatusCode::PAYLOAD_TOO_LARGE, StatusCode::UNPROCESSABLE_ENTITY].contains(&reply.status());
        client::read(reply).await.map_err(|error| if is_about_the_file { error.context(Refused) } else { error })
    }

    /// Sends a request until it is answered. It waits out any number of 429s, and about a minute of outage.
    async fn persist(&mut self, request: RequestBuilder, bar: &ProgressBar) -> Result<Response> {
        let mut outage = OUTAGE_BACKOFF.build();
        loop {
            let reply = request.try_clone().context("the request cannot be built")?.send().await;
            self.has_answered |= reply.is_ok();
            let pause = match &reply {
                Ok(reply) if reply.status() == StatusCode::TOO_MANY_REQUESTS => {
                    retry_after(reply.headers()).or(Some(Duration::from_secs(1)))
                }
                Ok(reply) if !reply.status().is_server_error() => None,
                _ => outage.next().filter(|_| self.has_answered),
            };
            let Some(pause) = pause else { return reply.context("cannot reach Nightjar") };
            bar.set_message("waiting for the server");
            sleep(pause).await;
        }
    }
}

/// A named conversation whose messages all have ids can be cut anywhere. Any other must stay as the reader cut it.
fn split(mut conversation: Conversation) -> Vec<Conversation> {
    if conversation.name.is_none() || conversation.messages.iter().any(|message| message.external_id.is_none()) {
        return vec![conversation];
    }
    let mut messages = mem::take(&mut conversation.messages).into_iter();
    let part = || {
        (messages.len() > 0)
            .then(|| Conversation { messages: messages.by_ref().take(POST_MESSAGES).collect(), ..conversation.clone() })
    };
    std::iter::from_fn(part).collect()
}

fn size(conversation: &Conversation) -> usize {
    let heading =
        conversation.name.iter().chain(&conversation.user).chain(&conversation.agent).map(|text| 2 * text.len());
    HEADING_BYTES + heading.chain(conversation.messages.iter().map(Message::json_size)).sum::<usize>()
}
