//! Asks an LLM whether a memory is a duplicate. Unlike a repeat in judging, it may say less than its survivor.

use nightjar_llm::{Llm, LlmError, Prompt, clip};
use nightjar_store::{Memory, UserScope};
use serde::Deserialize;
use serde_json::json;

use crate::Pair;

const PROMPT: Prompt =
    Prompt { name: "consolidate", instructions: include_str!("prompt.md"), schema: include_str!("schema.json") };
const MEMORY_BYTES: usize = 8_000;

#[derive(Deserialize)]
struct Answer {
    duplicate: bool,
}

pub(crate) async fn is_duplicate(llm: &Llm, user: &UserScope, pair: Pair<'_>) -> Result<bool, LlmError> {
    let said = |memory: &Memory| json!({"said_on": memory.day, "text": clip(&memory.content, MEMORY_BYTES)});
    let data = json!({"kept": said(&pair.known.memory), "repeat": said(&pair.new.memory)});
    llm.ask(user, &PROMPT, &data, |answer: Answer| Ok(answer.duplicate)).await
}
