//! What is wrong with the pipeline, in plain words that say what to do.

use chrono::{TimeDelta, Utc};
use nightjar_core::{TenantId, Timestamp, text_enum};
use nightjar_store::{DEFAULT_TENANT, Db, Result, sql};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{QueueStatus, ScheduleStatus};
use crate::{Ledger, Queue};

const LONG_WAIT_SECONDS: f64 = 300.0;
const LONG_SNOOZE_SECONDS: f64 = 120.0;
const INDEX_BEHIND_SECONDS: f64 = 60.0;
const SCHEDULE_MISSED_AFTER: TimeDelta = TimeDelta::minutes(2);

text_enum! {
    /// The gravest comes first.
    pub enum Concern { IndexRefused, Restored, RedisDown, NoWorker, DeadJobs, Failing, LongSnooze, LongWait, IndexBehind, Schedule, Paused }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Warning {
    pub concern: Concern,
    pub queue: Option<Queue>,
    pub text: String,
}

struct PipelineHealth<'a> {
    queues: &'a [QueueStatus],
    schedules: &'a [ScheduleStatus],
    redis_is_up: bool,
    /// How long the oldest vector that is not yet in LanceDB has waited.
    index_lag_seconds: f64,
    index_refusal: Option<String>,
    is_paused_by_restore: bool,
    now: Timestamp,
}

impl PipelineHealth<'_> {
    fn warnings(&self) -> Vec<Warning> {
        let mut general = Vec::new();
        if let Some(refusal) = &self.index_refusal {
            general.push((Concern::IndexRefused, format!("New vectors wait in Postgres: {refusal}")));
        }
        if self.is_paused_by_restore {
            let text = "This stack is restored or copied, so its webhooks are paused. If their receivers should hear from \
                        it, run `nightjar webhooks resume`.";
            general.push((Concern::Restored, text.to_owned()));
        }
        if !self.redis_is_up {
            let text =
                "Redis is not answering, or is full. Work goes on without it, but each stage starts seconds later.";
            general.push((Concern::RedisDown, text.to_owned()));
        }
        if self.index_lag_seconds > INDEX_BEHIND_SECONDS {
            let lag = minutes(self.index_lag_seconds);
            let text = format!("The vector index is {lag} behind. Search still works. See the embed worker's log.");
            general.push((Concern::IndexBehind, text));
        }
        general.extend(
            self.schedules.iter().filter_map(|schedule| Some((Concern::Schedule, self.about_schedule(schedule)?))),
        );

        let mut warnings: Vec<_> =
            general.into_iter().map(|(concern, text)| Warning { concern, queue: None, text }).collect();
        for queue in self.queues {
            warnings.extend(about_queue(queue).map(|(concern, text)| Warning {
                concern,
                queue: Some(queue.name),
                text,
            }));
        }
        warnings.sort_by_key(|warning| warning.concern);
        warnings
    }

    fn about_schedule(&self, ScheduleStatus { name, next_run_at, last_error, .. }: &ScheduleStatus) -> Option<String> {
        let late = self.now - *next_run_at;
        if late > SCHEDULE_MISSED_AFTER {
            let late = minutes(late.as_seconds_f64());
            return Some(format!(
                "The {name} schedule missed its run {late} ago. It catches up when a summarize worker runs."
            ));
        }
        last_error.as_ref().map(|error| format!("The last run of the {name} schedule failed: {error}"))
    }
}

fn about_queue(queue: &QueueStatus) -> impl Iterator<Item = (Concern, String)> {
    let name = queue.name;
    let stalled = if queue.workers == 0 {
        Some((Concern::NoWorker, format!("The {name} queue has no worker. Start nightjar-{}.", name.host())))
    } else if queue.paused {
        Some((Concern::Paused, format!("The {name} queue is paused.")))
    } else {
        queue.oldest_wait_seconds.filter(|&wait| wait > LONG_WAIT_SECONDS).map(|wait| {
            (Concern::LongWait, format!("A job has waited {} for {name}. More workers would help.", minutes(wait)))
        })
    };
    let dead = match queue.dead {
        0 => None,
        1 => Some((Concern::DeadJobs, format!("1 {name} job is dead."))),
        dead => Some((Concern::DeadJobs, format!("{dead} {name} jobs are dead."))),
    };
    let failing = queue.failure.as_ref().map(|error| {
        (Concern::Failing, format!("A job of the {name} queue has failed, and is being tried again: {error}"))
    });
    let snoozed = queue.longest_snooze_seconds.filter(|&snooze| snooze > LONG_SNOOZE_SECONDS).map(|snooze| {
        let reason = queue.snooze_reason.as_deref().unwrap_or_default();
        (Concern::LongSnooze, format!("The {name} queue has been snoozing for {}: {reason}", minutes(snooze)))
    });
    [stalled, dead, failing, snoozed].into_iter().flatten()
}

