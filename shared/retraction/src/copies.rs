//! Taking back the copies that groups hold of shared memories.

use nightjar_store::{GroupCopy, Result, StoreError, TenantScope};

use crate::retract_memories;

/// Deletes these copies, a group at a time.
pub async fn withdraw_copies(tenant: &TenantScope, mut copies: Vec<GroupCopy>) -> Result<()> {
    copies.sort_unstable_by_key(|copy| copy.group_id);
    for held in copies.chunk_by(|one, other| one.group_id == other.group_id) {
        let Some(group) = tenant.user(held[0].group_id).await? else { continue };
        let tx = match group.begin().await {
            Err(StoreError::UserErased) => continue,
            begun => begun?,
        };
        retract_memories(&tx, held.iter().map(|copy| copy.id).collect()).await?;
        tx.commit().await?;
    }
    Ok(())
}

/// Deletes the copies of all that the tenant's retired users had shared.
pub async fn withdraw_orphaned_copies(tenant: &TenantScope) -> Result<()> {
    withdraw_copies(tenant, tenant.orphaned_copies().await?).await
}
