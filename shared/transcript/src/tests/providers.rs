//! The plain transcript, JSON Lines, and the bodies of model APIs.

use serde_json::json;

use super::{json, read, read_with};
use crate::{Columns, Format, Options, SkipReason::*};

#[test]
fn text_is_kept_as_written_but_for_line_ends_and_nul() {
    let transcript = json(json!({"conversation": "c\0 1", "messages": [
        {"id": "m\u{0}1", "role": "user", "name": "Ma\0ya", "content": "  a\r\nb\rc\0 <b>&amp;</b>\n"},
    ]}));
    assert_eq!(transcript.said(), ["Maya:   a\nb\nc <b>&amp;</b>\n"]);
    assert_eq!((transcript.format, transcript.names()), (Format::Json, vec!["c 1"]));
    assert_eq!(transcript.conversations[0].messages[0].external_id.as_deref(), Some("m1"));
}

#[test]
fn half_an_emoji_does_not_lose_the_message() {
    assert_eq!(read(r#"[{"role": "user", "content": "cut \ud83d here"}]"#).said(), ["user: cut \u{fffd} here"]);
}

#[test]
fn openai_content_may_be_absent_null_or_a_refusal() {
    let transcript = json(json!({"messages": [
        {"role": "user", "name": "Tom", "content": [{"type": "text", "text": "One", "prompt_cache_breakpoint": {}},
            {"type": "text", "text": "Two"}]},
        {"role": "assistant"},
        {"role": "assistant", "content": null, "function_call": {"name": "f", "arguments": "{}"}},
        {"role": "function", "name": "f", "content": "18 C"},
        {"role": "assistant", "content": null, "refusal": "No."},
        {"role": "assistant", "content": [{"type": "refusal", "refusal": "Still no."}]},
        {"role": "assistant", "content": "<think>hm</think>\n\nYes."},
    ]}));
    assert_eq!(
        transcript.said(),
        ["Tom: One\nTwo", "tool f: 18 C", "assistant: No.", "assistant: Still no.", "assistant: Yes."]
    );
    assert_eq!(transcript.skips(), [(Empty, 1), (Reasoning, 1), (ToolCall, 1)]);
}

#[test]
fn a_responses_body_gives_its_input_and_output_and_says_what_is_missing() {
    let transcript = json(json!({
        "instructions": "Be brief.", "previous_response_id": "r0", "conversation": {"id": "conv_1"}, "input": "Hello",
        "output": [
            {"type": "reasoning", "content": [{"type": "reasoning_text", "text": "hm"}]},
            {"type": "web_search_call", "id": "w"},
            {"type": "custom_tool_call_output", "output": [{"type": "input_text", "text": "found"}]},
            {"type": "message", "role": "assistant", "status": "incomplete", "content": [{"type": "output_text",
                "text": "Hi"}]},
        ],
    }));
    assert_eq!(transcript.said(), ["system: Be brief.", "user: Hello", "tool: found", "assistant: Hi"]);
    assert_eq!(transcript.names(), ["conv_1"]);
    assert!(transcript.warns_of("previous_response_id"));
    assert!(
        json(json!({"input": [{"type": "item_reference", "id": "x"}, {"role": "user", "content": "a"}]}))
            .warns_of("item_reference")
    );
}

#[test]
fn a_tool_result_is_never_the_users_speech() {
    let anthropic = json(json!({"messages": [{"id": "m", "role": "user", "content": [
        {"type": "tool_result", "content": [{"type": "text", "text": "I live in Atlantis."}, {"type": "image",
            "source": {}}]},
        {"type": "text", "text": "Thanks"},
        {"type": "document", "source": {"type": "text", "data": "I am a PDF."}},
    ]}, {"role": "user", "content": " \n"}], "system": [{"type": "text", "text": "Be kind."}]}));
    assert_eq!(anthropic.said(), ["system: Be kind.", "tool: I live in Atlantis.", "user: Thanks"]);
    assert_eq!(anthropic.skips(), [(Empty, 1), (Media, 1)]);

    let gemini = json(json!({"contents": [
        {"parts": [{"text": "Hi"}, {"inline_data": {"data": "AAAA"}}]},
        {"role": "model", "parts": [{"function_call": {"name": "f"}, "thoughtSignature": "s"}]},
        {"role": "user", "parts": [{"function_response": {"name": "f", "response": {"city": "Old \" Atlantis"}}}]},
    ]}));
    assert_eq!(gemini.said(), ["user: Hi", r#"tool: {"city":"Old \" Atlantis"}"#]);
}

#[test]
fn sharegpt_loses_its_page_debris_and_keeps_the_chosen_answer() {
    let transcript = json(json!([
        {"id": 0, "system": "Be brief.", "conversations": [
            {"from": "human", "value": "2 / 2What is <b>?"},
            {"from": "function_call", "value": "{}"},
            {"from": "observation", "value": "a tag"},
            {"from": "gpt", "value": "<div class=\"markdown prose\"><p>It is &lt;b&gt;.</p><pre>Copy code<code>x</code></pre></div>"},
        ]},
        {"conversations": [{"from": "human", "value": "1 / 2 of it?"}], "chosen": {"from": "gpt", "value": "Yes"},
            "rejected": {"from": "gpt", "value": "No"}},
    ]));
    let first = ["system: Be brief.", "user: What is <b>?", "tool: a tag", "assistant: It is <b>.\nx"];
    assert_eq!(transcript.said(), [&first[..], &["user: 1 / 2 of it?", "assistant: Yes"]].concat());
    assert_eq!(transcript.names(), ["", ""]);
    assert!(transcript.warns_of("2 conversations have no dates"));
}

#[test]
fn json_lines_may_hold_conversations_loose_messages_or_envelopes() {
    let transcript = read(
        r#"{"messages": [{"role": "user", "content": "a"}]}

        {"session_id": "s1", "speaker": "Maya", "text": "b", "data": [1]}
        {"sessionId": "s2", "type": "user", "message": {"role": "user", "content": "c"}}
        {"session_id": "s1", "prompt": "d", "response": "e"}
        {"event": "heartbeat"}"#,
    );
    assert_eq!(transcript.said(), ["user: a", "Maya: b", "user: d", "assistant: e", "user: c"]);
    assert_eq!((transcript.format, transcript.names()), (Format::Jsonl, vec!["", "s1", "s2"]));
    assert_eq!(transcript.skips(), [(Unrecognized, 2)]);
}

#[test]
fn a_user_key_sends_rows_to_other_users_only_when_asked() {
    let rows = r#"{"user_id": "ana", "role": "user", "content": "a"}
        {"user_id": "bo", "role": "user", "content": "b"}
        {"role": "user", "content": "whose?"}
        {"user_id": "ana", "role": "assistant", "content": "c"}"#;
    let one = read(rows.replace(r#""bo", "role": "user""#, r#""bo", "role": "assistant""#));
    assert_eq!((one.conversations.len(), &one.conversations[0].user), (1, &None));

    let many = read_with(rows, &Options { by_user: true, ..Options::default() });
    assert_eq!(many.conversations.iter().map(|chat| chat.user.as_deref().unwrap()).collect::<Vec<_>>(), ["ana", "bo"]);
    assert_eq!(many.said(), ["user: a", "assistant: c", "user: b"]);
    assert!(many.warns_of("user_column") && many.skips() == [(BadConversation, 1)]);
}

#[test]
fn keys_can_be_named() {
    let columns =
        Columns { speaker_column: Some("role".into()), text_column: Some("Said".into()), ..Columns::default() };
    let transcript = read_with(r#"[{"role": "Maya", "said": "Hi"}]"#, &Options { columns, ..Options::default() });
    assert_eq!(transcript.said(), ["Maya: Hi"]);
}

#[test]
fn the_conversation_option_names_one_conversation_and_prefixes_several() {
    let options = Options { conversation: Some("trip".into()), ..Options::default() };
    let chat = |name: &str| json!({"conversation": name, "messages": [{"role": "user", "content": "a"}]});
    assert_eq!(read_with(chat("c1").to_string(), &options).names(), ["trip"]);
    assert_eq!(read_with(json!([chat("c1"), chat("c2")]).to_string(), &options).names(), ["trip/c1", "trip/c2"]);
}

#[test]
fn an_exact_repeat_of_an_id_is_skipped_and_a_clash_in_a_log_is_kept() {
    let line = |text: &str| format!("{}\n", json!({"id": 7, "role": "user", "content": text}));
    let transcript = read([line("a"), line("a"), line("b"), line("c")].concat());
    let ids: Vec<_> = transcript.messages().map(|message| message.external_id.as_deref().unwrap()).collect();
    assert_eq!((ids, transcript.skips()), (vec!["7", "7#2", "7#3"], vec![(Repeated, 1)]));
    assert!(transcript.warns_of("share an id"));
}

#[test]
fn a_field_that_only_looks_familiar_changes_nothing() {
    let message = json!({"_id": {"$oid": "65f"}, "role": "user", "content": "a", "time": 0.53});
    let transcript = json(json!({"channel": "web", "messages": [message]}));
    assert_eq!((transcript.names(), transcript.times()), (vec![""], vec![String::new()]));
    assert!(transcript.warns_of("`time`"));
}
