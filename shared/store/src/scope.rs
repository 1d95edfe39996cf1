//! The ways into a tenant's and a user's records.

use std::{ops::Deref, sync::Arc};

use nightjar_core::{MemoryId, MessageId, Seq, TenantId, UserId, Zone};
use sea_orm::{
    ActiveModelTrait, ColumnTrait, DatabaseConnection, DatabaseExecutor, DatabaseTransaction, EntityTrait,
    IntoActiveModel, Iterable, QueryFilter, QueryOrder, QuerySelect, QueryTrait, TransactionTrait,
};
use uuid::Uuid;

use crate::{
    Db, Direction, Page, PageRequest, Result, Sql, Store, StoreError, User, Viewer, ViewerConnection, sql, tables::user,
};

/// The operator's own tenant.
pub const DEFAULT_TENANT: TenantId = TenantId(Uuid::nil());

/// Postgres's limit on the values bound to one statement.
const MAX_PARAMETERS: usize = u16::MAX as usize;

impl Store {
    pub fn tenant(&self, id: TenantId, viewer: Viewer) -> TenantScope {
        TenantScope { pool: self.db.clone(), viewer, id }
    }

    /// A user of any tenant, as the owner sees them, for background work. `None` once the user has been erased.
    pub async fn user(&self, id: UserId) -> Result<Option<UserScope>> {
        let user = user::Table::find_by_id(id).filter(user::Column::Name.is_not_null()).one(&self.db()).await?;
        Ok(user.map(|user| UserScope { pool: self.db.clone(), tx: None, user, viewer: Viewer::Owner }))
    }

    /// Every user of every tenant, a page at a time, for background work that visits them all.
    pub async fn all_users(&self, page: PageRequest<UserId>) -> Result<Page<User, UserId>> {
        users_page(&self.db(), user::Table::find(), Direction::OldestFirst, page).await
    }
}

/// One tenant's records, as one viewer sees them.
#[derive(Debug, Clone)]
pub struct TenantScope {
    pub(crate) pool: DatabaseConnection,
    viewer: Viewer,
    pub(crate) id: TenantId,
}

impl TenantScope {
    pub fn id(&self) -> TenantId {
        self.id
    }

    pub fn viewer(&self) -> &Viewer {
        &self.viewer
    }

    /// The user that the caller knows by this name, as they stand now.
    pub async fn find_user(&self, name: &str) -> Result<Option<UserScope>> {
        self.open(user::Column::Name.eq(name)).await
    }

    /// `None` once the user has been erased.
    pub async fn user(&self, id: UserId) -> Result<Option<UserScope>> {
        self.open(user::Column::Id.eq(id)).await
    }

    pub async fn users(&self, direction: Direction, page: PageRequest<UserId>) -> Result<Page<User, UserId>> {
        users_page(&self.db(), user::Table::find().filter(user::Column::TenantId.eq(self.id)), direction, page).await
    }

    pub async fn count_users(&self) -> Result<u64> {
        self.total(sql!("SELECT count(*) FROM users WHERE tenant_id = {self.id} AND name IS NOT NULL")).await
    }

    /// Starts a write to the user of this name, who exists from the first one.
    pub async fn begin_user(&self, name: &str) -> Result<UserTx> {
        let lock = sql!(
            "INSERT INTO users (id, tenant_id, name) VALUES ({UserId::generate()}, {self.id}, {name})
             ON CONFLICT (tenant_id, name) DO UPDATE SET seq = users.seq + 1
             RETURNING *"
        );
        UserTx::begin(&self.pool, self.viewer(), lock).await
    }

    async fn open(&self, which: sea_orm::sea_query::Expr) -> Result<Option<UserScope>> {
        let own = user::Table::find().filter(user::Column::TenantId.eq(self.id));
        let user = own.filter(user::Column::Name.is_not_null()).filter(which).one(&self.db()).await?;
        Ok(user.map(|user| UserScope { pool: self.pool.clone(), tx: None, user, viewer: self.viewer().clone() }))
    }
}

async fn users_page(
    db: &ViewerConnection<'_>,
    users: sea_orm::Select<user::Table>,
    direction: Direction,
    page: PageRequest<UserId>,
) -> Result<Page<User, UserId>> {
    let users = users.filter(user::Column::Name.is_not_null());
    let users = users.apply_if(page.after, |query, id| query.filter(direction.after(user::Column::Id, id)));
    let rows = users.order_by(user::Column::Id, direction.order()).limit(page.rows()).all(db).await?;
    Ok(page.of(rows, |user| user.id))
}

/// Reads one user's records, as one viewer sees them.
#[derive(Debug)]
pub struct UserScope {
    pub(crate) pool: DatabaseConnection,
    /// Set inside a [`UserTx`], whose reads then see its own writes.
    tx: Option<Arc<DatabaseTransaction>>,
    pub(crate) user: User,
    viewer: Viewer,
}

impl UserScope {
    pub fn id(&self) -> UserId {
        self.user.id
    }

    /// The user's row as it stood when the scope was opened.
    pub fn user(&self) -> &User {
        &self.user
    }

    pub fn viewer(&self) -> &Viewer {
        &self.viewer
    }

