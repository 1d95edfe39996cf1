//! One chat in every format, saved in every ordinary way.

use std::{collections::BTreeMap, path::Path};

use serde::Deserialize;
use serde_json::Value;

use super::{read_with, zip};
use crate::{Format, Options};

pub(super) struct Sample {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
    pub(super) options: Options,
    expected: Vec<BTreeMap<String, Value>>,
}

pub(super) fn samples() -> Vec<Sample> {
    #[derive(Deserialize)]
    struct Expected {
        options: BTreeMap<String, nightjar_core::Timestamp>,
        messages: Vec<BTreeMap<String, Value>>,
    }
    let file = |name: &str| std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(name)).unwrap();
    let expected: BTreeMap<String, Expected> = serde_json::from_slice(&file("expected.json")).unwrap();
    let sample = |(name, expected): (String, Expected)| Sample {
        bytes: file(&name),
        name,
        options: Options { started_at: expected.options.get("started_at").copied(), ..Options::default() },
        expected: expected.messages,
    };
    expected.into_iter().map(sample).collect()
}

#[test]
fn every_sample_gives_the_chat() {
    for Sample { name, bytes, options, expected } in samples() {
        let transcript = read_with(bytes, &options);
        let messages = transcript.messages().map(|message| serde_json::json!(message));
        let spoken: Vec<_> =
            messages.filter(|message| message["role"] == "user" || message["role"] == "assistant").collect();
        assert_eq!(spoken.len(), expected.len(), "{name}");
        for (message, (key, value)) in
            spoken.iter().zip(&expected).flat_map(|(got, all)| all.iter().map(move |one| (got, one)))
        {
            assert_eq!(&message[key], value, "{name}");
        }
    }
}

#[test]
fn every_format_is_detected_and_can_be_named() {
    let formats: Vec<Format> =
        samples().iter().map(|sample| read_with(&sample.bytes, &sample.options).format).collect();
    assert_eq!(
        itertools::join(&formats, " "),
        "anthropic chatgpt claude discord gemini webvtt jsonl openai_chat openai_responses text text sharegpt slack csv \
         telegram whatsapp whatsapp"
    );
    for (Sample { bytes, options, .. }, format) in samples().into_iter().zip(formats) {
        assert_eq!(
            read_with(&bytes, &Options { format: Some(format), ..options.clone() }),
            read_with(&bytes, &options)
        );
    }
}

#[test]
fn a_sample_saved_another_way_gives_the_same_messages() {
    for Sample { name, bytes, options, .. } in samples().into_iter().filter(|sample| !sample.name.ends_with(".zip")) {
        let clean = read_with(&bytes, &options).conversations;
        let text = String::from_utf8(bytes).unwrap().replace('\u{feff}', "");
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let variants = [
            ("a byte-order mark", format!("\u{feff}{text}").into_bytes()),
            ("UTF-16 LE", utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)),
            ("UTF-16 BE", utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
            ("CRLF", text.replace('\n', "\r\n").into_bytes()),
            ("CR", text.replace('\n', "\r").into_bytes()),
            ("blank lines", format!("\n\n{text}\n\n").into_bytes()),
            ("a zip", zip(&[("__MACOSX/._chat.txt", "\u{1}"), ("photo.jpg", "x"), (&format!("export/{name}"), &text)])),
        ];
        for (variant, bytes) in variants {
            assert_eq!(read_with(bytes, &options).conversations, clean, "{name} with {variant}");
        }
    }
}

#[test]
fn json_gives_the_same_messages_with_its_keys_reversed_and_unknown_ones_added() {
    fn disturb(value: Value, is_tool_output: bool) -> Value {
        match value {
            Value::Array(items) => items.into_iter().map(|item| disturb(item, false)).collect(),
            Value::Object(members) if !is_tool_output => {
                let members = members
                    .into_iter()
                    .rev()
                    .map(|(key, value)| (key.to_uppercase(), disturb(value, key == "response")));
                members.chain([("x_trace".to_owned(), serde_json::json!({"list": [1, {"text": "no"}]}))]).collect()
            }
            other => other,
        }
    }
    for Sample { name, bytes, options, .. } in samples().into_iter().filter(|sample| sample.name.ends_with(".json")) {
        let disturbed =
            format!("// exported today\n```json\n{:#}\n```", disturb(serde_json::from_slice(&bytes).unwrap(), false));
        assert_eq!(read_with(disturbed, &options).conversations, read_with(bytes, &options).conversations, "{name}");
    }
}

#[test]
fn characters_and_line_ends_survive_the_edges_of_blocks() {
    for padding in 0..4 {
        let line = format!("Maya: {}é😀\r\nTom: ü\r\n", "a".repeat(padding));
        let transcript = super::read(line.repeat(8000));
        assert_eq!(transcript.said().join("\r\n") + "\r\n", line.repeat(8000));
    }
}
