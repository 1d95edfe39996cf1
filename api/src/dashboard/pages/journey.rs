//! One transcript's way through the workers.

use askama::Template;
use chrono::Utc;
use nightjar_core::{Timestamp, TranscriptId};
use nightjar_protocol::{Journey, Leg, Queue, TranscriptReply, Wait};

use crate::{
    dashboard::{
        link::Link,
        page::{Frame, Page, render},
        session::Session,
        words::{Counted, Moment, Seconds},
    },
    extract::Id,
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
