//! Whether the pipeline is healthy.

use askama::Template;
use axum::response::{IntoResponse, Redirect, Response};
use chrono::{TimeDelta, Utc};
use nightjar_protocol::{Concern, Overview, QueueStatus, ThroughputQuery, Warning};

use crate::{
    dashboard::{
        chart::{Chart, charts},
        link::Link,
        page::{Frame, render},
        session::Session,
        words::{Counted, Seconds},
    },
    error::Result,
};

const SPANS: [(u8, &str); 3] = [(1, "1 hour"), (24, "24 hours"), (168, "7 days")];

#[derive(Template)]
#[template(path = "overview.html")]
struct OverviewPage {
    frame: Frame,
    queues: Vec<QueueStatus>,
    warnings: Vec<Warning>,
    charts: [Chart; 3],
    /// Each span's hours and name, and whether it is the one shown.
    spans: [(u8, &'static str, bool); 3],
}

/// A key that may not see the queues starts at the memory that it may see.
pub(super) async fn show(Session { caller, frame, query }: Session) -> Result<Response> {
    if !frame.sees_queues {
        return Ok(Redirect::to("/dashboard/memory").into_response());
    }
    let (tenant, hours) = (caller.tenant_reader()?, query.optional::<u8>("hours")?.unwrap_or(1));
    let Overview { items: queues, warnings } = tenant.queues().await?;
    let history = tenant.throughput(ThroughputQuery { hours: Some(hours.into()) }).await?;
    let charts = charts(&history, TimeDelta::minutes(hours.into()), Utc::now());
    let spans = SPANS.map(|(span, name)| (span, name, span == hours));
    Ok(render(&OverviewPage { frame, queues, warnings, charts, spans })?.into_response())
}

impl OverviewPage {
    fn in_flight(&self) -> i64 {
        self.queues
            .iter()
            .map(|queue| queue.blocked + queue.waiting + queue.running + queue.retrying + queue.snoozed)
            .sum()
    }

    fn is_new(&self) -> bool {
        self.in_flight() == 0 && self.charts.iter().all(|chart| chart.bars.is_empty())
    }

    /// The colour of a stage, or with `None` of the whole pipeline.
    fn tone(&self, queue: Option<&QueueStatus>) -> &'static str {
        let gravest = self.warnings.iter().find(|warning| queue.is_none_or(|queue| warning.queue == Some(queue.name)));
        gravest.map_or("good", |warning| self.tone_of(warning))
    }

    fn tone_of(&self, warning: &Warning) -> &'static str {
        if warning.concern <= Concern::DeadJobs { "bad" } else { "warn" }
    }

    /// The page on which to look into a warning.
    fn lead(&self, warning: &Warning) -> Link {
        let status = match warning.concern {
            Concern::DeadJobs => "dead",
            Concern::Failing => "retrying",
            Concern::LongSnooze => "snoozed",
            Concern::LongWait | Concern::Paused | Concern::Restored => "waiting",
            Concern::IndexRefused
            | Concern::RedisDown
            | Concern::NoWorker
            | Concern::IndexBehind
            | Concern::Schedule => {
                return Link::new("/dashboard/workers");
            }
        };
        Link::new("/dashboard/jobs").with("status", status).with("queue", warning.queue.map_or("", Into::into))
    }

    /// A stage's figures: what each is called, the status that lists its jobs, and its count.
    fn figures(&self, queue: &QueueStatus) -> [(&'static str, &'static str, i64); 6] {
        [
            ("Running", "running", queue.running),
            ("Waiting", "waiting", queue.waiting),
            ("Behind others", "blocked", queue.blocked),
            ("Retrying", "retrying", queue.retrying),
            ("Snoozed", "snoozed", queue.snoozed),
            ("Dead", "dead", queue.dead),
        ]
    }
}
