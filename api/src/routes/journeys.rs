//! A user's transcripts, and each one's way through the workers.

use axum::extract::State;
use nightjar_core::{Timestamp, TranscriptId};
use nightjar_queue::admin::Leg;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{Routes, transcripts::find_transcript};
use crate::{
    App,
    access::{Caller, Reader, UserPath},
    extract::{Json, Path, Query},
    ingest::Receipt,
    paging::{List, Paging},
    problem::Result,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_transcripts)).routes(routes!(get_journey))
}

#[derive(Debug, Serialize, ToSchema)]
struct PostedTranscript {
    id: TranscriptId,
    #[serde(flatten)]
    receipt: Receipt,
    bulk: bool,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

/// List a user's transcripts
#[utoipa::path(
    get, path = "/v1/users/{user}/transcripts", tag = "Transcripts", params(UserPath, Paging),
    responses((status = OK, description = "Newest first.", body = List<PostedTranscript>)),
)]
async fn list_transcripts(reader: Reader, Query(paging): Query<Paging>) -> Result<Json<List<PostedTranscript>>> {
    let page = paging.request()?;
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let page = user.transcripts(page).await?;
    let show = |posted: &nightjar_store::Transcript| {
        Ok(PostedTranscript {
            id: posted.id,
            receipt: Receipt::of(posted)?,
            bulk: posted.bulk,
            created_at: posted.created_at,
        })
    };
    let items = page.items.iter().map(show).collect::<Result<_>>()?;
    Ok(Json(List { items, next_cursor: page.next.map(|next| next.to_string()) }))
}

#[derive(Debug, Serialize, ToSchema)]
struct Journey {
    user: String,
    /// Empty once its jobs have been trimmed.
    items: Vec<Leg>,
}

/// Get a transcript's journey
#[utoipa::path(
    get, path = "/v1/transcripts/{id}/journey", tag = "Transcripts", params(("id" = TranscriptId, Path)),
    responses((status = OK, description = "Each stage with its wait, its duration and what it made.", body = Journey)),
)]
async fn get_journey(State(app): State<App>, caller: Caller, Path(id): Path<TranscriptId>) -> Result<Json<Journey>> {
    let (user, transcript) = find_transcript(&caller, id).await?;
    let items = app.ledger.journey(transcript.batches).await?;
    Ok(Json(Journey { user: user.user().name.clone().unwrap_or_default(), items }))
}
