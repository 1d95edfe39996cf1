//! Checks what must be true of the stored data at every moment, under any load and after any fault.
//!
//! The fault tests end in this check, and operators run it as `nightjar doctor`. It reads no chat text into its report.

mod invariant;

use std::collections::{BTreeMap, HashSet};

use nightjar_core::{MessageId, RecordId, TenantId, UserId};
use nightjar_language::chunks;
use nightjar_queue::{Ledger, tasks::Embed};
use nightjar_store::{Db, Result, positional_sql, sql};
use sea_orm::FromQueryResult;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

pub use invariant::Invariant;

const EXAMPLES: usize = 5;
const MESSAGES_AT_ONCE: usize = 100;

/// One invariant that one user's records break.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Finding {
    pub invariant: Invariant,
    /// What that means, and what to do.
    pub text: String,
    /// Null for a user who has been erased, or who is another tenant's.
    pub user: Option<String>,
    pub user_id: UserId,
    /// How many records break it, and the ids of a few.
    pub count: usize,
    pub examples: Vec<Uuid>,
    /// Whether this request has started to mend it.
    pub repairing: bool,
}

/// What was found among one page of users.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = DoctorReport)]
pub struct Report {
    pub items: Vec<Finding>,
    /// How many users were examined.
    pub users: usize,
    /// Null on the last page.
    #[schema(required)]
    pub next_cursor: Option<String>,
}

#[derive(FromQueryResult)]
struct Breach {
    invariant: Invariant,
    id: Uuid,
}

#[derive(Clone, Copy)]
pub struct Doctor<'a>(pub &'a Ledger);

impl Doctor<'_> {
    /// `embedded` reads which of the user's records have vectors. It is a parameter so that this crate links no LanceDB.
    pub async fn examine(
        &self,
        user: UserId,
        embedded: impl Future<Output = HashSet<RecordId>>,
    ) -> Result<Vec<Finding>> {
        let mut breaches: Vec<Breach> = self.0.query(positional_sql!(include_str!("invariants.sql"), user)).await?;
        breaches.extend(self.without_vectors(user, embedded).await?);
        let mut by_invariant: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for Breach { invariant, id } in self.less_unembeddable(user, breaches).await? {
            by_invariant.entry(invariant).or_default().push(id);
        }
        let finding = |(invariant, ids)| Finding::new(invariant, user, ids);
        Ok(by_invariant.into_iter().map(finding).collect())
    }

    /// The erasures of one tenant, or of all, that have stopped half way.
    pub async fn examine_erasures(&self, tenant: Option<TenantId>) -> Result<Vec<Finding>> {
        let (all, tenant) = (tenant.is_none(), tenant.unwrap_or(TenantId(Uuid::nil())));
        let stalled = self.0.query::<Breach>(sql!(
            "SELECT 'erasures_finish' AS invariant, id FROM users
             WHERE name IS NULL AND ({all} OR tenant_id = {tenant}) AND NOT EXISTS (
                 SELECT FROM jobs WHERE tenant_id = users.tenant_id AND kind = 'erase'
                                    AND state IN ('waiting', 'retrying', 'snoozed', 'running')
             )"
        ));
        let finding = |Breach { invariant, id }| Finding::new(invariant, UserId(id), vec![id]);
        Ok(stalled.await?.into_iter().map(finding).collect())
    }

    /// Starts to mend a finding, and tells whether it is of a kind that can be. Only derived state is touched.
    pub async fn repair(&self, finding: &Finding) -> Result<bool> {
        let Some(mut tx) = self.0.begin_background(finding.user_id).await? else { return Ok(false) };
        match finding.invariant {
            Invariant::LanesMove => tx.advance_every_lane().await?,
            Invariant::RecordsHaveVectors => drop(tx.enqueue_once(Embed::Reindex { after: None }).await?),
            _ => return Ok(false),
        }
        tx.commit().await?;
        Ok(true)
    }

    /// Postgres and the index share no snapshot, so a record counts only if it is owed vectors both before and after.
    async fn without_vectors(
        &self,
        user: UserId,
        embedded: impl Future<Output = HashSet<RecordId>>,
    ) -> Result<Vec<Breach>> {
        let mut missing = self.owed_vectors(user).await?;
        let present = embedded.await;
        missing.retain(|record| !present.contains(&RecordId(record.id)));
        if !missing.is_empty() {
            let still: HashSet<_> = self.owed_vectors(user).await?.into_iter().map(|record| record.id).collect();
            missing.retain(|record| still.contains(&record.id));
        }
        Ok(missing)
    }

    /// The records that have been embedded. There are none while a job is embedding some of them again.
    async fn owed_vectors(&self, user: UserId) -> Result<Vec<Breach>> {
        self.0
            .query(sql!(
                "SELECT 'records_have_vectors' AS invariant, record_id AS id FROM search_terms
             WHERE user_id = {user}
               AND NOT EXISTS (SELECT FROM jobs WHERE user_id = {user} AND kind IN ('reindex', 'records')
                                                  AND finished_at IS NULL)
               AND record_id NOT IN (SELECT memory.id FROM batches JOIN memories memory ON batch_id = batches.id
                                     WHERE batches.user_id = {user} AND open_jobs > 0)"
            ))
            .await
    }

    /// Leaves out the messages that have nothing to embed, such as system prompts, by the rule that the embed stage
    /// follows.
    async fn less_unembeddable(&self, user: UserId, mut breaches: Vec<Breach>) -> Result<Vec<Breach>> {
        let Some(user) = self.0.store().user(user).await? else { return Ok(Vec::new()) };
        let mut owed = HashSet::<Uuid>::from_iter(breaches.iter().map(|breach| breach.id));
        for some in breaches.chunks(MESSAGES_AT_ONCE) {
            for message in user.messages_by_id(some.iter().map(|breach| MessageId(breach.id)).collect()).await? {
                if chunks::embedded(message.role, &message.content).is_empty() {
                    owed.remove(&message.id.0);
                }
            }
        }
        breaches.retain(|breach| owed.contains(&breach.id));
        Ok(breaches)
    }
}

impl Finding {
    fn new(invariant: Invariant, user_id: UserId, mut ids: Vec<Uuid>) -> Self {
        let count = ids.len();
        ids.truncate(EXAMPLES);
        Self {
            invariant,
            text: invariant.breach().to_owned(),
            user: None,
            user_id,
            count,
            examples: ids,
            repairing: false,
        }
    }
}
