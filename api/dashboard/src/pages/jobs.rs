//! The list of jobs, and one job. Neither shows any chat text.

use askama::Template;
use axum::extract::Path;
use chrono::{SecondsFormat, TimeDelta, Utc};
use nightjar_core::TranscriptId;
use nightjar_queue::{
    Job, JobState, Queue,
    admin::{Action, Attempt, Cause},
};
use serde::Deserialize;
use strum::VariantArray;

use crate::{
    api::List,
    link::{Link, encoded},
    page::{Frame, Page, Query, render},
    session::Session,
    words::{Counted, Moment},
};

const WITHIN: [(&str, &str); 4] =
    [("15", "Last 15 minutes"), ("60", "Last hour"), ("1440", "Last 24 hours"), ("10080", "Last 7 days")];

/// As the filter's form sends them: a field that is empty matches every job.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Filter {
    queue: String,
    status: String,
    user: String,
    error: String,
    /// In minutes.
    within: String,
    cursor: String,
}

impl Filter {
    fn since(&self) -> String {
        let since = self.within.parse::<u16>().map(|minutes| Utc::now() - TimeDelta::minutes(minutes.into()));
        since.map(|since| since.to_rfc3339_opts(SecondsFormat::Secs, true)).unwrap_or_default()
    }

    fn link(&self, path: &str) -> Link {
        Link::new(path)
            .with("queue", &self.queue)
            .with("status", &self.status)
            .with("user", &self.user)
            .with("error", &self.error)
    }

    fn is_empty(&self) -> bool {
        [&self.queue, &self.status, &self.user, &self.error, &self.within].iter().all(|field| field.is_empty())
    }
}

#[derive(Template)]
#[template(path = "jobs.html")]
struct JobsPage {
    frame: Frame,
    filter: Filter,
    jobs: Vec<Job>,
    causes: Vec<Cause>,
    more: Option<Link>,
}

impl JobsPage {
    fn queues(&self) -> Vec<&'static str> {
        Queue::VARIANTS.iter().map(Into::into).collect()
    }

    fn statuses(&self) -> Vec<&'static str> {
        JobState::VARIANTS.iter().map(Into::into).collect()
    }

    fn jobs_of(&self, cause: &Cause) -> Link {
        Link::new("/dashboard/jobs").with("status", "dead").with("queue", cause.queue).with("error", &cause.error)
    }

    /// Whether a button for this action would do anything to the jobs on this page.
    fn offers(&self, action: Action) -> bool {
        self.frame.is_admin() && self.jobs.iter().any(|job| action.applies_to(job))
    }
}

pub(super) async fn list(Session { api, frame }: Session, Query(filter): Query<Filter>) -> Page {
    let List { items: jobs, next_cursor } =
        api.get(filter.link("/v1/jobs").with("since", filter.since()).with("cursor", &filter.cursor)).await?;
    let mut causes: Vec<Cause> = Vec::new();
    if matches!(filter.status.as_str(), "" | "dead") && filter.user.is_empty() {
        causes = api.items("/v1/jobs/causes").await?;
        causes.retain(|cause| filter.queue.is_empty() || filter.queue == cause.queue.to_string());
    }
    let more =
        next_cursor.map(|cursor| filter.link("/dashboard/jobs").with("within", &filter.within).with("cursor", cursor));
    render(&JobsPage { frame, filter, jobs, causes, more })
}

#[derive(Deserialize)]
struct Details {
    #[serde(flatten)]
    job: Job,
    history: Vec<Attempt>,
    transcript: Option<TranscriptId>,
}

#[derive(Template)]
#[template(path = "job.html")]
struct JobPage {
    frame: Frame,
    job: Job,
    history: Vec<Attempt>,
    transcript: Option<TranscriptId>,
}

impl JobPage {
    fn offers(&self, action: Action) -> bool {
        self.frame.is_admin() && action.applies_to(&self.job)
    }
}

pub(super) async fn show(Session { api, frame }: Session, Path(id): Path<String>) -> Page {
    let Details { job, history, transcript } = api.get(format!("/v1/jobs/{}", encoded(&id))).await?;
    render(&JobPage { frame, job, history, transcript })
}
