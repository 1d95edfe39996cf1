//! Writing, changing and deleting memories.

use axum::{extract::State, http::StatusCode};
use nightjar_curation::{self as curation, CurationError, MemoryPatch, NewMemory};
use utoipa_axum::routes;

use super::{
    Routes,
    memories::{Memory, MemoryPath},
};
use crate::{
    App,
    access::{UserPath, Writer},
    extract::{Json, Path, Query},
    problem::{Problem, Result},
    waiting::Wait,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(add_memory)).routes(routes!(edit_memory, delete_memory))
}

/// Add a memory or a passage
///
/// It can be read, and found by keyword, from the moment of the reply. It is then read, embedded and judged like any
/// other, and `wait` holds the reply until that is done.
#[utoipa::path(
    post, path = "/v1/users/{user}/memories", tag = "Memories", params(UserPath, Wait), request_body = NewMemory,
    responses((status = CREATED, description = "The memory.", body = Memory)),
)]
async fn add_memory(
    State(app): State<App>,
    writer: Writer,
    Query(wait): Query<Wait>,
    Json(new): Json<NewMemory>,
) -> Result<(StatusCode, Json<Memory>)> {
    wait.check()?;
    let mut tx = writer.acting_as(new.agent.as_deref())?.begin().await?;
    let memory = curation::add(&mut tx, new).await?;
    let user = tx.detached();
    tx.commit().await?;
    Ok((StatusCode::CREATED, Json(Memory::when_processed(&app, &user, memory, &wait).await?)))
}

/// Change a memory
///
/// Neither posting its chat again nor reprocessing undoes the change.
#[utoipa::path(
    patch, path = "/v1/users/{user}/memories/{id}", tag = "Memories", params(UserPath, MemoryPath, Wait),
    request_body = MemoryPatch,
    responses((status = OK, description = "The memory.", body = Memory)),
)]
async fn edit_memory(
    State(app): State<App>,
    writer: Writer,
    Path(MemoryPath { id }): Path<MemoryPath>,
    Query(wait): Query<Wait>,
    Json(patch): Json<MemoryPatch>,
) -> Result<Json<Memory>> {
    wait.check()?;
    let mut tx = writer.begin().await?;
    let memory = curation::find_own(&tx, id).await?;
    let memory = curation::edit(&mut tx, memory, patch).await?;
    let user = writer.commit_edit(tx).await?;
    Memory::when_processed(&app, &user, memory, &wait).await.map(Json)
}

/// Delete a memory
///
/// Its repeats and its copies in groups go too, and what it had superseded is current again. Neither posting its chat
/// again nor reprocessing brings it back. Its sentence, and an assistant's echo of it, are hidden from all but the list of
/// messages.
#[utoipa::path(
    delete, path = "/v1/users/{user}/memories/{id}", tag = "Memories", params(UserPath, MemoryPath),
    responses((status = NO_CONTENT, description = "No list or search shows it any more.")),
)]
async fn delete_memory(writer: Writer, Path(MemoryPath { id }): Path<MemoryPath>) -> Result<StatusCode> {
    let mut tx = writer.begin().await?;
    curation::find_own(&tx, id).await?;
    curation::delete(&mut tx, vec![id]).await?;
    writer.commit_edit(tx).await?;
    Ok(StatusCode::NO_CONTENT)
}

impl From<CurationError> for Problem {
    fn from(error: CurationError) -> Self {
        match error {
            CurationError::Invalid { .. } => Self::invalid(error),
            CurationError::Missing(_) | CurationError::Unknown(_) => Self::new(StatusCode::NOT_FOUND, error),
            CurationError::NotOwn(_) => Self::forbidden(error),
            CurationError::Unfit { .. } => Self::conflict(error),
            CurationError::Store(error) => error.into(),
        }
    }
}
