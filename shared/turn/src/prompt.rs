//! What the model is sent: its instructions, the rules of a reply, its tools, its blocks and context, the compacted
//! history, the recent messages, and the steps of this turn.
//!
//! Everything that someone else wrote is escaped, as JSON or as XML, so it cannot pose as another part of the prompt.

use itertools::Itertools;
use nightjar_core::{Filter, MessageId, Role, Timestamp, Zone, clock};
use nightjar_llm::{LlmError, clip, correction, escape_json, escape_markers};
use nightjar_protocol::{
    AgentDefinition, ContextRequest, PromptMessage, SectionName, ToolResult, ToolUse, Turn, TurnCause, TurnStep,
};
use nightjar_service::{ChatModel, REMINDER, Reader, Result};
use serde_json::{Value, json};

use crate::{
    Toolbox,
    progress::steps_left,
    reply::{self, Reply},
};

const RULES: &str = include_str!("rules.md");
const LAST_STEP: &str = "This is your last reply in this turn. Call no tool, and tell the person where things stand.";
const WITHHELD: &str = "This and the call's arguments are withheld, as the person has since had something forgotten.";
/// How much of a long message is the context's query.
const QUERY_BYTES: usize = 4_000;
/// How many of the messages that the prompt shows anyway are kept out of the context.
const MAX_EXCLUDED: usize = 1_000;
/// Working memory is left out, as the history has all that it would tell.
const SECTIONS: [SectionName; 6] = [
    SectionName::Blocks,
    SectionName::UserModel,
    SectionName::Procedures,
    SectionName::Essentials,
    SectionName::Episodes,
    SectionName::Reminders,
];

/// What a turn is about.
pub struct Input<'a> {
    pub cause: TurnCause,
    pub text: &'a str,
    pub at: Timestamp,
    /// The message that holds it, once it is stored.
    pub id: Option<MessageId>,
}

/// The conversation before a turn.
#[derive(Default)]
pub struct History {
    pub summary: Option<String>,
    pub messages: Vec<Turn>,
}

/// The part of the prompt that is the same at each step of a turn, so that a provider can cache it.
pub struct Prompt {
    model: ChatModel,
    opening: Vec<PromptMessage>,
    schema: String,
    max_steps: u16,
}

impl Prompt {
    /// `user` fixes whose memory it shows, and to which agent.
    pub async fn gather(
        user: &Reader,
        agent: &AgentDefinition,
        tools: &Toolbox,
        history: History,
        input: Input<'_>,
    ) -> Result<Self> {
        let model = user.chat_model(agent.model.as_deref())?;
        let shown = history.messages.iter().map(|message| message.id).chain(input.id);
        let request = ContextRequest {
            query: clip(input.text, QUERY_BYTES).to_owned(),
            max_tokens: agent.context_tokens as usize,
            recent: 0,
            sections: Some(SECTIONS.into()),
            filter: Filter { exclude: shown.map(Into::into).tail(MAX_EXCLUDED).collect(), ..Filter::default() },
            ..ContextRequest::default()
        };
        let (context, zone) = (user.context(request).await?.text, user.zone().await?);
        let rules = RULES.replace("{zone}", &zone.to_string());
        let parts = [&agent.instructions, &rules, &tools.description(), &escape_markers(&context, "&#91;")];
        let system = parts.map(|part| part.trim()).into_iter().filter(|part| !part.is_empty()).join("\n\n");

        let mut opening = vec![PromptMessage { role: Role::System, content: system }];
        add_history(&mut opening, history, zone);
        let key = if input.cause == TurnCause::Reminder { "reminder" } else { "message" };
        let text = Some(input.text).filter(|text| !text.is_empty());
        add_data(&mut opening, &json!({key: text, "time": local(input.at, zone)}));
        Ok(Self { model, opening, schema: reply::schema(&tools.names()), max_steps: agent.max_steps })
    }

