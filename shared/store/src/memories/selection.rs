//! The memories of a whole tenant that meet a [`Condition`].

use nightjar_core::{MemoryId, MessageId, TenantId, Timestamp};
use sea_orm::{
    FromQueryResult, JoinType, Order,
    sea_query::{Asterisk, Expr, ExprTrait, Query, SelectStatement},
};

use crate::{
    Condition, Db, Memory, Result, Sql, TenantScope, UserScope,
    memories::condition::USER_NAME,
    sql, sql_expr,
    tables::{
        label,
        memory::{self, Column},
        message, user,
    },
};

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
        let mut select = rows(self.id, memories(), condition);
        select.expr(sql_expr!(memories, "memories.*")).column(USER_NAME).offset(skip).limit(limit);
        for column in [Column::SaidAt, Column::Ordinal, Column::Part, Column::Id] {
            select.order_by(column, Order::Desc);
        }
        self.query(Sql::from(&select)).await
    }

    pub async fn count(&self, condition: Condition) -> Result<u64> {
        let count = sql_expr!(memories, "count(*)");
        let count = Sql::from(&*rows(self.id, memories(), condition).expr(count));
        self.total(count).await
    }

    /// The users who have such a memory.
    pub async fn holders(&self, condition: Condition) -> Result<Vec<String>> {
        self.user_names(memories(), condition).await
    }

    /// The users who have such a message. The condition may be on the user, the agent and the tags.
    pub async fn holders_of_labelled(&self, condition: Condition) -> Result<Vec<String>> {
        self.user_names(labelled(), condition).await
    }

    /// At least one for each user, or for this one alone. Only the tags that start with `prefix` count.
    pub async fn tallies(&self, only: Option<String>, prefix: &str) -> Result<Vec<Tally>> {
        let tallies = sql!(
            "SELECT name AS user_name, users.created_at AS since, agent,
                    ARRAY(SELECT tag FROM unnest(memories.tags) tag WHERE starts_with(tag, {prefix})) AS tags,
                    count(*) FILTER (WHERE status = 'current'), min(said_at) AS first, max(updated_at) AS last
             FROM users LEFT JOIN memories ON user_id = users.id AND status <> 'deleted'
             WHERE tenant_id = {self.id} AND name = coalesce({only}, name)
             GROUP BY 1, 2, 3, 4"
        );
        self.query(tallies).await
    }

    async fn user_names(&self, source: SelectStatement, condition: Condition) -> Result<Vec<String>> {
        let select = Sql::from(&*rows(self.id, source, condition).distinct().column(USER_NAME));
        self.values(select).await
    }
}

impl UserScope {
    pub async fn select_ids(&self, condition: Condition) -> Result<Vec<MemoryId>> {
        self.values(self.own_ids(memories(), condition)).await
    }

    /// The messages that were posted with such labels. The condition may be on the user, the agent and the tags.
    pub async fn labelled_messages(&self, condition: Condition) -> Result<Vec<MessageId>> {
        self.values(self.own_ids(labelled(), condition)).await
    }

    fn own_ids(&self, source: SelectStatement, condition: Condition) -> Sql {
        let own = Expr::col(Column::UserId).eq(self.id());
        Sql::from(&*rows(self.user.tenant_id, source, condition).and_where(own).column(Column::Id))
    }
}

fn memories() -> SelectStatement {
    Query::select().column(Asterisk).from(memory::Table).take()
}

/// The messages that were posted with labels, in the shape of the memories that they give.
fn labelled() -> SelectStatement {
    let same_batch =
        Expr::col((label::Table, label::Column::BatchId)).equals((message::Table, message::Column::BatchId));
    Query::select()
        .columns([message::Column::Id, message::Column::UserId, message::Column::Agent].map(|it| (message::Table, it)))
        .column(label::Column::Tags)
        .from(label::Table)
        .inner_join(message::Table, same_batch)
        .and_where(sql_expr!(messages, "state = 'live'"))
        .take()
}

/// The tenant's rows of `source` that meet the condition, with no columns chosen yet.
fn rows(tenant: TenantId, source: SelectStatement, condition: Condition) -> SelectStatement {
    let users = Query::select()
        .expr_as(Expr::col(user::Column::Id), "owner_id")
        .expr_as(Expr::col(user::Column::Name), USER_NAME)
        .from(user::Table)
        .and_where(sql_expr!(users, "tenant_id = {tenant} AND name IS NOT NULL"))
        .take();
    Query::select()
        .from_subquery(source, "memories")
        .join_subquery(JoinType::Join, users, "users", Expr::col(Column::UserId).equals("owner_id"))
        .and_where(condition.sql())
        .take()
}
