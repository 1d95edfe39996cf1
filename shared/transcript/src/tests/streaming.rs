//! Files that are larger than one post.

use std::{collections::BTreeMap, io::Cursor, ops::ControlFlow};

use serde_json::json;

use super::{read_with, reposting::Store, samples::samples, zip};
use crate::{Conversation, Limits, Message, Options, Report, stream};

fn small_posts() -> Options {
    Options {
        limits: Limits { max_messages: 40, max_body_bytes: 8000, max_unpacked_bytes: 10, ..Limits::default() },
        ..Options::default()
    }
}

fn pieces(file: &[u8], options: &Options) -> (Vec<Conversation>, Report) {
    let mut pieces = Vec::new();
    let report = stream(Cursor::new(file), options, |piece| {
        pieces.push(piece);
        ControlFlow::Continue(())
    });
    (pieces, report.unwrap())
}

fn text(number: usize) -> String {
    if number.is_multiple_of(3) { format!("message {number}") } else { "yes".to_owned() }
}

#[test]
fn a_file_that_fits_in_a_post_streams_as_it_parses_and_survives_being_posted() {
    for sample in samples() {
        let whole = read_with(&sample.bytes, &sample.options);
        let (pieces, report) = pieces(&sample.bytes, &sample.options);
        assert_eq!(
            (&pieces, &report.skipped, &report.warnings),
            (&whole.conversations, &whole.skipped, &whole.warnings)
        );
        assert_eq!(super::json(json!(pieces)).conversations, whole.conversations, "{}", sample.name);
    }
}

#[test]
fn pieces_fit_in_a_post_and_store_each_message_once_however_often_they_are_sent() {
    let lines = |line: fn(usize) -> String| (0..300).map(line).collect::<String>();
    let messages: Vec<_> = (0..300).map(|n| json!({"id": n, "role": "user", "content": text(n)})).collect();
    let files = [
        lines(|n| format!("Maya: {}\n", text(n))).into_bytes(),
        zip(&[("_chat.txt", &lines(|n| format!("15/03/2024, 14:{:02} - Maya: {}\n", n / 50, text(n))))]),
        format!("chat,role,text\n{}", lines(|n| format!("{},user,{}\n", n % 2, text(n)))).into_bytes(),
        format!("chat,role,text\n{}", lines(|n| format!("{},user,{}\n", n / 25, text(n)))).into_bytes(),
        lines(|n| format!("{}\n", json!({"role": "user", "content": text(n).repeat(20)}))).into_bytes(),
        json!({"conversation": "c", "messages": messages}).to_string().into_bytes(),
    ];
    for file in files {
        let (pieces, report) = pieces(&file, &small_posts());
        let mut stores = BTreeMap::<_, Store>::new();
        // An interrupted run, and then two whole ones.
        for piece in pieces[..3].iter().chain(&pieces).chain(&pieces) {
            let posted = read_with(json!(piece).to_string(), &small_posts()).conversations.remove(0);
            stores.entry(posted.name.unwrap()).or_default().apply(&posted.messages);
        }
        let whole = read_with(&file, &Options::default());
        assert_eq!(
            (report.messages, report.conversations, stores.len()),
            (300, whole.conversations.len(), whole.conversations.len())
        );
        for conversation in whole.conversations {
            let store = conversation.name.and_then(|name| stores.get(&name)).or(stores.values().next()).unwrap();
            assert!(
                store
                    .0
                    .iter()
                    .map(|stored| stored.fingerprint)
                    .eq(conversation.messages.iter().map(Message::fingerprint))
            );
        }
    }
}

#[test]
fn a_short_conversation_in_a_long_file_is_never_split_or_renamed() {
    let chat = |n: usize| {
        json!({"conversations": (0..7).map(|m| json!({"from": "human",
        "value": text(n + m)})).collect::<Vec<_>>()})
    };
    let file = json!((0..50).map(chat).collect::<Vec<_>>()).to_string();
    assert_eq!(pieces(file.as_bytes(), &small_posts()).0, read_with(&file, &Options::default()).conversations);
}

#[test]
fn a_long_conversation_keeps_its_made_up_name_as_it_grows() {
    let name = |length| {
        pieces((0..length).map(|n| format!("Maya: {}\n", text(n))).collect::<String>().as_bytes(), &small_posts())
            .0
            .remove(0)
            .name
    };
    assert!(name(100).is_some() && name(100) == name(200));
}

#[test]
fn the_sink_can_stop_the_reading() {
    let mut calls = 0;
    let report = stream(Cursor::new("Maya: hi\n".repeat(1000)), &small_posts(), |_| {
        calls += 1;
        ControlFlow::Break(())
    });
    assert!(calls == 1 && report.unwrap().messages < 1000);
}

#[test]
fn one_endless_record_is_refused_before_it_fills_the_memory() {
    for start in ["[{\"role\": \"user\", \"content\": \"", "speaker,text\nMaya,\"", "15/03/2024, 14:05 - Maya: "] {
        let file = format!("{start}{}", "a ".repeat(100_000));
        let error = stream(Cursor::new(file), &small_posts(), |_| ControlFlow::Continue(())).unwrap_err();
        assert!(error.is_too_large() && error.to_string().contains("one record is longer"), "{error}");
    }
}
