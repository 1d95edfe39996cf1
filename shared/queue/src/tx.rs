//! A write to one user, together with the jobs that it causes.

use std::{
    collections::BTreeSet,
    ops::{Deref, DerefMut},
};

use nightjar_core::{BatchId, JobId, TranscriptId, UserId};
use nightjar_retraction::withdraw_copies;
use nightjar_store::{Db, Result, UserTx, sql};
use serde::Serialize;
use serde_json::{Value, json};
use tracing::warn;

use crate::{
    JobState, Lane, Origin, Queue, Task,
    delivery::{Delivery, Due},
    leased::LeasedJob,
};

/// A [`UserTx`] that can also enqueue. Either the write and its jobs are stored, or neither is.
#[derive(Debug)]
pub struct Tx {
    write: UserTx,
    delivery: Delivery,
    origin: Origin,
    jobs: Vec<NewJob>,
    /// Lanes that may have a job to let through.
    pub(crate) lanes: BTreeSet<Lane>,
    pub(crate) touched: Touched,
}

#[derive(Debug, Serialize)]
struct NewJob {
    id: JobId,
    user_id: Option<UserId>,
    batch_id: Option<BatchId>,
    queue: Queue,
    task: Value,
    state: JobState,
    lane: Option<Lane>,
    unique_key: Option<String>,
}

impl Tx {
    pub(crate) fn new(write: UserTx, delivery: Delivery, origin: Origin) -> Self {
        Self { write, delivery, origin, jobs: Vec::new(), lanes: BTreeSet::new(), touched: Touched::default() }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn enqueue(&mut self, task: impl Task) -> JobId {
        let job = self.new_job(&task);
        self.add(job)
    }

    /// Enqueues a job that outlives the user.
    pub fn enqueue_for_tenant(&mut self, task: impl Task) -> JobId {
        let job = self.new_job(&task);
        self.add(NewJob { user_id: None, lane: None, state: JobState::Waiting, ..job })
    }

    /// Enqueues a task, unless the same one has yet to start. Gives the job that will do it.
    pub async fn enqueue_once(&mut self, task: impl Task) -> Result<JobId> {
        let job = self.new_job(&task);
        let (user, bulk, key) = (self.write.id(), self.origin.bulk, format!("{} {}", job.queue, job.task));
        if let Some(same) = self.jobs.iter().find(|other| other.unique_key.as_ref() == Some(&key)) {
            return Ok(same.id);
        }
        // The update also locks the row, so that no worker starts the job before this write is visible to it.
        let hurry =
            sql!("UPDATE jobs SET bulk = bulk AND {bulk} WHERE user_id = {user} AND unique_key = {key} RETURNING id");
        match self.value(hurry).await? {
            Some(id) => Ok(id),
            None => Ok(self.add(NewJob { unique_key: Some(key), ..job })),
        }
    }

    /// Groups then lose their copies of the memories that the write has deleted or superseded.
    pub async fn commit(mut self) -> Result<()> {
        let mut due = self.insert_jobs().await?;
        self.announce_endings().await?;
        if self.lanes.iter().any(|lane| matches!(lane, Lane::Turns(_))) {
            self.end_abandoned_turns().await?;
        }
        due.extend(self.insert_jobs().await?);
        due.extend(self.advance_lanes().await?);
        let (tenant, outdated) = (self.write.whole_tenant(), self.write.outdated_copies().await?);
        nightjar_failpoint::reach("written");
        self.write.commit().await?;
        nightjar_failpoint::reach("committed");
        self.delivery.send_soon(due);
        // Two users cannot be written together. This write stands either way, and a schedule makes up for a failure.
        if let Err(error) = withdraw_copies(&tenant, outdated).await {
            warn!(%error, "the copies of shared memories are left to their schedule");
        }
        Ok(())
    }

    /// Has the commit let a job through in any lane that has stopped.
    pub async fn advance_every_lane(&mut self) -> Result<()> {
        let blocked = sql!("SELECT DISTINCT lane FROM jobs WHERE user_id = $user AND state = 'blocked'");
        let blocked = self.values::<Lane>(blocked).await?;
        self.lanes.extend(blocked);
        Ok(())
    }

    /// Notes that this job has ended, and so has left its lane. A follow-up in the same lane takes its place.
    pub(crate) fn leave_lane(&mut self, job: &LeasedJob) {
        self.touched.batches.extend(job.batch_id);
        let Some(lane) = job.lane else { return };
        match self.jobs.iter_mut().find(|job| job.lane == Some(lane)) {
            Some(follow_up) => {
                follow_up.state = JobState::Waiting;
                self.lanes.remove(&lane);
            }
            None => {
                self.lanes.insert(lane);
            }
        }
    }

    fn new_job<T: Task>(&self, task: &T) -> NewJob {
        let lane = task.lane();
        NewJob {
            id: JobId::generate(),
            user_id: Some(self.write.id()),
            batch_id: task.batch(),
            queue: T::QUEUE,
            task: json!(task),
            state: if lane.is_some() { JobState::Blocked } else { JobState::Waiting },
            lane,
            unique_key: None,
        }
    }

    fn add(&mut self, job: NewJob) -> JobId {
        let id = job.id;
        self.lanes.extend(job.lane);
        self.jobs.push(job);
        id
    }

    /// Stores the jobs that have been enqueued so far, and gives those that can start at once.
    async fn insert_jobs(&mut self) -> Result<Vec<Due>> {
        if self.jobs.is_empty() {
            return Ok(Vec::new());
        }
        let (tenant, jobs) = (self.write.user().tenant_id, json!(self.jobs));
        let Origin { trace, bulk } = self.origin.clone();
        let parent = crate::span::SpanId::current().map(|span| span.to_string());
        let insert = sql!(
            "WITH job AS (
                 INSERT INTO jobs
                     (id, tenant_id, user_id, batch_id, queue, kind, task, state, lane, bulk, unique_key, trace_id,
                      parent_span)
                 SELECT id, {tenant}, user_id, batch_id, queue, task ->> 'kind', task, state, lane, {bulk}, unique_key,
                        {trace}, {parent}
                 FROM jsonb_populate_recordset(NULL::jobs, {jobs})
                 RETURNING batch_id
             )
             UPDATE batches SET open_jobs = open_jobs + opened.count
             FROM (SELECT batch_id, count(*) FROM job GROUP BY batch_id) opened WHERE id = opened.batch_id"
        );
        self.execute(insert).await?;
        let waiting = self.jobs.drain(..).filter(|job| job.state == JobState::Waiting);
        Ok(waiting.map(|job| Due { id: job.id, queue: job.queue }).collect())
    }

