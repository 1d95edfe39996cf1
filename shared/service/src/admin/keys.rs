//! Making, listing, rotating and revoking keys.

use std::time::Duration;

use nightjar_core::KeyId;
use nightjar_protocol::{
    CreatedKey, Key, KeyRequest, KeyRole, List, Overlap, Paging, RotatedKey, TenantChoice, check_name,
};
use nightjar_store::{self as store, NewKey, TenantScope};

use crate::{
    access::Admin,
    error::{Error, Result},
};

/// Thirty days.
const MAX_OVERLAP_SECONDS: u32 = 2_592_000;

impl Admin {
    /// Oldest first.
    pub async fn keys(&self, tenant: TenantChoice, paging: &Paging) -> Result<List<Key>> {
        Ok(List::of(self.chosen(tenant).await?.keys(paging.request()?).await?, show))
    }

    pub async fn create_key(&self, KeyRequest { name, role, user, agent, tenant }: KeyRequest) -> Result<CreatedKey> {
        check_name("name", &name)?;
        for (field, limit) in [("user", &user), ("agent", &agent)] {
            let Some(limit) = limit else { continue };
            check_name(field, limit)?;
            if role == KeyRole::Admin {
                let detail =
                    format!("an admin key cannot be limited to one `{field}`, as it could make itself another");
                return Err(Error::Invalid(detail));
            }
        }
        let tenant = match self.other_tenant(tenant)? {
            Some(name) => self.ledger().store().tenant_named(&name).await?,
            None => self.tenant.clone(),
        };
        let (key, secret) = tenant.create_key(NewKey { name, role, user_name: user, agent }).await?;
        Ok(CreatedKey { details: show(key), key: secret.reveal().to_owned() })
    }

    pub async fn revoke_key(&self, id: KeyId, tenant: TenantChoice) -> Result<Key> {
        let revoked = self.chosen(tenant).await?.revoke_key(id).await?;
        revoked.map(show).ok_or_else(|| Error::not_found(format_args!("key {id}")))
    }

    pub async fn rotate_key(&self, id: KeyId, overlap: Overlap, tenant: TenantChoice) -> Result<RotatedKey> {
        if overlap.overlap_seconds > MAX_OVERLAP_SECONDS {
            return Err(Error::invalid(format_args!("`overlap_seconds` must be at most {MAX_OVERLAP_SECONDS}")));
        }
        let tenant = self.chosen(tenant).await?;
        let key = tenant.key(id).await?.ok_or_else(|| Error::not_found(format_args!("key {id}")))?;
        if key.from_settings {
            return Err(Error::conflict(
                "this key comes from the settings: change NIGHTJAR_ADMIN_KEY, or delete admin.key from the data folder, \
                 and restart",
            ));
        }
        let rotated = tenant.rotate_key(id, Duration::from_secs(overlap.overlap_seconds.into())).await?;
        let (secret, old_key_ends_at) = rotated.ok_or_else(|| Error::conflict("the key has been revoked"))?;
        Ok(RotatedKey { new: CreatedKey { details: show(key), key: secret.reveal().to_owned() }, old_key_ends_at })
    }

    async fn chosen(&self, TenantChoice { tenant }: TenantChoice) -> Result<TenantScope> {
        let Some(name) = self.other_tenant(tenant)? else { return Ok(self.tenant.clone()) };
        self.ledger().store().find_tenant(&name).await?.ok_or_else(|| Error::not_found(format_args!("tenant `{name}`")))
    }

    /// Only an operator may name a tenant.
    fn other_tenant(&self, name: Option<String>) -> Result<Option<String>> {
        if let Some(name) = &name {
            self.require_operator()?;
            check_name("tenant", name)?;
        }
        Ok(name)
    }
}

fn show(store::Key { id, name, role, user_name, agent, created_at, revoked_at, .. }: store::Key) -> Key {
    Key { id, name, role, user: user_name, agent, created_at, revoked_at }
}
