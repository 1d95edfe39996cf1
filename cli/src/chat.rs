//! `nightjar chat`.

use std::{
    io::{self, IsTerminal, Write},
    time::Duration,
};

use anyhow::{Result, anyhow};
use nightjar_core::TurnId;
use nightjar_protocol::{AgentTurn, TurnCause, TurnEvent, TurnStatus};
use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    time::sleep,
};

use crate::{
    client::{UserChoice, agent_name},
    output::Output,
    process::print,
    terminal::{harmless, note, one_line},
    turns::Turns,
};

/// How often an idle chat looks for a reminder that has fired.
const REMINDER_POLL: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub(crate) struct Chat {
    /// The agent to talk with
    #[arg(value_parser = agent_name)]
    agent: String,
    /// Say only this, and end after the reply [default: each line of standard input]
    message: Option<String>,
    /// The conversation to start or go on with [default: the agent's running one]
    #[arg(long, value_name = "NAME")]
    conversation: Option<String>,
    /// Do not show tool calls
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    whose: UserChoice,
    #[command(flatten)]
    output: Output,
}

impl Chat {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.output.connection.open()?;
        let turns = Turns { client, user: self.whose.user.clone(), agent: self.agent.clone() };
        match &self.message {
            Some(message) => self.say(&turns, message).await,
            None if io::stdin().is_terminal() => self.converse(&turns).await,
            None => self.say_each_line(&turns).await,
        }
    }

    async fn say_each_line(&self, turns: &Turns) -> Result<()> {
        let mut lines = BufReader::new(tokio::io::stdin()).lines();
        while let Some(line) = lines.next_line().await? {
            if !line.trim().is_empty() {
                self.say(turns, &line).await?;
            }
        }
        Ok(())
    }

    /// A person can try again, so a turn that fails does not end the chat.
    async fn converse(&self, turns: &Turns) -> Result<()> {
        turns.client.agent(&self.agent).await?;
        note(format_args!("You are `{}`, talking with `{}`. Ctrl-D ends the chat.", turns.user, turns.agent));
        let (mut lines, mut latest) = (BufReader::new(tokio::io::stdin()).lines(), turns.latest().await?);
        loop {
            write!(io::stderr(), "{}> ", harmless(&turns.user))?;
            let outcome = tokio::select! {
                line = lines.next_line() => match line? {
                    Some(line) if line.trim().is_empty() => Ok(()),
                    Some(line) => self.say(turns, &line).await,
                    None => break,
                },
                reminder = next_reminder(turns, &mut latest) => {
                    note("");
                    self.show(turns, reminder).await
                }
            };
            if let Err(error) = outcome {
                note(format_args!("error: {error:#}"));
            }
        }
        note("");
        Ok(())
    }

    async fn say(&self, turns: &Turns, message: &str) -> Result<()> {
        let request = turns.start(self.conversation.as_deref(), message);
        self.show(turns, turns.client.send::<AgentTurn>(request).await?.id).await
    }

    /// Prints each of the turn's events as it happens.
    async fn show(&self, turns: &Turns, turn: TurnId) -> Result<()> {
        let mut events = turns.follow(turn, None);
        loop {
            let event = events.next().await?;
            if self.output.json {
                print(serde_json::to_string(&event)?)?;
            }
            match event {
                TurnEvent::End { status: TurnStatus::Done, .. } => return Ok(()),
                TurnEvent::End { error, .. } => {
                    return Err(anyhow!(error.unwrap_or_default()).context("the turn failed"));
                }
                _ if self.output.json => {}
                TurnEvent::Message { text } => print(text)?,
                _ if self.quiet => {}
                TurnEvent::ToolCall { name, args } => {
                    note(format_args!("  → {name} {}", one_line(&Value::Object(args).to_string())));
                }
                TurnEvent::ToolResult { ok, output, .. } => {
                    note(format_args!("  ← {}{}", if ok { "" } else { "error: " }, one_line(&output)));
                }
            }
        }
    }
}

/// Waits for the next turn that a reminder starts. An outage only delays it.
async fn next_reminder(turns: &Turns, latest: &mut Option<TurnId>) -> TurnId {
    loop {
        sleep(REMINDER_POLL).await;
        for turn in turns.after(*latest).await.unwrap_or_default() {
            *latest = Some(turn.id);
            if turn.cause == TurnCause::Reminder {
                return turn.id;
            }
        }
    }
}
