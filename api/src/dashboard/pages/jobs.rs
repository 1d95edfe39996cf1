//! The list of jobs, and one job. Neither shows any chat text.

use std::collections::HashMap;

use askama::Template;
use chrono::{SecondsFormat, TimeDelta, Utc};
use nightjar_core::{JobId, TranscriptId};
use nightjar_protocol::{Action, Attempt, Cause, Job, JobDetails, JobFilter, JobState, List, Queue, Wait};
use strum::VariantArray;

use super::Id;
use crate::dashboard::{
    form::Fields,
    link::Link,
    page::{Frame, Page, render},
    session::Session,
    words::{Counted, Moment},
};

/// Counting more of the jobs that are done would slow the page.
const MOST_DONE: u64 = 10_000;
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
    status: Option<JobState>,
    /// By status, of the jobs that match the rest of the filter.
    counts: HashMap<JobState, i64>,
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

    fn count(&self, statuses: &[JobState]) -> i64 {
        statuses.iter().filter_map(|status| self.counts.get(status)).sum()
    }

    fn heading(&self) -> String {
        let listed = self.status.as_ref().map_or(JobState::VARIANTS, std::slice::from_ref);
        let is_cut = listed.contains(&JobState::Done) && self.count(&[JobState::Done]).unsigned_abs() >= MOST_DONE;
        let count = format!("{}{}", if is_cut { "At least " } else { "" }, self.count(listed).counted("job"));
        match self.count(&[JobState::Blocked]) {
            behind @ 1.. if self.status == Some(JobState::Waiting) => {
                format!("{count}, and {} more behind others", behind.grouped())
            }
            _ => format!("{count}, newest first"),
        }
    }

    /// How many jobs a button for all that match would reach, if there is to be one.
    fn matching(&self, action: Action) -> Option<String> {
        let count = self.count(&statuses_reached(action, self.status));
        (self.frame.is_admin() && self.is_filtered() && count > 0).then(|| count.counted("job"))
    }
}

/// The statuses of the jobs that an action on all that match a filter changes, in the order in which it takes them.
///
/// A job that is behind others waits too. Those go first, as cancelling a job lets the one behind it through.
pub(in crate::dashboard) fn statuses_reached(action: Action, chosen: Option<JobState>) -> Vec<JobState> {
    use JobState::{Blocked, Cancelled, Dead, Done, Retrying, Running, Snoozed, Waiting};
    match (action, chosen) {
        (Action::Cancel, None) => vec![Blocked, Waiting, Retrying, Snoozed, Running, Dead],
        (Action::Cancel, Some(Waiting)) => vec![Blocked, Waiting],
        (Action::Cancel, Some(Done | Cancelled)) | (Action::Retry, None | Some(Blocked | Waiting | Running | Done)) => {
            Vec::new()
        }
        (_, Some(status)) => vec![status],
    }
}

pub(super) async fn list(Session { caller, frame, query }: Session) -> Page {
    let since = query.optional::<u16>("within")?.map(|minutes| Utc::now() - TimeDelta::minutes(minutes.into()));
    let (tenant, filter) = (caller.tenant_reader()?, JobFilter { since, ..query.job_filter(&caller).await? });
    let List { items: jobs, next_cursor } = tenant.jobs(&filter, &query.paging()).await?;
    let (status, counts) = (filter.status, tenant.count_jobs(&filter, MOST_DONE).await?);
    let mut causes = Vec::new();
    if matches!(filter.status, None | Some(JobState::Dead)) && filter.user.is_none() {
        causes = tenant.causes().await?;
        causes.retain(|cause| filter.queue.is_none_or(|queue| queue == cause.queue));
    }
    let same = FILTER_FIELDS.iter().fold(Link::new("/dashboard/jobs"), |link, name| link.with(name, query.get(name)));
    let since = since.map(|since| since.to_rfc3339_opts(SecondsFormat::Secs, true)).unwrap_or_default();
    render(&JobsPage { frame, filter: query, since, status, counts, jobs, causes, more: same.next(next_cursor) })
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
