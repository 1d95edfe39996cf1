//! Episodes.

use std::collections::HashMap;

use nightjar_core::{ConversationId, EpisodeId};
use nightjar_narrative::episode::{archive_horizon, matching};
use nightjar_protocol::{
    Episode, EpisodeQuery, EpisodeRequest, EpisodeStatus, JobAccepted, List, Paging, WhichEpisodes,
};
use nightjar_queue::tasks::Summarize;
use nightjar_store::{self as store, EpisodeFilter, Page};

use crate::{
    access::{Reader, Writer},
    error::{Error, Result},
};

impl Reader {
    /// Latest first, or with a query best first.
    pub async fn episodes(&self, options: EpisodeQuery, paging: &Paging) -> Result<List<Episode>> {
        let (page, status) = (paging.request()?, options.status.unwrap_or_default());
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        let mut filter = EpisodeFilter {
            learned_since: (status == WhichEpisodes::Current).then(archive_horizon),
            learned_before: (status == WhichEpisodes::Archived).then(archive_horizon),
            ..EpisodeFilter::default()
        };
        if let Some(name) = &options.conversation {
            let Some(conversation) = user.conversation_named(name).await? else { return Ok(List::default()) };
            filter.conversation = Some(conversation.id);
        }
        let page = match options.query.as_deref() {
            Some(query) => Page { items: matching(&user, filter, Some(query), page.limit).await?, next: None },
            None => user.episodes(filter, page).await?,
        };
        let names = user.conversation_names(page.items.iter().map(|episode| episode.conversation_id).collect()).await?;
        Ok(List::of(page, |episode| show(episode, &names)))
    }

    pub async fn episode(&self, id: EpisodeId) -> Result<Episode> {
        let missing = || Error::not_found(format_args!("episode {id}"));
        let user = self.find().await?.ok_or_else(missing)?;
        let episode = user.episode(id).await?.ok_or_else(missing)?;
        let names = user.conversation_names(vec![episode.conversation_id]).await?;
        Ok(show(episode, &names))
    }
}

impl Writer {
    pub async fn end_episode(&self, request: EpisodeRequest) -> Result<JobAccepted> {
        let (user, conversation) = self.with_conversation(&request.conversation).await?;
        let mut tx = self.begin_for(&user).await?;
        let job = tx.enqueue_once(Summarize::Episodes { conversation: conversation.id, ended: true }).await?;
        tx.commit().await?;
        Ok(JobAccepted { job })
    }
}

fn show(episode: store::Episode, names: &HashMap<ConversationId, String>) -> Episode {
    let store::Episode { id, agent, account, length, started_at, ended_at, learned_at, engine, .. } = episode;
    let conversation = names.get(&episode.conversation_id).cloned().unwrap_or_default();
    let status = if learned_at < archive_horizon() { EpisodeStatus::Archived } else { EpisodeStatus::Current };
    let (agent, duration_seconds) = (agent.filter(|agent| !agent.is_empty()), (ended_at - started_at).num_seconds());
    Episode { id, conversation, agent, status, account, length, duration_seconds, started_at, ended_at, engine }
}
