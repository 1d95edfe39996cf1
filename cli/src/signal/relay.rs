//! One sender's traffic: their messages become turns, and the agent's words and their reminders go back to them.

use std::{convert::Infallible, future::pending, time::Duration};

use anyhow::{Result, bail};
use nightjar_protocol::{AgentTurn, Reminder, TurnCause, TurnEvent, TurnStatus};
use reqwest::{Method, StatusCode};
use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};
use tracing::warn;

use super::{
    Bridge,
    daemon::Delivery,
    envelope::Incoming,
    state::{Batch, Record, Sent},
};
use crate::{client, turns::Turns};

const CONVERSATION: &str = "signal";
/// How often an idle relay looks for a reminder that has fired.
const POLL: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// Signal stops showing that the agent is typing after 15 seconds.
const TYPING_EVERY: Duration = Duration::from_secs(10);
/// A turn that takes longer than this many signs of typing is waiting for something.
const TYPING_TIMES: usize = 12;
/// The statuses with which the API refuses a message for what it is. Posting it again would not help.
const REFUSALS: [StatusCode; 3] =
    [StatusCode::CONFLICT, StatusCode::PAYLOAD_TOO_LARGE, StatusCode::UNPROCESSABLE_ENTITY];

const ONLY_TEXT: &str = "Sorry, I can only read text.";
const NO_ANSWER: &str = "Sorry, I could not answer that.";

pub(super) struct Relay<'a> {
    bridge: &'a Bridge,
    pub address: String,
    turns: Turns,
    arrived: Notify,
}

impl<'a> Relay<'a> {
    pub(super) fn new(bridge: &'a Bridge, address: String, turns: Turns) -> Self {
        Self { bridge, address, turns, arrived: Notify::new() }
    }

    /// If the sender is new to this user or agent, counts all that was said and fired so far as sent.
    pub(super) async fn skip_history(&self) -> Result<()> {
        let (Turns { user, agent, .. }, sent) = (&self.turns, self.record().sent);
        if (&sent.user, &sent.agent) == (user, agent) {
            return Ok(());
        }
        let turn = self.turns.latest().await?;
        let reminders = self.reminders().await?.iter().map(|reminder| (reminder.id, reminder.times_fired)).collect();
        self.change(|record| {
            record.sent = Sent { user: user.clone(), agent: agent.clone(), turn, event: None, reminders }
        })
    }

    pub(super) fn receive(&self, Incoming { timestamp, text, .. }: Incoming) -> Result<()> {
        self.change(|record| record.inbox.add(timestamp, text))?;
        self.arrived.notify_one();
        Ok(())
    }

    /// Each round goes on from what the state says, so any failure is mended by another round.
    pub(super) async fn run(&self) -> Infallible {
        let mut pause = POLL;
        loop {
            match self.catch_up().await {
                Ok(()) => pause = POLL,
                Err(error) => {
                    warn!(error = format!("{error:#}"), "cannot relay; still trying");
                    pause = LONGEST_PAUSE.min(pause * 2);
                }
            }
            timeout(pause, self.arrived.notified()).await.ok();
        }
    }

    async fn catch_up(&self) -> Result<()> {
        loop {
            self.send_reminders().await?;
            self.send_turns().await?;
            if self.record().inbox.is_empty() {
                return Ok(());
            }
            if let Some(batch) = self.change(|record| record.inbox.seal_first())? {
                self.post(batch).await?;
            }
        }
    }

    async fn post(&self, Batch { timestamps, text, .. }: Batch) -> Result<()> {
        let apology = if text.is_empty() { Some(ONLY_TEXT) } else { self.start_turn(timestamps[0], &text).await? };
        self.bridge.daemon.mark_read(&self.address, &timestamps).await;
        if let Some(apology) = apology {
            // A message that has been answered has left the inbox, whether or not the apology arrives.
            self.bridge.daemon.until_connected().await;
            self.change(|record| record.inbox.remove_first())?;
            return self.send(apology, |_| {}).await;
        }
        self.change(|record| record.inbox.remove_first())
    }

