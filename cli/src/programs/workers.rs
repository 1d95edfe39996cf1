//! The five worker programs.

use std::process::ExitCode;

use anyhow::Result;
use nightjar_contradict::{ContradictWorker, enqueue_consolidations};
use nightjar_curation::{hide_leftovers, refresh_all_copies};
use nightjar_embed::{EmbedWorker, IndexKeeper};
use nightjar_extract::{Extractor, local::Reader};
use nightjar_graph::GraphBuilder;
use nightjar_index::Space;
use nightjar_llm::{Llms, Stage};
use nightjar_models::{Embedder, Judge};
use nightjar_queue::{Schedule, Worker};
use nightjar_summarize::{Summarizer, enqueue_owed_episodes, enqueue_owed_summaries};
use nightjar_webhook::Courier;

use super::{Program, health};

/// Workers run this much nicer than the API, so that a search never waits for an import on the same machine.
const NICENESS: i32 = 5;
const COPIES_CRON: &str = "*/15 * * * * *";
const TRIM_CRON: &str = "0 7 * * * *";

pub fn extract() -> ExitCode {
    main("nightjar-extract", "Turns messages into memories", async |program| {
        let reader = Reader::load(&program.settings.models).await?;
        program.serve(Extractor::new(reader, &program.llms()?)).await;
        Ok(())
    })
}

pub fn graph() -> ExitCode {
    main("nightjar-graph", "Turns memories into entities and triplets", async |program| {
        program.serve(GraphBuilder::new(program.llms()?.for_stage(Stage::Graph))).await;
        Ok(())
    })
}

pub fn contradict() -> ExitCode {
    main("nightjar-contradict", "Merges repeats and supersedes changed facts", async |program| {
        let llm = program.llms()?.for_stage(Stage::Contradict);
        program.serve(ContradictWorker::new(Judge::load(&program.settings.models).await?.into(), llm)).await;
        Ok(())
    })
}

pub fn embed() -> ExitCode {
    main("nightjar-embed", "Embeds records and writes the vector index", async |program| {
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

pub fn summarize() -> ExitCode {
    main("nightjar-summarize", "Writes summaries, runs the schedules and sends webhooks", async |program| {
        let Program { settings, ledger, shutdown } = &program;
        let summaries = Schedule { name: "summaries", cron: settings.summaries.summary_cron.clone() };
        let consolidation = Schedule { name: "consolidation", cron: settings.consolidation.consolidation_cron.clone() };
        let copies = Schedule { name: "shared copies", cron: COPIES_CRON.parse()? };
        let leftovers = Schedule { name: "deleted words", ..copies.clone() };
        let episodes = Schedule { name: "episodes", ..summaries.clone() };
        let summarizer = Summarizer::new(&settings.summaries, &program.llms()?);
        let courier = Courier::new(&settings.webhooks)?;
        let trim = Schedule { name: "trim", cron: TRIM_CRON.parse()? };
        tokio::join!(
            program.serve(summarizer),
            courier.serve(ledger, &settings.queue, shutdown),
            summaries.run(ledger, shutdown, || enqueue_owed_summaries(ledger)),
            episodes.run(ledger, shutdown, || enqueue_owed_episodes(ledger, &settings.summaries)),
            consolidation.run(ledger, shutdown, || enqueue_consolidations(ledger)),
            copies.run(ledger, shutdown, || refresh_all_copies(ledger)),
            leftovers.run(ledger, shutdown, || hide_leftovers(ledger)),
            trim.run(ledger, shutdown, || async {
                ledger.store().trim_llm_calls().await?;
                ledger.trim(settings.queue.keep_jobs_hours).await
            }),
        );
        Ok(())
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
        Ok(Llms::new(&self.settings.llm)?.heeding_erasures(self.ledger.store()))
    }

    async fn serve(&self, worker: impl Worker) {
        nightjar_queue::serve(worker, &self.ledger, &self.settings.queue, &self.shutdown).await;
    }
}
