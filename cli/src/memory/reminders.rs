//! `nightjar reminders`.

use anyhow::Result;
use nightjar_core::{ReminderId, Zone};
use nightjar_protocol::{List, NewReminder, Reminder, ReminderQuery, ReminderStatus};
use reqwest::Method;

use super::user::Target;
use crate::{
    arguments::one_of,
    terminal::{one_line, table},
};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Reminders {
    #[command(subcommand)]
    command: Option<Command>,
    /// Only these: pending, fired or cancelled
    #[arg(long, value_parser = one_of::<ReminderStatus>)]
    status: Option<ReminderStatus>,
    #[command(flatten)]
    target: Target,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Set one
    Add {
        /// What to remind the user of
        text: String,
        /// Fire once at this time, such as "2030-05-08 09:00"
        #[arg(long, value_name = "TIME", required_unless_present = "cron", conflicts_with = "cron")]
        at: Option<String>,
        /// Repeat by this crontab line, such as "0 9 * * MON-FRI"
        #[arg(long, value_name = "FIELDS")]
        cron: Option<String>,
        /// The zone that either is read in [default: the user's, or else UTC]
        #[arg(long, value_name = "ZONE")]
        timezone: Option<Zone>,
        /// The agent that it is private to, and that takes a turn when it fires
        #[arg(long, value_name = "NAME")]
        agent: Option<String>,
        #[command(flatten)]
        target: Target,
    },
    /// Cancel one
    Cancel {
        id: ReminderId,
        #[command(flatten)]
        target: Target,
    },
}

impl Reminders {
    pub(crate) async fn run(self) -> Result<()> {
        match self.command {
            None => {
                let (user, output) = self.target.open()?;
                let reply = user.list("reminders", &ReminderQuery { status: self.status }, None).await?;
                output.show(
                    reply,
                    |List { items, .. }| {
                        if items.is_empty() { user.has_no("such reminders") } else { listing(&items) }
                    },
                )
            }
            Some(Command::Add { text, at, cron, timezone, agent, target }) => {
                let (user, output) = target.open()?;
                let new = NewReminder { text, at, cron, timezone, agent, conversation: None };
                output.show(user.post(&["reminders"], &new).await?, |set| listing(&[set]))
            }
            Some(Command::Cancel { id, target }) => {
                let (user, output) = target.open()?;
                let cancel = user.request(Method::DELETE, &["reminders", &id.to_string()]);
                output.show(user.client.send(cancel).await?, |cancelled| listing(&[cancelled]))
            }
        }
    }
}

pub(super) fn listing(reminders: &[Reminder]) -> String {
    let row = |Reminder { id, status, at, timezone, cron, text, .. }: &Reminder| {
        let at = at.with_timezone(&timezone.0).format("%Y-%m-%d %H:%M %Z").to_string();
        [
            id.to_string(),
            status.to_string(),
            at,
            cron.as_ref().map(ToString::to_string).unwrap_or_default(),
            one_line(text),
        ]
    };
    table(["ID", "STATUS", "AT", "CRON", "TEXT"], reminders.iter().map(row))
}
