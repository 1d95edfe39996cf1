//! What the ledger's jobs tell about a user's records. The store does not read the ledger, so its callers ask here.

use nightjar_core::{BatchId, ConversationId, JobId, Timestamp, UserId};
use nightjar_store::{Db, Result, Snapshot, Store, TenantScope, UserScope, sql};

/// Whether this is a job of the user's, on nothing that is hidden from the viewer.
pub async fn has_job(user: &UserScope, id: JobId) -> Result<bool> {
    user.exists(sql!(
        "SELECT FROM jobs WHERE user_id = {user.id()} AND id = {id}
           AND (batch_id IS NULL OR (SELECT true FROM batches WHERE id = jobs.batch_id))
           AND (queue <> 'agent' OR (SELECT true FROM turns WHERE id = (task ->> 'turn')::uuid))"
    ))
    .await
}

/// Whether some of a conversation's messages before this position are still on their way to becoming memories.
pub async fn is_being_read(user: &UserScope, conversation: ConversationId, before: i32) -> Result<bool> {
    user.exists(sql!(
        "SELECT FROM batches batch
         WHERE user_id = {user.id()} AND open_jobs > 0 AND conversation_id = {conversation}
           AND EXISTS (SELECT FROM messages WHERE batch_id = batch.id AND position < {before})
           AND EXISTS (SELECT FROM jobs WHERE batch_id = batch.id AND state NOT IN ('done', 'dead', 'cancelled'))
         LIMIT 1"
    ))
    .await
}

/// Whether all of the user's records are being embedded again, as after an import or the loss of the index.
pub async fn is_being_reindexed(user: &UserScope) -> Result<bool> {
    user.exists(sql!(
        "SELECT FROM jobs WHERE user_id = {user.id()} AND kind = 'reindex' AND finished_at IS NULL LIMIT 1"
    ))
    .await
}

/// Those of these batches whose messages have yet to be embedded.
pub async fn unembedded(user: &UserScope, batches: Vec<BatchId>) -> Result<Vec<BatchId>> {
    user.values(sql!(
        "SELECT batch_id FROM jobs WHERE batch_id = ANY({batches}) AND queue = 'embed' AND kind = 'messages'
           AND state <> 'done'"
    ))
    .await
}

/// Conversations that have a stale episode, or that fell silent before `idle_since` with messages in no episode.
/// One whose messages are still being read is left out.
pub async fn due_episodes(
    store: &Store,
    now: Timestamp,
    idle_since: Timestamp,
    limit: i64,
) -> Result<Vec<(UserId, ConversationId)>> {
    let due = sql!(
        "SELECT user_id, conversation.id AS conversation_id
         FROM (SELECT id FROM conversations WHERE episodes_cover < length AND last_said_at <= {idle_since}
               UNION SELECT conversation_id FROM episodes WHERE stale) owing
         JOIN conversations conversation USING (id) JOIN users ON users.id = user_id
         WHERE coalesce(episodes_put_off_until <= {now}, true) AND users.name IS NOT NULL
           AND NOT EXISTS (
               SELECT FROM batches batch JOIN jobs ON jobs.batch_id = batch.id
               WHERE batch.user_id = users.id AND open_jobs > 0 AND batch.conversation_id = conversation.id
                 AND jobs.state NOT IN ('done', 'dead', 'cancelled')
           )
         LIMIT {limit}"
    );
    store.values(due).await
}

/// Starts reading the unfinished jobs that no schedule would bring back, in the order in which they are to run.
pub async fn export_jobs(snapshot: &Snapshot) -> Result<()> {
    let jobs = sql!(
        "SELECT jsonb_build_object('queue', queue, 'task', task)::text FROM jobs
         WHERE user_id = {snapshot.user()} AND state <> 'done' AND (batch_id IS NOT NULL OR queue = 'summarize')
         ORDER BY state = 'blocked', place"
    );
    snapshot.open_query(jobs).await
}

/// False until the database has been checked for being a restored copy, and while its webhooks are paused as one.
pub async fn may_call_webhooks(tenant: &TenantScope) -> Result<bool> {
    let checked = sql!(
        "SELECT FROM stack
         WHERE index_checked AND server_started_at = pg_postmaster_start_time() AND seal = current_seal()
           AND NOT EXISTS (SELECT FROM paused_queues WHERE tenant_id = {tenant.id()} AND by_restore)"
    );
    tenant.exists(checked).await
}
