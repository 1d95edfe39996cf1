//! The exports of ChatGPT, Claude, Slack, Discord, Telegram and Meta.

use serde_json::{Value, json};

use super::{json, read, read_with, zip};
use crate::{Format, Limits, Options, SkipReason::*};

fn node(parent: &str, role: &str, minute: u32, text: &str) -> Value {
    json!({"parent": parent, "message": {
        "author": {"role": role}, "create_time": 1_710_511_200 + 60 * minute, "content": {"content_type": "text",
            "parts": [text]},
    }})
}

#[test]
fn chatgpt_falls_back_to_the_newest_leaf_and_survives_a_cycle() {
    let mapping = json!({"a": node("", "user", 0, "Q"), "old": node("a", "assistant", 1, "Old"), "new": node("a",
        "assistant", 2, "New")});
    let dangling = json(json!({"conversations": [{"id": "g", "current_node": "gone", "mapping": mapping}]}));
    assert_eq!(
        (dangling.said(), dangling.skips()),
        (vec!["user: Q".into(), "assistant: New".into()], vec![(AbandonedBranch, 1)])
    );
    assert_eq!(dangling.names(), ["chatgpt:g"]);

    let cycle = json!({"a": node("b", "user", 0, "Q"), "b": node("a", "assistant", 1, "A")});
    assert_eq!(json(json!([{"current_node": "b", "mapping": cycle}])).said(), ["user: Q", "assistant: A"]);
}

#[test]
fn chatgpt_keeps_only_what_the_user_saw() {
    let with = |parent: &str, key: &str, value: Value| {
        let mut node = node(parent, "assistant", 0, "unseen");
        node["message"][key] = value;
        node
    };
    let cited = "Try \u{e200}entity\u{e202}[\"city\",\"Lisbon\",\"capital\"]\u{e201}【4†source】. \u{e200}cite\u{e202}turn0search1\u{e201}";
    let transcript = json(json!([{"id": "g", "is_do_not_remember": true, "current_node": "e", "mapping": {
        "a": with("", "content", json!({"content_type": "user_editable_context", "user_profile": "I am Maya."})),
        "b": with("a", "recipient", json!("python")),
        "c": with("b", "content", json!({"content_type": "thoughts", "thoughts": []})),
        "d": with("c", "content", json!({"content_type": "multimodal_text",
            "parts": [{"content_type": "image_asset_pointer"}]})),
        "e": node("d", "assistant", 1, cited),
    }}]));
    assert_eq!(transcript.said(), ["assistant: Try Lisbon."]);
    assert_eq!(transcript.skips(), [(Media, 1), (Reasoning, 1), (ToolCall, 1), (Hidden, 1)]);
    assert!(!transcript.conversations[0].remember);
}

#[test]
fn a_split_export_is_read_in_order_and_a_bad_conversation_or_file_fails_alone() {
    let chat = |id: &str, time: Value| {
        json!({"id": id, "create_time": time, "current_node": "a",
        "mapping": {"a": node("", "user", 0, id)}})
    };
    let transcript = read(zip(&[
        ("conversations-001.json", &json!([chat("bad", json!("soon")), chat("two", Value::Null)]).to_string()),
        ("conversations-000.json", &json!([chat("one", Value::Null)]).to_string()),
        ("conversations-002.json", "[{"),
        ("file-1/notes.txt", "Maya: an upload"),
    ]));
    assert_eq!(transcript.said(), ["user: one", "user: two"]);
    assert!(transcript.warns_of("conversations-001.json, [0].create_time: `soon`"), "{:?}", transcript.warnings);
    assert!(transcript.warns_of("conversations-002.json, line 1, column 3: the JSON is cut short"));
}

