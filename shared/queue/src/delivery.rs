//! Job ids in Redis. Nothing here has to succeed: the sweeper sends again whatever is lost.

use std::{fmt, time::Duration};

use anyhow::{Context, Result};
use apalis::prelude::TaskSink;
use apalis_redis::{Config, RedisStorage};
use nightjar_core::JobId;
use redis::{
    AsyncTypedCommands, Client,
    aio::{ConnectionManager, ConnectionManagerConfig, PubSubStream},
};
use sea_orm::FromQueryResult;
use strum::VariantArray;
use tracing::debug;

use crate::Queue;

/// The most ids that one queue keeps in Redis; the ledger holds the rest. apalis-redis moves all due ids in one Lua
/// call, which fails at about 8,000.
pub(crate) const MAX_IDS: usize = 1_000;
const HEARTBEAT: Duration = Duration::from_secs(10);
const REDIS_TIMEOUT: Duration = Duration::from_secs(5);

/// A job that can be leased now.
#[derive(Debug, Clone, Copy, FromQueryResult)]
pub(crate) struct Due {
    pub id: JobId,
    pub queue: Queue,
}

#[derive(Clone)]
pub(crate) struct Delivery {
    client: Client,
    connection: ConnectionManager,
}

impl Delivery {
    pub(crate) fn new(url: &str) -> Result<Self> {
        let client = Client::open(url).context("REDIS_URL is not a Redis address")?;
        let timeouts = ConnectionManagerConfig::new()
            .set_number_of_retries(1)
            .set_connection_timeout(Some(REDIS_TIMEOUT))
            .set_response_timeout(Some(REDIS_TIMEOUT));
        Ok(Self { connection: ConnectionManager::new_lazy_with_config(client.clone(), timeouts)?, client })
    }

    pub(crate) fn storage(&self, queue: Queue) -> RedisStorage<JobId> {
        RedisStorage::new(self.connection.clone()).with_config(config(queue))
    }

    /// Sends in the background, so that a slow or absent Redis holds up no commit.
    pub(crate) fn send_soon(&self, due: Vec<Due>) {
        if due.is_empty() {
            return;
        }
        let this = self.clone();
        tokio::spawn(async move {
            for &queue in Queue::VARIANTS {
                let ids: Vec<_> = due.iter().filter(|job| job.queue == queue).map(|job| job.id).collect();
                if let Err(error) = this.send_if_room(queue, ids).await {
                    debug!(%queue, %error, "left job ids for the sweeper");
                }
            }
        });
    }

    /// Makes Redis hold as many ids as there are jobs due, and no more.
    pub(crate) async fn top_up(&self, queue: Queue, mut due: Vec<JobId>) -> Result<()> {
        let held = self.depth(queue).await?.min(due.len());
        self.send(queue, due.split_off(held)).await
    }

    /// Yields whenever ids have been sent to this queue, and ends if the connection is lost.
    pub(crate) async fn subscribe(&self, queue: Queue) -> Result<PubSubStream> {
        let mut subscriber = self.client.get_async_pubsub().await?;
        subscriber.subscribe(channel(queue)).await?;
        Ok(subscriber.into_on_message())
    }

    /// Clears what apalis keeps of the ids that it has handed out, and its notes on workers, which it never removes.
    pub(crate) async fn vacuum(&self, queue: Queue) -> Result<()> {
        const FORGET_FINISHED: &str = "
            for _, id in ipairs(redis.call('spop', KEYS[1], ARGV[1])) do
                redis.call('hdel', KEYS[2], id)
                redis.call('del', KEYS[3] .. ':' .. id)
            end
            for _, worker in ipairs(redis.call('zrange', KEYS[4], 0, -1)) do
                redis.call('del', KEYS[4] .. ':metadata:' .. worker)
            end";
        let config = config(queue);
        let script = redis::Script::new(FORGET_FINISHED);
        let mut call = script.key(config.done_jobs_set());
        call.key(config.job_data_hash()).key(config.job_meta_hash()).key(config.workers_set()).arg(20 * MAX_IDS);
        Ok(call.invoke_async(&mut self.connection.clone()).await?)
    }

    /// A write, as a Redis that is full or read-only still answers `PING`.
    pub(crate) async fn ping(&self) -> Result<()> {
        Ok(self.connection.clone().set_ex("nightjar-probe", "", 1).await?)
    }

    async fn send_if_room(&self, queue: Queue, mut ids: Vec<JobId>) -> Result<()> {
        if !ids.is_empty() {
            ids.truncate(MAX_IDS.saturating_sub(self.depth(queue).await?));
        }
        self.send(queue, ids).await
    }

    async fn send(&self, queue: Queue, ids: Vec<JobId>) -> Result<()> {
        if !ids.is_empty() {
            self.storage(queue).push_bulk(ids).await?;
            self.connection.clone().publish(channel(queue), "").await?;
        }
        Ok(())
    }

    async fn depth(&self, queue: Queue) -> Result<usize> {
        let config = config(queue);
        let (active, scheduled): (usize, usize) = redis::pipe()
            .llen(config.active_jobs_list())
            .zcard(config.scheduled_jobs_set())
            .query_async(&mut self.connection.clone())
            .await?;
        Ok(active + scheduled)
    }
}

/// The address may hold a password, so it is not shown.
impl fmt::Debug for Delivery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Delivery").finish_non_exhaustive()
    }
}

/// A worker fetches one id at a time, as apalis stops its heartbeat while it holds more than it can start. The ledger
/// does the locking.
fn config(queue: Queue) -> Config {
    Config::default()
        .queue(format!("nightjar-{queue}"))
        .batch_size(1)
        .heartbeat_interval(HEARTBEAT)
        .missed_heartbeats(3)
        .lock_tasks(false)
        .emit_events(false)
}

fn channel(queue: Queue) -> String {
    format!("nightjar-{queue}:wake")
}
