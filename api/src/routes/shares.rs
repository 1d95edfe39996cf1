//! Sharing a memory with other agents or with a group, and withdrawing that.

use axum::extract::State;
use nightjar_core::MemoryId;
use nightjar_curation::{self as curation, CurationError};
use nightjar_store::{Memory, UserScope};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{Routes, memories::MemoryPath};
use crate::{
    App,
    access::{Reader, UserPath, Writer},
    extract::{Json, Path, check_name},
    problem::Result,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_shares))
        .routes(routes!(share_with_agent, withdraw_from_agent))
        .routes(routes!(share_with_group, withdraw_from_group))
}

/// Whom a memory is shared with.
#[derive(Debug, Serialize, ToSchema)]
struct Shares {
    agents: Vec<String>,
    groups: Vec<GroupShare>,
}

#[derive(Debug, Serialize, ToSchema)]
struct GroupShare {
    group: String,
    /// The id of the group's copy.
    copy: MemoryId,
}

impl Shares {
    async fn of(app: &App, memory: Memory) -> Result<Json<Self>> {
        let copies = app.ledger.store().copies_of(memory.user_id, memory.id).await?;
        let groups = copies.into_iter().map(|copy| GroupShare { group: copy.group, copy: copy.id }).collect();
        Ok(Json(Self { agents: memory.shared_with, groups }))
    }
}

async fn own_memory(user: Option<UserScope>, id: MemoryId) -> Result<Memory> {
    Ok(curation::find_own(&user.ok_or(CurationError::Missing(id))?, id).await?)
}

/// List a memory's shares
#[utoipa::path(
    get, path = "/v1/users/{user}/memories/{id}/shares", tag = "Sharing", params(UserPath, MemoryPath),
    responses((status = OK, description = "Its shares.", body = Shares)),
)]
async fn list_shares(
    State(app): State<App>,
    Reader { user, .. }: Reader,
    Path(MemoryPath { id }): Path<MemoryPath>,
) -> Result<Json<Shares>> {
    Shares::of(&app, own_memory(user, id).await?).await
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct SharePath {
    id: MemoryId,
    /// The other agent, or the id of the user that stands for the group.
    #[param(min_length = 1, max_length = 256)]
    name: String,
}

/// Share a memory with an agent
///
/// That agent can then read it, with its quotes, and cannot change it.
#[utoipa::path(
    put, path = "/v1/users/{user}/memories/{id}/shares/agents/{name}", tag = "Sharing",
    params(UserPath, SharePath),
    responses((status = OK, description = "The memory's shares.", body = Shares)),
)]
async fn share_with_agent(writer: Writer, Path(path): Path<SharePath>) -> Result<Json<Shares>> {
    set_shared(&writer, path, true).await
}

/// Withdraw a memory from an agent
#[utoipa::path(
    delete, path = "/v1/users/{user}/memories/{id}/shares/agents/{name}", tag = "Sharing",
    params(UserPath, SharePath),
    responses((status = OK, description = "The memory's remaining shares.", body = Shares)),
)]
async fn withdraw_from_agent(writer: Writer, Path(path): Path<SharePath>) -> Result<Json<Shares>> {
    set_shared(&writer, path, false).await
}

async fn set_shared(writer: &Writer, SharePath { id, name }: SharePath, shared: bool) -> Result<Json<Shares>> {
    check_name("agent", &name)?;
    let tx = writer.begin().await?;
    let memory = curation::set_shared(&tx, curation::find_own(&tx, id).await?, &name, shared).await?;
    tx.commit().await?;
    Shares::of(&writer.caller.app, memory).await
}

/// Share a memory with a group
///
/// A group is an ordinary user, which gets a copy and is searched like any other. The key must reach both. The copy
/// follows the memory's text and expiry, and goes when the memory is deleted or superseded or its user is erased.
#[utoipa::path(
    put, path = "/v1/users/{user}/memories/{id}/shares/groups/{name}", tag = "Sharing",
    params(UserPath, SharePath),
    responses((status = OK, description = "The memory's shares.", body = Shares)),
)]
async fn share_with_group(writer: Writer, Path(SharePath { id, name }): Path<SharePath>) -> Result<Json<Shares>> {
    check_name("group", &name)?;
    let group = writer.caller.clone().writer(name)?;
    // A rebuild could replace the memory, and with that end the share.
    let own = writer.begin().await?;
    let memory = curation::find_own(&own, id).await?;
    own.take_over(vec![id]).await?;
    own.commit().await?;

    let mut tx = group.begin().await?;
    curation::share_with_group(&mut tx, memory.user_id, id).await?;
    tx.commit().await?;
    Shares::of(&writer.caller.app, memory).await
}

/// Withdraw a memory from a group
///
/// It deletes the group's copy. A key that is limited to the memory's user may do this.
#[utoipa::path(
    delete, path = "/v1/users/{user}/memories/{id}/shares/groups/{name}", tag = "Sharing",
    params(UserPath, SharePath),
    responses((status = OK, description = "The memory's remaining shares.", body = Shares)),
)]
async fn withdraw_from_group(
    State(app): State<App>,
    writer: Writer,
    Path(SharePath { id, name }): Path<SharePath>,
) -> Result<Json<Shares>> {
    let memory = own_memory(writer.find().await?, id).await?;
    let mut copies = app.ledger.store().copies_of(memory.user_id, id).await?;
    copies.retain(|copy| copy.group == name);
    writer.caller.tenant.withdraw_copies(copies).await?;
    Shares::of(&app, memory).await
}
