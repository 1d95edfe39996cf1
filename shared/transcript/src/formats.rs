//! A reader for each format, and the parts that several share.

pub(crate) mod chat;
pub(crate) mod chatgpt;
pub(crate) mod claude;
pub(crate) mod discord;
pub(crate) mod labelled;
mod markup;
pub(crate) mod messenger;
mod names;
mod parts;
pub(crate) mod row;
pub(crate) mod sharegpt;
pub(crate) mod slack;
pub(crate) mod table;
pub(crate) mod telegram;
mod turn;
pub(crate) mod webvtt;
pub(crate) mod whatsapp;
pub(crate) mod zoom;

/// How many lines of title may stand above the first message or the header of a table.
pub(crate) const TITLE_LINES: usize = 30;
