//! Who may do what. A handler takes one of these extractors, and reaches records only through it.
//!
//! Each holds a scope whose viewer is the agent that the key or the `agent` option names, or else the owner.

use axum::{
    extract::FromRequestParts,
    http::{StatusCode, header, request::Parts},
};
use nightjar_queue::{Origin, TraceId, Tx};
use nightjar_store::{DEFAULT_TENANT, Key, KeyRole, TenantScope, UserScope, Viewer};
use serde::Deserialize;
use tracing::{Span, field::display, info};
use utoipa::IntoParams;

use crate::{
    App,
    budget::Tab,
    extract::{Path, Query, check_name},
    problem::{Problem, Result},
};

/// mem0's clients send the second.
const SCHEMES: [&str; 2] = ["Bearer", "Token"];

/// The holder of any valid key.
#[derive(Clone)]
pub(crate) struct Caller {
    pub key: Key,
    pub tenant: TenantScope,
    pub trace: TraceId,
    pub app: App,
    pub tab: Tab,
}

impl Caller {
    pub(crate) fn viewer(&self) -> &Viewer {
        self.tenant.viewer()
    }

    /// Takes on an agent that the request names, unless the key or the request has named another.
    pub(crate) fn acting_as(self, agent: Option<&str>) -> Result<Self> {
        agent.map_or(Ok(()), |agent| check_name("agent", agent))?;
        let viewer = self.viewer().acting_as(agent)?;
        Ok(Self { tenant: self.app.ledger.store().tenant(self.key.tenant_id, viewer), ..self })
    }

    /// For what reaches the records of every agent.
    pub(crate) fn require_owner(&self) -> Result<()> {
        Ok(self.viewer().require_owner()?)
    }

    pub(crate) fn require(&self, role: KeyRole) -> Result<()> {
        if self.key.role < role {
            return Err(Problem::forbidden(format_args!(
                "this needs the role `{role}`, and the key has `{}`",
                self.key.role
            )));
        }
        Ok(())
    }

    /// For what concerns every tenant.
    pub(crate) fn require_operator(&self) -> Result<()> {
        if self.key.tenant_id != DEFAULT_TENANT {
            return Err(Problem::forbidden("this concerns every tenant, so it needs a key of the default tenant"));
        }
        Ok(())
    }

    /// Whether the key covers this user, or with `None` the whole tenant.
    pub(crate) fn reaches(&self, user: Option<&str>) -> bool {
        self.key.user_name.is_none() || self.key.user_name.as_deref() == user
    }

    pub(crate) fn require_tenant(&self) -> Result<()> {
        if !self.reaches(None) {
            return Err(Problem::forbidden("the key is limited to one user, and this is about the whole tenant"));
        }
        Ok(())
    }

    pub(crate) async fn reader(self, name: &str) -> Result<Reader> {
        self.admit(name)?;
        Ok(Reader { user: self.tenant.find_user(name).await?, tenant: self.tenant })
    }

    pub(crate) fn writer(self, name: String) -> Result<Writer> {
        self.require(KeyRole::App)?;
        self.admit(&name)?;
        Ok(Writer { caller: self, name })
    }

