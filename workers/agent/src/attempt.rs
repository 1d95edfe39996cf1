//! One worker's go at one turn.

use std::time::Duration;

use nightjar_core::{Role, TurnId};
use nightjar_llm::LlmError;
use nightjar_protocol::CompactionRequest;
use nightjar_queue::{JobError, Lease, Tx};
use nightjar_service::{Error, Writer, say};
use nightjar_store::{AgentDefinition, AgentTurn, CallId, ToolUse, TurnCause, TurnRecord, TurnStatus};
use nightjar_tools::read_arguments;
use nightjar_turn::{History, Input, Next, Prompt, Shell, Tool, Toolbox, next, tool_result};

use crate::worker::AgentWorker;

const OUTAGE_PAUSE: Duration = Duration::from_secs(1);
/// Someone is waiting, so a request that the LLM's server refuses is given up sooner than other failures are.
const ATTEMPTS_IF_REFUSED: usize = 3;
const ACTED: &str = "The call took effect, but its output was lost. Do not repeat it.";
const INTERRUPTED: &str =
    "the command was interrupted, and may have run in part or in full; check before you repeat it";

pub(crate) struct Attempt<'a> {
    worker: &'a AgentWorker,
    job: &'a Lease,
    id: TurnId,
    agent: AgentDefinition,
    tools: Toolbox,
    /// It reaches only the turn's user, and only as its agent.
    memory: Writer,
    /// With the turn's count of forgettings when it was gathered.
    prompt: Option<(Prompt, i32)>,
}

impl<'a> Attempt<'a> {
    pub(crate) fn new(
        worker: &'a AgentWorker,
        job: &'a Lease,
        turn: &AgentTurn,
        agent: AgentDefinition,
    ) -> Result<Self, JobError> {
        let memory = worker.service.writer_for_turn(job.user()?.user(), turn, job.trace())?;
        let tools = Toolbox::of(&agent.tools, |tool| worker.is_on(tool));
        Ok(Self { worker, job, id: turn.id, agent, tools, memory, prompt: None })
    }

    /// Takes the turn to its end. Gives its error if it has failed, and how many messages it has sent.
    pub(crate) async fn run(mut self) -> Result<(Option<String>, usize), JobError> {
        let user = self.job.user()?;
        while let Some(record) = user.turn_records(user.turn(self.id).await?.into_iter().collect(), false).await?.pop()
        {
            match next(&record.steps, self.agent.max_steps) {
                _ if record.turn.status != TurnStatus::Running => self.open().await?,
                Next::Ask => self.ask(&record).await?,
                Next::Call { place, call } => self.call(&record, place, call).await?,
                Next::End(error) => return Ok((error, record.steps.iter().map(|step| step.messages.len()).sum())),
            }
        }
        // Its conversation has been deleted.
        Ok((None, 0))
    }

    /// Starts a write, and gives the turn as it stands under the user's lock. `None` if it has been deleted.
    async fn begin(&self) -> Result<Option<(Tx, AgentTurn)>, JobError> {
        let tx = self.job.begin().await?;
        Ok(tx.advance_turn(self.id).await?.map(|turn| (tx, turn)))
    }

    /// The input joins the conversation only now, so that it follows the replies of the turns before it.
    async fn open(&self) -> Result<(), JobError> {
        let Some((mut tx, turn)) = self.begin().await? else { return Ok(()) };
        let role = if turn.cause == TurnCause::Reminder { Role::Tool } else { Role::User };
        let input = turn.input.clone().filter(|input| !input.is_empty());
        let said = say(&mut tx, &turn, role, input.as_slice()).await.map_err(interruption)?;
        tx.open_turn(self.id, said.first().copied().or(turn.message_id)).await?;
        self.job.checkpoint(tx).await
    }

    async fn ask(&mut self, record: &TurnRecord) -> Result<(), JobError> {
        let forgettings = record.turn.forgettings;
        let prompt = match self.prompt.take().filter(|(_, gathered_at)| *gathered_at == forgettings) {
            Some((prompt, _)) => prompt,
            None => self.gather(record).await.map_err(interruption)?,
        };
        let step = prompt.ask(&record.steps).await.map_err(|error| self.llm_failure(error))?;
        self.prompt = Some((prompt, forgettings));

        // If something has been forgotten meanwhile, the prompt and the reply may hold it, so the model is asked again.
        let unchanged = self.begin().await?.filter(|(_, turn)| turn.forgettings == forgettings);
        let Some((mut tx, turn)) = unchanged else { return Ok(()) };
        let sent = say(&mut tx, &turn, Role::Assistant, &step.messages).await.map_err(interruption)?;
        tx.insert_step(self.id, &step, sent).await?;
        self.job.checkpoint(tx).await
    }

