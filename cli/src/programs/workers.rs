//! The six worker programs.

use std::process::ExitCode;

use anyhow::Result;
use nightjar_agent::{AgentWorker, Folders};
use nightjar_contradict::ContradictWorker;
use nightjar_embed::{EmbedWorker, IndexKeeper};
use nightjar_extract::{Extractor, local::Reader};
use nightjar_graph::GraphBuilder;
use nightjar_housekeeping::{Schedules, send_webhooks};
use nightjar_index::Space;
use nightjar_llm::{Llms, Stage};
use nightjar_models::{Embedder, Judge};
use nightjar_queue::{QueueSettings, Worker};
use nightjar_summarize::Summarizer;
use nightjar_webhook::WebhookClient;
use tracing::info;

use super::{Program, health};

/// Workers run this much nicer than the API, so that a search never waits for an import on the same machine.
const NICENESS: i32 = 5;

pub(super) fn extract(name: &'static str) -> ExitCode {
    main(name, "Turns messages into memories", async |program| {
        let reader = Reader::load(&program.settings.models).await?;
        program.serve(Extractor::new(reader, &program.llms()?)).await;
        Ok(())
    })
}

pub(super) fn graph(name: &'static str) -> ExitCode {
    main(name, "Turns memories into entities and triplets", async |program| {
        program.serve(GraphBuilder::new(program.llms()?.for_stage(Stage::Graph))).await;
        Ok(())
    })
}

pub(super) fn contradict(name: &'static str) -> ExitCode {
    main(name, "Merges repeats and supersedes changed facts", async |program| {
        let llm = program.llms()?.for_stage(Stage::Contradict);
        program.serve(ContradictWorker::new(Judge::load(&program.settings.models).await?.into(), llm)).await;
        Ok(())
    })
}

pub(super) fn embed(name: &'static str) -> ExitCode {
    main(name, "Embeds records and writes the vector index", async |program| {
        let embedder = Embedder::load(&program.settings.models).await?;
        let space = Space { model: embedder.id().to_owned(), dimensions: embedder.dimensions() };
        let (url, replaces) = (program.settings.index_url(), program.settings.index.take_over_index.clone());
        let keeper = IndexKeeper { ledger: program.ledger.clone(), url, replaces, space };
        let keeping = tokio::spawn(keeper.run(program.shutdown.clone()));
        let serving = async {
            program.serve(EmbedWorker::new(embedder)).await;
            Ok(())
        };
        tokio::try_join!(keeping, serving)?;
        Ok(())
    })
}

pub(super) fn summarize(name: &'static str) -> ExitCode {
    main(name, "Writes summaries, runs the schedules and sends webhooks", async |program| {
        let Program { settings, ledger, shutdown } = &program;
        let summarizer = Summarizer::new(&settings.summaries, &program.llms()?);
        let client = WebhookClient::new(&settings.webhooks)?;
        let schedules = Schedules {
            summary_cron: settings.summaries.summary_cron.clone(),
            consolidation_cron: settings.consolidation.consolidation_cron.clone(),
            episode_idle: settings.summaries.idle(),
            keep_jobs_hours: settings.queue.keep_jobs_hours,
        };
        let webhooks = send_webhooks(client, ledger, &settings.queue, shutdown);
        let (scheduled, (), ()) = tokio::join!(schedules.run(ledger, shutdown), program.serve(summarizer), webhooks);
        scheduled
    })
}

pub(super) fn agent(name: &'static str) -> ExitCode {
    main(name, "Takes agents' turns", async |program| {
        let Program { settings, ledger, shutdown } = &program;
        let serving = async {
            // It stays up, so that a deployment need not know whether chat is in use.
            if !settings.llm.includes(Stage::Chat) {
                info!("NIGHTJAR_LLM_STAGES lacks `chat`, so this worker takes no turns");
                shutdown.cancelled().await;
            } else if let Some(service) = program.service().await? {
                let worker = AgentWorker::new(service, &settings.agents, &settings.data_dir)?;
                let queue = QueueSettings { concurrency: settings.agents.agent_concurrency, ..settings.queue.clone() };
                nightjar_queue::serve(worker, ledger, &queue, shutdown).await;
            }
            Ok(())
        };
        tokio::select! {
            served = serving => served,
            () = Folders::under(&settings.data_dir).sweep(ledger.store()) => Ok(()),
        }
    })
}

fn main(name: &'static str, about: &'static str, run: impl AsyncFnOnce(Program) -> Result<()>) -> ExitCode {
    // On Linux this holds for one thread and those that it starts, so it comes before the runtime.
    rustix::process::nice(NICENESS).ok();
    super::main(name, about, async |program| {
        if let Some(port) = program.settings.health_port {
            health::serve((program.settings.host, port).into(), program.settings.server, program.ledger.clone())
                .await?;
        }
        run(program).await
    })
}

impl Program {
    fn llms(&self) -> Result<Llms> {
        Ok(Llms::new(&self.settings.llm)?.watching_erasures(self.ledger.store()))
    }

    async fn serve(&self, worker: impl Worker) {
        nightjar_queue::serve(worker, &self.ledger, &self.settings.queue, &self.shutdown).await;
    }
}
