//! Episodes.

use std::collections::HashMap;

use nightjar_core::{ConversationId, EpisodeId, Timestamp};
use nightjar_narrative::episode::{archive_horizon, matching};
use nightjar_queue::tasks::Summarize;
use nightjar_store::{Account, EpisodeFilter, Page};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    Routes,
    jobs::{Accepted, JobAccepted, accepted},
    working_memory::find_conversation,
};
use crate::{
    access::{Reader, UserPath, Writer},
    extract::{Json, Path, Query},
    paging::{List, Paging},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_episodes, end_episode)).routes(routes!(get_episode))
}

#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum EpisodeStatus {
    Current,
    /// It arrived over 90 days ago, and is given only when asked for.
    Archived,
}

/// A run of a conversation between two silences.
#[derive(Debug, Serialize, ToSchema)]
struct Episode {
    id: EpisodeId,
    /// The conversation's name, or its id if it was given none.
    conversation: String,
    /// The agent to whom it is private.
    agent: Option<String>,
    status: EpisodeStatus,
    #[serde(flatten)]
    account: Account,
    /// How many messages it has.
    length: i32,
    duration_seconds: i64,
    #[schema(value_type = String, format = DateTime)]
    started_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    ended_at: Timestamp,
    /// The engine and version that wrote it.
    engine: String,
}

impl Episode {
    fn show(episode: nightjar_store::Episode, names: &HashMap<ConversationId, String>) -> Self {
        Self {
            id: episode.id,
            conversation: names.get(&episode.conversation_id).cloned().unwrap_or_default(),
            agent: episode.agent.filter(|agent| !agent.is_empty()),
            status: if episode.learned_at < archive_horizon() {
                EpisodeStatus::Archived
            } else {
                EpisodeStatus::Current
            },
            account: episode.account,
            length: episode.length,
            duration_seconds: (episode.ended_at - episode.started_at).num_seconds(),
            started_at: episode.started_at,
            ended_at: episode.ended_at,
            engine: episode.engine,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum WhichEpisodes {
    #[default]
    Current,
    Archived,
    All,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct EpisodeOptions {
    /// The default is `current`.
    #[param(inline)]
    status: Option<WhichEpisodes>,
    /// Only this conversation's episodes.
    conversation: Option<String>,
    /// Gives one page of those that share most keywords with this, best first.
    query: Option<String>,
}

/// List episodes
#[utoipa::path(
    get, path = "/v1/users/{user}/episodes", tag = "Episodes", params(UserPath, EpisodeOptions, Paging),
    responses((status = OK, description = "Latest first.", body = List<Episode>)),
)]
async fn list_episodes(
    reader: Reader,
    Query(options): Query<EpisodeOptions>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Episode>>> {
    let (page, status) = (paging.request()?, options.status.unwrap_or_default());
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let mut filter = EpisodeFilter {
        learned_since: (status == WhichEpisodes::Current).then(archive_horizon),
        learned_before: (status == WhichEpisodes::Archived).then(archive_horizon),
        ..EpisodeFilter::default()
    };
    if let Some(name) = &options.conversation {
        let Some(conversation) = user.conversation_named(name).await? else { return Ok(Json(List::default())) };
        filter.conversation = Some(conversation.id);
    }
    let page = match options.query.as_deref() {
        Some(query) => Page { items: matching(&user, filter, Some(query), page.limit).await?, next: None },
        None => user.episodes(filter, page).await?,
    };
    let names = user.conversation_names(page.items.iter().map(|episode| episode.conversation_id).collect()).await?;
    Ok(Json(List::of(page, |episode| Episode::show(episode, &names))))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct EpisodePath {
    id: EpisodeId,
}

/// Get an episode
#[utoipa::path(
    get, path = "/v1/users/{user}/episodes/{id}", tag = "Episodes", params(UserPath, EpisodePath),
    responses((status = OK, description = "The episode, archived or not.", body = Episode)),
)]
async fn get_episode(reader: Reader, Path(EpisodePath { id }): Path<EpisodePath>) -> Result<Json<Episode>> {
    let missing = || Problem::not_found(format_args!("episode {id}"));
    let user = reader.user.ok_or_else(missing)?;
    let episode = user.episode(id).await?.ok_or_else(missing)?;
    let names = user.conversation_names(vec![episode.conversation_id]).await?;
    Ok(Json(Episode::show(episode, &names)))
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct EpisodeRequest {
    /// The conversation's name, or its id if it was given none.
    conversation: String,
}

/// End an episode now
///
/// A conversation becomes an episode by itself once it is idle. This does it at once, for an app that knows when a chat
/// is over. If the talk goes on without a silence after all, the same episode grows.
#[utoipa::path(
    post, path = "/v1/users/{user}/episodes", tag = "Episodes", params(UserPath), request_body = EpisodeRequest,
    responses((status = ACCEPTED, description = "The job that writes it.", body = JobAccepted)),
)]
async fn end_episode(writer: Writer, Json(request): Json<EpisodeRequest>) -> Result<Accepted> {
    let (user, conversation) = find_conversation(writer.find().await?, &request.conversation).await?;
    let mut tx = writer.begin_for(&user).await?;
    let job = tx.enqueue_once(Summarize::Episodes { conversation: conversation.id, ended: true }).await?;
    tx.commit().await?;
    Ok(accepted(job))
}
