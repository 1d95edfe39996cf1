//! Queues, workers and schedules.

use nightjar_protocol::{
    Overview, Queue, QueueStatus, ScheduleStatus, Throughput, ThroughputQuery, WorkerStatus, within,
};
use nightjar_queue::admin::JobTotal;

use crate::{
    access::{Admin, TenantReader},
    error::{Error, Result},
};

/// A history of throughput has this many steps, whatever its span.
pub const HISTORY_STEPS: i32 = 60;
const MAX_HISTORY_HOURS: i32 = 168;

/// The state of the whole stack, for metrics.
#[derive(Debug)]
pub struct Figures {
    pub queues: Vec<QueueStatus>,
    /// Sorted by queue and outcome.
    pub totals: Vec<JobTotal>,
    pub schedules: Vec<ScheduleStatus>,
    pub index_lag_seconds: f64,
    pub redis_is_up: bool,
    /// In this process.
    pub cached_users: usize,
}

impl TenantReader {
    pub async fn queues(&self) -> Result<Overview> {
        Ok(self.ledger().overview(self.grant.tenant).await?)
    }

    pub async fn throughput(&self, ThroughputQuery { hours }: ThroughputQuery) -> Result<Vec<Throughput>> {
        let hours = within("hours", hours.unwrap_or(1), 1..=MAX_HISTORY_HOURS)?;
        Ok(self.ledger().throughput(self.grant.tenant, hours, HISTORY_STEPS).await?)
    }

    pub async fn workers(&self) -> Result<Vec<WorkerStatus>> {
        Ok(self.ledger().workers(self.grant.tenant).await?)
    }

    pub async fn schedules(&self) -> Result<Vec<ScheduleStatus>> {
        Ok(self.ledger().schedules().await?)
    }

    /// They cover every tenant, so only an operator may read them.
    pub async fn figures(&self) -> Result<Figures> {
        self.require_operator()?;
        let (ledger, cached_users) = (self.ledger(), self.service.recall.cached_users());
        let staging = ledger.store().staging_backlog(1);
        let stored = async { tokio::try_join!(ledger.queues(None), ledger.job_totals(), ledger.schedules(), staging) };
        let (stored, redis_is_up) = tokio::join!(stored, ledger.redis_is_up());
        let (queues, totals, schedules, staging) = stored?;
        let index_lag_seconds = staging.oldest_unwritten_seconds;
        Ok(Figures { queues, totals, schedules, index_lag_seconds, redis_is_up, cached_users })
    }
}

impl Admin {
    pub async fn set_paused(&self, queue: Queue, paused: bool) -> Result<Overview> {
        self.ledger().set_paused(self.grant.tenant, queue, paused).await?;
        Ok(self.ledger().overview(self.grant.tenant).await?)
    }

    /// A schedule serves every tenant, so only an operator may run one.
    pub async fn run_schedule(&self, name: &str) -> Result<Vec<ScheduleStatus>> {
        self.require_operator()?;
        if !self.ledger().run_schedule(name).await? {
            return Err(Error::not_found(format_args!("schedule `{name}`")));
        }
        Ok(self.ledger().schedules().await?)
    }
}
