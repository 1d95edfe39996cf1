//! Sorts the content parts of OpenAI, Anthropic and Gemini messages into speech, tool output and the rest.

use crate::{
    Format, SkipReason,
    collector::Collector,
    error::Result,
    json::{Node, Object},
};

#[derive(Default)]
pub(super) struct Content {
    pub(super) speech: String,
    /// Providers file these under the user's role.
    pub(super) tool_results: Vec<String>,
    /// Whether something was left out and counted.
    pub(super) has_skips: bool,
}

enum Part {
    Speech(String),
    ToolResult(String),
    Skip(SkipReason),
}

impl Content {
    /// Reads a string, one part, or an array of strings and parts.
    pub(super) fn read(node: Node, collector: &mut Collector) -> Result<Self> {
        if matches!(node.0, "true" | "false") {
            return Err(node.mismatch("a string or an array of parts"));
        }
        let mut content = Self::default();
        for item in node.items() {
            let part = match (item.text(), item.object()) {
                (Some(text), _) => Part::Speech(text.into_owned()),
                (_, Some(part)) => classify(&part, collector),
                _ => Part::Skip(SkipReason::Unrecognized),
            };
            match part {
                Part::Speech(text) => append(&mut content.speech, text),
                Part::ToolResult(text) => content.tool_results.push(text),
                Part::Skip(reason) => content.skip(reason, collector),
            }
        }
        Ok(content)
    }

    pub(super) fn skip(&mut self, reason: SkipReason, collector: &mut Collector) {
        self.has_skips = true;
        collector.skip(reason);
    }
}

/// Parts are paragraphs, except where a citation or a stream cut one in the middle.
fn append(speech: &mut String, text: String) {
    if speech.is_empty() {
        *speech = if text.trim_start().is_empty() { String::new() } else { text };
    } else if !text.is_empty() {
        let runs_on = speech.ends_with(char::is_whitespace)
            || text.starts_with(|c: char| c.is_whitespace() || ".,;:!?".contains(c));
        speech.extend([if runs_on { "" } else { "\n" }, &text]);
    }
}

fn classify(part: &Object, collector: &mut Collector) -> Part {
    let Some(kind) = part.keyword("type").or_else(|| part.keyword("contenttype")) else {
        return classify_untagged(part);
    };
    collector.note_format(match &*kind {
        "thinking" | "redactedthinking" | "tooluse" | "toolresult" | "document" => Format::Anthropic,
        "inputtext" | "outputtext" | "inputimage" | "inputfile" => Format::OpenaiResponses,
        _ => Format::OpenaiChat,
    });
    let mentions = |words: &[&str]| words.iter().any(|word| kind.contains(word));
    if mentions(&["thinking", "reasoning", "thought", "summarytext"]) {
        Part::Skip(SkipReason::Reasoning)
    } else if mentions(&["toolresult", "searchresult"]) {
        Part::ToolResult(
            part.first(["content", "output", "result"]).map(|output| tool_output(output.value)).unwrap_or_default(),
        )
    } else if mentions(&["tooluse", "toolcall", "functioncall"]) {
        Part::Skip(SkipReason::ToolCall)
    } else if mentions(&["system"]) {
        Part::Skip(SkipReason::Hidden)
    } else if let Some(text) = part.first(["text", "refusal", "transcript"]) {
        // The Assistants API wraps the text once more.
        Part::Speech(
            text.value.text().map(String::from).or_else(|| part.child("text").string(["value"])).unwrap_or_default(),
        )
    } else if mentions(&["image", "audio", "video", "file", "document", "upload"]) {
        Part::Skip(SkipReason::Media)
    } else {
        Part::Skip(SkipReason::Unrecognized)
    }
}

/// Gemini and Bedrock tell a part by its one key.
fn classify_untagged(part: &Object) -> Part {
    if part.is_true("thought") || part.has("reasoningcontent") {
        Part::Skip(SkipReason::Reasoning)
    } else if let Some(result) = part.first(["functionresponse", "codeexecutionresult", "toolresult"]) {
        let result = result.value.object().unwrap_or_default();
        Part::ToolResult(
            result.first(["response", "output", "content"]).map(|output| tool_output(output.value)).unwrap_or_default(),
        )
    } else if part.first(["functioncall", "executablecode", "tooluse"]).is_some() {
        Part::Skip(SkipReason::ToolCall)
    } else if let Some(text) = part.get("text").and_then(Node::text) {
        Part::Speech(text.into_owned())
    } else if part.first(["inlinedata", "filedata", "image", "document", "video"]).is_some() {
        Part::Skip(SkipReason::Media)
    } else {
        Part::Skip(SkipReason::Unrecognized)
    }
}

/// The text of a tool's output, and structured output as compact JSON. Pictures and files in it are left out.
pub(super) fn tool_output(output: Node) -> String {
    let text = |item: Node| {
        let part = item.object().unwrap_or_default();
        let kind = part.text("type").unwrap_or_default();
        let is_media = ["image", "file", "document", "audio", "screenshot"].iter().any(|media| kind.contains(media));
        let text = item.text().or_else(|| part.text("text")).map(String::from);
        text.or_else(|| (!is_media && kind != "text" && !part.has("encryptedcontent")).then(|| compact(item.0)))
    };
    output.items().into_iter().filter_map(text).collect::<Vec<_>>().join("\n")
}

/// JSON without its layout, so that the same output matches however the file was indented.
fn compact(json: &str) -> String {
    let (mut in_string, mut escaped) = (false, false);
    let is_content = |&c: &char| {
        in_string ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        in_string || !c.is_ascii_whitespace()
    };
    json.chars().filter(is_content).collect()
}
