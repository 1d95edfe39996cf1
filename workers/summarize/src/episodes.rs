//! The job that turns a conversation's finished runs into episodes, and rewrites stale ones.

use nightjar_core::{ConversationId, clock};
use nightjar_narrative::{
    Segment,
    episode::{self, MAX_MESSAGES},
};
use nightjar_queue::{Done, JobError, Lease, progress::is_being_read, tasks::Summarize};
use nightjar_store::{Message, NewEpisode, StoreError, UserScope};

use crate::{LOCAL_ENGINE, Summarizer, llm, still_being_read};

/// Enough for the last episode, which may have grown, a whole new one, and a sight of what follows.
const PAGE: i32 = 2 * MAX_MESSAGES as i32 + 1;
/// A job writes this many, and leaves the rest to the next.
const EPISODES_PER_JOB: usize = 10;

/// The messages of each episode to write, and whether more wait.
struct Runs {
    runs: Vec<Vec<Message>>,
    more: bool,
}

impl Summarizer {
    /// With `ended`, the last run counts as finished however recent it is.
    pub(crate) async fn write_episodes(
        &self,
        conversation: ConversationId,
        ended: bool,
        job: &Lease,
    ) -> Result<Done, JobError> {
        let user = job.user()?;
        let length = user.conversation(conversation).await?.ok_or(StoreError::Missing("conversation"))?.length;
        if is_being_read(user, conversation, length).await? {
            return Err(still_being_read());
        }
        let Runs { runs, more } = match stale_runs(user, conversation).await? {
            Some(stale) => stale,
            None => self.new_runs(user, conversation, length, ended).await?,
        };
        let (mut episodes, mut read) = (Vec::new(), Vec::new());
        for run in runs {
            let segment = Segment::load_to_keep(user, run.clone()).await?;
            episodes.extend(self.episode(&run, &segment, job).await?);
            read.extend(segment.record_ids());
        }

        let (mut tx, made) = (job.begin_unless_changed(read).await?, episodes.len());
        tx.save_episodes(conversation, episodes).await?;
        if more {
            tx.enqueue_once(Summarize::Episodes { conversation, ended }).await?;
        }
        job.finish(tx, made).await
    }

    /// It starts again from the last episode, as messages that came late may belong to that one.
    async fn new_runs(
        &self,
        user: &UserScope,
        conversation: ConversationId,
        length: i32,
        ended: bool,
    ) -> Result<Runs, JobError> {
        let last = user.last_episode(conversation).await?.unwrap_or_default();
        let page = last.start..length.min(last.start + PAGE);
        let is_whole = page.end == length;
        let messages = user.openings_at(conversation, page).await?;

        // An edit may have moved a message's time, but it never moves the bounds of an episode that has been written.
        let told = messages.partition_point(|message| message.position < last.end);
        let seam = told.saturating_sub(1);
        let grown = episode::cut(&messages[seam..], self.idle).next().map_or(0, <[_]>::len) + seam;
        let (first, rest) = messages.split_at(grown.min(MAX_MESSAGES));
        let mut runs: Vec<_> = [first].into_iter().chain(episode::cut(rest, self.idle)).collect();

        let is_silent = messages.last().is_some_and(|message| message.said_at + self.idle <= clock::now());
        if !(is_whole && (ended || is_silent)) {
            runs.pop();
        }
        runs.retain(|run| run.last().is_some_and(|message| message.position >= last.end));
        let more = !is_whole || runs.len() > EPISODES_PER_JOB;
        Ok(Runs { runs: runs.into_iter().take(EPISODES_PER_JOB).map(<[_]>::to_vec).collect(), more })
    }

    /// `run` includes deleted messages, which hold the episode's bounds, and `segment` does not.
    async fn episode(&self, run: &[Message], segment: &Segment, job: &Lease) -> Result<Option<NewEpisode>, JobError> {
        let user = job.user()?;
        let (Some(first), Some(last)) = (run.first(), run.last()) else { return Ok(None) };
        let (account, engine) = match self.episode_llm.as_ref().filter(|_| !segment.people().is_empty()) {
            Some(model) => {
                (Some(llm::episode(&model.for_job(job.id()), user, segment).await?), model.engine(llm::VERSION))
            }
            None => (episode::account(segment), LOCAL_ENGINE.to_owned()),
        };
        let times = || segment.messages.iter().map(|message| message.said_at);
        Ok(Some(NewEpisode {
            first_position: first.position,
            end_position: last.position + 1,
            agent: segment.agent(),
            length: segment.messages.len(),
            day: segment.messages.first().unwrap_or(first).day,
            started_at: times().min().unwrap_or(first.said_at),
            ended_at: times().max().unwrap_or(last.said_at),
            learned_at: last.created_at,
            terms: account.as_ref().map(|account| episode::keywords(user, account)).unwrap_or_default(),
            account,
            engine,
        }))
    }
}

/// `None` if no episode is stale.
async fn stale_runs(user: &UserScope, conversation: ConversationId) -> Result<Option<Runs>, JobError> {
    let mut runs = Vec::new();
    for positions in user.stale_episodes(conversation, EPISODES_PER_JOB).await? {
        runs.push(user.openings_at(conversation, positions).await?);
    }
    Ok((!runs.is_empty()).then_some(Runs { runs, more: true }))
}