    pub(crate) fn admit(&self, user: &str) -> Result<()> {
        if !self.reaches(Some(user)) {
            return Err(Problem::forbidden("the key is limited to another user"));
        }
        check_name("user", user)
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        // The dashboard calls from inside the process, and puts its session's key where no client can.
        let key = match parts.extensions.get::<Key>() {
            Some(key) => key.clone(),
            None => authenticate(parts, app).await?,
        };
        let trace = parts.extensions.get().cloned().unwrap_or_else(TraceId::generate);
        Span::current().record("key", display(key.id));
        let tenant = app.ledger.store().tenant(key.tenant_id, Viewer::of(key.agent.as_deref()));
        let Query(AsAgent { agent }) = Query::of(&parts.uri)?;
        let tab = parts.extensions.get().cloned().unwrap_or_default();
        let caller = Self { tenant, key, trace, app: app.clone(), tab }.acting_as(agent.as_deref())?;
        // The body is charged to it.
        parts.extensions.insert(caller.clone());
        Ok(caller)
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct AsAgent {
    /// Act as this agent, which neither sees nor changes what is private to another. Without it, as the key's agent, or
    /// else as the owner, who sees everything.
    #[param(min_length = 1, max_length = 256)]
    agent: Option<String>,
}

async fn authenticate(parts: &Parts, app: &App) -> Result<Key> {
    let credentials = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let is_known = |scheme: &str| SCHEMES.iter().any(|known| scheme.eq_ignore_ascii_case(known));
    let Some((_, secret)) = credentials.filter(|(scheme, _)| is_known(scheme)) else {
        return Err(Problem::new(StatusCode::UNAUTHORIZED, "send a key, as `Authorization: Bearer KEY`"));
    };
    let key = app.ledger.store().authenticate(&secret.trim().into()).await?;
    key.ok_or_else(|| Problem::new(StatusCode::UNAUTHORIZED, "the key is unknown or has been revoked"))
}

/// May read about the whole tenant, whatever the key's role.
pub(crate) struct Observer(pub Caller);

impl FromRequestParts<App> for Observer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        caller.require_tenant()?;
        caller.require_owner()?;
        Ok(Self(caller))
    }
}

/// May change what belongs to the whole tenant, such as an agent's blocks.
pub(crate) struct Editor(pub Caller);

impl FromRequestParts<App> for Editor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        caller.require_tenant()?;
        caller.require(KeyRole::App)?;
        Ok(Self(caller))
    }
}

/// An admin of the whole tenant.
pub(crate) struct Admin(pub Caller);

impl FromRequestParts<App> for Admin {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        caller.require(KeyRole::Admin)?;
        if !parts.method.is_safe() {
            info!(path = parts.uri.path(), "admin action");
        }
        Ok(Self(caller))
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(crate) struct UserPath {
    /// Your own id for whoever owns the memories.
    #[param(min_length = 1, max_length = 256)]
    pub user: String,
}

pub(crate) async fn caller_and_user(parts: &mut Parts, app: &App) -> Result<(Caller, String)> {
    let caller = Caller::from_request_parts(parts, app).await?;
    let Path(UserPath { user }) = Path::from_request_parts(parts, app).await?;
    Ok((caller, user))
}

/// May read the user whom the path names.
pub(crate) struct Reader {
    /// `None` until something has been written to them.
    pub user: Option<UserScope>,
    pub tenant: TenantScope,
}

impl FromRequestParts<App> for Reader {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let (caller, name) = caller_and_user(parts, app).await?;
        caller.reader(&name).await
    }
}

/// May change the user whom the path names.
pub(crate) struct Writer {
    pub caller: Caller,
    pub name: String,
}

impl Writer {
    /// Takes on an agent that the body names.
    pub(crate) fn acting_as(self, agent: Option<&str>) -> Result<Self> {
        Ok(Self { caller: self.caller.acting_as(agent)?, ..self })
    }

    /// For what would mislead if it passed for done on a user who is not there.
    pub(crate) async fn existing(&self) -> Result<UserScope> {
        self.find().await?.ok_or_else(|| Problem::not_found(format_args!("user `{}`", self.name)))
    }

    pub(crate) async fn find(&self) -> Result<Option<UserScope>> {
        Ok(self.caller.tenant.find_user(&self.name).await?)
    }

    /// Starts a write. If it is not committed, it does not even create the user.
    pub(crate) async fn begin(&self) -> Result<Tx> {
        self.begin_with(false).await
    }

    /// Starts a write that rests on what was read from `user`, and so fails if they have been erased since.
    pub(crate) async fn begin_for(&self, user: &UserScope) -> Result<Tx> {
        let Caller { app, trace, .. } = &self.caller;
        Ok(app.ledger.join(user.begin().await?, Origin { trace: trace.clone(), bulk: false }))
    }

    /// With `bulk`, the jobs that the write causes yield to all others.
    pub(crate) async fn begin_with(&self, bulk: bool) -> Result<Tx> {
        let Caller { app, tenant, trace, .. } = &self.caller;
        Ok(app.ledger.join(tenant.begin_user(&self.name).await?, Origin { trace: trace.clone(), bulk }))
    }
}

impl FromRequestParts<App> for Writer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let (caller, name) = caller_and_user(parts, app).await?;
        caller.writer(name)
    }
}
