//! The engine as its callers see it, with the real models.

#![cfg(test)]

mod limits;
mod structure;

use std::sync::LazyLock;

use nightjar_core::{Claim, MessageId, Role, Timestamp, Turn, Window, Zone};
use nightjar_extract::local::Reader;
use nightjar_models::ModelSettings;

static READER: LazyLock<Reader> = LazyLock::new(|| {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    runtime.block_on(Reader::load(&ModelSettings::default())).unwrap()
});

/// A Wednesday.
fn now() -> Timestamp {
    "2024-01-10T12:00:00Z".parse().unwrap()
}

/// Maya's turn, unless the line opens with a role or with `Tom: `.
fn turn(line: &str) -> Turn {
    let (role, name, content) = match line.split_once(": ") {
        Some(("Tom", content)) => (Role::User, Some("Tom"), content),
        Some((role @ ("assistant" | "system" | "tool"), content)) => (role.parse().unwrap(), None, content),
        _ => (Role::User, Some("Maya"), line),
    };
    Turn {
        id: MessageId::generate(),
        role,
        by_owner: name == Some("Maya"),
        name: name.map(str::to_owned),
        content: content.replace("\\n", "\n"),
        said_at: now(),
        zone: Zone::default(),
    }
}

fn window(chat: &[&str]) -> Window {
    Window { turns: chat.iter().copied().map(turn).collect(), ..Window::default() }
}

fn read(chat: &[&str]) -> Vec<Claim> {
    READER.read(&window(chat)).unwrap().claims
}

/// Checks a file of chats, each a paragraph of turns and then the memories that it gives, after `=`.
fn assert_chats(file: &str) {
    let mut wrong = Vec::new();
    for chat in file.split("\n\n") {
        let lines = chat.lines().filter(|line| !line.starts_with('#'));
        let (expected, turns): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("= "));
        let found: Vec<_> = read(&turns).iter().map(|claim| format!("= {}", claim.content)).collect();
        if found != expected {
            wrong.push([turns.join("\n"), found.join("\n")].join("\n"));
        }
    }
    assert!(wrong.is_empty(), "these chats gave other memories:\n\n{}", wrong.join("\n\n"));
}

#[test]
fn a_memory_makes_sense_alone() {
    assert_chats(include_str!("wording.txt"));
}

#[test]
fn pronouns_and_short_answers_are_read_in_context() {
    assert_chats(include_str!("context.txt"));
}

#[test]
fn only_what_is_asserted_is_remembered() {
    assert_chats(include_str!("assertion.txt"));
}

#[test]
fn standing_instructions_are_kept_and_requests_are_not() {
    assert_chats(include_str!("assistant.txt"));
}