fn minutes(seconds: f64) -> String {
    match (seconds / 60.0).round() as u64 {
        ..=1 => "a minute".to_owned(),
        minutes @ 2..120 => format!("{minutes} minutes"),
        minutes => format!("{} hours", minutes / 60),
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Overview {
    /// In the order in which a transcript meets them.
    pub items: Vec<QueueStatus>,
    /// What needs attention. Empty when the pipeline is healthy.
    pub warnings: Vec<Warning>,
}

impl Ledger {
    pub async fn overview(&self, tenant: TenantId) -> Result<Overview> {
        let (store, is_operator) = (self.store(), tenant == DEFAULT_TENANT);
        let stored = async {
            let held = self.is_paused_by_restore(Some(tenant).filter(|_| !is_operator));
            tokio::try_join!(self.queues(Some(tenant)), self.schedules(), store.staging_backlog(1), store.stack(), held)
        };
        let (stored, redis_is_up) = tokio::join!(stored, self.redis_is_up());
        let (queues, schedules, staging, stack, is_paused_by_restore) = stored?;
        let health = PipelineHealth {
            queues: &queues,
            schedules: &schedules,
            redis_is_up,
            index_lag_seconds: staging.oldest_unwritten_seconds,
            index_refusal: stack.index_refusal.filter(|_| is_operator),
            is_paused_by_restore,
            now: Utc::now(),
        };
        Ok(Overview { warnings: health.warnings(), items: queues })
    }

    /// Whether the webhooks of this tenant are, or with `None` those of any.
    async fn is_paused_by_restore(&self, tenant: Option<TenantId>) -> Result<bool> {
        let any =
            sql!("SELECT FROM paused_queues WHERE by_restore AND (tenant_id = {tenant} OR {tenant} IS NULL) LIMIT 1");
        self.exists(any).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn busy() -> QueueStatus {
        QueueStatus {
            name: Queue::Embed,
            paused: false,
            workers: 1,
            blocked: 900,
            waiting: 40,
            running: 2,
            retrying: 0,
            snoozed: 1,
            dead: 0,
            oldest_wait_seconds: Some(20.0),
            longest_snooze_seconds: Some(5.0),
            snooze_reason: Some("rate limited".to_owned()),
            failure: None,
        }
    }

    fn texts(queue: QueueStatus, index_lag_seconds: f64, schedule_late: TimeDelta) -> Vec<String> {
        let now = Timestamp::UNIX_EPOCH;
        let (name, cron) = ("summaries".to_owned(), String::new());
        let schedule =
            ScheduleStatus { name, cron, last_run_at: None, last_error: None, next_run_at: now - schedule_late };
        let health = PipelineHealth {
            queues: &[queue],
            schedules: &[schedule],
            redis_is_up: true,
            index_lag_seconds,
            index_refusal: None,
            is_paused_by_restore: false,
            now,
        };
        health.warnings().into_iter().map(|warning| warning.text).collect()
    }

    #[test]
    fn a_busy_pipeline_is_no_cause_for_alarm() {
        assert!(texts(busy(), 6.0, TimeDelta::seconds(2)).is_empty());
    }

    #[test]
    fn each_fault_is_named_once_and_the_gravest_first() {
        let (oldest_wait_seconds, longest_snooze_seconds) = (Some(900.0), Some(600.0));
        let failure = Some("no memory".to_owned());
        let stuck = QueueStatus { workers: 0, dead: 3, failure, oldest_wait_seconds, longest_snooze_seconds, ..busy() };
        let expected = [
            "The embed queue has no worker. Start nightjar-embed.",
            "3 embed jobs are dead.",
            "A job of the embed queue has failed, and is being tried again: no memory",
            "The embed queue has been snoozing for 10 minutes: rate limited",
            "The vector index is 5 minutes behind. Search still works. See the embed worker's log.",
            "The summaries schedule missed its run 72 hours ago. It catches up when a summarize worker runs.",
        ];
        assert_eq!(texts(stuck, 300.0, TimeDelta::days(3)), expected);
    }
}