    /// Lets the first blocked job of each empty lane through. The user's lock keeps two writes from both doing so.
    async fn advance_lanes(&self) -> Result<Vec<Due>> {
        if self.lanes.is_empty() {
            return Ok(Vec::new());
        }
        let lanes = Vec::from_iter(self.lanes.iter().copied());
        // The subquery hides the array's length from the planner, which would otherwise plan every call afresh.
        let advance = sql!(
            "UPDATE jobs SET state = 'waiting', run_at = now()
             WHERE id = ANY(ARRAY(
                 SELECT (SELECT id FROM jobs WHERE user_id = $user AND lane = name AND state = 'blocked'
                         ORDER BY bulk, place LIMIT 1)
                 FROM unnest((SELECT {lanes}::text[])) name
                 WHERE NOT EXISTS (SELECT FROM jobs WHERE user_id = $user AND lane = name
                                   AND state IN ('waiting', 'retrying', 'snoozed', 'running'))
             ))
             RETURNING id, queue"
        );
        self.query(advance).await
    }
}

impl Deref for Tx {
    type Target = UserTx;

    fn deref(&self) -> &UserTx {
        &self.write
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut UserTx {
        &mut self.write
    }
}

/// What a write has done that may have ended a watched transcript.
#[derive(Debug, Default)]
pub(crate) struct Touched {
    pub batches: Vec<BatchId>,
    pub transcripts: Vec<TranscriptId>,
}