    /// The same records as another viewer sees them, in the same transaction.
    pub fn seen_by(&self, viewer: Viewer) -> impl Deref<Target = Self> + use<'_> {
        Box::new(self.with_viewer(viewer))
    }

    /// For what must take in every agent's records, and is not shown as it is.
    pub fn as_owner(&self) -> impl Deref<Target = Self> + use<'_> {
        self.seen_by(Viewer::Owner)
    }

    /// Every write up to this one is visible to the scope. In a [`UserTx`] it is that write's own.
    pub fn seq(&self) -> Seq {
        self.user.seq
    }

    /// Starts a write to this user.
    pub async fn begin(&self) -> Result<UserTx> {
        let lock = sql!("UPDATE users SET seq = seq + 1 WHERE id = {self.id()} AND name IS NOT NULL RETURNING *");
        UserTx::begin(&self.pool, &self.viewer, lock).await
    }

    /// All of the user's tenant, for what follows from a write in the records of other users.
    pub fn whole_tenant(&self) -> TenantScope {
        Store { db: self.pool.clone() }.tenant(self.user.tenant_id, Viewer::Owner)
    }

    /// Another scope on the same user, outside any transaction, for a task of its own.
    pub fn detached(&self) -> Self {
        Self { tx: None, ..self.with_viewer(self.viewer.clone()) }
    }

    fn executor(&self) -> DatabaseExecutor<'_> {
        self.tx.as_deref().map_or((&self.pool).into(), DatabaseExecutor::from)
    }

    /// The result shares the transaction. Callers get it only as a borrow, because a commit needs sole ownership.
    fn with_viewer(&self, viewer: Viewer) -> Self {
        Self { pool: self.pool.clone(), tx: self.tx.clone(), user: self.user.clone(), viewer }
    }
}

/// One write to one user. It holds the user's lock and the next [`Seq`], and is undone if dropped.
///
/// It reads as its [`UserScope`] does. Its own statements reach every agent's records.
#[derive(Debug)]
pub struct UserTx(UserScope);

impl UserTx {
    async fn begin(pool: &DatabaseConnection, viewer: &Viewer, lock: Sql) -> Result<Self> {
        let tx = pool.begin().await?;
        let user = tx.query_opt::<User>(lock).await?.ok_or(StoreError::UserErased)?;
        Ok(Self(UserScope { pool: pool.clone(), tx: Some(Arc::new(tx)), user, viewer: viewer.clone() }))
    }

    /// The same write, on behalf of another viewer.
    pub fn seen_by(&self, viewer: Viewer) -> impl Deref<Target = Self> + use<'_> {
        Box::new(Self(self.with_viewer(viewer)))
    }

    /// For what follows from a change that the viewer was allowed to make.
    pub fn as_owner(&self) -> impl Deref<Target = Self> + use<'_> {
        self.seen_by(Viewer::Owner)
    }

    /// Use the queue's transaction instead where the write causes jobs.
    pub async fn commit(self) -> Result<()> {
        let tx = self.0.tx.and_then(Arc::into_inner).ok_or(StoreError::Missing("transaction"))?;
        Ok(tx.commit().await?)
    }

    /// Takes the next `count` places in the order in which this user's messages arrived, and gives the first.
    pub async fn take_ordinals(&mut self, count: usize) -> Result<i64> {
        let (id, first) = (self.id(), self.user.next_ordinal);
        let next = first + count as i64;
        self.execute(sql!("UPDATE users SET next_ordinal = {next} WHERE id = {id}")).await?;
        self.0.user.next_ordinal = next;
        Ok(first)
    }

    pub async fn set_zone(&mut self, zone: Option<Zone>) -> Result<()> {
        self.execute(sql!("UPDATE users SET zone = {zone} WHERE id = {self.id()}")).await?;
        self.0.user.zone = zone;
        Ok(())
    }

    pub(crate) fn user_mut(&mut self) -> &mut User {
        &mut self.0.user
    }

    /// Inserts any number of rows, in as few statements as Postgres allows.
    pub(crate) async fn insert<E: EntityTrait>(&self, rows: Vec<E::Model>) -> Result<()>
    where
        E::Model: IntoActiveModel<E::ActiveModel>,
    {
        let per_statement = MAX_PARAMETERS / E::Column::iter().count();
        let mut rows = rows.into_iter();
        while rows.len() > 0 {
            let chunk: Vec<_> =
                rows.by_ref().take(per_statement).map(|row| row.into_active_model().reset_all()).collect();
            E::insert_many(chunk).exec_without_returning(&self.db()).await?;
        }
        Ok(())
    }
}

impl Deref for UserTx {
    type Target = UserScope;

    fn deref(&self) -> &UserScope {
        &self.0
    }
}

impl UserTx {
    /// Fails if the viewer may not change one of these.
    pub async fn require_own_memories(&self, memories: &[MemoryId]) -> Result<()> {
        let (user, ids, Some(agent)) = (self.id(), memories.to_vec(), self.viewer().agent()) else { return Ok(()) };
        let others = sql!("SELECT FROM memories WHERE user_id = {user} AND id = ANY({ids}) AND agent <> {agent}");
        self.refuse_any(others, "memory").await
    }

    /// Fails if the viewer may not change one of these.
    pub async fn require_own_messages(&self, messages: &[MessageId]) -> Result<()> {
        let (user, ids, Some(agent)) = (self.id(), messages.to_vec(), self.viewer().agent()) else { return Ok(()) };
        let others = sql!("SELECT FROM messages WHERE user_id = {user} AND id = ANY({ids}) AND agent <> {agent}");
        self.refuse_any(others, "message").await
    }

    async fn refuse_any(&self, others: Sql, record: &str) -> Result<()> {
        if self.exists(others).await? {
            return Err(StoreError::Forbidden(format!("this would change another agent's {record}")));
        }
        Ok(())
    }
}

impl Db for TenantScope {
    fn db(&self) -> ViewerConnection<'_> {
        ViewerConnection { whole: (&self.pool).into(), agent: self.viewer.agent() }
    }
}

impl Db for UserScope {
    fn db(&self) -> ViewerConnection<'_> {
        ViewerConnection { whole: self.executor(), agent: self.viewer.agent() }
    }
}

impl Db for UserTx {
    fn db(&self) -> ViewerConnection<'_> {
        ViewerConnection::owners(self.executor())
    }
}
