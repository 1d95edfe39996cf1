//! Who may do what. A use case states the rights that it needs by the handle that it is a method of.
//!
//! Each handle reads through a scope whose viewer is the agent that the grant or the request names, or else the owner.

use std::{ops::Deref, sync::Arc};

use nightjar_core::{KeyId, TenantId};
use nightjar_protocol::check_name;
use nightjar_queue::{Ledger, Origin, TraceId, Tx};
use nightjar_store::{CallId, DEFAULT_TENANT, Key, KeyRole, TenantScope, UserScope, UserTx, Viewer};

use crate::{
    admission::Backlog,
    budget::Reservations,
    error::{Error, Result},
    service::Service,
};

/// What a key allows. A worker that acts for a key makes one with the limits of its job.
#[derive(Debug, Clone)]
pub struct Grant {
    /// Rate limits count against it.
    pub key: KeyId,
    pub tenant: TenantId,
    pub role: KeyRole,
    /// The one user whom it reaches, if it is limited.
    pub user: Option<String>,
    /// The one agent that it acts as, if it is limited.
    pub agent: Option<String>,
}

impl From<Key> for Grant {
    fn from(Key { id, tenant_id, role, user_name, agent, .. }: Key) -> Self {
        Self { key: id, tenant: tenant_id, role, user: user_name, agent }
    }
}

/// The holder of a grant, for the length of one request or job.
#[derive(Clone)]
pub struct Caller {
    pub(crate) service: Arc<Service>,
    pub(crate) grant: Grant,
    pub(crate) tenant: TenantScope,
    pub(crate) reservations: Reservations,
    trace: TraceId,
    /// The call of a tool that it is making in a turn, which may commit only one write.
    pub(crate) call: Option<CallId>,
}

impl Caller {
    /// Every job that the caller causes carries `trace`.
    pub fn new(service: Arc<Service>, grant: Grant, trace: TraceId) -> Self {
        let tenant = service.ledger.store().tenant(grant.tenant, Viewer::of(grant.agent.as_deref()));
        Self { service, grant, tenant, reservations: Reservations::default(), trace, call: None }
    }

    pub fn grant(&self) -> &Grant {
        &self.grant
    }

    /// Narrows the caller to an agent, unless it is limited to another already.
    pub fn acting_as(&self, agent: Option<&str>) -> Result<Self> {
        agent.map_or(Ok(()), |agent| check_name("agent", agent))?;
        let viewer = self.viewer().acting_as(agent)?;
        Ok(Self { tenant: self.ledger().store().tenant(self.grant.tenant, viewer), ..self.clone() })
    }

    pub fn reader(&self, user: &str) -> Result<Reader> {
        self.require_user(user)?;
        Ok(Reader { caller: self.clone(), name: user.to_owned() })
    }

    pub fn writer(&self, user: &str) -> Result<Writer> {
        self.require(KeyRole::App)?;
        self.reader(user).map(Writer)
    }

    pub fn tenant_reader(&self) -> Result<TenantReader> {
        self.require_tenant()?;
        self.require_owner()?;
        Ok(TenantReader(self.clone()))
    }

    pub fn admin(&self) -> Result<Admin> {
        self.require(KeyRole::Admin)?;
        self.require_tenant()?;
        Ok(Admin(self.clone()))
    }

    /// Whether the caller belongs to the default tenant, which may act on all the others.
    pub fn is_operator(&self) -> bool {
        self.grant.tenant == DEFAULT_TENANT
    }

    pub(crate) fn ledger(&self) -> &Ledger {
        &self.service.ledger
    }

    pub(crate) fn viewer(&self) -> &Viewer {
        self.tenant.viewer()
    }

    /// Whether the grant covers this user, or with `None` the whole tenant.
    pub(crate) fn reaches(&self, user: Option<&str>) -> bool {
        self.grant.user.is_none() || self.grant.user.as_deref() == user
    }

    pub(crate) fn require(&self, role: KeyRole) -> Result<()> {
        let own = self.grant.role;
        allow_if(own >= role, &format!("this needs the role `{role}`, and the key has `{own}`"))
    }

