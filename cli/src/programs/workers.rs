//! The five worker programs.

use std::process::ExitCode;

use anyhow::Result;
use nightjar_contradict::Judge;
use nightjar_embed::{EmbedWorker, IndexKeeper};
use nightjar_extract::{Extractor, local::Reader};
use nightjar_graph::GraphBuilder;
use nightjar_index::Space;
use nightjar_models::{Embedder, Entailer, Parser};
use nightjar_queue::{Schedule, Worker};
use nightjar_summarize::{Summarizer, enqueue_owed};

use super::Program;

/// Workers run this much nicer than the API, so that a search never waits for an import on the same machine.
const NICENESS: i32 = 5;
const TRIM_CRON: &str = "0 7 * * * *";

pub fn extract() -> ExitCode {
    main("nightjar-extract", "Turns messages into memories", async |program| {
        let parser = Parser::load(&program.settings.models).await?;
        program.serve(Extractor::new(Reader::new(parser))).await;
        Ok(())
    })
}

pub fn graph() -> ExitCode {
    main("nightjar-graph", "Turns memories into entities and triplets", async |program| {
        program.serve(GraphBuilder::new()).await;
        Ok(())
    })
}

pub fn contradict() -> ExitCode {
    main("nightjar-contradict", "Merges repeats and supersedes changed facts", async |program| {
        program.serve(Judge::new(Entailer::load(&program.settings.models).await?)).await;
        Ok(())
    })
}

pub fn embed() -> ExitCode {
    main("nightjar-embed", "Embeds records and writes the vector index", async |program| {
        let embedder = Embedder::load(&program.settings.models).await?;
        let space = Space { model: embedder.id().to_owned(), dimensions: embedder.dimensions() };
        let keeper = IndexKeeper { ledger: program.ledger.clone(), url: program.settings.index_url(), space };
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
    main("nightjar-summarize", "Writes summaries, and runs the schedules", async |program| {
        let Program { settings, ledger, shutdown } = &program;
        let summaries = Schedule { name: "summaries", cron: settings.summaries.summary_cron.clone() };
        let trim = Schedule { name: "trim", cron: TRIM_CRON.parse()? };
        tokio::join!(
            program.serve(Summarizer),
            summaries.run(ledger, shutdown, || enqueue_owed(ledger)),
            trim.run(ledger, shutdown, || ledger.trim(settings.queue.keep_jobs_hours)),
        );
        Ok(())
    })
}

fn main(name: &'static str, about: &'static str, run: impl AsyncFnOnce(Program) -> Result<()>) -> ExitCode {
    // On Linux this holds for one thread and those that it starts, so it comes before the runtime.
    rustix::process::nice(NICENESS).ok();
    super::main(name, about, run)
}

impl Program {
    async fn serve(&self, worker: impl Worker) {
        nightjar_queue::serve(worker, &self.ledger, &self.settings.queue, &self.shutdown).await;
    }
}
