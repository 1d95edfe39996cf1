//! The `nightjar` command, and the `main` of each server program.

mod admin;
mod bench;
mod client;
mod eval;
mod folder;
mod ingest;
mod logging;
mod otlp;
mod process;
pub mod programs;
mod reprocess;
mod search;
mod settings;
mod up;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use settings::Settings;

/// Long-term memory for chat apps
#[derive(Parser)]
#[command(name = "nightjar", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the whole system in the foreground: Postgres, Redis, the API and the five workers
    Up(Box<Settings>),
    /// Post chats to Nightjar, and wait until they can be searched
    Ingest(Box<ingest::Ingest>),
    /// Search a user's memory
    Search(search::Search),
    /// Rebuild the memory of a user or a tenant with the current engines, while search keeps answering
    Reprocess(reprocess::Reprocess),
    /// Show the queues and what needs attention; pause them, and see the workers and schedules
    Queues(admin::Queues),
    /// List, retry and cancel jobs
    Jobs(Box<admin::Jobs>),
    /// List, make and revoke API keys
    Keys(admin::Keys),
    /// Score search on chats with labelled questions, beside keyword-only and vector-only baselines
    Eval(eval::Eval),
    /// Measure speed, memory and storage on a stack of its own
    Bench(bench::Bench),
    /// Download ONNX Runtime and the models, to fill a folder for a machine with no network
    Models(nightjar_models::ModelSettings),
    /// Print a settings file that has every setting commented out
    Settings,
}

pub fn main() -> ExitCode {
    process::main(run())
}

async fn run() -> Result<()> {
    let matches = settings::parse(Cli::command())?;
    match Cli::from_arg_matches(&matches)?.command {
        Command::Up(settings) => up::run(&settings, settings::as_variables(&matches)).await,
        Command::Ingest(ingest) => ingest.run().await,
        Command::Search(search) => search.run().await,
        Command::Reprocess(reprocess) => reprocess.run().await,
        Command::Queues(queues) => queues.run().await,
        Command::Jobs(jobs) => jobs.run().await,
        Command::Keys(keys) => keys.run().await,
        Command::Eval(eval) => eval.run().await,
        Command::Bench(bench) => bench.run().await,
        Command::Models(models) => {
            nightjar_models::fetch(&models).await?;
            process::print(format_args!("The models are in {}", models.models_dir.display()))
        }
        Command::Settings => process::print(settings::template()),
    }
}