    /// Asks the model for the step after these. A reply that cannot be used is a step too, with its `rejection`.
    pub async fn ask(&self, steps: &[TurnStep]) -> Result<TurnStep, LlmError> {
        let mut prompt = self.opening.clone();
        steps.iter().for_each(|step| add_step(&mut prompt, step));
        if !steps.is_empty() && steps_left(steps, self.max_steps) == 1 {
            add(&mut prompt, Role::User, LAST_STEP.to_owned());
        }
        let (reply, accepted) = self.model.continue_chat(&prompt, &self.schema, Reply::accept).await?;
        let rejection = accepted.as_ref().err().map(|rejection| rejection.replace('\0', ""));
        let (messages, tool_calls) = accepted.unwrap_or_default();
        Ok(TurnStep {
            number: steps.last().map_or(1, |last| last.number + 1),
            model: self.model.name().to_owned(),
            prompt,
            reply: Some(reply.replace('\0', "")),
            rejection,
            messages,
            tool_calls,
            created_at: clock::now(),
        })
    }
}

/// The assistant's earlier texts are shown as replies in the form that it has to write.
fn add_history(prompt: &mut Vec<PromptMessage>, History { summary, messages }: History, zone: Zone) {
    let is_own = |message: &Turn| message.role == Role::Assistant;
    // Some chat templates refuse a conversation that the assistant opens.
    if summary.is_some() || messages.first().is_some_and(is_own) {
        add_data(prompt, &json!({"earlier": summary}));
    }
    for run in messages.chunk_by(|a, b| is_own(a) && is_own(b)) {
        let Turn { role, name, content, timestamp, .. } = &run[0];
        let time = local(*timestamp, zone);
        match (role, name.as_deref()) {
            (Role::Assistant, _) => add_reply(prompt, run.iter().map(|message| &message.content), &[]),
            (Role::Tool, Some(REMINDER)) => add_data(prompt, &json!({"reminder": content, "time": time})),
            (Role::Tool, _) => add_data(prompt, &json!({"tool_results": [{"name": name, "output": content}]})),
            (_, Some(name)) => add_data(prompt, &json!({"from": name, "message": content, "time": time})),
            (_, None) => add_data(prompt, &json!({"message": content, "time": time})),
        }
    }
}

fn add_step(prompt: &mut Vec<PromptMessage>, step: &TurnStep) {
    if let Some(rejection) = &step.rejection {
        let (echo, request) = correction(step.reply.as_deref().unwrap_or_default(), rejection);
        add(prompt, Role::Assistant, escape_json(&echo));
        return add(prompt, Role::User, escape_json(&request));
    }
    let result = |call: &ToolUse| {
        let ToolResult { ok, output } = call.result.as_ref()?;
        let output = if output.is_empty() { WITHHELD } else { output };
        Some(json!({"name": call.name, if *ok { "output" } else { "error" }: output}))
    };
    add_reply(prompt, step.messages.iter().filter(|text| !text.is_empty()), &step.tool_calls);
    add_data(prompt, &json!({"tool_results": step.tool_calls.iter().filter_map(result).collect_vec()}));
}

/// It is written out by hand, to keep the order of the fields that the model is to copy.
fn add_reply<'a>(prompt: &mut Vec<PromptMessage>, messages: impl Iterator<Item = &'a String>, calls: &[ToolUse]) {
    let call = |call: &ToolUse| format!(r#"{{"name":{},"args":{}}}"#, json!(call.name), json!(call.args));
    let (messages, calls) = (json!(messages.collect_vec()), calls.iter().map(call).join(","));
    add(prompt, Role::Assistant, escape_json(&format!(r#"{{"messages":{messages},"tool_calls":[{calls}]}}"#)));
}

fn add_data(prompt: &mut Vec<PromptMessage>, line: &Value) {
    add(prompt, Role::User, escape_json(&line.to_string()));
}

/// Some chat templates refuse two messages in a row from one side, so such lines share a message.
fn add(prompt: &mut Vec<PromptMessage>, role: Role, content: String) {
    match prompt.last_mut().filter(|last| last.role == role) {
        Some(last) => last.content += &format!("\n{content}"),
        None => prompt.push(PromptMessage { role, content }),
    }
}

/// With the weekday, which models often work out wrongly.
fn local(time: Timestamp, zone: Zone) -> String {
    time.with_timezone(&zone.0).format("%A %Y-%m-%dT%H:%M:%S%:z").to_string()
}
