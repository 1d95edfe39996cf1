//! The status of a call that goes on after its reply. An event is a transcript, or the job of an erasure.

use std::collections::BTreeMap;

use nightjar_core::{JobId, MemoryId, Status, Timestamp, TranscriptId, clock};
use nightjar_protocol::{JobState, TranscriptStatus, Wait};
use nightjar_store::{Condition, Transcript, UserScope};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    access::Caller,
    error::{Error, Result},
    ingest::progress,
};

/// How long `async_mode: false` holds a reply. The Python client gives up after 300 seconds.
const LONGEST_WAIT: Wait = Wait::seconds(240.0);
const MAX_RESULTS: u64 = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = Mem0EventId)]
pub struct EventId(pub Uuid);

impl EventId {
    /// Of every call that is done by the time of its reply.
    pub(super) const DONE: Self = Self(Uuid::nil());
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "UPPERCASE")]
#[schema(as = Mem0EventStatus)]
pub(super) enum EventStatus {
    Pending,
    Running,
    Succeeded,
    Failed,
}

#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "UPPERCASE")]
#[schema(as = Mem0Action)]
pub(super) enum Action {
    Add,
    Update,
    Delete,
}

/// A memory that a call made.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Mem0Change)]
pub struct Change {
    id: MemoryId,
    event: Action,
    memory: String,
    #[schema(inline)]
    data: Text,
}

#[derive(Debug, Serialize, ToSchema)]
struct Text {
    memory: String,
}

impl Change {
    pub(super) fn added(nightjar_store::Memory { id, content, .. }: nightjar_store::Memory) -> Self {
        Self { id, event: Action::Add, memory: content.clone(), data: Text { memory: content } }
    }
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Mem0Event)]
pub struct Event {
    id: EventId,
    event_type: Option<Action>,
    status: EventStatus,
    /// Once an `add` has succeeded, its memories. One that only repeated another is left out.
    results: Vec<Change>,
    /// How many messages gave no memories because the engine cannot read their language, by language.
    not_extracted: BTreeMap<String, u64>,
    error: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

impl Caller {
    pub async fn mem0_event(&self, id: EventId) -> Result<Event> {
        let status = EventStatus::Succeeded;
        let done = Event {
            id,
            event_type: None,
            status,
            results: Vec::new(),
            not_extracted: BTreeMap::new(),
            error: None,
            created_at: clock::now(),
        };
        if id == EventId::DONE {
            return Ok(done);
        }
        if let Some((user, transcript)) = self.find_transcript(TranscriptId(id.0)).await? {
            return Event::of_add(self, &user, &transcript).await;
        }
        // An erasure belongs to no user any more, so any of the tenant's keys may follow it.
        let job = self.ledger().job(self.tenant.id(), JobId(id.0)).await?.filter(|job| job.kind == "erase");
        let job = job.ok_or_else(|| Error::not_found(format_args!("event {}", id.0)))?;
        let status = match job.state {
            JobState::Blocked | JobState::Waiting => EventStatus::Pending,
            JobState::Running | JobState::Retrying | JobState::Snoozed => EventStatus::Running,
            JobState::Done => EventStatus::Succeeded,
            JobState::Dead | JobState::Cancelled => EventStatus::Failed,
        };
        let error = job.error.filter(|_| status == EventStatus::Failed);
        Ok(Event { event_type: Some(Action::Delete), status, error, created_at: job.created_at, ..done })
    }
}

impl Event {
    async fn of_add(caller: &Caller, user: &UserScope, transcript: &Transcript) -> Result<Self> {
        let progress = progress::read(caller.ledger(), user, transcript).await?;
        let status = match progress.status {
            TranscriptStatus::Queued => EventStatus::Pending,
            TranscriptStatus::Processing => EventStatus::Running,
            TranscriptStatus::Done => EventStatus::Succeeded,
            TranscriptStatus::Failed => EventStatus::Failed,
        };
        let mut results = Vec::new();
        if status == EventStatus::Succeeded {
            let standing = Condition::Statuses(vec![Status::Current, Status::Superseded]);
            let own = Condition::All(vec![Condition::Batches(transcript.batches.clone()), standing]);
            let made = caller.tenant.select(own, 0, MAX_RESULTS).await?;
            results.extend(made.into_iter().rev().map(|made| Change::added(made.memory)));
        }
        let error = progress.stages.into_iter().find_map(|stage| stage.error).filter(|_| status == EventStatus::Failed);
        let (id, not_extracted) = (EventId(transcript.id.0), progress.not_extracted);
        Ok(Self {
            id,
            event_type: Some(Action::Add),
            status,
            results,
            not_extracted,
            error,
            created_at: transcript.created_at,
        })
    }
}

/// Waits for the memories of an `add`. `None` if they have not been made in time, or will not be.
pub(super) async fn made_by(caller: &Caller, user: &UserScope, transcript: &Transcript) -> Result<Option<Vec<Change>>> {
    let is_final = |event: &Event| matches!(event.status, EventStatus::Succeeded | EventStatus::Failed);
    let event = caller.wait_for(LONGEST_WAIT, || Event::of_add(caller, user, transcript), is_final).await?;
    Ok((event.status == EventStatus::Succeeded).then_some(event.results))
}
