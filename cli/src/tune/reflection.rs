//! Asking a model to rewrite instructions in view of their failures.

use itertools::Itertools;
use nightjar_llm::{clip, escape_json};
use nightjar_protocol::{Example, ToolUse};
use serde_json::{Value, json};

use super::score::Attempt;

const PROMPT: &str = include_str!("reflection.md");
/// The most of any one text of a failure that the model is shown.
const TEXT_BYTES: usize = 1_500;
/// The longest instructions that an agent may have.
const INSTRUCTIONS_CHARS: usize = 32_000;

/// The `messages` of the chat completion.
pub(super) fn question(instructions: &str, tools: &[String], failures: &[(&Example, &Attempt)]) -> Value {
    let call = |ToolUse { name, args, result }: &ToolUse| {
        let error = result.as_ref().filter(|result| !result.ok).map(|result| clip(&result.output, TEXT_BYTES));
        json!({"name": name, "args": clip(&json!(args).to_string(), TEXT_BYTES), "error": error})
    };
    let failure = |(example, attempt): &(&Example, &Attempt)| {
        json!({
            "message": clip(&example.message, TEXT_BYTES),
            "tool_calls": attempt.tool_calls.iter().map(call).collect_vec(),
            "reply": clip(&attempt.reply, TEXT_BYTES),
            "faults": attempt.faults,
            "comment": example.comment,
        })
    };
    let data =
        json!({"instructions": instructions, "tools": tools, "failures": failures.iter().map(failure).collect_vec()});
    json!([{"role": "system", "content": PROMPT}, {"role": "user", "content": escape_json(&data.to_string())}])
}

/// The last instructions in a reply, if an agent could have them.
pub(super) fn instructions(reply: &str) -> Option<String> {
    let (_, instructions) = reply.rsplit_once("</instructions>")?.0.rsplit_once("<instructions>")?;
    let instructions = instructions.trim().replace('\0', "");
    (1..=INSTRUCTIONS_CHARS).contains(&instructions.chars().count()).then_some(instructions)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_instructions_are_taken_from_a_reply() {
        let reply = "I will use <instructions> tags.\n<instructions>\nBe kind.\n</instructions>\nDone.";
        assert_eq!(instructions(reply).unwrap(), "Be kind.");
        for useless in ["Be kind.", "<instructions>Be ki", "<instructions> </instructions>"] {
            assert_eq!(instructions(useless), None);
        }
    }
}
