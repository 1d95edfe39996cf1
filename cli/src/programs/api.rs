//! `nightjar-api`.

use std::{io, net::SocketAddr, process::ExitCode, sync::Arc};

use anyhow::{Context, Result, bail};
use nightjar_api::{Admission, Metrics, Services};
use nightjar_llm::{Llms, Stage};
use nightjar_recall::Recall;
use tokio::net::TcpListener;
use tracing::info;

use super::{Program, first_key, main};

pub fn api() -> ExitCode {
    main("nightjar-api", "Serves Nightjar's HTTP API", async |Program { settings, ledger, shutdown }| {
        match settings.admin_key()? {
            Some(key) => ledger.store().set_admin_key(&key).await?,
            None => first_key::make(ledger.store(), &settings.data_dir).await?,
        }
        let index_url = settings.index_url();
        let llm = Llms::new(&settings.llm)?.for_stage(Stage::Search);
        let loading = Recall::start(&settings.recall, &settings.models, &index_url, llm);
        let Some(recall) = shutdown.run_until_cancelled(loading).await.transpose()? else { return Ok(()) };

        let listener = listen(settings.address()).await?;
        info!(address = %settings.address(), "serving the API");
        let admission = Admission::new(settings.admission);
        let app = Arc::new(Services {
            ledger,
            recall: Arc::new(recall),
            limits: settings.limits,
            admission,
            metrics: Metrics::default(),
            webhook_reach: settings.webhooks.webhook_allow,
            shutdown,
        });
        nightjar_api::serve(listener, app, settings.server).await;
        Ok(())
    })
}

pub(crate) async fn listen(address: SocketAddr) -> Result<TcpListener> {
    match TcpListener::bind(address).await {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
            bail!("port {} is taken; stop what is using it, or choose another with --port", address.port())
        }
        bound => bound.with_context(|| format!("cannot listen on {address}")),
    }
}
