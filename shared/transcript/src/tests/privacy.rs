//! What a file says of whose its conversations are, and who may see them.

use std::{io::Cursor, ops::ControlFlow};

use super::{read, read_with, refusal, zip};
use crate::{Columns, Conversation, Limits, Options, parse, stream};

/// A file in which `HI` stands for a message's members.
fn file(template: &str) -> String {
    template.replace("HI", r#""role": "user", "content": "hi""#)
}

fn for_agent(agent: &str) -> Options {
    Options { agent: Some(agent.to_owned()), ..Options::default() }
}

fn privacy(conversations: &[Conversation]) -> Vec<(Option<&str>, bool)> {
    conversations.iter().map(|conversation| (conversation.agent.as_deref(), conversation.remember)).collect()
}

/// Each says `KEY` in another place.
const PLACES: [&str; 11] = [
    r#"{KEY, "messages": [{HI}]}"#,
    r#"{"messages": [{HI}], KEY}"#,
    r#"{"messages": [{HI}, {HI, KEY}]}"#,
    r#"{KEY, "conversations": [{"messages": [{HI}]}]}"#,
    r#"{"conversations": [{"messages": [{HI}]}], KEY}"#,
    r#"{"data": [{HI, "conversation": "c"}], KEY}"#,
    r#"{"request": {"input": "hi"}, KEY}"#,
    r#"{"input": "hi", KEY}"#,
    r#"{"conversations": [{"from": "human", "value": "hi"}], KEY}"#,
    r#"[{"mapping": {"a": {"message": {"author": {"role": "user"}, "content": {"parts": ["hi"]}}}}, KEY}]"#,
    "{HI}\n{HI, KEY}\n{HI}",
];

#[test]
fn agent_and_remember_count_wherever_they_stand() {
    let keys = [
        (r#""agent": "friend""#, (Some("friend"), true)),
        (r#""Agent": {"id": "friend"}"#, (Some("friend"), true)),
        (r#""remember": false"#, (None, false)),
        (r#""remember": "False", "agent": 7"#, (Some("7"), false)),
        (r#""remember": true, "agent": null"#, (None, true)),
    ];
    for (place, (key, wanted)) in itertools::iproduct!(PLACES, keys) {
        let file = file(&place.replace("KEY", key));
        assert_eq!(privacy(&read(&file).conversations), [wanted], "{file}");
    }
    let table = read("chat,role,text,agent,remember\n1,user,a,,\n1,assistant,b,friend,\n2,user,c,,no");
    assert_eq!(privacy(&table.conversations), [(Some("friend"), true), (None, false)]);
}

#[test]
fn each_conversation_of_a_file_keeps_its_own_agent() {
    let several =
        file(r#"[{"messages": [{HI}], "agent": "a"}, {"messages": [{HI}]}, {"agent": "b", "messages": [{HI}]}]"#);
    let transcript = read(zip(&[("1.json", &several), ("2.json", &file(r#"{"messages": [{HI}]}"#))]));
    assert_eq!(privacy(&transcript.conversations), [(Some("a"), true), (None, true), (Some("b"), true), (None, true)]);
}

#[test]
fn a_body_that_disagrees_with_the_option_is_refused_whole() {
    for place in PLACES {
        let file = file(&place.replace("KEY", r#""agent": "friend""#));
        assert_eq!(privacy(&read_with(&file, &for_agent("friend")).conversations), [(Some("friend"), true)]);
        let error = parse(&zip(&[("a.txt", "Maya: hi"), ("b.json", &file)]), &for_agent("work")).unwrap_err();
        assert!(error.to_string().ends_with("`agent` is `friend` here, and the request is for `work`"), "{error}");
    }
}

#[test]
fn agent_id_counts_unless_the_option_is_given() {
    let file = file(r#"{"messages": [{HI}], "agent_id": "friend"}"#);
    assert_eq!(privacy(&read(&file).conversations), [(Some("friend"), true)]);
    assert_eq!(privacy(&read_with(&file, &for_agent("work")).conversations), [(Some("work"), true)]);
}

#[test]
fn what_cannot_be_followed_is_refused() {
    let cases = [
        (r#"{"agent": ["a", "b"], "messages": [{HI}]}"#, "agent: expected a string, found an array"),
        (r#"{"remember": "never", "messages": [{HI}]}"#, "`remember` is `never`, not true or false"),
        (r#"{"agent": "a", "messages": [{HI, "agent": "b"}]}"#, "messages[0]: `agent` is both `a` and `b`"),
        ("agent,text\nAna,a\nBo,b", "line 3: `agent` is both `Ana` and `Bo`"),
    ];
    for (template, start) in cases {
        assert!(refusal(file(template)).starts_with(start), "{}", refusal(file(template)));
    }
    let columns = Columns { speaker_column: Some("agent".into()), ..Columns::default() };
    let spoken = read_with("agent,text\nAna,a\nBo,b", &Options { columns, ..Options::default() });
    assert_eq!((spoken.said().len(), privacy(&spoken.conversations)), (2, vec![(None, true)]));
}

#[test]
fn a_misspelling_is_refused_wherever_it_stands_and_other_names_are_not() {
    for (place, key) in itertools::iproduct!(PLACES, ["agnet", "Agents", "agnet_id", "remeber", "rember"]) {
        let file = file(&place.replace("KEY", &format!(r#""{key}": false"#)));
        assert!(refusal(&file).contains(&format!("`{key}` looks like a misspelling")), "{file}");
    }
    assert!(refusal("role,text,Remeber\nuser,hi,no").starts_with("line 1: `Remeber` looks like"));

    let others =
        r#"{"agents": ["a"], "agent_a": 1, "agent2": 1, "age": 1, "member": 1, "reminder": 1, "messages": [{HI}]}"#;
    assert_eq!(privacy(&read(file(others)).conversations), [(None, true)]);
}

#[test]
fn no_piece_of_a_long_conversation_is_sent_before_its_agent_is_known() {
    let file = file(&format!(r#"{{"messages": [{}], "agent": "friend", "remember": false}}"#, ["{HI}"; 100].join(",")));
    let options = Options { limits: Limits { max_messages: 40, ..Limits::default() }, ..Options::default() };
    let mut pieces = Vec::new();
    let keep = |piece| {
        pieces.push(piece);
        ControlFlow::Continue(())
    };
    stream(Cursor::new(file), &options, keep).unwrap();
    assert_eq!(privacy(&pieces), [(Some("friend"), false); 4]);
}

#[test]
fn an_option_in_the_body_is_pointed_out() {
    assert!(read(file(r#"{"timezone": "Asia/Tokyo", "messages": [{HI}]}"#)).warns_of("`timezone` in the body"));
}

#[test]
fn the_chats_of_several_users_never_become_one_users() {
    let files = [
        "user_id,role,text\nana,user,a\nbo,user,b",
        "user_id,prompt,response\nana,a,b\nbo,c,d",
        "{\"user_id\": \"ana\", HI}\n{\"user_id\": \"bo\", HI}",
        r#"[{"user": "ana", "messages": [{HI}]}, {"messages": [{HI}], "user": "bo"}]"#,
    ];
    for template in files {
        assert!(refusal(file(template)).contains("several users, such as `ana` and `bo`"), "{template}");
    }
    let columns = Columns { speaker_column: Some("user_id".into()), ..Columns::default() };
    assert_eq!(read_with(files[0], &Options { columns, ..Options::default() }).said(), ["ana: a", "bo: b"]);
    assert_eq!(read("user_id,name,role,text\n1,Ana,user,a\n2,Bo,user,b").said(), ["Ana: a", "Bo: b"]);
}
