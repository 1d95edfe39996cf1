//! Tests through the public interface, and what they share.

mod archives;
mod costs;
mod encodings;
mod exports;
mod lines;
mod meetings;
mod privacy;
mod properties;
mod providers;
mod redaction;
mod refusals;
mod reposting;
mod samples;
mod streaming;
mod tables;
mod times;
mod whatsapp;

use std::io::{Cursor, Write};

use proptest::test_runner::{Config, RngSeed};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{Message, Options, SkipReason, Transcript, parse};

fn read(file: impl AsRef<[u8]>) -> Transcript {
    read_with(file, &Options::default())
}

fn read_with(file: impl AsRef<[u8]>, options: &Options) -> Transcript {
    parse(file.as_ref(), options).unwrap_or_else(|error| panic!("{error}"))
}

fn json(value: serde_json::Value) -> Transcript {
    read(value.to_string())
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    parse(file.as_ref(), &Options::default()).unwrap_err().to_string()
}

impl Transcript {
    fn messages(&self) -> impl Iterator<Item = &Message> {
        self.conversations.iter().flat_map(|conversation| &conversation.messages)
    }

    /// Each message as `role: text`, `Name: text` for a named human, or `role Name: text`.
    fn said(&self) -> Vec<String> {
        let line = |message: &Message| match &message.name {
            Some(name) if message.role == nightjar_core::Role::User => format!("{name}: {}", message.content),
            Some(name) => format!("{} {name}: {}", message.role, message.content),
            None => format!("{}: {}", message.role, message.content),
        };
        self.messages().map(line).collect()
    }

    fn times(&self) -> Vec<String> {
        self.messages()
            .map(|message| message.timestamp.map_or_else(String::new, |time| time.naive_utc().to_string()))
            .collect()
    }

    fn names(&self) -> Vec<&str> {
        self.conversations.iter().map(|conversation| conversation.name.as_deref().unwrap_or_default()).collect()
    }

    fn skips(&self) -> Vec<(SkipReason, usize)> {
        self.skipped.clone().into_iter().collect()
    }

    fn warns_of(&self, words: &str) -> bool {
        self.warnings.iter().any(|warning| warning.contains(words))
    }
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    zip_bytes(files.iter().map(|(path, text)| (*path, text.as_bytes())))
}

fn zip_bytes<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}
