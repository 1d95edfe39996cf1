//! Finds the JSON object in what a model wrote.

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

use crate::Fault;

/// The tags that reasoning models put around their reasoning.
const REASONING_TAGS: [(&str, &str); 4] =
    [("<think>", "</think>"), ("<thinking>", "</thinking>"), ("<reasoning>", "</reasoning>"), ("[THINK]", "[/THINK]")];
/// How many opening braces are tried, so that a reply full of them costs no more than a few readings.
const MAX_STARTS: usize = 16;

/// Why a reply cannot be used.
#[derive(Debug, PartialEq)]
pub(crate) struct Rejection {
    pub fault: Fault,
    /// Sent only to the model, as it may quote the chat.
    pub detail: String,
}

impl Rejection {
    pub(crate) fn new(fault: Fault, detail: impl ToString) -> Self {
        Self { fault, detail: detail.to_string() }
    }
}

/// The first object of the right shape, whatever fences, thoughts or remarks surround it.
pub(crate) fn read<T: DeserializeOwned>(reply: &str) -> Result<T, Rejection> {
    let (mut rest, mut first_rejection) = (without_reasoning(reply), None);
    for _ in 0..MAX_STARTS {
        let Some(start) = rest.find('{') else { break };
        let mut values = Deserializer::from_str(&rest[start..]).into_iter::<Value>();
        let (rejection, length) = match values.next() {
            Some(Ok(value)) => match serde_path_to_error::deserialize(without_nul(value)) {
                Ok(parsed) => return Ok(parsed),
                Err(error) => (Rejection::new(Fault::WrongShape, error), values.byte_offset()),
            },
            Some(Err(error)) => (Rejection::new(Fault::NotJson, format_args!("it is not valid JSON: {error}")), 1),
            None => break,
        };
        first_rejection.get_or_insert(rejection);
        rest = &rest[start + length..];
    }
    Err(first_rejection.unwrap_or_else(|| Rejection::new(Fault::NotJson, "it holds no JSON object")))
}

/// Some chat templates write the opening tag themselves, so a closing tag alone also ends the reasoning.
pub(crate) fn without_reasoning(reply: &str) -> &str {
    let reply = reply.trim();
    if reply.starts_with(['{', '`']) {
        return reply;
    }
    match REASONING_TAGS.iter().find_map(|(_, close)| reply.split_once(close)) {
        Some((_, answer)) => answer.trim_start(),
        None if REASONING_TAGS.iter().any(|(open, _)| reply.starts_with(open)) => "",
        None => reply,
    }
}

/// Postgres cannot store NUL.
fn without_nul(value: Value) -> Value {
    match value {
        Value::String(text) => text.replace('\0', "").into(),
        Value::Array(items) => items.into_iter().map(without_nul).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(name, field)| (name.replace('\0', ""), without_nul(field))).collect()
        }
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct Facts {
        facts: Vec<String>,
    }

    #[test]
    fn the_object_is_found_among_fences_thoughts_and_remarks() {
        for reply in [
            r#"{"facts": ["a"]}"#,
            "\u{feff}{\"facts\": [\"a\\u0000\"]}\r\n",
            "```json\r\n{\"facts\": [\"a\"]}\r\n```",
            r#"Sure {user}! Here it is: {"facts": ["a"]} Anything else?"#,
            r#"<think>Perhaps {"facts": ["b"]}?</think> {"facts": ["a"]}"#,
            r#"Perhaps {"facts": ["b"]}?</think>```{"facts": ["a"], "more": 1}```"#,
            r#"The schema is {"type": "object"}, so: {"facts": ["a"]}"#,
        ] {
            assert_eq!(read(reply), Ok(Facts { facts: vec!["a".into()] }), "{reply}");
        }
    }

    #[test]
    fn a_tag_or_a_fence_inside_the_object_is_text() {
        assert_eq!(read(r#"{"facts": ["</think> ``` }"]}"#), Ok(Facts { facts: vec!["</think> ``` }".into()] }));
    }

    #[test]
    fn a_bad_reply_is_never_read_as_an_empty_one() {
        let fault = |reply| read::<Facts>(reply).unwrap_err().fault;
        for reply in ["", "No facts.", "[]", r#"{"facts": ["a", "#, r#"<think>So {"facts": []}"#] {
            assert_eq!(fault(reply), Fault::NotJson, "{reply}");
        }
        for reply in ["{}", r#"{"facts": null}"#, r#"{"memories": []}"#] {
            assert_eq!(fault(reply), Fault::WrongShape, "{reply}");
        }
        assert!(read::<Facts>(r#"{"facts": ["a", 2]}"#).unwrap_err().detail.starts_with("facts[1]"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn noise_is_refused(reply in r#"(\{|\}|"|:|é|\[|<think>|</think>|```|.){0,40}"#) {
            prop_assert!(read::<Facts>(&reply).is_err());
        }
    }
}