    async fn gather(&self, TurnRecord { turn, input, message_ids, .. }: &TurnRecord) -> Result<Prompt, Error> {
        let window = CompactionRequest { window_tokens: self.agent.history_tokens as usize };
        let mut history = match self.memory.compact(&turn.conversation, window).await {
            Ok(compacted) => History { summary: compacted.summary, messages: compacted.messages },
            // The conversation is another agent's, and this one's input was forgotten before it could join it.
            Err(Error::NotFound(_)) => History::default(),
            Err(error) => return Err(error),
        };
        history.messages.retain(|message| !message_ids.contains(&message.id));
        let input = Input { cause: turn.cause, text: input, at: turn.created_at, id: turn.message_id };
        Prompt::gather(&self.memory, &self.agent, &self.tools, history, input).await
    }

    fn llm_failure(&self, error: LlmError) -> JobError {
        match error {
            LlmError::Unavailable(_) => error.into(),
            LlmError::Refused(_) if self.job.attempt() < ATTEMPTS_IF_REFUSED => error.into(),
            _ => JobError::Permanent(error.to_string()),
        }
    }

    async fn call(&self, record: &TurnRecord, place: usize, asked: &ToolUse) -> Result<(), JobError> {
        let step = record.steps.last().map_or(0, |step| step.number);
        let call = CallId { turn: self.id, step, place: i32::try_from(place)? };
        let tool = self.tools.find(&asked.name);
        let is_shell = matches!(tool, Ok(Tool::Shell));
        let outcome = match tool {
            _ if self.job.user()?.has_acted(call).await? => None,
            Ok(tool) => Some(self.run_tool(tool, call, asked, &record.turn).await?),
            Err(unknown) => Some(Err(unknown)),
        };
        nightjar_failpoint::reach("called");

        let Some((tx, turn)) = self.begin().await? else { return Ok(()) };
        let outcome = match (outcome, tx.has_acted(call).await?) {
            (None, _) if is_shell => Err(Error::invalid(INTERRUPTED)),
            // A memory tool's one write is all of its effect, whatever failed after it.
            (None | Some(Err(_)), true) if !is_shell => Ok(ACTED.to_owned()),
            (Some(Err(outage @ Error::Unavailable(_))), _) => return Err(interruption(outage)),
            (Some(outcome), has_acted) if has_acted || turn.forgettings == record.turn.forgettings => outcome,
            // What it read may have been forgotten since, so it reads again.
            _ => return Ok(()),
        };
        tx.record_result(call, &tool_result(outcome)).await?;
        self.job.checkpoint(tx).await
    }

    /// The inner error is the tool's, and is meant for the model.
    async fn run_tool(
        &self,
        tool: Tool,
        call: CallId,
        asked: &ToolUse,
        turn: &AgentTurn,
    ) -> Result<Result<String, Error>, JobError> {
        let args = asked.args.clone();
        Ok(match (tool, &self.worker.search, &self.worker.sandbox) {
            (Tool::Memory(tool), ..) => tool.run(&self.memory.for_call(call), args).await,
            (Tool::WebSearch, Some(engine), _) => async { engine.search(read_arguments(args)?).await }.await,
            (Tool::Shell, _, Some(sandbox)) => match read_arguments::<Shell>(args) {
                Ok(Shell { command }) => {
                    self.claim_effect(call).await?;
                    sandbox.run(self.job.user()?.id(), &turn.agent, &command).await
                }
                Err(error) => Err(error),
            },
            _ => Err(Error::invalid("this tool is turned off")),
        })
    }

    /// A command cannot commit with Postgres, so it is marked first, and runs at most once.
    async fn claim_effect(&self, call: CallId) -> Result<(), JobError> {
        let tx = self.job.begin().await?;
        if !tx.claim_effect(call).await? {
            return Err(JobError::snooze(Duration::ZERO, "the turn changed while the job ran"));
        }
        self.job.checkpoint(tx).await
    }
}

fn interruption(error: Error) -> JobError {
    match error {
        Error::Unavailable(_) => JobError::snooze(OUTAGE_PAUSE, error),
        _ => error.into(),
    }
}
