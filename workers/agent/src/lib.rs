//! The worker that takes agents' turns, with the two tools that reach outside Nightjar.
//!
//! A turn is one job with many commits: its input, each reply of the model with its messages, and each tool's result.
//! Every move starts from what is committed, so a turn whose worker was killed goes on where it stood.
//!
//! | Killed | On resuming |
//! |---|---|
//! | Before a reply is committed | The model is asked again. Nothing of the first reply was sent |
//! | Before a tool's write is committed | The tool runs again |
//! | After it, and before its result is | The tool does not run again, as its write marked the call. The model is told so |
//! | While a shell command runs | The command does not run again. The model is told that it may have run in part |

// A turn holds the service, and proving that it is `Sync` goes deep into the types of LanceDB.
#![recursion_limit = "256"]

mod attempt;
mod settings;
mod shell;
mod web_search;
mod worker;

use nightjar_queue::{Done, JobError, Lease, Worker, tasks::Agent};

use self::attempt::Attempt;
pub use self::{settings::AgentSettings, shell::Folders, worker::AgentWorker};

impl Worker for AgentWorker {
    type Task = Agent;

    const SHARES_SLOTS: bool = true;

    async fn run(&self, Agent::Turn { turn: id, .. }: Agent, job: &Lease) -> Result<Done, JobError> {
        let user = job.user()?;
        // Its conversation has been deleted.
        let Some(turn) = user.turn(id).await? else { return job.finish(job.begin().await?, 0).await };
        let (error, sent) = match user.agent_definition(&turn.agent).await? {
            Some(agent) => Attempt::new(self, job, &turn, agent)?.run().await?,
            None => (Some("its agent has been deleted".to_owned()), 0),
        };
        let mut tx = job.begin().await?;
        tx.end_turn(id, error).await?;
        job.finish(tx, sent).await
    }
}
