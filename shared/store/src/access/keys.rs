//! API keys and the tenants that they open.

use std::{fmt, time::Duration};

use chrono::Utc;
use nightjar_core::{KeyId, TenantId, Timestamp};
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::{
    DEFAULT_TENANT, Db, Key, KeyRole, Page, PageRequest, Result, Store, StoreError, TenantScope, Viewer, sql,
    tables::key,
};

/// The text of a key. It is never stored, and never shown by `Debug`.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    pub fn generate() -> Self {
        Self(format!("nj_{}", hex::encode(rand::random::<[u8; 24]>())))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// Keys are long and random, so a fast hash protects them as well as a slow one would.
    pub fn hash(&self) -> Vec<u8> {
        Sha256::digest(&self.0).to_vec()
    }
}

impl From<&str> for Secret {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

#[derive(Debug, Clone)]
pub struct NewKey {
    pub name: String,
    pub role: KeyRole,
    pub user_name: Option<String>,
    pub agent: Option<String>,
}

impl Store {
    /// The key with this text, unless it is unknown, revoked, or rotated and past its overlap.
    pub async fn authenticate(&self, secret: &Secret) -> Result<Option<Key>> {
        let hash = secret.hash();
        let key = sql!(
            "SELECT * FROM keys WHERE revoked_at IS NULL
               AND (hash = {hash} OR id = (SELECT key_id FROM former_keys WHERE hash = {hash} AND ends_at > now()))"
        );
        self.query_opt(key).await
    }

    /// Those of these [hashes](Secret::hash) whose keys still work.
    pub async fn working_keys(&self, hashes: Vec<Vec<u8>>) -> Result<Vec<Vec<u8>>> {
        self.values(sql!(
            "SELECT hash FROM keys WHERE hash = ANY({hashes}) AND revoked_at IS NULL
             UNION ALL
             SELECT former.hash FROM former_keys former JOIN keys ON keys.id = key_id
             WHERE former.hash = ANY({hashes}) AND ends_at > now() AND revoked_at IS NULL"
        ))
        .await
    }

    /// Makes this the admin key that the settings give, in place of any that they gave before.
    pub async fn set_admin_key(&self, secret: &Secret) -> Result<()> {
        let replace = sql!(
            "WITH earlier AS (DELETE FROM keys WHERE from_settings AND hash <> {secret.hash()})
             INSERT INTO keys (id, tenant_id, name, role, hash, from_settings, created_at)
             VALUES ({KeyId::generate()}, {DEFAULT_TENANT}, 'admin', 'admin', {secret.hash()}, true, now())
             ON CONFLICT (hash) DO NOTHING"
        );
        self.execute(replace).await
    }

    /// Whether the database has never had a key.
    pub async fn is_keyless(&self) -> Result<bool> {
        Ok(key::Table::find().one(&self.db()).await?.is_none())
    }

    /// Makes this the first admin key of a new database, and tells whether it did. Of several programs that try at once,
    /// one does.
    pub async fn create_first_key(&self, secret: &Secret) -> Result<bool> {
        let (id, hash) = (KeyId(Uuid::max()), secret.hash());
        let create = sql!(
            "INSERT INTO keys (id, tenant_id, name, role, hash, from_settings, created_at)
             SELECT {id}, {DEFAULT_TENANT}, 'admin', 'admin', {hash}, false, now() WHERE NOT EXISTS (SELECT FROM keys)
             ON CONFLICT DO NOTHING"
        );
        Ok(self.affected(create).await? == 1)
    }

    pub async fn find_tenant(&self, name: &str) -> Result<Option<TenantScope>> {
        let found = self.value(sql!("SELECT id FROM tenants WHERE name = {name}")).await?;
        Ok(found.map(|id| self.tenant(id, Viewer::Owner)))
    }

    /// The tenant of this name, which is made if there is none.
    pub async fn tenant_named(&self, name: &str) -> Result<TenantScope> {
        let upsert = sql!(
            "INSERT INTO tenants (id, name) VALUES ({TenantId::generate()}, {name})
             ON CONFLICT (name) DO UPDATE SET name = excluded.name RETURNING id"
        );
        Ok(self.tenant(self.value(upsert).await?.ok_or(StoreError::Missing("tenant"))?, Viewer::Owner))
    }
}

impl TenantScope {
    pub async fn create_key(&self, NewKey { name, role, user_name, agent }: NewKey) -> Result<(Key, Secret)> {
        let secret = Secret::generate();
        let key = Key {
            id: KeyId::generate(),
            tenant_id: self.id,
            name,
            role,
            hash: secret.hash(),
            user_name,
            agent,
            from_settings: false,
            created_at: Utc::now(),
            revoked_at: None,
        };
        let key = key::Table::insert(key.into_active_model()).exec_with_returning(&self.db()).await?;
        Ok((key, secret))
    }

    pub async fn keys(&self, page: PageRequest<KeyId>) -> Result<Page<Key, KeyId>> {
        let keys = key::Table::find()
            .filter(key::Column::TenantId.eq(self.id))
            .filter(key::Column::Id.gt(page.after.unwrap_or(KeyId(Uuid::nil()))));
        let rows = keys.order_by_asc(key::Column::Id).limit(page.rows()).all(&self.db()).await?;
        Ok(page.of(rows, |key| key.id))
    }

    pub async fn key(&self, id: KeyId) -> Result<Option<Key>> {
        Ok(key::Table::find_by_id(id).filter(key::Column::TenantId.eq(self.id)).one(&self.db()).await?)
    }

    /// Gives a key new text, and ends its dashboard sessions. Its last text works for the `overlap`, and any before that
    /// stops at once. Gives the new text and the overlap's end, or `None` if there is no such key in use.
    pub async fn rotate_key(&self, id: KeyId, overlap: Duration) -> Result<Option<(Secret, Timestamp)>> {
        let secret = Secret::generate();
        let rotate = sql!(
            "WITH old AS (
                 SELECT id, hash FROM keys WHERE tenant_id = {self.id} AND id = {id} AND revoked_at IS NULL FOR UPDATE
             ), new AS (UPDATE keys SET hash = {secret.hash()} WHERE id = (SELECT id FROM old)),
             ended AS (DELETE FROM sessions WHERE key_id = (SELECT id FROM old))
             INSERT INTO former_keys SELECT id, hash, now() + make_interval(secs => {overlap.as_secs_f64()}) FROM old
             ON CONFLICT (key_id) DO UPDATE SET (hash, ends_at) = (excluded.hash, excluded.ends_at)
             RETURNING ends_at"
        );
        Ok(self.value(rotate).await?.map(|ends_at| (secret, ends_at)))
    }

    /// Gives the key, or `None` if the tenant has no such key.
    pub async fn revoke_key(&self, id: KeyId) -> Result<Option<Key>> {
        let revoke = sql!(
            "UPDATE keys SET revoked_at = coalesce(revoked_at, now())
             WHERE tenant_id = {self.id} AND id = {id} RETURNING *"
        );
        self.query_opt(revoke).await
    }
}
