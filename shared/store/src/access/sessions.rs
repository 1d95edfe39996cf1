//! Dashboard sessions.

use std::time::Duration;

use nightjar_core::KeyId;

use crate::{Db, Key, Result, Secret, Store, sql};

impl Store {
    /// Gives the new session's token.
    pub async fn open_session(&self, key: KeyId, lifetime: Duration) -> Result<Secret> {
        let token = Secret::generate();
        let (hash, seconds) = (token.hash(), lifetime.as_secs_f64());
        let open = sql!(
            "WITH expired AS (DELETE FROM sessions WHERE expires_at < now())
             INSERT INTO sessions VALUES ({hash}, {key}, now() + make_interval(secs => {seconds}))"
        );
        self.execute(open).await?;
        Ok(token)
    }

    /// Opens a session for whoever has this text of a key. It ends no later than the text does, if that has been rotated.
    pub async fn sign_in(&self, secret: &Secret, lifetime: Duration) -> Result<Option<(Key, Secret)>> {
        let Some(key) = self.authenticate(secret).await? else { return Ok(None) };
        let token = self.open_session(key.id, lifetime).await?;
        // Asked after the session is there, so that a rotation at the same moment either ends it or is seen here.
        let bound = sql!(
            "UPDATE sessions SET expires_at = least(expires_at, coalesce(
                 (SELECT ends_at FROM former_keys WHERE hash = {secret.hash()}), now()))
             WHERE hash = {token.hash()} AND (SELECT hash FROM keys WHERE id = {key.id} FOR SHARE) <> {secret.hash()}"
        );
        self.execute(bound).await?;
        Ok(Some((key, token)))
    }

    /// The key that opened this session, if both still hold.
    pub async fn session_key(&self, token: &Secret) -> Result<Option<Key>> {
        let key = sql!(
            "SELECT keys.* FROM sessions JOIN keys ON keys.id = key_id
             WHERE sessions.hash = {token.hash()} AND expires_at > now() AND revoked_at IS NULL"
        );
        self.query_opt(key).await
    }

    pub async fn close_session(&self, token: &Secret) -> Result<()> {
        self.execute(sql!("DELETE FROM sessions WHERE hash = {token.hash()}")).await
    }
}
