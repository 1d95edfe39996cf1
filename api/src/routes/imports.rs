//! Backfill: one file for many users, and stopping an import.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use nightjar_core::{BatchId, TranscriptId};
use nightjar_store::KeyRole;
use nightjar_transcript::{Columns, Transcript};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{
    Routes,
    transcripts::{Post, PostOptions, find_transcript},
};
use crate::{
    access::{Caller, UserPath, Writer},
    admission::{self, Backlog},
    extract::{Json, Path},
    ingest::{self, Intake, MessageCounts, Receipt},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(post_for_many_users))
        .routes(routes!(cancel_transcript))
        .routes(routes!(cancel_imports))
}

#[derive(Debug, Serialize, ToSchema)]
struct Backfill {
    #[serde(flatten)]
    receipt: Receipt,
    /// One for each user, in the order of their ids.
    transcripts: Vec<Share>,
}

#[derive(Debug, Serialize, ToSchema)]
struct Share {
    user: String,
    /// Follow it at `/v1/transcripts/{id}`.
    id: TranscriptId,
    messages: MessageCounts,
}

/// Post the chats of many users
///
/// A column or key such as `user_id` says whose each row or conversation is. This is always a bulk import, and times
/// with no offset are in `timezone`, else UTC. The whole file is checked first, and then each user's share is committed
/// on its own, so after a failure the file can be posted again.
#[utoipa::path(
    post, path = "/v1/transcripts", tag = "Transcripts",
    params(
        PostOptions, Columns,
        ("Idempotency-Key" = Option<String>, Header, description = "Makes it safe to send this request again."),
    ),
    request_body(content = String, content_type = "application/octet-stream", example = "user_id,role,text\nmaya,user,I keep bees."),
    responses((status = ACCEPTED, description = "Every user's messages and jobs are committed.", body = Backfill)),
)]
async fn post_for_many_users(caller: Caller, mut post: Post) -> Result<(StatusCode, Json<Backfill>)> {
    caller.require(KeyRole::App)?;
    admission::admit(&caller, Backlog::Bulk).await?;
    post.options.by_user = true;
    let (Transcript { format, conversations, skipped, warnings }, intake) = post.parse(&caller).await?;
    let intake = Intake { bulk: true, several: true, ..intake };

    let mut by_user = BTreeMap::<_, Vec<_>>::new();
    for conversation in conversations {
        by_user.entry(conversation.user.clone().unwrap_or_default()).or_default().push(conversation);
    }
    let writers = by_user.keys().map(|user| caller.clone().writer(user.clone())).collect::<Result<Vec<_>>>()?;

    let mut messages = MessageCounts { skipped: skipped.values().sum(), ..MessageCounts::default() };
    let (mut transcripts, mut revised) = (Vec::new(), 0);
    for (writer, conversations) in writers.into_iter().zip(by_user.into_values()) {
        let share = Transcript { format, conversations, skipped: BTreeMap::new(), warnings: Vec::new() };
        let (_, record) = ingest::store(&writer, share, &intake).await?;
        let Receipt { messages: counts, revised: own, .. } = Receipt::of(&record)?;
        revised += own;
        messages.accepted += counts.accepted;
        messages.duplicate += counts.duplicate;
        transcripts.push(Share { user: writer.name, id: record.id, messages: counts });
    }
    Ok((
        StatusCode::ACCEPTED,
        Json(Backfill { receipt: Receipt { format, messages, revised, skipped, warnings }, transcripts }),
    ))
}

#[derive(Debug, Serialize, ToSchema)]
struct Cancelled {
    /// How many jobs were stopped.
    jobs: usize,
}

/// Cancel an import
///
/// Its messages stay stored, and so do the memories that were already made. Its status becomes `failed`. Posting the
/// transcript again resumes it.
#[utoipa::path(
    post, path = "/v1/transcripts/{id}/cancel", tag = "Transcripts", params(("id" = TranscriptId, Path)),
    responses((status = OK, description = "No more work is done on it.", body = Cancelled)),
)]
async fn cancel_transcript(caller: Caller, Path(id): Path<TranscriptId>) -> Result<Json<Cancelled>> {
    let (user, transcript) = find_transcript(&caller, id).await?;
    let writer = caller.writer(user.user().name.clone().unwrap_or_default())?;
    if !transcript.bulk {
        return Err(Problem::conflict("only a transcript that was posted with `bulk=true` can be cancelled"));
    }
    let seen = user.batches(transcript.batches).await?;
    cancel(&writer, Some(seen.iter().map(|batch| batch.id).collect())).await
}

/// Cancel all of a user's imports
#[utoipa::path(
    post, path = "/v1/users/{user}/imports/cancel", tag = "Transcripts", params(UserPath),
    responses((status = OK, description = "No more work is done on them. Live chat goes on.", body = Cancelled)),
)]
async fn cancel_imports(writer: Writer) -> Result<Json<Cancelled>> {
    writer.caller.require_owner()?;
    cancel(&writer, None).await
}

async fn cancel(writer: &Writer, batches: Option<Vec<BatchId>>) -> Result<Json<Cancelled>> {
    let mut tx = writer.begin().await?;
    let jobs = tx.cancel_import(batches).await?;
    // With nothing to cancel, not even the user is created.
    if jobs > 0 {
        tx.commit().await?;
    }
    Ok(Json(Cancelled { jobs }))
}
