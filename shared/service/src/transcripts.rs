//! Posting transcripts, following them through the workers, and stopping an import.

use std::collections::BTreeMap;

use nightjar_core::{BatchId, ByteSize, TranscriptId};
use nightjar_protocol::{
    Backfill, Cancelled, Journey, KeyRole, List, MessageCounts, Paging, PostedTranscript, Receipt, Share,
    TranscriptReply, Wait,
};
use nightjar_store::{MessageState, Transcript, UserScope};

use crate::{
    access::{Caller, Reader, Writer},
    error::{Error, Result},
    ingest::{
        self,
        options::IngestOptions,
        post::{Post, Whose},
        progress,
    },
};

impl Writer {
    /// Returns once the messages and their jobs are committed, or with `wait` once they have been processed.
    pub async fn post_transcript(&self, post: Post, wait: Wait) -> Result<TranscriptReply> {
        wait.duration()?;
        let (parsed, options) = self.parse(post).await?;
        self.accept(parsed, &options, wait).await
    }

    /// Posts a file that a person has picked. It is all of a chat, so a `speaker` who says nothing in it is a mistake.
    pub async fn upload_transcript(&self, mut post: Post) -> Result<TranscriptReply> {
        (post.options.bulk, post.options.whole) = (true, true);
        let (parsed, options) = self.parse(post).await?;
        options.speaker.iter().try_for_each(|speaker| ingest::require_speaker(&parsed, speaker))?;
        self.accept(parsed, &options, Wait::default()).await
    }

    async fn parse(&self, post: Post) -> Result<(nightjar_transcript::Transcript, IngestOptions)> {
        let zone = match post.options.timezone {
            None => self.find().await?.and_then(|user| user.user().zone),
            given => given,
        };
        post.parse(&self.caller, Whose::User(zone.unwrap_or_default())).await
    }

    async fn accept(
        &self,
        parsed: nightjar_transcript::Transcript,
        options: &IngestOptions,
        wait: Wait,
    ) -> Result<TranscriptReply> {
        let (user, transcript) = ingest::accept(self, parsed, options).await?;
        self.caller.reservations.release();
        self.caller.follow(&user, &transcript, wait).await
    }

    pub async fn cancel_imports(&self) -> Result<Cancelled> {
        self.caller.require_owner()?;
        self.cancel(None).await
    }

    async fn cancel(&self, batches: Option<Vec<BatchId>>) -> Result<Cancelled> {
        let mut tx = self.begin().await?;
        let jobs = tx.cancel_import(batches).await?;
        // A commit with nothing to cancel could only create the user.
        if jobs > 0 {
            tx.commit().await?;
        }
        Ok(Cancelled { jobs })
    }
}

impl Reader {
    pub fn max_post_size(&self) -> ByteSize {
        ByteSize::of(self.caller.service.limits.max_body_bytes)
    }

    /// Newest first.
    pub async fn transcripts(&self, paging: &Paging) -> Result<List<PostedTranscript>> {
        let page = paging.request()?;
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        let page = user.transcripts(page).await?;
        let show = |posted @ &Transcript { id, bulk, created_at, .. }| {
            Ok(PostedTranscript { id, receipt: receipt(posted)?, bulk, created_at })
        };
        Ok(List::new(page.items.iter().map(show).collect::<Result<_>>()?, page.next))
    }
}

impl Caller {
    /// Checks a file of many users' chats, and then commits each user's share on its own.
    pub async fn backfill(&self, post: Post) -> Result<Backfill> {
        self.require(KeyRole::App)?;
        let (parsed, options) = post.parse(self, Whose::ManyUsers).await?;
        let nightjar_transcript::Transcript { format, conversations, skipped, warnings } = parsed;
        let options = IngestOptions { bulk: true, several: true, ..options };

        let mut by_user = BTreeMap::<_, Vec<_>>::new();
        for conversation in conversations {
            by_user.entry(conversation.user.clone().unwrap_or_default()).or_default().push(conversation);
        }
        let writers = by_user.keys().map(|user| self.writer(user)).collect::<Result<Vec<_>>>()?;

        let mut messages = MessageCounts { skipped: skipped.values().sum(), ..MessageCounts::default() };
        let (mut transcripts, mut revised) = (Vec::new(), 0);
        for (writer, (user, conversations)) in writers.into_iter().zip(by_user) {
            let share = nightjar_transcript::Transcript {
                format,
                conversations,
                skipped: BTreeMap::new(),
                warnings: Vec::new(),
            };
            let (_, record) = ingest::store(&writer, share, &options).await?;
            let own = receipt(&record)?;
            revised += own.revised;
            messages.accepted += own.messages.accepted;
            messages.duplicate += own.messages.duplicate;
            transcripts.push(Share { user, id: record.id, messages: own.messages });
        }
        Ok(Backfill { receipt: Receipt { format, messages, revised, skipped, warnings }, transcripts })
    }

    pub async fn transcript(&self, id: TranscriptId, wait: Wait) -> Result<TranscriptReply> {
        let (user, transcript) = self.stored_transcript(id).await?;
        self.follow(&user, &transcript, wait).await
    }

    pub async fn journey(&self, id: TranscriptId) -> Result<Journey> {
        let (user, transcript) = self.stored_transcript(id).await?;
        let items = self.ledger().journey(transcript.batches).await?;
        Ok(Journey { user: user.user().name.clone().unwrap_or_default(), items })
    }

    pub async fn cancel_transcript(&self, id: TranscriptId) -> Result<Cancelled> {
        let (user, transcript) = self.stored_transcript(id).await?;
        let writer = self.writer(user.user().name.as_deref().unwrap_or_default())?;
        if !transcript.bulk {
            return Err(Error::conflict("only a transcript that was posted with `bulk=true` can be cancelled"));
        }
        let seen = user.batches(transcript.batches).await?;
        writer.cancel(Some(seen.iter().map(|batch| batch.id).collect())).await
    }

    /// Deletes the messages that it added, with what rested on them, and then its record.
    pub async fn delete_transcript(&self, id: TranscriptId) -> Result<()> {
        let (user, _) = self.stored_transcript(id).await?;
        let tx = self.writer(user.user().name.as_deref().unwrap_or_default())?.begin_for(&user).await?;
        tx.unwatch(id).await?;
        nightjar_curation::retract_messages(&tx, tx.delete_transcript(id).await?, MessageState::Deleted).await?;
        Ok(tx.commit().await?)
    }

    /// `None` also if its user is beyond the grant.
    pub(crate) async fn find_transcript(&self, id: TranscriptId) -> Result<Option<(UserScope, Transcript)>> {
        Ok(self.tenant.transcript(id).await?.filter(|(user, _)| self.reaches(user.user().name.as_deref())))
    }

    pub(crate) async fn stored_transcript(&self, id: TranscriptId) -> Result<(UserScope, Transcript)> {
        self.find_transcript(id).await?.ok_or_else(|| Error::not_found(format_args!("transcript {id}")))
    }

    async fn follow(&self, user: &UserScope, transcript: &Transcript, wait: Wait) -> Result<TranscriptReply> {
        let poll = || progress::read(self.ledger(), user, transcript);
        Ok(TranscriptReply {
            id: transcript.id,
            receipt: receipt(transcript)?,
            progress: self.wait_for(wait, poll, |progress| progress.status.is_final()).await?,
            trace_id: transcript.trace_id.clone(),
            created_at: transcript.created_at,
        })
    }
}

fn receipt(transcript: &Transcript) -> Result<Receipt> {
    serde_json::from_value(transcript.receipt.clone()).map_err(Error::internal)
}
