//! `nightjar-api`.

use std::process::ExitCode;

use tracing::info;

use super::{Program, first_key, listen, main};

pub(super) fn run(name: &'static str) -> ExitCode {
    main(name, "Serves Nightjar's HTTP API", async |program| {
        let Program { settings, ledger, shutdown } = &program;
        match settings.admin_key()? {
            Some(key) => ledger.store().set_admin_key(&key).await?,
            None => first_key::make(ledger.store(), &settings.data_dir).await?,
        }
        let Some(service) = program.service().await? else { return Ok(()) };

        let listener = listen(settings.address()).await?;
        info!(address = %settings.address(), "serving the API");
        nightjar_api::serve(listener, service, settings.server, shutdown.clone()).await;
        Ok(())
    })
}
