//! The ways into a tenant's and a user's records.

use std::{ops::Deref, sync::Arc};

use nightjar_core::{Seq, TenantId, UserId, Zone};
use sea_orm::{
    ActiveModelTrait, ColumnTrait, ConnectionTrait, DatabaseConnection, DatabaseExecutor, DatabaseTransaction,
    EntityTrait, FromQueryResult, IntoActiveModel, Iterable, QueryFilter, QueryOrder, QuerySelect, Statement,
    TransactionTrait, raw_sql,
};
use uuid::Uuid;

use crate::{Page, PageRequest, Result, Store, StoreError, User, Viewer, entity::user, viewer::Narrowed};

/// The operator's own tenant.
pub const DEFAULT_TENANT: TenantId = TenantId(Uuid::nil());

/// Postgres's limit on the values bound to one statement.
const MAX_PARAMETERS: usize = u16::MAX as usize;

impl Store {
    pub fn tenant(&self, id: TenantId, viewer: Viewer) -> TenantScope {
        TenantScope { db: Narrowed { whole: self.db.clone(), viewer }, id }
    }

    /// A user of any tenant, as the owner sees them, for the system's own chores. `None` once the user has been erased.
    pub async fn user(&self, id: UserId) -> Result<Option<UserScope>> {
        let user = user::Entity::find_by_id(id).filter(user::Column::Name.is_not_null()).one(&self.db).await?;
        Ok(user.map(|user| UserScope { pool: self.db.clone(), tx: None, user, viewer: Viewer::Owner }))
    }

    /// Every user of every tenant, a page at a time, for chores that visit them all.
    pub async fn all_users(&self, page: PageRequest<UserId>) -> Result<Page<User, UserId>> {
        users_page(&self.db, user::Entity::find(), page).await
    }
}

/// One tenant's records, as one viewer sees them.
#[derive(Debug, Clone)]
pub struct TenantScope {
    pub(crate) db: Narrowed<DatabaseConnection>,
    pub(crate) id: TenantId,
}

impl TenantScope {
    pub fn id(&self) -> TenantId {
        self.id
    }

    pub fn viewer(&self) -> &Viewer {
        &self.db.viewer
    }

    /// The user that the caller knows by this name, as they stand now.
    pub async fn find_user(&self, name: &str) -> Result<Option<UserScope>> {
        self.open(user::Column::Name.eq(name)).await
    }

    /// `None` once the user has been erased.
    pub async fn user(&self, id: UserId) -> Result<Option<UserScope>> {
        self.open(user::Column::Id.eq(id)).await
    }

    pub async fn users(&self, page: PageRequest<UserId>) -> Result<Page<User, UserId>> {
        users_page(&self.db, user::Entity::find().filter(user::Column::TenantId.eq(self.id)), page).await
    }

    /// Starts a write to the user of this name, who exists from the first one.
    pub async fn begin_user(&self, name: &str) -> Result<UserTx> {
        let (tenant, id) = (self.id, UserId::generate());
        let lock = raw_sql!(
            Postgres,
            "INSERT INTO users (id, tenant_id, name) VALUES ({id}, {tenant}, {name})
             ON CONFLICT (tenant_id, name) DO UPDATE SET seq = users.seq + 1
             RETURNING *"
        );
        UserTx::begin(&self.db.whole, self.viewer(), lock).await
    }

    async fn open(&self, which: sea_orm::sea_query::Expr) -> Result<Option<UserScope>> {
        let own = user::Entity::find().filter(user::Column::TenantId.eq(self.id));
        let user = own.filter(user::Column::Name.is_not_null()).filter(which).one(&self.db).await?;
        Ok(user.map(|user| UserScope { pool: self.db.whole.clone(), tx: None, user, viewer: self.viewer().clone() }))
    }
}

async fn users_page(
    db: &impl ConnectionTrait,
    users: sea_orm::Select<user::Entity>,
    page: PageRequest<UserId>,
) -> Result<Page<User, UserId>> {
    let after = page.after.unwrap_or(UserId(Uuid::nil()));
    let users = users.filter(user::Column::Name.is_not_null()).filter(user::Column::Id.gt(after));
    let rows = users.order_by_asc(user::Column::Id).limit(page.rows()).all(db).await?;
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
        let id = self.id();
        let lock =
            raw_sql!(Postgres, "UPDATE users SET seq = seq + 1 WHERE id = {id} AND name IS NOT NULL RETURNING *");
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

    pub(crate) fn db(&self) -> Narrowed<DatabaseExecutor<'_>> {
        Narrowed { whole: self.executor(), viewer: self.viewer.clone() }
    }

    pub(crate) async fn query<T: FromQueryResult>(&self, statement: Statement) -> Result<Vec<T>> {
        Ok(T::find_by_statement(statement).all(&self.db()).await?)
    }

    fn executor(&self) -> DatabaseExecutor<'_> {
        self.tx.as_deref().map_or((&self.pool).into(), DatabaseExecutor::from)
    }

    /// The result shares the transaction, so it is only ever lent out: a commit must find itself the last holder.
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
    async fn begin(pool: &DatabaseConnection, viewer: &Viewer, lock: Statement) -> Result<Self> {
        let tx = pool.begin().await?;
        let user = User::find_by_statement(lock).one(&tx).await?.ok_or(StoreError::UserErased)?;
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

    /// The transaction itself, so that the job ledger can commit with it.
    pub fn transaction(&self) -> DatabaseExecutor<'_> {
        self.db()
    }

    /// Takes the next `count` places in the order in which this user's messages arrived, and gives the first.
    pub async fn take_ordinals(&mut self, count: usize) -> Result<i64> {
        let (id, first) = (self.id(), self.user.next_ordinal);
        let next = first + count as i64;
        self.execute(raw_sql!(Postgres, "UPDATE users SET next_ordinal = {next} WHERE id = {id}")).await?;
        self.0.user.next_ordinal = next;
        Ok(first)
    }

    pub async fn set_zone(&mut self, zone: Option<Zone>) -> Result<()> {
        let id = self.id();
        self.execute(raw_sql!(Postgres, "UPDATE users SET zone = {zone} WHERE id = {id}")).await?;
        self.0.user.zone = zone;
        Ok(())
    }

    pub(crate) fn user_mut(&mut self) -> &mut User {
        &mut self.0.user
    }

    pub(crate) fn db(&self) -> DatabaseExecutor<'_> {
        self.executor()
    }

    pub(crate) async fn query<T: FromQueryResult>(&self, statement: Statement) -> Result<Vec<T>> {
        Ok(T::find_by_statement(statement).all(&self.db()).await?)
    }

    /// Runs a statement, and gives the number of rows that it changed.
    pub(crate) async fn execute(&self, statement: Statement) -> Result<u64> {
        Ok(self.db().execute_raw(statement).await?.rows_affected())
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
