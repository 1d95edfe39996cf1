//! Setting, listing and cancelling reminders.

use nightjar_protocol::{NewReminder, Paging, Reminder, ReminderQuery, ReminderStatus};
use nightjar_service::{Error, Reader, Result};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    text::{lines_or, one_line},
    tool::{Arguments, Effect},
};

const MOST_LISTED: usize = 100;

/// Set a reminder for the person, or schedule a task for yourself. Give `at` to have it fire once, or `cron` to have it
/// repeat. Both are read in the person's time zone.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SetReminder {
    /// What to remind them of, or what you are to do then. It must make sense alone: "Call the dentist".
    text: String,
    /// A date and a time, such as 2030-05-08T09:00.
    at: Option<String>,
    /// The five fields of a crontab line. "0 9 * * MON-FRI" is 9:00 on each weekday.
    cron: Option<String>,
}

impl Arguments for SetReminder {
    const NAME: &str = "set_reminder";
    const TITLE: &str = "Set a reminder";
    const EFFECT: Effect = Effect::Adds;

    async fn run(self, user: &Reader) -> Result<String> {
        // Some models fill an argument that they do not need with an empty text.
        let [at, cron] = [self.at, self.cron].map(|given| given.filter(|text| !text.trim().is_empty()));
        let new = NewReminder { text: self.text, at, cron, ..NewReminder::default() };
        Ok(format!("Set {}", show(user.writer()?.set_reminder(new).await?)))
    }
}

/// List the person's pending reminders and scheduled tasks, with their ids and the time at which each fires next.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ListReminders {}

impl Arguments for ListReminders {
    const NAME: &str = "list_reminders";
    const TITLE: &str = "List reminders";
    const EFFECT: Effect = Effect::Reads;

    async fn run(self, user: &Reader) -> Result<String> {
        let query = ReminderQuery { status: Some(ReminderStatus::Pending) };
        let mut pending = user.reminders(query, &Paging::first(Paging::MAX_LIMIT)).await?.items;
        pending.sort_by_key(|reminder| reminder.at);
        let more = pending.len().checked_sub(MOST_LISTED).filter(|&more| more > 0);
        let lines = pending.into_iter().take(MOST_LISTED).map(show);
        Ok(lines_or(lines.chain(more.map(|more| format!("And {more} later ones."))), "No reminder is pending."))
    }
}

/// Cancel a pending reminder or scheduled task, so that it does not fire again. To change one, cancel it and set another.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CancelReminder {
    /// The id that `list_reminders` gave in brackets.
    id: String,
}

impl Arguments for CancelReminder {
    const NAME: &str = "cancel_reminder";
    const TITLE: &str = "Cancel a reminder";
    const EFFECT: Effect = Effect::Overwrites { idempotent: true };

    async fn run(self, user: &Reader) -> Result<String> {
        let id = self.id.trim_matches(['[', ']', ' ']).parse();
        let id = id.map_err(|_| Error::invalid("`id` is not an id; use one from `list_reminders`"))?;
        Ok(format!("Cancelled {}", show(user.writer()?.cancel_reminder(id).await?)))
    }
}

fn show(Reminder { id, text, at, cron, timezone, .. }: Reminder) -> String {
    let at = at.with_timezone(&timezone.0).format("%a %Y-%m-%d %H:%M");
    let repeats = cron.map(|cron| format!(", and then by `{cron}`")).unwrap_or_default();
    one_line(&format!("[{id}] {at} {timezone}{repeats}: {text}"))
}
