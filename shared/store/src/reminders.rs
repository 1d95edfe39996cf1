//! Reminders and scheduled tasks.

use nightjar_core::{Cron, MessageId, ReminderId, Timestamp, UserId, Zone, clock, text_enum};
use sea_orm::FromQueryResult;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Db, Page, PageRequest, Result, Store, UserScope, UserTx, sql};

/// The most reminders that a user may have pending.
pub const MAX_PENDING_REMINDERS: i64 = 1_000;

text_enum! {
    /// One that repeats stays `pending` until it is cancelled.
    pub enum ReminderStatus { Pending, Fired, Cancelled }
}

#[derive(Debug, Clone, FromQueryResult, Serialize, Deserialize, ToSchema)]
pub struct Reminder {
    pub id: ReminderId,
    pub text: String,
    pub status: ReminderStatus,
    /// When it fires next or, once it is no longer pending, when it was last due.
    #[schema(value_type = String, format = DateTime)]
    pub at: Timestamp,
    /// Null if it fires once.
    pub cron: Option<Cron>,
    pub timezone: Zone,
    pub agent: Option<String>,
    pub conversation: Option<String>,
    /// The message that asked for it, if it was read from a chat.
    pub message_id: Option<MessageId>,
    pub times_fired: i32,
    /// When it last fired.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub fired_at: Option<Timestamp>,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
}

/// A reminder that is yet to be stored.
#[derive(Debug)]
pub struct ReminderDraft {
    pub text: String,
    pub at: Timestamp,
    pub cron: Option<Cron>,
    pub timezone: Zone,
    pub agent: Option<String>,
    pub conversation: Option<String>,
    pub message_id: Option<MessageId>,
}

/// A reminder that has fired, and that no context has shown since.
#[derive(Debug, FromQueryResult)]
pub struct UnshownReminder {
    pub id: ReminderId,
    pub text: String,
    pub due_at: Timestamp,
    pub timezone: Zone,
}

impl Store {
    /// The users who have a reminder due, those whose reminder has waited longest first.
    pub async fn users_to_remind(&self, now: Timestamp, limit: i64) -> Result<Vec<UserId>> {
        self.values(sql!(
            "SELECT user_id FROM reminders JOIN users ON users.id = user_id
             WHERE status = 'pending' AND at <= {now} AND cardinality(hidden_by) = 0 AND name IS NOT NULL
             GROUP BY user_id ORDER BY min(at) LIMIT {limit}"
        ))
        .await
    }
}

impl UserScope {
    pub async fn reminder(&self, id: ReminderId) -> Result<Option<Reminder>> {
        let one = sql!("SELECT * FROM reminders WHERE user_id = $user AND id = {id} AND cardinality(hidden_by) = 0");
        self.query_opt(one).await
    }

    /// In the order in which they were set.
    pub async fn reminders(
        &self,
        status: Option<ReminderStatus>,
        page: PageRequest<ReminderId>,
    ) -> Result<Page<Reminder, ReminderId>> {
        let after = page.after.unwrap_or(ReminderId(Default::default()));
        let listed = sql!(
            "SELECT * FROM reminders
             WHERE user_id = $user AND id > {after} AND status = coalesce({status}, status)
               AND cardinality(hidden_by) = 0
             ORDER BY id LIMIT {page.rows()}"
        );
        Ok(page.of(self.query::<Reminder>(listed).await?, |reminder| reminder.id))
    }

    /// For forgetting, so the hidden ones are among them.
    pub async fn all_reminders(&self) -> Result<Vec<Reminder>> {
        self.query(sql!("SELECT * FROM reminders WHERE user_id = $user ORDER BY id")).await
    }

    /// Those that these messages asked for, hidden or not.
    pub async fn reminders_from(&self, messages: Vec<MessageId>) -> Result<Vec<Reminder>> {
        self.query(sql!("SELECT * FROM reminders WHERE user_id = $user AND message_id = ANY({messages})")).await
    }

    /// Oldest first.
    pub async fn due_reminders(&self, now: Timestamp) -> Result<Vec<Reminder>> {
        self.query(sql!(
            "SELECT * FROM reminders
             WHERE user_id = $user AND status = 'pending' AND at <= {now} AND cardinality(hidden_by) = 0
             ORDER BY at, id"
        ))
        .await
    }

    /// Oldest first.
    pub async fn unshown_reminders(&self, limit: i64) -> Result<Vec<UnshownReminder>> {
        self.query(sql!(
            "SELECT id, text, unshown_at AS due_at, timezone FROM reminders
             WHERE user_id = $user AND unshown_at IS NOT NULL AND cardinality(hidden_by) = 0
             ORDER BY unshown_at, id LIMIT {limit}"
        ))
        .await
    }

