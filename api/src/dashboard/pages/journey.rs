//! One transcript's way through the workers.

use askama::Template;
use chrono::Utc;
use nightjar_core::{Timestamp, TranscriptId};
use nightjar_protocol::{JobState, Journey, Leg, Queue, Stage, TranscriptReply, TranscriptStatus, Wait};

use super::Id;
use crate::dashboard::{
    link::Link,
    page::{Frame, Page, render},
    problem,
    session::Session,
    words::{self, Counted, Moment, Seconds},
};

#[derive(Template)]
#[template(path = "journey.html")]
struct JourneyPage {
    frame: Frame,
    transcript: TranscriptReply,
    user: String,
    legs: Vec<Leg>,
    now: Timestamp,
}

pub(super) async fn show(Session { caller, frame, .. }: Session, Id(id): Id<TranscriptId>) -> Page {
    let Journey { user, items: legs } = caller.journey(id).await?;
    let transcript = caller.transcript(id, Wait::default()).await?;
    render(&JourneyPage { frame, transcript, user, legs, now: Utc::now() })
}

impl JourneyPage {
    /// Where a leg was enqueued, started and finished, as percentages of the whole journey.
    fn marks(&self, leg: &Leg) -> (f64, f64, f64) {
        let first = self.legs.iter().map(|leg| leg.enqueued_at).min().unwrap_or(self.now);
        let last = self.legs.iter().map(|leg| leg.finished_at.unwrap_or(self.now)).max().unwrap_or(self.now);
        let mark =
            |time: Timestamp| (time - first).as_seconds_f64() / (last - first).as_seconds_f64().max(0.001) * 100.0;
        let end = leg.finished_at.unwrap_or(self.now);
        (mark(leg.enqueued_at), mark(leg.started_at.unwrap_or(end)), mark(end))
    }

    fn state(&self, leg: &Leg) -> &'static str {
        match leg.status {
            JobState::Blocked => "behind others",
            JobState::Dead => "failed",
            status => status.into(),
        }
    }

    fn offers_retry(&self) -> bool {
        let is_stuck = |leg: &Leg| matches!(leg.status, JobState::Dead | JobState::Cancelled | JobState::Retrying);
        self.frame.is_admin() && self.legs.iter().any(is_stuck)
    }

    /// The stages that have no job, each with the reason.
    fn without_jobs(&self) -> Vec<(&Stage, &'static str)> {
        let stages = self.transcript.progress.stages.iter();
        let jobless = stages.filter(|stage| self.legs.iter().all(|leg| leg.queue != stage.name));
        let is_done = self.transcript.progress.status == TranscriptStatus::Done;
        let reason = |stage: &Stage| match stage.made {
            _ if !is_done => "not reached",
            0 => "nothing to do",
            _ => "done",
        };
        jobless.map(|stage| (stage, reason(stage))).collect()
    }

    fn made(&self, leg: &Leg) -> String {
        leg.made.counted(match leg.queue {
            Queue::Extract => "memory",
            Queue::Graph => "triplet",
            Queue::Embed => "vector",
            Queue::Contradict => "decision",
            Queue::Summarize => "summary",
            Queue::Agent => "message",
            Queue::Webhook => "delivery",
        })
    }
}