    pub(crate) fn require_user(&self, user: &str) -> Result<()> {
        allow_if(self.reaches(Some(user)), "the key is limited to another user")?;
        Ok(check_name("user", user)?)
    }

    pub(crate) fn require_tenant(&self) -> Result<()> {
        allow_if(self.reaches(None), "the key is limited to one user, and this is about the whole tenant")
    }

    /// For what reaches the records of every agent.
    pub(crate) fn require_owner(&self) -> Result<()> {
        Ok(self.viewer().require_owner()?)
    }

    pub(crate) fn require_operator(&self) -> Result<()> {
        allow_if(self.is_operator(), "this concerns every tenant, so it needs a key of the default tenant")
    }

    /// Counts a post against the caller's rate limit, and refuses it if this backlog is full.
    pub(crate) async fn admit(&self, backlog: Backlog<'_>) -> Result<()> {
        self.service.admission.admit(self.ledger(), self.grant.tenant, self.grant.key, backlog).await
    }
}

fn allow_if(allowed: bool, refusal: &str) -> Result<()> {
    if allowed { Ok(()) } else { Err(Error::forbidden(refusal)) }
}

/// May read one user.
#[derive(Clone)]
pub struct Reader {
    pub(crate) caller: Caller,
    pub(crate) name: String,
}

impl Reader {
    /// Fails unless the caller may also write.
    pub fn writer(&self) -> Result<Writer> {
        self.caller.writer(&self.name)
    }

    pub(crate) fn acting_as(&self, agent: Option<&str>) -> Result<Self> {
        self.caller.acting_as(agent)?.reader(&self.name)
    }

    /// `None` until something has been written to the user.
    pub(crate) async fn find(&self) -> Result<Option<UserScope>> {
        Ok(self.caller.tenant.find_user(&self.name).await?)
    }

    pub(crate) async fn existing(&self) -> Result<UserScope> {
        self.find().await?.ok_or_else(|| Error::not_found(format_args!("user `{}`", self.name)))
    }
}

/// May read and change one user.
pub struct Writer(Reader);

impl Writer {
    pub(crate) fn acting_as(&self, agent: Option<&str>) -> Result<Self> {
        self.0.acting_as(agent).map(Self)
    }

    /// Starts a write. If it is not committed, it does not even create the user.
    pub(crate) async fn begin(&self) -> Result<Tx> {
        self.begin_with(false).await
    }

    /// With `bulk`, the jobs that the write causes yield to all others.
    pub(crate) async fn begin_with(&self, bulk: bool) -> Result<Tx> {
        Ok(self.join(self.lock().await?, bulk))
    }

    /// Starts a write that rests on what was read from `user`, and so fails if they have been erased since.
    pub(crate) async fn begin_for(&self, user: &UserScope) -> Result<Tx> {
        Ok(self.join(self.claim(user.begin().await?).await?, false))
    }

    /// Starts a write that causes no job.
    pub(crate) async fn lock(&self) -> Result<UserTx> {
        self.claim(self.caller.tenant.begin_user(&self.name).await?).await
    }

    /// A tool's effect and the note that it has acted commit together, so a turn that resumes cannot repeat it.
    async fn claim(&self, write: UserTx) -> Result<UserTx> {
        match self.caller.call {
            Some(call) if !write.claim_effect(call).await? => Err(Error::conflict("this call is over")),
            _ => Ok(write),
        }
    }

    fn join(&self, write: UserTx, bulk: bool) -> Tx {
        self.caller.ledger().join(write, Origin { trace: self.caller.trace.clone(), bulk })
    }
}

/// May read about the whole tenant, whatever the grant's role.
pub struct TenantReader(Caller);

/// May manage the whole tenant.
pub struct Admin(Caller);

/// Each handle can also do what the one inside it can.
macro_rules! derefs {
    ($($handle:ty => $inner:ty),*) => {$(
        impl Deref for $handle {
            type Target = $inner;

            fn deref(&self) -> &$inner {
                &self.0
            }
        }
    )*};
}

derefs!(Writer => Reader, TenantReader => Caller, Admin => Caller);