    /// One that has fired again since `read_at` stays unshown. Like an access count, this takes no seq.
    pub async fn mark_reminders_shown(&self, ids: &[ReminderId], read_at: Timestamp) -> Result<()> {
        if ids.is_empty() {
            return Ok(());
        }
        let mark = sql!(
            "UPDATE reminders SET unshown_at = NULL
             WHERE user_id = $user AND id = ANY({ids.to_vec()}) AND fired_at <= {read_at}"
        );
        self.as_owner().execute(mark).await
    }
}

impl UserTx {
    /// If the same one is pending, this gives that, so a repeated request sets no second. `None` if the user has
    /// [`MAX_PENDING_REMINDERS`] already.
    pub async fn add_reminder(&self, draft: ReminderDraft) -> Result<Option<Reminder>> {
        let ReminderDraft { text, at, cron, timezone, agent, conversation, message_id } = draft;
        let (id, agent) = (ReminderId::generate(), self.viewer().sign(agent.as_deref())?);
        self.query_opt(sql!(
            "WITH same AS (
                 SELECT * FROM reminders
                 WHERE user_id = $user AND status = 'pending' AND at = {at} AND lower(text) = lower({text})
                   AND cron IS NOT DISTINCT FROM {cron} AND agent IS NOT DISTINCT FROM {agent}
                   AND cardinality(hidden_by) = 0
             ), added AS (
                 INSERT INTO reminders (id, user_id, text, at, cron, timezone, agent, conversation, message_id, created_at)
                 SELECT {id}, $user, {text}, {at}, {cron}, {timezone}, {agent}, {conversation}, {message_id}, {clock::now()}
                 WHERE NOT EXISTS (SELECT FROM same) AND {MAX_PENDING_REMINDERS} > (
                     SELECT count(*) FROM reminders WHERE user_id = $user AND status = 'pending'
                 )
                 RETURNING *
             )
             SELECT * FROM same UNION ALL SELECT * FROM added"
        ))
        .await
    }

    /// With a `next` time it stays pending.
    pub async fn mark_reminder_fired(&self, id: ReminderId, now: Timestamp, next: Option<Timestamp>) -> Result<()> {
        let status = if next.is_some() { ReminderStatus::Pending } else { ReminderStatus::Fired };
        self.execute(sql!(
            "UPDATE reminders SET status = {status}, at = coalesce({next}, at), unshown_at = at, fired_at = {now},
                                  times_fired = least(times_fired, 2147483646) + 1
             WHERE user_id = $user AND id = {id}"
        ))
        .await
    }

    pub async fn cancel_reminder(&self, id: ReminderId) -> Result<()> {
        let cancel =
            sql!("UPDATE reminders SET status = 'cancelled', unshown_at = NULL WHERE user_id = $user AND id = {id}");
        self.execute(cancel).await
    }

    pub async fn delete_reminders(&self, ids: Vec<ReminderId>) -> Result<()> {
        if ids.is_empty() {
            return Ok(());
        }
        self.execute(sql!("DELETE FROM reminders WHERE user_id = $user AND id = ANY({ids})")).await?;
        self.forget_llm_calls().await
    }

    /// Deletes those that these messages asked for.
    pub async fn delete_reminders_from(&self, messages: Vec<MessageId>) -> Result<()> {
        self.execute(sql!("DELETE FROM reminders WHERE user_id = $user AND message_id = ANY({messages})")).await
    }

    /// Points the reminders of each earlier message at the revision that takes its place.
    pub async fn carry_over_reminders(&self, earlier: Vec<MessageId>, revised: Vec<MessageId>) -> Result<()> {
        self.execute(sql!(
            "UPDATE reminders SET message_id = revised
             FROM unnest({earlier}::uuid[], {revised}::uuid[]) pair (earlier, revised)
             WHERE user_id = $user AND message_id = earlier"
        ))
        .await
    }

    /// `request` is the ordinal of the message that asked for it.
    pub async fn hide_reminders(&self, ids: Vec<ReminderId>, request: i64) -> Result<()> {
        self.execute(sql!(
            "UPDATE reminders SET hidden_by = array_remove(hidden_by, {request}) || {request}::bigint
             WHERE user_id = $user AND id = ANY({ids})"
        ))
        .await
    }

    /// Brings back those that only this request hides.
    pub async fn unhide_reminders(&self, request: i64) -> Result<()> {
        self.execute(sql!(
            "UPDATE reminders SET hidden_by = array_remove(hidden_by, {request})
             WHERE user_id = $user AND {request} = ANY(hidden_by)"
        ))
        .await
    }
}