    /// Gives an apology if the message is refused.
    async fn start_turn(&self, timestamp: u64, text: &str) -> Result<Option<&'static str>> {
        let key = format!("signal:{timestamp}");
        let request = self.turns.start(Some(CONVERSATION), text).header("idempotency-key", key);
        let reply = self.turns.client.reach(request).await?;
        let is_refused = REFUSALS.contains(&reply.status());
        match client::accepted(reply).await {
            Ok(_) => Ok(None),
            Err(error) if is_refused => {
                warn!(%error, "Nightjar refused a message");
                Ok(Some(NO_ANSWER))
            }
            Err(error) => Err(error),
        }
    }

    /// The turns that the user has with the agent in other places are not sent, unless a reminder started them.
    async fn send_turns(&self) -> Result<()> {
        for turn in self.turns.after(self.record().sent.turn).await? {
            if turn.conversation == CONVERSATION || turn.cause == TurnCause::Reminder {
                let outcome = tokio::select! {
                    biased;
                    never = self.keep_typing() => match never {},
                    outcome = self.send_turn(&turn) => outcome,
                };
                self.bridge.daemon.set_typing(&self.address, false).await;
                outcome?;
            }
            self.change(|record| record.sent.turn = Some(turn.id))?;
        }
        Ok(())
    }

    async fn send_turn(&self, turn: &AgentTurn) -> Result<()> {
        let seen = self.record().sent.event.filter(|(id, _)| *id == turn.id).and_then(|(_, seen)| seen);
        let mut events = self.turns.follow(turn.id, seen);
        loop {
            match events.next().await? {
                TurnEvent::Message { text } => {
                    self.send(&text, |sent| sent.event = Some((turn.id, events.seen.clone()))).await?;
                }
                TurnEvent::End { status: TurnStatus::Done, .. } => return Ok(()),
                TurnEvent::End { .. } => {
                    warn!(turn = %turn.id, "a turn failed");
                    let text = if turn.cause == TurnCause::Reminder { worded(&turn.input) } else { NO_ANSWER.into() };
                    return self.send(&text, |sent| sent.turn = Some(turn.id)).await;
                }
                TurnEvent::ToolCall { .. } | TurnEvent::ToolResult { .. } => {}
            }
        }
    }

    async fn keep_typing(&self) -> Infallible {
        for _ in 0..TYPING_TIMES {
            self.bridge.daemon.set_typing(&self.address, true).await;
            sleep(TYPING_EVERY).await;
        }
        pending().await
    }

    /// Sends those that have fired since the last look. An agent's reminder is not among them, as it starts a turn.
    async fn send_reminders(&self) -> Result<()> {
        let sent = self.record().sent.reminders;
        for Reminder { id, text, times_fired, .. } in self.reminders().await? {
            if times_fired > sent.get(&id).copied().unwrap_or(0) {
                self.send(&worded(&text), |sent| _ = sent.reminders.insert(id, times_fired)).await?;
            }
        }
        Ok(())
    }

    async fn reminders(&self) -> Result<Vec<Reminder>> {
        let all = self.turns.client.list::<Reminder>(|| self.turns.request(Method::GET, &["reminders"]), None).await?;
        Ok(all.items.into_iter().filter(|reminder| reminder.agent.is_none()).collect())
    }

    /// Signal cannot recognise a repeat. So `count` records the text as sent before it goes, and is undone only if the
    /// daemon is known not to have sent it.
    async fn send(&self, text: &str, count: impl FnOnce(&mut Sent)) -> Result<()> {
        self.bridge.daemon.until_connected().await;
        let _sending = self.bridge.sending.read().await;
        let before = self.record().sent;
        self.change(|record| count(&mut record.sent))?;
        match self.bridge.daemon.send(&self.address, text).await {
            Delivery::Sent => {}
            Delivery::Abandoned(cause) => warn!(cause, "a message may not have arrived, and is not sent again"),
            Delivery::Postponed(cause) => {
                self.change(|record| record.sent = before)?;
                bail!("a message could not be sent: {cause}");
            }
        }
        Ok(())
    }

    fn record(&self) -> Record {
        self.bridge.state.get(&self.address)
    }

    fn change<T>(&self, change: impl FnOnce(&mut Record) -> T) -> Result<T> {
        self.bridge.state.change(&self.address, change)
    }
}

fn worded(reminder: &str) -> String {
    format!("Reminder: {reminder}")
}
