//! Setting, listing and cancelling reminders, and reading them from live chat. The housekeeping worker fires them.

use chrono::{Datelike, TimeDelta};
use nightjar_core::{Cron, IsoTime, ReminderId, Timestamp, Timing, Zone, clock};
use nightjar_protocol::{List, NewReminder, Paging, Reminder, ReminderQuery, ReminderStatus, check_name};
use nightjar_store::{MAX_PENDING_REMINDERS, Message, ReminderDraft, UserTx};

use crate::{
    access::{Reader, Writer},
    error::{Error, Result},
};

const MAX_TEXT_CHARS: usize = 2_000;
/// A time that has passed by less than this fires at once, since a slow model or a retry may have held the request up.
const GRACE: TimeDelta = TimeDelta::minutes(10);
/// A message that is older than this is history, however it was posted.
const LIVE_FOR: TimeDelta = TimeDelta::days(1);
/// Only so many messages at the end of a post are read, as that is done while its user is locked.
const MOST_READ: usize = 100;
const LAST_YEAR: i32 = 9_000;

impl Reader {
    /// In the order in which they were set.
    pub async fn reminders(&self, ReminderQuery { status }: ReminderQuery, paging: &Paging) -> Result<List<Reminder>> {
        let page = paging.request()?;
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        Ok(List::of(user.reminders(status, page).await?, |reminder| reminder))
    }

    pub async fn reminder(&self, id: ReminderId) -> Result<Reminder> {
        self.existing().await?.reminder(id).await?.ok_or_else(|| missing(id))
    }
}

impl Writer {
    /// If the same reminder is pending already, this gives that one.
    pub async fn set_reminder(&self, mut new: NewReminder) -> Result<Reminder> {
        let tx = self.acting_as(new.agent.as_deref())?.begin().await?;
        // An agent that sets one in a turn comes back to the same conversation.
        if let Some(call) = self.caller.call {
            new.conversation = tx.turn(call.turn).await?.map(|turn| turn.conversation);
        }
        let reminder = add(&tx, new).await?;
        tx.commit().await?;
        Ok(reminder)
    }

    pub async fn cancel_reminder(&self, id: ReminderId) -> Result<Reminder> {
        let tx = self.begin().await?;
        let reminder = tx.reminder(id).await?.ok_or_else(|| missing(id))?;
        if reminder.status == ReminderStatus::Fired {
            return Err(Error::conflict(format_args!("reminder {id} has fired already")));
        }
        tx.cancel_reminder(id).await?;
        tx.commit().await?;
        Ok(Reminder { status: ReminderStatus::Cancelled, ..reminder })
    }
}

async fn add(tx: &UserTx, new: NewReminder) -> Result<Reminder> {
    let NewReminder { text, at, cron, timezone, agent, conversation } = new;
    let length = text.trim().chars().count();
    if !(1..=MAX_TEXT_CHARS).contains(&length) {
        return Err(Error::invalid(format_args!(
            "`text` has {length} characters, and must have 1 to {MAX_TEXT_CHARS}"
        )));
    }
    conversation.iter().try_for_each(|name| check_name("conversation", name))?;
    let timezone = timezone.or(tx.user().zone).unwrap_or_default();
    let (at, cron) = match (at, cron) {
        (Some(at), None) => (read_time(&at, timezone)?, None),
        (None, Some(cron)) => {
            let cron: Cron = cron.parse().map_err(|error| Error::invalid(format_args!("`cron`: {error}")))?;
            let first = cron.next_after(clock::now(), timezone);
            (first.ok_or_else(|| Error::invalid("`cron` matches no day of the calendar"))?, Some(cron))
        }
        _ => return Err(Error::invalid("give either `at` or `cron`")),
    };
    let text = nightjar_transcript::redact(text.trim()).into_owned();
    let added = tx.add_reminder(ReminderDraft { text, at, cron, timezone, agent, conversation, message_id: None });
    added.await?.ok_or_else(|| {
        Error::conflict(format_args!("the user has {MAX_PENDING_REMINDERS} reminders pending; cancel one first"))
    })
}

fn read_time(text: &str, zone: Zone) -> Result<Timestamp> {
    let time = match text.parse() {
        Ok(IsoTime::Instant(instant)) if instant.year() <= LAST_YEAR => instant,
        Ok(IsoTime::Local(local)) if (1..=LAST_YEAR).contains(&local.year()) => zone.instant_of(local),
        _ => return Err(Error::invalid("`at` must be a date and a time of day, such as 2030-05-08T09:00")),
    };
    let now = clock::now();
    if time < now - GRACE {
        let now = now.with_timezone(&zone.0).format("%Y-%m-%dT%H:%M");
        return Err(Error::invalid(format_args!("`at` has passed: it is now {now} in {zone}")));
    }
    Ok(time)
}

fn missing(id: ReminderId) -> Error {
    Error::not_found(format_args!("reminder {id}"))
}

/// Sets the reminders that the owner asks for in these new messages of a live chat.
pub(crate) async fn read_from(tx: &UserTx, messages: &[Message], conversation: Option<&str>) -> Result<()> {
    let (now, last) = (clock::now(), &messages[messages.len().saturating_sub(MOST_READ)..]);
    for message in last.iter().filter(|message| message.by_owner && now - message.said_at < LIVE_FOR) {
        for asked in nightjar_language::reminders::find(&message.content, message.said_at, message.zone) {
            let (at, cron) = match asked.timing {
                Timing::Once(at) => (Some(at).filter(|&at| at > now), None),
                Timing::Repeating(cron) => (cron.next_after(now, message.zone), Some(cron)),
            };
            let Some(at) = at else { continue };
            let draft = ReminderDraft {
                text: asked.text.to_owned(),
                at,
                cron,
                timezone: message.zone,
                agent: message.agent.clone(),
                conversation: conversation.map(str::to_owned),
                message_id: Some(message.id),
            };
            // A user who has too many gets no more, and their chat is stored all the same.
            tx.add_reminder(draft).await?;
        }
    }
    Ok(())
}
