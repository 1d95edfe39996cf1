//! What all use cases share, and the few that need no caller.

use std::{sync::Arc, time::Duration};

use nightjar_llm::{Llm, Llms, SettingsError, Stage};
use nightjar_queue::{Ledger, Shutdown};
use nightjar_recall::Recall;
use nightjar_store::{Heartbeat, Key, Secret};
use nightjar_transcript::Limits;
use nightjar_webhook::AddressFilter;
use tokio::time::sleep;

use crate::{
    admission::{Admission, AdmissionSettings},
    error::{Error, Result},
    proxy::state::{Proxy, ProxySettings},
};

/// How long an erased user's text or a revoked key may stay in this process's caches.
const EVICT_EVERY: Duration = Duration::from_secs(2);

/// What the operator has set about the use cases.
pub struct ServiceSettings {
    pub limits: Limits,
    pub admission: AdmissionSettings,
    pub webhook_addresses: AddressFilter,
    pub proxy: ProxySettings,
}

pub struct Service {
    pub(crate) ledger: Ledger,
    pub(crate) recall: Recall,
    pub(crate) llms: Llms,
    pub(crate) limits: Limits,
    pub(crate) admission: Admission,
    pub(crate) webhook_addresses: AddressFilter,
    pub(crate) proxy: Proxy,
    pub(crate) shutdown: Shutdown,
}

impl Service {
    /// Until `shutdown`, a task of its own drops erased users and revoked keys from the caches.
    pub fn start(
        ledger: Ledger,
        recall: Recall,
        llms: Llms,
        settings: ServiceSettings,
        shutdown: Shutdown,
    ) -> Result<Arc<Self>, SettingsError> {
        let ServiceSettings { limits, admission, webhook_addresses, proxy } = settings;
        let (admission, proxy) = (Admission::new(admission), Proxy::new(llms.relay()?, proxy));
        let service = Arc::new(Self { ledger, recall, llms, limits, admission, webhook_addresses, proxy, shutdown });
        tokio::spawn(service.shutdown.clone().run_until_cancelled_owned(service.clone().evict()));
        Ok(service)
    }

    /// The LLM of the stage `chat`, or a refusal that says how to set one.
    pub fn chat_llm(&self) -> Result<Llm> {
        self.llms.for_stage(Stage::Chat).ok_or_else(Error::no_chat_llm)
    }

    pub async fn authenticate(&self, secret: &Secret) -> Result<Key> {
        let key = self.ledger.store().authenticate(secret).await?;
        key.ok_or(Error::Unauthenticated("the key is unknown or has been revoked"))
    }

    /// Gives the key and the token of a new dashboard session, or `None` if the key does not work.
    pub async fn sign_in(&self, secret: &Secret, lifetime: Duration) -> Result<Option<(Key, Secret)>> {
        Ok(self.ledger.store().sign_in(secret, lifetime).await?)
    }

    pub async fn session_key(&self, token: &Secret) -> Result<Option<Key>> {
        Ok(self.ledger.store().session_key(token).await?)
    }

    pub async fn sign_out(&self, token: &Secret) -> Result<()> {
        Ok(self.ledger.store().close_session(token).await?)
    }

    /// Fails unless Postgres answers.
    pub async fn ping(&self) -> Result<()> {
        Ok(self.ledger.store().ping().await?)
    }

    /// Starts to watch for Postgres going silent.
    pub fn watch_database(&self) -> Heartbeat {
        self.ledger.store().heartbeat()
    }

    async fn evict(self: Arc<Self>) {
        loop {
            sleep(EVICT_EVERY).await;
            if let Err(error) = self.recall.forget_erased(self.ledger.store()).await {
                tracing::debug!(%error, "cannot tell who has been erased; still trying");
            }
            if let Err(error) = self.proxy.keys.drop_revoked(self.ledger.store()).await {
                tracing::debug!(%error, "cannot tell which keys have been revoked; still trying");
            }
        }
    }
}
