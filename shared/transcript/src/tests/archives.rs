//! Zips within zips, and the files of an export that are no chats.

use std::io::{self, Read};

use super::{read, refusal, zip, zip_bytes};
use crate::{Bundle, Limits, Options, chat_files, parse, weight};

const UPLOAD: &str = "Romeo: I live in Verona.";

fn claude(text: &str) -> Vec<u8> {
    zip(&[("conversations.json", &format!(r#"[{{"chat_messages": [{{"sender": "human", "text": "{text}"}}]}}]"#))])
}

#[test]
fn the_chats_of_inner_zips_are_read_and_their_uploads_are_not() {
    let portal = zip_bytes([
        ("User Online Activity/Conversations_ab-chatgpt-0002.zip", &*claude("two")),
        ("User Online Activity/Conversations_ab-chatgpt-0001.zip", &claude("one")),
        ("User Online Activity/Files_ab-files-0001.zip", &zip(&[("play.txt", UPLOAD)])),
        ("Financial/orders.csv", b"name,text\nMaya,Plus"),
    ]);
    let batches = zip_bytes([("data-batch-0000.zip", &*claude("one")), ("data-batch-0001.zip", &claude("two"))]);
    for file in [zip_bytes([("export.zip", &*portal)]), portal, batches] {
        let transcript = read(file);
        assert_eq!(transcript.said(), ["user: one", "user: two"]);
        assert!(!transcript.warns_of("skipped"), "{:?}", transcript.warnings);
    }
    let damaged = read(zip_bytes([("a.zip", &b"PK\x03\x04cut"[..]), ("b.zip", &claude("one"))]));
    assert!(damaged.warns_of("a.zip: the zip is damaged"), "{:?}", damaged.warnings);
}

#[test]
fn inner_zips_share_the_limit_and_cannot_nest_for_ever() {
    let limits = Limits { max_unpacked_bytes: 10_000, ..Limits::default() };
    let inner = claude(&"a".repeat(6_000));
    let parsed = |file: &[u8]| parse(file, &Options { limits, ..Options::default() });
    let (one, two) = (zip_bytes([("a.zip", &*inner)]), zip_bytes([("a.zip", &*inner), ("b.zip", &inner)]));
    assert!(parsed(&one).is_ok() && parsed(&two).unwrap_err().is_too_large());
    assert_eq!(weight(&one, &limits), one.len() as u64 + 10_000);
    let deep = (0..3).fold(inner, |inner, _| zip_bytes([("z.zip", &*inner)]));
    assert!(refusal(deep).starts_with("z.zip/z.zip/z.zip: this is not a transcript: it is a zip too deep"));
}

#[test]
fn what_was_sent_in_a_whatsapp_chat_is_no_chat_of_its_own() {
    let chat = "20/05/2024, 14:05 - Maya: I row\n20/05/2024, 14:06 - Tom: \u{200e}Akt 1.txt (Datei angehängt)\n\
        20/05/2024, 14:07 - Tom: WhatsApp Chat with Bo.txt (file attached)\n20/05/2024, 14:08 - Tom: all.zip (file attached)";
    let file = zip_bytes([
        ("rowing.txt", chat.as_bytes()),
        ("Akt 1.txt", UPLOAD.as_bytes()),
        ("WhatsApp Chat with Bo.txt", b"19/05/2024, 10:00 - Bo: I sail"),
        ("all.zip", &claude("one")),
        ("unsent.txt", b"Ana: I swim"),
    ]);
    assert_eq!(read(file).said(), ["Maya: I row", "Ana: I swim"]);
}

/// Paths with their texts.
struct Folder(Vec<(&'static str, &'static str)>);

impl Bundle for Folder {
    fn paths(&self) -> Vec<String> {
        self.0.iter().map(|&(path, _)| path.to_owned()).collect()
    }

    fn open(&mut self, index: usize) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(self.0[index].1.as_bytes()))
    }
}

#[test]
fn a_folder_gives_the_chats_of_each_export_and_all_of_a_persons_own_files() {
    let chats = [
        "chatgpt/conversations-000.json",
        "claude/conversations-000.zip",
        "unpacked/conversations-000/conversations.json",
        "portal/User Online Activity/Conversations_ab-chatgpt-0001.zip",
        "telegram/result.json",
        "meta/your_instagram_activity/messages/inbox/tom_1/message_1.json",
        "own/conversations.json",
        "own/chats/monday.txt",
        "meeting.vtt",
    ];
    let side_files = [
        "chatgpt/user.json",
        "chatgpt/sora.json",
        "chatgpt/user-ab/file_01.txt",
        "claude/projects-000.zip",
        "claude/manifest-ab.json",
        "unpacked/memories-000/memories.json",
        "portal/User Profile/profile.csv",
        "telegram/files/play.txt",
        "meta/personal_information/profile.json",
        "ios/00000007-play.txt",
    ];
    let ios = ("ios/_chat.txt", "\u{200e}[20/05/2024, 14:05:00] Tom: \u{200e}<attached: 00000007-play.txt>");
    let mut folder =
        Folder([ios].into_iter().chain(chats.into_iter().chain(side_files).map(|path| (path, UPLOAD))).collect());
    assert_eq!(chat_files(&mut folder).unwrap(), (0..=chats.len()).collect::<Vec<_>>());
}
