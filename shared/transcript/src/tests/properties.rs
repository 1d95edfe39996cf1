//! Seeded property tests of the readers.

use std::{collections::HashSet, sync::LazyLock};

use nightjar_core::{Role, Timestamp};
use proptest::{prelude::*, sample::Index};
use serde_json::json;

use super::{
    read_with,
    samples::{Sample, samples},
    seeded,
};
use crate::{Conversation, DateOrder, Message, Options, parse, redact};

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(samples);

/// From 2009, when WhatsApp came out. In its exports a two-digit year such as 70 is a Buddhist one.
const SECONDS: std::ops::Range<i64> = 1_230_768_000..1_700_000_000;

const SHARDS: [&str; 20] = [
    "\"",
    "{",
    "}",
    "[",
    "]",
    ",",
    ":",
    "\n",
    "\r",
    "\0",
    "\\",
    "\\ud83d",
    "é",
    "\u{200e}",
    "null",
    "9999999999999999999",
    "<v ",
    "-->",
    "```",
    "٣",
];

fn chat(content: &'static str) -> impl Strategy<Value = Vec<Message>> {
    let name = prop::sample::select(vec!["Maya Reyes", "Tom", "Łukasz", "李明"]);
    let message = (name, content, SECONDS).prop_map(|(name, content, seconds)| Message {
        name: Some(name.to_owned()),
        timestamp: Timestamp::from_timestamp(seconds, 0),
        ..Message::new(Role::User, redact(&content))
    });
    prop::collection::vec(message, 1..8)
}

fn only_conversation(file: impl AsRef<[u8]>, date_order: Option<DateOrder>) -> Vec<Message> {
    read_with(file, &Options { date_order, ..Options::default() }).conversations.remove(0).messages
}

/// What [`parse`] promises of everything that it accepts.
fn assert_storable(conversations: &[Conversation]) {
    for conversation in conversations {
        let mut ids = HashSet::new();
        for message in &conversation.messages {
            assert!(!message.content.trim().is_empty() && message.external_id.as_ref().is_none_or(|id| ids.insert(id)));
            assert!(
                message
                    .name
                    .iter()
                    .chain(&message.external_id)
                    .chain([&message.content])
                    .all(|text| !text.contains(['\0', '\r']))
            );
        }
    }
    assert_eq!(super::json(json!(conversations)).conversations, conversations);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_text_comes_back_from_json_and_tables(chat in chat("[a-z\"]([ -~\n\té😀]{0,30})"),
        separator in prop::sample::select(&b",;\t|"[..])) {
        prop_assert_eq!(&only_conversation(json!({"messages": chat}).to_string(), None), &chat);
        prop_assert_eq!(&only_conversation(itertools::join(chat.iter().map(|message| json!(message)), "\n"), None),
            &chat);

        let mut table = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        table.write_record(["Text", "Time", "Speaker"]).unwrap();
        for message in &chat {
            table.write_record([&message.content, &message.timestamp.unwrap().to_rfc2822(),
                message.name.as_ref().unwrap()]).unwrap();
        }
        prop_assert_eq!(only_conversation(table.into_inner().unwrap(), None), chat);
    }

    #[test]
    fn any_chat_comes_back_from_whatsapp(
        mut chat in chat("[A-Z][a-z :,.\n😀]{0,30}[a-z]"),
        (header, order) in prop::sample::select(vec![
            ("%d/%m/%Y, %H:%M:%S - ", DateOrder::Dmy),
            ("[%-m/%-d/%y, %-I:%M:%S\u{202f}%p] ", DateOrder::Mdy),
            ("%y.%m.%d %H.%M.%S: ", DateOrder::Ymd),
        ]),
    ) {
        chat.sort_by_key(|message| message.timestamp);
        let line = |message: &Message| format!("{}{}: {}\r\n", message.timestamp.unwrap().format(header),
            message.name.as_ref().unwrap(), message.content);
        prop_assert_eq!(only_conversation(chat.iter().map(line).collect::<String>(), Some(order)), chat);
    }

    #[test]
    fn redacting_twice_changes_nothing(text in "(password is |password |there |is |DB_PASS=|PIN |4821|pwd=|token: |Bearer |sk-|a://u:|@h|4111111111111111|aB3dE6gH9jK2mN5pQ8|[ \"'.,!x1]){0,10}") {
        let once = redact(&text);
        prop_assert_eq!(redact(&once), &*once);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_file_is_refused_or_gives_storable_messages(
        sample in any::<Index>(),
        edits in prop::collection::vec((any::<Index>(), 0..12_usize, prop::sample::select(&SHARDS[..])), 1..4),
    ) {
        let sample = sample.get(&SAMPLES);
        let mut bytes = sample.bytes.clone();
        for (at, cut, shard) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..(at + cut).min(bytes.len()), shard.bytes());
        }
        if let Ok(transcript) = parse(&bytes, &sample.options) {
            assert_storable(&transcript.conversations);
        }
    }
}
