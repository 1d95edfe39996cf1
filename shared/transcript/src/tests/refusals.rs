//! Bad input, and input past a limit.

use super::{refusal, zip};
use crate::{Limits, Options, parse};

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    let cases: &[(&[u8], &str)] = &[
        (b"", "the transcript is empty"),
        (b" \n", "the transcript is empty"),
        (br#"{"messages": [{"role": "user", "content": "I li"#, "line 1, column 47: the JSON is cut short"),
        (b"{\"messages\": [\n {\"role\": user}]}", "line 2, column 11: invalid JSON: expected value"),
        (b"{'messages': []}", "line 1, column 2: invalid JSON: expected a key in double quotes"),
        (br#"{"messages": []}"#, "the transcript has no messages"),
        (br#"{"messages": [{"role": "user", "content": ""}]}"#, "the transcript has no messages (skipped: 1 empty)"),
        (br#"{"messages": "hi"}"#, "messages: expected an array of messages, found a string"),
        (br#"{"messages": ["hi"]}"#, "messages[0]: expected a message object, found a string"),
        (br#"{"messages": [{"content": "hi"}]}"#, "messages[0]: a message needs a `role`"),
        (br#"{"messages": [{"role": "wizard", "content": "hi"}]}"#, "messages[0].role: `wizard` is not one of user,"),
        (br#"{"messages": [{"role": "user", "content": true}]}"#, "messages[0].content: expected a string or an array"),
        (
            br#"[{"id": 1, "role": "user", "content": "a"}, {"id": 1, "role": "user", "content": "b"}]"#,
            "[1]: an earlier message also has the id `1`",
        ),
        (
            b"{\"role\": \"user\", \"content\": \"a\"}\n\n{\"role\": \"user\", \"content\": \"b\", \"timestamp\": []}",
            "line 3, timestamp: expected a string",
        ),
        (b"\x89PNG\r\n\x1a\n", "this is not a transcript: it is a picture"),
        (b"\x01\x02\x03\x04binary", "this is not a transcript: it is a binary file"),
        (b"PK\x03\x04cut", "the zip is damaged or cut short"),
        (b"Just a few words.", "no format was recognised"),
    ];
    for (file, start) in cases {
        let error = refusal(file);
        assert!(error.starts_with(start), "{error}");
    }
    assert!(refusal(zip(&[("cat.jpg", "x")])).starts_with("the zip holds no transcript"));
}

#[test]
fn an_error_shows_no_secret() {
    let error = refusal(r#"[{"role": "my password is hunter2", "content": "a"}]"#);
    assert!(error.contains("[redacted]") && !error.contains("hunter2"), "{error}");
}

#[test]
fn each_limit_holds_and_is_named() {
    let limits = Limits {
        max_body_bytes: 2000,
        max_unpacked_bytes: 5000,
        max_nesting: 5,
        max_message_bytes: 50,
        max_messages: 3,
        max_rows: 20,
        max_name_chars: 9,
    };
    let message = |extra: &str| format!(r#"{{"role": "user", "content": "a"{extra}}}"#);
    let nested = |depth| format!("[{}]", message(&format!(r#", "x": {}{}"#, "[".repeat(depth), "]".repeat(depth))));
    let cases: [(Vec<u8>, Vec<u8>, &str, bool); 7] = [
        (format!("{:2000}", message("")).into(), format!("{:2001}", message("")).into(), "limit is 2000", true),
        (
            zip(&[("a.json", &format!("{:5000}", message("")))]),
            zip(&[("a.json", &" ".repeat(5001))]),
            "limit is 5000",
            true,
        ),
        (nested(3).into(), nested(4).into(), "deeper than the limit of 5", false),
        (
            format!("A: {}", "a".repeat(50)).into(),
            format!("A: a\nB: {}", "a".repeat(51)).into(),
            "line 2: the message has 51 bytes",
            true,
        ),
        (
            format!("A: a{}", "\n".repeat(20)).into(),
            format!("A: a{}", "\n".repeat(21)).into(),
            "limit of 20 rows",
            true,
        ),
        ("A: a\n".repeat(3).into(), "A: a\n".repeat(4).into(), "limit of 3 messages", true),
        (
            message(r#", "id": "ééééééééé""#).into(),
            message(r#", "id": "0123456789""#).into(),
            "limit of 9 characters",
            false,
        ),
    ];
    let options = Options { limits, ..Options::default() };
    for (within, past, words, is_too_large) in cases {
        parse(&within, &options).unwrap();
        let error = parse(&past, &options).unwrap_err();
        assert!(error.to_string().contains(words) && error.is_too_large() == is_too_large, "{error}");
    }
    assert!(refusal("[".repeat(100_000)).contains("nested deeper"));
}

#[test]
fn a_zip_that_understates_its_size_is_stopped() {
    let mut file = zip(&[("chat.txt", &"Maya: hello\n".repeat(100_000))]);
    let size = 1_200_000_u32.to_le_bytes();
    while let Some(at) = file.windows(4).position(|bytes| bytes == size) {
        file[at..at + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    let error = refusal(file);
    assert!(error.starts_with("chat.txt: the file"), "{error}");
}
