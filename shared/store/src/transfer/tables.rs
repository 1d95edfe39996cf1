//! The tables that hold what a user takes with them.
//!
//! Left behind are vectors, matters and keywords, which are made again, and the logs of LLM calls, reprocessings and webhooks.

use nightjar_core::{Block, EntityKind, Facet, Stance};
use sea_orm::{DbErr, FromQueryResult, QueryResult, TryGetable};

use crate::{
    AgentTurn, Alias, Batch, Conversation, Decision, Fact, Fold, HiddenRow, Labels, Memory, Message, OwedSummary,
    Pruning, Reminder, Revision, StepRow, Summary, Transcript, User,
};

#[derive(Debug, Clone, Copy)]
pub struct UserTable {
    pub name: &'static str,
    /// Reads a stored row as Nightjar later will, for what the schema does not constrain.
    pub(super) check: Check,
}

type Check = fn(&QueryResult) -> Result<(), DbErr>;

impl UserTable {
    /// The user's own row.
    pub const USERS: Self = table("users", whole::<User>);

    /// Earlier exports have rows of these. They held only what is made again when it is needed.
    pub const DROPPED: &[&str] = &["memory_topics"];

    /// In the order of an export.
    pub const ALL: &[Self] = &[
        Self::USERS,
        table("conversations", whole::<Conversation>),
        table("threads", any),
        table("transcripts", whole::<Transcript>),
        table("batches", whole::<Batch>),
        table("batch_labels", whole::<Labels>),
        table("messages", message),
        table("forget_requests", any),
        table("memories", whole::<Memory>),
        table("hidden_memories", whole::<HiddenRow>),
        table("memory_sources", any),
        table("memory_revisions", whole::<Revision>),
        table("overridden_claims", any),
        table("prunings", whole::<Pruning>),
        table("decisions", whole::<Decision>),
        table("entities", |row| column::<EntityKind>(row, "kind")),
        table("entity_aliases", whole::<Alias>),
        table("entity_mentions", any),
        table("facts", whole::<Fact>),
        table("summaries", whole::<Summary>),
        table("owed_summaries", whole::<OwedSummary>),
        table("episodes", any),
        table("folds", whole::<Fold>),
        table("observations", |row| column::<Facet>(row, "facet").and(column::<Stance>(row, "stance"))),
        table("traits", |row| column::<Facet>(row, "facet")),
        table("profile_settings", any),
        table("blocks", whole::<Block>),
        table("reminders", whole::<Reminder>),
        table("turns", whole::<AgentTurn>),
        table("turn_steps", whole::<StepRow>),
        table("tool_calls", any),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|table| table.name == name).copied()
    }

    pub(super) fn is_users(self) -> bool {
        self.name == Self::USERS.name
    }

    /// The columns that tie a row to one stack or to another user. No export has them, and no import can set them.
    pub(super) fn local_columns(self) -> &'static [&'static str] {
        match self.name {
            "users" => &["id", "tenant_id", "name"],
            "memories" => &["user_id", "copy_of", "copied_from", "copied_seq", "matter"],
            _ => &["user_id", "tenant_id"],
        }
    }
}

const fn table(name: &'static str, check: Check) -> UserTable {
    UserTable { name, check }
}

fn whole<T: FromQueryResult>(row: &QueryResult) -> Result<(), DbErr> {
    T::from_query_result(row, "").map(drop)
}

fn message(row: &QueryResult) -> Result<(), DbErr> {
    let is_sound = Message::from_query_result(row, "")?.cuts.is_none_or(|cuts| cuts.is_sound());
    is_sound.then_some(()).ok_or_else(|| DbErr::Custom("`cuts` hides a range that is no part of its text".to_owned()))
}

fn column<T: TryGetable>(row: &QueryResult, name: &str) -> Result<(), DbErr> {
    row.try_get::<T>("", name).map(drop)
}

fn any(_: &QueryResult) -> Result<(), DbErr> {
    Ok(())
}
