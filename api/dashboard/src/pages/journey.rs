//! One transcript's way through the workers.

use std::collections::BTreeMap;

use askama::Template;
use axum::extract::Path;
use chrono::Utc;
use nightjar_core::Timestamp;
use nightjar_queue::{Queue, admin::Leg};
use serde::Deserialize;

use crate::{
    link::{Link, encoded},
    page::{Frame, Page, render},
    session::Session,
    words::{Counted, Moment, Seconds},
};

#[derive(Deserialize)]
pub(super) struct Posted {
    pub id: String,
    pub format: String,
    pub messages: Counts,
    pub created_at: Timestamp,
}

#[derive(Deserialize)]
pub(super) struct Counts {
    pub accepted: i64,
    pub duplicate: i64,
    pub skipped: i64,
}

#[derive(Deserialize)]
struct Transcript {
    #[serde(flatten)]
    posted: Posted,
    status: String,
    total: i64,
    processed: i64,
    warnings: Vec<String>,
    not_extracted: BTreeMap<String, i64>,
    trace_id: String,
}

#[derive(Deserialize)]
struct Journey {
    user: String,
    items: Vec<Leg>,
}

#[derive(Template)]
#[template(path = "journey.html")]
struct JourneyPage {
    frame: Frame,
    transcript: Transcript,
    user: String,
    legs: Vec<Leg>,
    now: Timestamp,
}

pub(super) async fn show(Session { api, frame }: Session, Path(id): Path<String>) -> Page {
    let route = format!("/v1/transcripts/{}", encoded(&id));
    let Journey { user, items: legs } = api.get(format!("{route}/journey")).await?;
    render(&JourneyPage { frame, transcript: api.get(route).await?, user, legs, now: Utc::now() })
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
            Queue::Webhook => "delivery",
        })
    }
}
