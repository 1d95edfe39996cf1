//! The `nightjar` command, and the `main` of each server program.

mod admin;
mod arguments;
mod backup;
mod bench;
mod chat;
mod client;
mod eval;
mod folder;
mod help;
mod import_mem0;
mod ingest;
mod logging;
mod mcp;
mod memory;
mod new_file;
mod otlp;
mod output;
mod process;
mod programs;
mod reprocess;
mod search;
mod settings;
mod signal;
mod terminal;
mod transfer;
mod tune;
mod turns;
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
    /// Run the whole system in the foreground
    ///
    /// That is Postgres, Redis, the API and the workers.
    Up(Box<Settings>),
    /// Serve one user's memory to an MCP host, over stdio
    Mcp(mcp::Mcp),
    /// Talk with an agent
    Chat(chat::Chat),
    /// Let people talk with an agent over Signal
    Signal(signal::Signal),
    /// Improve an agent's instructions on labelled examples
    Tune(tune::Tune),
    /// Post chats, and wait until they can be searched
    Ingest(Box<ingest::Ingest>),
    /// Bring in the memories that mem0's `get_all` gave
    ImportMem0(import_mem0::ImportMem0),
    /// Search a user's memory
    Search(search::Search),
    /// Store one memory
    Remember(memory::Remember),
    /// List, set and cancel a user's reminders
    Reminders(Box<memory::Reminders>),
    /// Answer a question from a user's memory, with citations
    Ask(memory::Ask),
    /// Print what a prompt should know of a user
    Context(memory::Context),
    /// List a user's memories, or show one in full
    Memories(memory::Memories),
    /// Show the summaries of a user's days, weeks or months
    Summary(memory::Summary),
    /// Show who a user is, and how they like to be answered
    Profile(memory::Profile),
    /// Show a user's knowledge graph, as a table or for Graphviz
    Graph(memory::Graph),
    /// Count what is stored for a user
    Stats(memory::Stats),
    /// List the users
    Users(memory::Users),
    /// List a user's conversations
    Conversations(memory::Conversations),
    /// List a user's messages
    Messages(memory::Messages),
    /// List a user's episodes: the runs of a conversation between two silences
    Episodes(memory::Episodes),
    /// List the pairs of a user's memories that conflict
    Conflicts(memory::Conflicts),
    /// Merge the memories that say the same thing
    Consolidate(memory::Consolidate),
    /// Archive the memories that have faded
    Prune(memory::Prune),
    /// Erase a topic, delete memories, or erase a whole user
    Forget(memory::Forget),
    /// Rebuild a user's or a tenant's memory with the current engines
    ///
    /// Search keeps answering meanwhile.
    Reprocess(reprocess::Reprocess),
    /// Write all that a user has to a file
    Export(transfer::Export),
    /// Make a user from an exported file
    Import(transfer::Import),
    /// Write the whole stack to a file, while it runs or not
    Backup(backup::Backup),
    /// Make a new stack from a backup
    Restore(backup::Restore),
    /// Show the queues, workers and schedules, or pause a queue
    Queues(admin::Queues),
    /// List, retry and cancel jobs
    Jobs(Box<admin::Jobs>),
    /// List, make and revoke API keys
    Keys(admin::Keys),
    /// List, add and remove webhooks, and rotate their secrets
    Webhooks(admin::Webhooks),
    /// Check that nothing stored is lost, doubled or stuck
    Doctor(admin::Doctor),
    /// Score search on chats with labelled questions
    ///
    /// Keyword-only and vector-only search are scored beside it, as baselines.
    Eval(eval::Eval),
    /// Measure speed, memory and storage on a stack of its own
    Bench(bench::Bench),
    /// Download ONNX Runtime and the models
    ///
    /// This fills a folder for a machine with no network.
    Models(nightjar_models::ModelSettings),
    /// Print a settings file that has every setting commented out
    Settings,
    /// Print the API's OpenAPI document
    Openapi,
    /// Print a script that completes these commands in your shell
    Completions(help::Completions),
}

pub fn main() -> ExitCode {
    programs::run_launched().unwrap_or_else(|| process::main(run()))
}

async fn run() -> Result<()> {
    let matches = settings::parse(help::grouped(Cli::command()))?;
    match Cli::from_arg_matches(&matches)?.command {
        Command::Up(settings) => up::run(&settings, settings::as_variables(&matches)).await,
        Command::Ingest(ingest) => ingest.run().await,
        Command::ImportMem0(import) => import.run().await,
        Command::Search(search) => search.run().await,
        Command::Remember(remember) => remember.run().await,
        Command::Reminders(reminders) => reminders.run().await,
        Command::Ask(ask) => ask.run().await,
        Command::Context(context) => context.run().await,
        Command::Memories(memories) => memories.run().await,
        Command::Summary(summary) => summary.run().await,
        Command::Profile(profile) => profile.run().await,
        Command::Graph(graph) => graph.run().await,
        Command::Stats(stats) => stats.run().await,
        Command::Users(users) => users.run().await,
        Command::Conversations(conversations) => conversations.run().await,
        Command::Messages(messages) => messages.run().await,
        Command::Episodes(episodes) => episodes.run().await,
        Command::Conflicts(conflicts) => conflicts.run().await,
        Command::Consolidate(consolidate) => consolidate.run().await,
        Command::Prune(prune) => prune.run().await,
        Command::Forget(forget) => forget.run().await,
        Command::Reprocess(reprocess) => reprocess.run().await,
        Command::Export(export) => export.run().await,
        Command::Import(import) => import.run().await,
        Command::Backup(backup) => backup.run().await,
        Command::Restore(restore) => restore.run().await,
        Command::Queues(queues) => queues.run().await,
        Command::Jobs(jobs) => jobs.run().await,
        Command::Doctor(doctor) => doctor.run().await,
        Command::Keys(keys) => keys.run().await,
        Command::Webhooks(webhooks) => webhooks.run().await,
        Command::Mcp(mcp) => mcp.run().await,
        Command::Chat(chat) => chat.run().await,
        Command::Signal(signal) => signal.run().await,
        Command::Tune(tune) => tune.run().await,
        Command::Eval(eval) => eval.run().await,
        Command::Bench(bench) => bench.run().await,
        Command::Models(models) => {
            nightjar_models::fetch(&models).await?;
            process::print(format_args!("The models are in {}", models.models_dir.display()))
        }
        Command::Settings => process::print(settings::template()),
        Command::Openapi => process::print(format_args!("{:#}", nightjar_api::document())),
        Command::Completions(completions) => completions.run(Cli::command()),
    }
}
