//! Bytes that are not UTF-8.

use super::{read_with, refusal, zip_bytes};
use crate::{Encoding, Options, parse};

fn encoded(text: &str, label: &str) -> Vec<u8> {
    match label {
        "utf-16le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => label.parse::<Encoding>().unwrap().0.encode(text).0.into(),
    }
}

fn named(label: &str) -> Options {
    Options { encoding: Some(label.parse().unwrap()), ..Options::default() }
}

#[test]
fn text_in_another_encoding_is_refused_until_that_is_named() {
    let cases = [
        ("windows-1251", "Анна: Я живу в Казани."),
        ("GBK", "李明: 我住在北京。"),
        ("shift_jis", "花子: 東京に住んでいます。"),
        ("latin1", "Maya: I moved to São Paulo."),
        ("utf-16le", "Maya: I’m in Oslo."),
        ("utf-16le", "Анна: Я живу в Казани."),
    ];
    for (label, line) in cases {
        let plain = encoded(line, label);
        for file in [zip_bytes([("chat.txt", &*plain)]), plain] {
            assert!(refusal(&file).contains("`encoding`"), "{label}: {}", refusal(&file));
            assert_eq!(read_with(&file, &named(label)).said(), [line]);
        }
    }
}

#[test]
fn a_byte_order_mark_outranks_the_option() {
    for label in ["utf-8", "utf-16le"] {
        assert_eq!(read_with(encoded("\u{feff}Zoë: hi", label), &named("gbk")).said(), ["Zoë: hi"]);
    }
}

#[test]
fn a_refusal_names_the_line_however_late_it_comes() {
    for (head, line) in
        [("", "Maya: hi\r\n"), ("role,text\n", "user,hi\n"), ("\n", "{\"role\": \"user\", \"content\": \"hi\"}\n")]
    {
        let file = [head.as_bytes(), line.repeat(10_000).as_bytes(), b"S\xe3o"].concat();
        let wanted = format!("line {}: the text is not valid UTF-8; set `encoding`", head.lines().count() + 10_001);
        assert!(refusal(&file).starts_with(&wanted), "{}", refusal(&file));
    }
    let cut_short = parse(b"Maya: \xc0", &named("gbk")).unwrap_err();
    assert!(cut_short.to_string().starts_with("line 1: the text is not valid GBK"), "{cut_short}");
}

#[test]
fn a_label_that_names_no_readable_encoding_is_refused() {
    for label in ["klingon", "", "iso-2022-kr"] {
        assert!(label.parse::<Encoding>().unwrap_err().to_string().contains("is not an encoding"));
    }
}
