//! Reads what the server answered: a completion, or the kind of failure.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

const MAX_CODE_BYTES: usize = 48;
/// Anthropic reports an empty account or a spending limit as a 400 with no code of its own, in a message that starts so.
const OUT_OF_CREDIT: [&str; 2] = ["Your credit balance is too low", "You have reached your specified"];
/// The codes of a 400 by which Azure and OpenAI say that their filter blocked the prompt.
const FILTERED: [&str; 2] = ["content_filter", "content_policy_violation"];

/// What a model wrote, and what that cost.
#[derive(Debug)]
pub(crate) struct Completion {
    pub text: String,
    pub finish: Finish,
    pub usage: Usage,
    pub took: Duration,
}

/// Why the model stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finish {
    Done,
    CutShort,
    /// With the protocol's name for the reason.
    Declined(&'static str),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Usage {
    pub prompt_tokens: u32,
    pub completion_tokens: u32,
}

pub(crate) enum Failure {
    /// The server is down or busy. `asked` is its `Retry-After`.
    Unavailable {
        cause: String,
        asked: Option<Duration>,
    },
    /// Either an outage, or a request that this server can never finish.
    Ambiguous(String),
    /// The server rejected the request's form. `body` may quote the chat or the key, so it is never shown or logged.
    BadRequest {
        cause: String,
        body: String,
    },
    /// The provider's content filter blocked the prompt.
    Filtered(String),
    Refused(String),
}

pub(crate) fn completion(body: &[u8], took: Duration) -> Result<Completion, Failure> {
    let body: Value = serde_json::from_slice(body).unwrap_or_default();
    let Some(choice) = body["choices"].get(0) else {
        // A gateway sends its 200 before the provider has answered, and reports a later failure in the body.
        return Err(match body.get("error") {
            Some(_) => Failure::Ambiguous("answered with an error in place of a completion".to_owned()),
            None => Failure::Refused("did not answer with a chat completion; check NIGHTJAR_LLM_URL".to_owned()),
        });
    };
    let text = text_of(&choice["message"]["content"], "");
    let usage = Usage::deserialize(&body["usage"]).unwrap_or_default();
    Ok(Completion { text, finish: finish(choice), usage, took })
}

fn finish(choice: &Value) -> Finish {
    let has_refusal = choice["message"]["refusal"].as_str().is_some_and(|refusal| !refusal.is_empty());
    match choice["finish_reason"].as_str().unwrap_or_default() {
        reason if has_refusal || reason == "refusal" => Finish::Declined("refusal"),
        // Gemini adds its reason, as in `content_filter: RECITATION`.
        reason if reason.starts_with("content_filter") => Finish::Declined("content_filter"),
        "length" => Finish::CutShort,
        _ => Finish::Done,
    }
}

pub(crate) fn failure(status: StatusCode, asked: Option<Duration>, body: &[u8]) -> Failure {
    let json: Value = serde_json::from_slice(body).unwrap_or_default();
    // Gemini puts its error in a list.
    let error = &json.get(0).unwrap_or(&json)["error"];
    let (code, message) = (error_code(error), error["message"].as_str().unwrap_or_default());
    let cause = format!("answered {status}{}", code.map(|code| format!(" ({code})")).unwrap_or_default());
    match status.as_u16() {
        402 | 429 | 503 | 529 => Failure::Unavailable { cause, asked },
        400 if OUT_OF_CREDIT.iter().any(|start| message.starts_with(start)) => {
            Failure::Unavailable { cause: format!("{cause}: the account is out of credit or at its limit"), asked }
        }
        400 if code.is_some_and(|code| FILTERED.contains(&code)) => Failure::Filtered(cause),
        400 | 422 | 501 => Failure::BadRequest { cause, body: String::from_utf8_lossy(body).into_owned() },
        408 | 500.. if asked.is_some() => Failure::Unavailable { cause, asked },
        408 | 500.. => Failure::Ambiguous(cause),
        401 | 403 => Failure::Refused(format!("{cause}; check NIGHTJAR_LLM_KEY")),
        300..400 | 404 | 405 => Failure::Refused(format!("{cause}; check NIGHTJAR_LLM_URL and NIGHTJAR_LLM_MODEL")),
        _ => Failure::Refused(cause),
    }
}

/// A code such as `context_length_exceeded` or `RESOURCE_EXHAUSTED`. Free text might quote the chat or the key.
fn error_code(error: &Value) -> Option<&str> {
    let is_code = |text: &&str| {
        let is_all = |case: fn(&u8) -> bool| text.bytes().all(|byte| case(&byte) || byte == b'_');
        (1..=MAX_CODE_BYTES).contains(&text.len()) && (is_all(u8::is_ascii_lowercase) || is_all(u8::is_ascii_uppercase))
    };
    ["code", "status", "type"].iter().filter_map(|field| error[field].as_str()).find(is_code)
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        if error.is_connect() {
            Self::Unavailable { cause: describe(error), asked: None }
        } else {
            Self::Ambiguous(describe(error))
        }
    }
}

/// What the server did, in words that follow "the LLM".
pub(crate) fn describe(error: reqwest::Error) -> String {
    // Only the innermost cause is shown, as the outer one repeats the address and any key in it.
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |cause| cause.source());
    let cause = causes.last().map(ToString::to_string).unwrap_or_default();
    if error.is_connect() {
        format!("cannot be reached: {cause}")
    } else if error.is_timeout() {
        "did not answer within NIGHTJAR_LLM_TIMEOUT_SECONDS".to_owned()
    } else {
        format!("broke off its answer: {cause}")
    }
}

/// A message's `content` is either text or a list of parts.
pub(crate) fn text_of(content: &Value, between_parts: &str) -> String {
    match content {
        Value::Array(parts) => {
            parts.iter().filter_map(|part| part["text"].as_str()).collect::<Vec<_>>().join(between_parts)
        }
        content => content.as_str().unwrap_or_default().to_owned(),
    }
}