#[test]
fn claude_prefers_blocks_and_cleans_older_text() {
    let placeholder = "```\nThis block is not supported on your current device yet.\n```\n";
    let transcript = json(json!([{"uuid": "u", "chat_messages": [
        {"uuid": "1", "sender": "human", "text": "Hi", "created_at": "2024-03-15T14:06:00Z", "content": []},
        {"uuid": "2", "sender": "assistant", "text": "hmYes", "created_at": null, "content": [{"type": "thinking",
            "thinking": "hm"}, {"type": "text", "text": "Yes"}]},
        {"uuid": "3", "sender": "assistant", "created_at": "2024-03-15T14:05:00Z",
         "text": format!("<antThinking>hm</antThinking>\n{placeholder}Here: <antArtifact id=\"a\">a poem</antArtifact>")},
    ]}]));
    assert_eq!(transcript.said(), ["user: Hi", "assistant: Yes", "assistant: Here: a poem"]);
    assert_eq!((transcript.format, transcript.names()), (Format::Claude, vec!["claude:u"]));
}

#[test]
fn slack_names_people_rewrites_links_and_regroups_threads() {
    let say = |ts: u32, user: &str, text: &str| {
        json!({"type": "message", "ts": format!("171051150{ts}.000006"),
        "user": user, "text": text})
    };
    let with = |mut message: Value, key: &str, value: Value| {
        message[key] = value;
        message
    };
    let blocks = json!([{"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": [
        {"type": "text", "text": "ask "}, {"type": "user", "user_id": "U1"},
    ]}]}]);
    let day = json!([
        with(say(3, "U1", "a reply"), "thread_ts", json!("1710511501.000006")),
        with(say(2, "U9", "<@U1> see <#C1|old> &lt;b&gt; <https://a.example|this> <http://b.example|b.example> <!here>"), "user_profile", json!({"real_name": "Guest"})),
        say(1, "U1", "a question"),
        {"type": "message", "subtype": "bot_message", "ts": "1710511504.000000", "username": "CI",
            "text": "Build passed"},
        {"type": "message", "subtype": "bot_message", "ts": "1710511505.000000", "bot_id": "B1", "text": "",
            "attachments": [{}]},
        with(say(6, "U1", "<@U1> uploaded a file: x"), "subtype", json!("file_share")),
        with(say(7, "U8", ""), "blocks", blocks),
    ]);
    let transcript = read(zip(&[
        ("export/org_users.json", r#"[{"id": "U1", "name": "tom"}]"#),
        ("export/channels.json", r#"[{"id": "C1", "name": "general"}]"#),
        ("export/general/2024-03-15.json", &day.to_string()),
        ("export/D5/2024-03-15.json", &json!([say(0, "U1", "psst")]).to_string()),
    ]));
    let guest = "Guest: @tom see #general <b> this (https://a.example) b.example @here";
    assert_eq!(
        transcript.said(),
        ["tom: psst", "tom: a question", "tom: a reply", guest, "tool CI: Build passed", "U8: ask @tom"]
    );
    assert_eq!((transcript.names(), transcript.skips()), (vec!["slack:D5", "slack:C1"], vec![(Media, 2)]));
    assert_eq!(transcript.times()[0], "2024-03-15 14:05:00.000006");
    assert_eq!(json(day).format, Format::Slack);
}

#[test]
fn discord_keys_people_by_id() {
    let say = |id: u32, author: u32, nickname: &str, content: &str| {
        json!({"id": id.to_string(), "type": "Default", "timestamp": "2024-03-15T16:05:00+02:00", "content": content,
               "author": {"id": author.to_string(), "name": format!("u{author}"), "nickname": nickname,
                   "isBot": author == 9}})
    };
    let messages =
        [say(1, 1, "Maya", "a"), say(2, 1, "M.", "b"), say(3, 2, "Maya", "<@!1> <:wave:55>"), say(4, 9, "Helper", "c")];
    let transcript = json(json!({"guild": {"id": "1"}, "channel": {"id": "2"}, "messages": messages}));
    assert_eq!(transcript.said(), ["Maya: a", "Maya: b", "Maya (u2): @Maya :wave:", "assistant Helper: c"]);
    assert_eq!(transcript.names(), ["discord:2"]);
}

#[test]
fn discord_text_and_csv_leave_out_events_and_sections() {
    let rule = "=".repeat(62);
    let text = format!(
        "{rule}\nGuild: G\nChannel: general\n{rule}\n\n[3/15/2024 2:05 PM] maya (pinned)\nTwo:\nlines\n\n{{Attachments}}\nhttps://a.example/x.png\n\n\
         [3/15/2024 2:06 PM] tom\nPinned a message.\n\n[3/15/2024 2:07 PM] tom\nBye\n\n\n{rule}\nExported 3 message(s)\n{rule}\n"
    );
    let csv = "AuthorID,Author,Date,Content,Attachments,Reactions\n\"1\",\"maya\",\"2024-03-15T14:05:00.0000000+00:00\",\"Two:\nlines\",\"\",\"\"\n\
               \"2\",\"tom\",\"15-Mar-24 02:06 PM\",\"Pinned a message.\",\"\",\"\"\n\"2\",\"tom\",\"15-Mar-24 02:07 PM\",\"Bye\",\"\",\"\"\n";
    for transcript in [read(text), read(csv)] {
        assert_eq!(transcript.said(), ["maya: Two:\nlines", "tom: Bye"]);
        assert_eq!(transcript.times(), ["2024-03-15 14:05:00", "2024-03-15 14:07:00"]);
    }
}

#[test]
fn a_telegram_account_gives_each_chat_and_forwards_are_not_the_senders_words() {
    let account = json!({"about": "x", "contacts": {"list": [{"first_name": "Tom"}]}, "chats": {"about": "x", "list": [
        {"type": "saved_messages", "id": 5, "messages": [
            {"id": 1, "type": "message", "date": "2020-06-01T12:00:00", "edited": "1970-01-01T01:00:00", "from": null,
                "from_id": 77, "text": "Old"},
            {"id": 2, "type": "message", "date": "2020-06-01T12:01:00", "from": "Maya", "forwarded_from": "News",
                "text": "I am the king."},
            {"id": 3, "type": "message", "date": "2020-06-01T12:02:00", "from": "Maya", "photo": "p.jpg", "text": ""},
        ]},
        {"name": "Tom", "type": "personal_chat", "id": 6, "messages": []},
    ]}});
    let transcript =
        read_with(account.to_string(), &Options { zone: "Europe/Berlin".parse().unwrap(), ..Options::default() });
    assert_eq!(transcript.said(), ["77: Old", "tool News: I am the king."]);
    assert_eq!((transcript.names(), transcript.skips()), (vec!["telegram:5"], vec![(Media, 1)]));
    assert_eq!(transcript.times()[0], "2020-06-01 10:00:00");
}

#[test]
fn claude_keeps_only_the_branch_that_the_user_last_saw() {
    let say = |id: &str, parent: Value, minute: u32| {
        json!({"uuid": id, "parent_message_uuid": parent, "sender": "human", "text": id,
            "created_at": format!("2024-05-20T14:0{minute}:00Z")})
    };
    let texts = |conversation: Value| json(json!([conversation])).said().join(" ").replace("user: ", "");
    for root in [json!("00000000-0000-4000-8000-000000000000"), Value::Null] {
        let tree = [
            say("old", root.clone(), 0),
            say("a", root, 1),
            say("new", json!("a"), 4),
            say("retried", json!("a"), 2),
            say("after", json!("retried"), 3),
        ];
        assert_eq!(texts(json!({"chat_messages": tree})), "a new");
        assert_eq!(texts(json!({"chat_messages": tree, "current_leaf_message_uuid": "after"})), "a retried after");
        assert_eq!(json(json!([{"chat_messages": tree}])).skips(), [(AbandonedBranch, 3)]);
    }
    let older = |id| json!({"uuid": id, "sender": "human", "text": id});
    let gaps = [older("a"), older("b"), say("c", json!("b"), 1), say("d", json!("lost"), 2)];
    assert_eq!(texts(json!({"chat_messages": gaps})), "a b c d");
}

#[test]
fn what_was_pasted_into_claude_is_kept_whole_and_is_not_the_users_speech() {
    let pasted = "The tenant keeps a cat.\n".repeat(10);
    let file = json!([{"chat_messages": [{"uuid": "m", "sender": "human", "text": "Check this",
        "attachments": [{"file_name": "lease.txt", "extracted_content": pasted}]}]}]);
    let limits = Limits { max_message_bytes: 100, ..Limits::default() };
    let said = read_with(file.to_string(), &Options { limits, ..Options::default() }).said();
    let (speech, pieces) = said.split_last().unwrap();
    assert_eq!(speech, "user: Check this");
    assert_eq!(pieces.iter().map(|piece| piece.strip_prefix("tool: ").unwrap()).collect::<String>(), pasted);
}

#[test]
fn two_ids_with_one_name_stay_two_people() {
    let users =
        json!([{"id": "U1", "name": "ana.s", "real_name": "Ana"}, {"id": "U2", "name": "ana.k", "real_name": "ana"}]);
    let slack = |ids: &[&str]| {
        let say = |(id, ts)| {
            json!({"type": "message", "ts": format!("171051150{ts}.0"), "user": id, "text": "hi",
            "user_profile": {"display_name": "Ana"}})
        };
        let day: Value = ids.iter().zip(0..).map(say).collect();
        read(zip(&[("users.json", &users.to_string()), ("general/2024-03-15.json", &day.to_string())])).said()
    };
    assert_eq!(slack(&["U1", "U2"]), ["Ana (ana.s): hi", "ana (ana.k): hi"]);
    assert_eq!(slack(&["U1", "U9"]), ["Ana: hi", "Ana (U9): hi"]);

    let rows = |row: fn(u32) -> Value| [1, 2, 1].map(row).into_iter().collect::<Value>().to_string();
    let files = [
        rows(
            |id| json!({"type": "message", "date": "2024-05-20T14:00:00", "from": "Ana", "from_id": id, "text": "hi"}),
        ),
        rows(|id| json!({"author": {"id": id, "name": "Ana"}, "text": "hi"})),
        "AuthorID,Author,Content\n1,Ana,hi\n2,Ana,hi\n1,Ana,hi".to_owned(),
    ];
    for transcript in files.map(read) {
        assert_eq!(transcript.said(), ["Ana: hi", "Ana (2): hi", "Ana: hi"]);
        assert!(transcript.warns_of("several people are called `Ana`"));
    }
}

#[test]
fn meta_gives_its_speech_oldest_first_with_its_accents() {
    let garbled = |text: &str| text.bytes().map(char::from).collect::<String>();
    let say = |second: i64, name: &str, text: &str, extra: &str, value: Value| json!({"sender_name": garbled(name), "timestamp_ms": 1_716_213_900_000 + 1000 * second, "content": garbled(text), extra: value});
    let part =
        |messages: Value| json!({"participants": [], "messages": messages, "thread_path": "inbox/bo_7"}).to_string();
    let newer = part(json!([
        say(9, "", "Who’s this?", "type", json!("Generic")),
        say(8, "Bożena Lis", "Reacted 😂 to your message ", "x", Value::Null),
        say(7, "Bożena Lis", "Bożena wysłała załącznik.", "share", json!({"link": "https://a.example"})),
        say(6, "Tom", "The call ended.", "call_duration", json!(60)),
        say(5, "Tom", "I think Bo left the group.", "photos", json!([{"uri": "a.jpg"}])),
    ]));
    let older =
        part(json!([say(1, "Bożena Lis", "à Łódź 🚣", "x", Value::Null), say(1, "Tom", "Où ?", "x", Value::Null)]));
    let transcript = read(zip(&[
        ("messages/inbox/bo_7/message_1.json", &newer),
        ("messages/inbox/bo_7/message_2.json", &older),
        ("comments/comments.json", r#"[{"author": "Tom", "comment": "no chat"}]"#),
    ]));
    let said =
        ["Tom: Où ?", "Bożena Lis: à Łódź 🚣", "Tom: I think Bo left the group.", "Unknown speaker: Who’s this?"];
    assert_eq!(
        (transcript.said(), transcript.skips()),
        (said.map(String::from).to_vec(), vec![(Media, 2), (Notice, 2)])
    );
    assert_eq!((transcript.format, transcript.names()), (Format::Messenger, vec!["import:messenger:bo_7"; 2]));

    let say = |ms: i64, text| json!({"senderName": "Zoé", "timestamp": 1_716_213_900_000 + ms, "text": text, "isUnsent": false});
    let encrypted = json(
        json!({"participants": ["Zoé"], "threadName": "Zoé_3", "messages": [say(0, "é"), say(0, "b"), say(1, "c")]}),
    );
    assert_eq!(encrypted.said(), ["Zoé: é", "Zoé: b", "Zoé: c"]);
}
