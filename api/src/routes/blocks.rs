//! Core blocks, of a user or of an agent.

use axum::http::StatusCode;
use nightjar_core::Block;
use nightjar_profile::blocks::{BlockChange, BlockEdit, BlockError, BlockFields};
use nightjar_store::BlockTx;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{Caller, Editor, Reader, UserPath, Writer},
    extract::{Json, Path, Query, check_name},
    layers::blocks::change,
    paging::{FewPaging, List},
    problem::Result,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_user_blocks))
        .routes(routes!(get_user_block, put_user_block, edit_user_block, delete_user_block))
        .routes(routes!(list_agent_blocks))
        .routes(routes!(get_agent_block, put_agent_block, edit_agent_block, delete_agent_block))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct Labelled {
    /// Up to 64 ASCII letters, digits, `_` and `-`.
    label: String,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct AgentPath {
    /// Your own name for the agent.
    agent: String,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Expected {
    /// Refuse unless the block is at this version.
    version: Option<i64>,
}

async fn agent_blocks(caller: Caller, AgentPath { agent }: AgentPath) -> Result<Vec<Block>> {
    Ok(caller.acting_as(Some(&agent))?.tenant.agent_blocks(&agent).await?)
}

async fn user_tx(writer: Writer) -> Result<BlockTx> {
    Ok(writer.caller.tenant.begin_user_blocks(&writer.name).await?)
}

/// An agent's blocks reach every user's context, so a key that is limited to one user may only read them.
async fn agent_tx(Editor(caller): Editor, AgentPath { agent }: AgentPath) -> Result<BlockTx> {
    check_name("agent", &agent)?;
    Ok(caller.tenant.begin_agent_blocks(&agent).await?)
}

fn pick(blocks: Vec<Block>, label: String) -> Result<Json<Block>> {
    Ok(Json(blocks.into_iter().find(|block| block.label == label).ok_or(BlockError::Missing(label))?))
}

/// List a user's blocks
///
/// They are in every context for this user. One that an agent created is private to it.
#[utoipa::path(
    get, path = "/v1/users/{user}/blocks", tag = "Layers", params(UserPath, FewPaging),
    responses((status = OK, description = "By label.", body = List<Block>)),
)]
async fn list_user_blocks(reader: Reader, Query(paging): Query<FewPaging>) -> Result<Json<List<Block>>> {
    let Some(user) = reader.user else { return paging.cut(Vec::new()).map(Json) };
    paging.cut(user.blocks().await?).map(Json)
}

/// Get a user's block
#[utoipa::path(
    get, path = "/v1/users/{user}/blocks/{label}", tag = "Layers", params(UserPath, Labelled),
    responses((status = OK, description = "The block.", body = Block)),
)]
async fn get_user_block(reader: Reader, Path(Labelled { label }): Path<Labelled>) -> Result<Json<Block>> {
    let Some(user) = reader.user else { return Err(BlockError::Missing(label).into()) };
    pick(user.named_blocks().await?, label)
}

/// Create or set a user's block
#[utoipa::path(
    put, path = "/v1/users/{user}/blocks/{label}", tag = "Layers", params(UserPath, Labelled),
    request_body = BlockFields,
    responses((status = OK, description = "The block as it now stands.", body = Block)),
)]
async fn put_user_block(
    writer: Writer,
    Path(Labelled { label }): Path<Labelled>,
    Json(fields): Json<BlockFields>,
) -> Result<Json<Option<Block>>> {
    change(user_tx(writer).await?, &label, BlockChange::Put(fields)).await.map(Json)
}

/// Replace, append or insert text in a user's block
#[utoipa::path(
    patch, path = "/v1/users/{user}/blocks/{label}", tag = "Layers", params(UserPath, Labelled),
    request_body = BlockEdit,
    responses((status = OK, description = "The block as it now stands.", body = Block)),
)]
async fn edit_user_block(
    writer: Writer,
    Path(Labelled { label }): Path<Labelled>,
    Json(edit): Json<BlockEdit>,
) -> Result<Json<Option<Block>>> {
    change(user_tx(writer).await?, &label, BlockChange::Edit(edit)).await.map(Json)
}

/// Delete a user's block
#[utoipa::path(
    delete, path = "/v1/users/{user}/blocks/{label}", tag = "Layers", params(UserPath, Labelled, Expected),
    responses((status = NO_CONTENT, description = "It is gone.")),
)]
async fn delete_user_block(
    writer: Writer,
    Path(Labelled { label }): Path<Labelled>,
    Query(Expected { version }): Query<Expected>,
) -> Result<StatusCode> {
    change(user_tx(writer).await?, &label, BlockChange::Delete { version }).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List an agent's blocks
///
/// They are in every context that names this agent, whoever the user is.
#[utoipa::path(
    get, path = "/v1/agents/{agent}/blocks", tag = "Layers", params(AgentPath, FewPaging),
    responses((status = OK, description = "By label.", body = List<Block>)),
)]
async fn list_agent_blocks(
    caller: Caller,
    Path(path): Path<AgentPath>,
    Query(paging): Query<FewPaging>,
) -> Result<Json<List<Block>>> {
    paging.cut(agent_blocks(caller, path).await?).map(Json)
}

/// Get an agent's block
#[utoipa::path(
    get, path = "/v1/agents/{agent}/blocks/{label}", tag = "Layers", params(AgentPath, Labelled),
    responses((status = OK, description = "The block.", body = Block)),
)]
async fn get_agent_block(
    caller: Caller,
    Path(path): Path<AgentPath>,
    Path(Labelled { label }): Path<Labelled>,
) -> Result<Json<Block>> {
    pick(agent_blocks(caller, path).await?, label)
}

/// Create or set an agent's block
#[utoipa::path(
    put, path = "/v1/agents/{agent}/blocks/{label}", tag = "Layers", params(AgentPath, Labelled),
    request_body = BlockFields,
    responses((status = OK, description = "The block as it now stands.", body = Block)),
)]
async fn put_agent_block(
    editor: Editor,
    Path(path): Path<AgentPath>,
    Path(Labelled { label }): Path<Labelled>,
    Json(fields): Json<BlockFields>,
) -> Result<Json<Option<Block>>> {
    change(agent_tx(editor, path).await?, &label, BlockChange::Put(fields)).await.map(Json)
}

/// Replace, append or insert text in an agent's block
#[utoipa::path(
    patch, path = "/v1/agents/{agent}/blocks/{label}", tag = "Layers", params(AgentPath, Labelled),
    request_body = BlockEdit,
    responses((status = OK, description = "The block as it now stands.", body = Block)),
)]
async fn edit_agent_block(
    editor: Editor,
    Path(path): Path<AgentPath>,
    Path(Labelled { label }): Path<Labelled>,
    Json(edit): Json<BlockEdit>,
) -> Result<Json<Option<Block>>> {
    change(agent_tx(editor, path).await?, &label, BlockChange::Edit(edit)).await.map(Json)
}

/// Delete an agent's block
#[utoipa::path(
    delete, path = "/v1/agents/{agent}/blocks/{label}", tag = "Layers", params(AgentPath, Labelled, Expected),
    responses((status = NO_CONTENT, description = "It is gone.")),
)]
async fn delete_agent_block(
    editor: Editor,
    Path(path): Path<AgentPath>,
    Path(Labelled { label }): Path<Labelled>,
    Query(Expected { version }): Query<Expected>,
) -> Result<StatusCode> {
    change(agent_tx(editor, path).await?, &label, BlockChange::Delete { version }).await?;
    Ok(StatusCode::NO_CONTENT)
}
