//! A reader for each format, and the parts that several share.

pub(crate) mod chat;
pub(crate) mod chatgpt;
pub(crate) mod claude;
pub(crate) mod discord;
pub(crate) mod labelled;
mod markup;
mod parts;
pub(crate) mod row;
pub(crate) mod sharegpt;
pub(crate) mod slack;
pub(crate) mod table;
pub(crate) mod telegram;
mod turn;
pub(crate) mod webvtt;
pub(crate) mod whatsapp;

use regex::Regex;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}
