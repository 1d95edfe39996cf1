//! The list of jobs, and one job. Neither shows any chat text.

use askama::Template;
use chrono::{SecondsFormat, TimeDelta, Utc};
use nightjar_core::{JobId, TranscriptId};
use nightjar_protocol::{Action, Attempt, Cause, Job, JobDetails, JobFilter, JobState, List, Queue, Wait};
use strum::VariantArray;

use super::explorer::paging;
use crate::{
    dashboard::{
        form::Fields,
        link::Link,
        page::{Frame, Page, render},
        session::Session,
        words::{Counted, Moment},
    },
    extract::Id,
};

const WITHIN: [(&str, &str); 4] =
    [("15", "Last 15 minutes"), ("60", "Last hour"), ("1440", "Last 24 hours"), ("10080", "Last 7 days")];
/// The fields of the filter's form. One that is empty matches every job, and `within` is in minutes.
const FILTER_FIELDS: [&str; 5] = ["queue", "status", "user", "error", "within"];

#[derive(Template)]
#[template(path = "jobs.html")]
struct JobsPage {
    frame: Frame,
    filter: Fields,
    since: String,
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

    fn is_chosen(&self, field: &str, value: &str) -> bool {
        self.filter.get(field) == value
    }

    fn is_filtered(&self) -> bool {
        FILTER_FIELDS.iter().any(|name| !self.filter.get(name).is_empty())
    }

    fn jobs_of(&self, cause: &Cause) -> Link {
        Link::new("/dashboard/jobs").with("status", "dead").with("queue", cause.queue).with("error", &cause.error)
    }

    /// Whether a button for this action would do anything to the jobs on this page.
    fn offers(&self, action: Action) -> bool {
        self.frame.is_admin() && self.jobs.iter().any(|job| action.applies_to(job))
    }
}

pub(super) async fn list(Session { caller, frame, query }: Session) -> Page {
    let since = query.optional::<u16>("within")?.map(|minutes| Utc::now() - TimeDelta::minutes(minutes.into()));
    let (tenant, filter) = (caller.tenant_reader()?, JobFilter { since, ..query.job_filter()? });
    let List { items: jobs, next_cursor } = tenant.jobs(&filter, &paging(&query)).await?;
    let mut causes = Vec::new();
    if matches!(filter.status, None | Some(JobState::Dead)) && filter.user.is_none() {
        causes = tenant.causes().await?;
        causes.retain(|cause| filter.queue.is_none_or(|queue| queue == cause.queue));
    }
    let same = FILTER_FIELDS.iter().fold(Link::new("/dashboard/jobs"), |link, name| link.with(name, query.get(name)));
    let since = since.map(|since| since.to_rfc3339_opts(SecondsFormat::Secs, true)).unwrap_or_default();
    render(&JobsPage { frame, filter: query, since, jobs, causes, more: same.next(next_cursor) })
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

pub(super) async fn show(Session { caller, frame, .. }: Session, Id(id): Id<JobId>) -> Page {
    let JobDetails { job, history, transcript } = caller.job(id, Wait::default()).await?;
    render(&JobPage { frame, job, history, transcript })
}
