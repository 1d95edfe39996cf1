//! The memories of a whole tenant that meet a [`Condition`].

use nightjar_core::{MemoryId, MessageId, TenantId, Timestamp};
use sea_orm::{
    ConnectionTrait, DbBackend, FromQueryResult, Order, TryGetable, raw_sql,
    sea_query::{Expr, Query, SelectStatement},
};

use crate::{Condition, Memory, Result, TenantScope, TextField, TextTest, UserScope};

/// The messages that were posted with labels, in the shape of the memories that they give.
const LABELLED: &str = "(SELECT message.id, message.user_id, agent, tags
                         FROM batch_labels JOIN messages message USING (batch_id) WHERE state = 'live')";

/// A memory, and the caller's id for its user.
#[derive(Debug, Clone, FromQueryResult)]
pub struct Selected {
    pub user_name: String,
    #[sea_orm(nested)]
    pub memory: Memory,
}

/// The memories of one user that have the same agent and tags.
#[derive(Debug, Clone, FromQueryResult)]
pub struct Tally {
    pub user_name: String,
    /// When the user was first written to.
    pub since: Timestamp,
    pub agent: Option<String>,
    pub tags: Vec<String>,
    /// How many are current.
    pub count: i64,
    pub first: Option<Timestamp>,
    pub last: Option<Timestamp>,
}

impl TenantScope {
    /// Newest first.
    pub async fn select(&self, condition: Condition, skip: u64, limit: u64) -> Result<Vec<Selected>> {
        let mut select = rows(self.id, "memories", "memories.*, user_name", condition);
        for column in ["said_at", "ordinal", "part", "id"] {
            select.order_by(column, Order::Desc);
        }
        Ok(Selected::find_by_statement(DbBackend::Postgres.build(select.offset(skip).limit(limit)))
            .all(&self.db)
            .await?)
    }

    pub async fn count(&self, condition: Condition) -> Result<u64> {
        let counts = values::<i64>(&self.db, rows(self.id, "memories", "count(*) AS value", condition));
        Ok(counts.await?.pop().unwrap_or_default().unsigned_abs())
    }

    /// The users who have such a memory.
    pub async fn holders(&self, condition: Condition) -> Result<Vec<String>> {
        values(&self.db, rows(self.id, "memories", "DISTINCT user_name AS value", condition)).await
    }

    /// The users who have such a message. The condition may be on the user, the agent and the tags.
    pub async fn holders_of_labelled(&self, condition: Condition) -> Result<Vec<String>> {
        values(&self.db, rows(self.id, LABELLED, "DISTINCT user_name AS value", condition)).await
    }

    /// At least one for each user, or for this one alone. Only the tags that start with `prefix` count.
    pub async fn tallies(&self, only: Option<String>, prefix: &str) -> Result<Vec<Tally>> {
        let tenant = self.id;
        let tallies = raw_sql!(
            Postgres,
            "SELECT name AS user_name, users.created_at AS since, agent,
                    ARRAY(SELECT tag FROM unnest(memories.tags) tag WHERE starts_with(tag, {prefix})) AS tags,
                    count(*) FILTER (WHERE status = 'current'), min(said_at) AS first, max(updated_at) AS last
             FROM users LEFT JOIN memories ON user_id = users.id AND status <> 'deleted'
             WHERE tenant_id = {tenant} AND name = coalesce({only}, name)
             GROUP BY 1, 2, 3, 4"
        );
        Ok(Tally::find_by_statement(tallies).all(&self.db).await?)
    }
}

impl UserScope {
    pub async fn select_ids(&self, condition: Condition) -> Result<Vec<MemoryId>> {
        values(&self.db(), self.own_ids("memories", condition)).await
    }

    /// The messages that were posted with such labels. The condition may be on the user, the agent and the tags.
    pub async fn labelled_messages(&self, condition: Condition) -> Result<Vec<MessageId>> {
        values(&self.db(), self.own_ids(LABELLED, condition)).await
    }

    fn own_ids(&self, source: &str, condition: Condition) -> SelectStatement {
        let own = Condition::Text(TextField::User, TextTest::Among(self.user.name.iter().cloned().collect()));
        rows(self.user.tenant_id, source, "id AS value", Condition::All(vec![own, condition]))
    }
}

fn rows(tenant: TenantId, source: &str, columns: &'static str, condition: Condition) -> SelectStatement {
    let from = format!(
        "{columns} FROM {source} memories
         JOIN (SELECT id AS user_id, name AS user_name FROM users WHERE tenant_id = $1 AND name IS NOT NULL) users
         USING (user_id)"
    );
    Query::select().expr(Expr::cust_with_values(from, [tenant])).and_where(condition.sql()).take()
}

async fn values<T: TryGetable>(db: &impl ConnectionTrait, select: SelectStatement) -> Result<Vec<T>> {
    Ok(db.query_all(&select).await?.iter().map(|row| row.try_get("", "value")).collect::<Result<_, _>>()?)
}
