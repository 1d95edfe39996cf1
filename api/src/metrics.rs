//! Prometheus metrics. No label names a user or a tenant.
//!
//! Requests are counted by each API process. The queues' figures come from the ledger, so every API gives the same.

use std::{fmt, time::Duration};

use chrono::Utc;
use itertools::Itertools;
use nightjar_queue::admin::{DURATION_BUCKETS, QueueStatus, ScheduleStatus};
use nightjar_service::Figures;
use prometheus_client::{
    collector::Collector,
    encoding::{DescriptorEncoder, NoLabelSet, text},
    metrics::{
        MetricType,
        family::Family,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

pub(crate) const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

type Labels = [(&'static str, String); 3];

#[derive(Debug, Clone)]
pub(crate) struct Metrics {
    requests: Family<Labels, Histogram, fn() -> Histogram>,
}

impl Default for Metrics {
    fn default() -> Self {
        Self { requests: Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 2.5, 11))) }
    }
}

impl Metrics {
    pub(crate) fn count_request(&self, method: &str, route: &str, status: u16, took: Duration) {
        let labels = [("method", method.to_owned()), ("route", route.to_owned()), ("status", status.to_string())];
        self.requests.get_or_create(&labels).observe(took.as_secs_f64());
    }

    pub(crate) fn render(&self, figures: Figures) -> Result<String, fmt::Error> {
        let (mut registry, mut text) = (Registry::with_prefix("nightjar"), String::new());
        registry.register("http_request_duration_seconds", "Time taken to answer a request", self.requests.clone());
        registry.register_collector(Box::new(Collected(figures)));
        text::encode(&mut text, &registry)?;
        Ok(text)
    }
}

#[derive(Debug)]
struct Collected(Figures);

impl Collector for Collected {
    fn encode(&self, mut out: DescriptorEncoder) -> fmt::Result {
        out.encode_descriptor("cached_users", "Users who are in this process's caches.", None, MetricType::Gauge)?
            .encode_gauge(&(self.0.cached_users as i64))?;
        self.encode_depth(&mut out)?;
        self.encode_per_queue(&mut out, "queue_workers", "Workers that are alive.", |queue| queue.workers as f64)?;
        self.encode_per_queue(&mut out, "queue_oldest_wait_seconds", "Wait of the job due longest.", |queue| {
            queue.oldest_wait_seconds.unwrap_or_default()
        })?;
        self.encode_per_queue(&mut out, "queue_paused", "1 if any tenant has paused it.", |queue| queue.paused.into())?;
        self.encode_attempts(&mut out)?;
        self.encode_per_schedule(&mut out, "schedule_overdue_seconds", "Time since it should have run.", |schedule| {
            (Utc::now() - schedule.next_run_at).as_seconds_f64().max(0.0)
        })?;
        self.encode_per_schedule(&mut out, "schedule_failed", "1 if its last run failed.", |schedule| {
            schedule.last_error.is_some().into()
        })?;
        out.encode_descriptor("redis_up", "1 if Redis answers this API.", None, MetricType::Gauge)?
            .encode_gauge(&i64::from(self.0.redis_is_up))?;
        out.encode_descriptor(
            "index_lag_seconds",
            "Wait of the oldest vector not yet in LanceDB.",
            None,
            MetricType::Gauge,
        )?
        .encode_gauge(&self.0.index_lag_seconds)
    }
}

impl Collected {
    fn encode_depth(&self, out: &mut DescriptorEncoder) -> fmt::Result {
        let mut depth = out.encode_descriptor("queue_jobs", "Jobs that are not done.", None, MetricType::Gauge)?;
        for &QueueStatus { name, blocked, waiting, running, retrying, snoozed, dead, .. } in &self.0.queues {
            let states = ["blocked", "waiting", "running", "retrying", "snoozed", "dead"];
            for (state, count) in states.into_iter().zip([blocked, waiting, running, retrying, snoozed, dead]) {
                depth.encode_family(&[("queue", name.into()), ("state", state)])?.encode_gauge(&count)?;
            }
        }
        Ok(())
    }

    fn encode_per_queue(
        &self,
        out: &mut DescriptorEncoder,
        name: &str,
        help: &str,
        value: fn(&QueueStatus) -> f64,
    ) -> fmt::Result {
        let mut gauge = out.encode_descriptor(name, help, None, MetricType::Gauge)?;
        let label = |queue: &QueueStatus| [("queue", <&str>::from(queue.name))];
        self.0.queues.iter().try_for_each(|queue| gauge.encode_family(&label(queue))?.encode_gauge(&value(queue)))
    }

    fn encode_per_schedule(
        &self,
        out: &mut DescriptorEncoder,
        name: &str,
        help: &str,
        value: fn(&ScheduleStatus) -> f64,
    ) -> fmt::Result {
        let mut gauge = out.encode_descriptor(name, help, None, MetricType::Gauge)?;
        self.0.schedules.iter().try_for_each(|schedule| {
            gauge.encode_family(&[("schedule", schedule.name.as_str())])?.encode_gauge(&value(schedule))
        })
    }

    fn encode_attempts(&self, out: &mut DescriptorEncoder) -> fmt::Result {
        let help = "Attempts at jobs, by the status in which they left the job.";
        let mut attempts = out.encode_descriptor("job_duration_seconds", help, None, MetricType::Histogram)?;
        for ((queue, outcome), totals) in &self.0.totals.iter().chunk_by(|total| (total.queue, total.outcome)) {
            let totals: Vec<_> = totals.collect();
            let within = |bound| {
                totals.iter().filter(|total| total.bucket == bound).map(|total| total.count.unsigned_abs()).sum()
            };
            // Prometheus gives no quantile of a histogram whose last bound is not `+Inf`.
            let shown = |bound| if bound == f64::MAX { f64::INFINITY } else { bound };
            let buckets = DURATION_BUCKETS.map(|bound| (shown(bound), within(bound)));
            let (seconds, count) =
                (totals.iter().map(|total| total.run_seconds).sum(), buckets.iter().map(|(_, n)| n).sum());
            let labels = [("queue", <&str>::from(queue)), ("outcome", outcome.into())];
            attempts.encode_family(&labels)?.encode_histogram::<NoLabelSet>(seconds, count, &buckets, None)?;
        }
        Ok(())
    }
}
