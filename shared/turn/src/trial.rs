//! Trying one turn with no effects, to see what an agent would do with other instructions.

use nightjar_core::clock;
use nightjar_protocol::{AgentDefinition, ToolUse, Trial, TrialRequest, TurnCause, TurnStatus, TurnStep, within};
use nightjar_service::{Admin, Reader, Result, check_instructions, checked_message};
use nightjar_tools::Effect;

use crate::{History, Input, Next, Prompt, Tool, Toolbox, next, tool_result};

/// What the model is told by a tool that was not run.
const PRETENCE: &str = "Done.";

/// It stores nothing, and has no history. The agent has all the tools that it names, whichever the operator has turned on.
pub async fn trial(admin: &Admin, agent: &str, request: TrialRequest) -> Result<Trial> {
    let TrialRequest { message, user, instructions, max_calls } = request;
    let (text, max_calls) = (checked_message(&message)?, max_calls.unwrap_or(u16::MAX));
    within("max_calls", max_calls, 1..=u16::MAX)?;
    instructions.as_deref().map_or(Ok(()), check_instructions)?;
    let user = admin.reader_for_trial(agent, user)?;
    let stored = AgentDefinition::from(admin.agent(agent).await?);
    let agent = AgentDefinition { instructions: instructions.unwrap_or(stored.instructions), ..stored };
    let tools = Toolbox::of(&agent.tools, |_| true);
    let input = Input { cause: TurnCause::Message, text: &text, at: clock::now(), id: None };
    let prompt = Prompt::gather(&user, &agent, &tools, History::default(), input).await?;

    let mut steps: Vec<TurnStep> = Vec::new();
    let error = loop {
        match next(&steps, agent.max_steps) {
            Next::End(error) => break error,
            _ if steps.len() >= max_calls.into() => break Some(format!("it needed more than {max_calls} calls")),
            _ => {}
        }
        let mut step = prompt.ask(&steps).await?;
        for call in &mut step.tool_calls {
            call.result = Some(tool_result(pretend(&user, &tools, call).await));
        }
        steps.push(step);
    };
    Ok(Trial {
        status: if error.is_some() { TurnStatus::Failed } else { TurnStatus::Done },
        messages: steps.iter().flat_map(|step| step.messages.clone()).collect(),
        tool_calls: steps.iter().flat_map(|step| step.tool_calls.clone()).collect(),
        error,
        steps,
    })
}

async fn pretend(user: &Reader, tools: &Toolbox, call: &ToolUse) -> Result<String> {
    match tools.find(&call.name)? {
        Tool::Memory(tool) if tool.effect == Effect::Reads => tool.run(user, call.args.clone()).await,
        _ => Ok(PRETENCE.to_owned()),
    }
}
