//! Files that would cost far more to read than the chat in them.

use std::cell::Cell;

use serde_json::json;

use super::{read, zip};
use crate::{Limits, Options, parse, parse_while, weight};

#[test]
fn filler_is_refused_at_a_limit_in_every_format() {
    let limits = Limits { max_rows: 5_000, max_messages: 1_000, max_message_bytes: 25_000, ..Limits::default() };
    let padded = |start: &str, filler: &str, count: usize, end: &str| format!("{start}{}{end}", filler.repeat(count));
    let (table, message) = ("role,content\nuser,hi", r#"{"role": "user", "content": "hi""#);
    let cases = [
        (padded(table, ",", 500_000, ""), "line 2: one record is longer than the limit of 100000 bytes"),
        (padded(table, ",", 20_000, ""), "line 2: one row has more than the limit of 16384 fields"),
        (padded(table, &padded("\n", ",", 1_000, ""), 100, ""), "limit of 50000 cells"),
        (padded(table, "\n", 6_000, "user,bye"), "limit of 5000 rows"),
        (padded("", "\n", 100_000, ""), "limit of 5000 rows"),
        (padded("Maya: ", "a", 500_000, ""), "one record is longer"),
        (padded("15/03/2024, 14:05 - Maya: hi", "\n", 6_000, ""), "limit of 5000 rows"),
        (padded("WEBVTT", "\n", 6_000, ""), "limit of 5000 rows"),
        (padded("==========\nGuild: G", "\n", 6_000, ""), "limit of 5000 rows"),
        (padded("[{}", ",0", 6_000, "]"), "limit of 5000 rows"),
        (padded(message, "", 0, &padded("}", "\n#", 6_000, "")), "limit of 5000 rows"),
        (padded(message, r#","a":0"#, 20_000, "}"), "limit of 16384 fields"),
        (padded(r#"{"role": "user", "content": [{}"#, ",{}", 6_000, "]}"), "limit of 5000 values"),
        (padded("", &padded(r#"{"a": [0"#, ",0", 1_000, "]}\n"), 100, ""), "limit of 50000 cells or values"),
        ((0..2_000).fold("chat,text\n".to_owned(), |rows, n| format!("{rows}{n},\n")), "limit of 1000 conversations"),
    ];
    for (file, words) in cases {
        let error = parse(&zip(&[("chat.txt", &file)]), &Options { limits, ..Options::default() }).unwrap_err();
        assert!(error.is_too_large() && error.to_string().contains(words), "{words}: {error}");
    }
}

#[test]
fn the_files_of_a_zip_share_one_count_of_rows() {
    let options = Options { limits: Limits { max_rows: 100, ..Limits::default() }, ..Options::default() };
    let filler = "words\n".repeat(60);
    assert!(parse(&zip(&[("a.txt", &filler), ("b.txt", &filler)]), &options).unwrap_err().is_too_large());
}

#[test]
fn a_mention_cannot_multiply_a_long_name() {
    let author = json!({"id": "1", "name": "Maya", "isBot": false});
    let mentions = [json!({"id": "2", "name": "n".repeat(100_000)})];
    let file = json!([{"type": "Default", "author": author, "mentions": mentions, "content": "<@2>".repeat(100)}]);
    assert_eq!(read(file.to_string()).conversations[0].messages[0].content.len(), 100 * 81);
}

#[test]
fn reading_stops_at_the_first_block_that_nobody_waits_for() {
    let file = zip(&[("a.txt", &"Maya: hi\n".repeat(100_000)), ("b.txt", "Tom: hi")]);
    let asked = Cell::new(0);
    let outcome = parse_while(&file, &Options::default(), &|| asked.replace(asked.get() + 1) < 1);
    assert_eq!((outcome.is_err(), asked.get()), (true, 2));
}

#[test]
fn a_zip_weighs_what_its_chats_unpack_to() {
    let file = zip(&[("chat.txt", &"\n".repeat(100_000)), ("photo.jpg", &"x".repeat(100_000))]);
    assert_eq!(weight(&file, &Limits::default()), file.len() as u64 + 100_000);
    assert_eq!(weight(b"Maya: hi", &Limits::default()), 8);
}
