//! Listing, measuring and erasing users.

use std::collections::BTreeMap;

use nightjar_core::Status;
use nightjar_protocol::{
    AgentOverview, FewPaging, JobAccepted, List, MemoryStats, Paging, Stats, Storage, User, UserQuery,
};
use nightjar_queue::{Tx, tasks::Embed};
use nightjar_store::{self as store, Direction, ListLengths, MemoryCount, RecordCounts};

use crate::{
    access::{Caller, Reader, Writer},
    error::{Error, Result},
};

impl Caller {
    /// Those whom the grant reaches.
    pub async fn users(&self, UserQuery { newest_first }: UserQuery, paging: &Paging) -> Result<List<User>> {
        let page = paging.request()?;
        let Some(name) = &self.grant.user else {
            return Ok(List::of(self.tenant.users(Direction::new(newest_first), page).await?, show));
        };
        let own = self.tenant.find_user(name).await?;
        Ok(List { items: own.iter().map(|own| show(own.user().clone())).collect(), next_cursor: None })
    }

    /// How many [`users`](Self::users) would list.
    pub async fn count_users(&self) -> Result<u64> {
        Ok(match &self.grant.user {
            Some(name) => self.tenant.find_user(name).await?.is_some().into(),
            None => self.tenant.count_users().await?,
        })
    }
}

impl Reader {
    pub async fn user(&self) -> Result<User> {
        Ok(show(self.find().await?.ok_or_else(|| Error::not_found("such user"))?.user().clone()))
    }

    /// Those that hold any of the user's messages, memories or blocks.
    pub async fn agents(&self, paging: FewPaging) -> Result<List<AgentOverview>> {
        let Some(user) = self.find().await? else { return Ok(paging.cut(Vec::new())?) };
        Ok(paging.cut(user.agent_overviews().await?)?)
    }

    pub async fn list_lengths(&self) -> Result<ListLengths> {
        let Some(user) = self.find().await? else { return Ok(ListLengths::default()) };
        Ok(user.list_lengths().await?)
    }

    pub async fn stats(&self) -> Result<Stats> {
        let Some(user) = self.find().await? else { return Ok(Stats::default()) };
        let RecordCounts { conversations, messages, summaries, entities, triplets, text_bytes, vectors } =
            user.record_counts().await?;
        let by_table: BTreeMap<_, _> =
            user.table_sizes().await?.into_iter().map(|table| (table.name, table.bytes)).collect();
        let vector_bytes = vectors * self.caller.service.recall.vector_bytes() as i64;
        let storage = Storage { text_bytes, database_bytes: by_table.values().sum(), by_table, vector_bytes };

        let mut memories = MemoryStats::default();
        for MemoryCount { layer, kind, status, count, pinned } in user.memory_counts().await? {
            *memories.by_status.entry(status).or_default() += count;
            if status == Status::Current {
                *memories.by_layer.entry(layer).or_default() += count;
                *memories.by_kind.entry(kind).or_default() += count;
                memories.pinned += pinned;
            }
        }
        Ok(Stats { memories, conversations, messages, summaries, entities, triplets, storage })
    }
}

impl Writer {
    /// Hides the user from every read, and gives the job that clears their data.
    pub async fn erase(&self) -> Result<JobAccepted> {
        self.erase_in(self.begin_for(&self.existing().await?).await?).await
    }

    /// The same, as the end of a write that has looked at what they have.
    pub(crate) async fn erase_in(&self, mut tx: Tx) -> Result<JobAccepted> {
        tx.retire_user().await?;
        let job = tx.enqueue_for_tenant(Embed::Erase);
        tx.commit().await?;
        nightjar_curation::withdraw_orphaned_copies(&self.caller.tenant).await?;
        Ok(JobAccepted { job })
    }
}

fn show(store::User { name, owner_name, zone, created_at, .. }: store::User) -> User {
    User { id: name.unwrap_or_default(), name: owner_name, timezone: zone, created_at }
}
