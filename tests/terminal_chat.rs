//! `nightjar chat`.

use std::{process::Stdio, sync::mpsc};

use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use crate::support::{LlmAnswer, Outcome, ScriptedLlm, texts};

fn says(messages: &[&str], tool_calls: Value) -> LlmAnswer {
    json!({"messages": messages, "tool_calls": tool_calls}).into()
}

#[tokio::test]
async fn each_message_is_shown_once_as_it_is_sent_even_across_a_restart_of_the_api() {
    // The LLM answers only when the test lets it.
    let (answers, script) = mpsc::channel();
    let llm = ScriptedLlm::start(move |_| script.recv().unwrap_or(LlmAnswer::Text(String::new())));
    let stack = llm.stack(&[("NIGHTJAR_LLM_STAGES", "chat")]).await;
    stack.admin().send(Method::PUT, "/v1/agents/sage", json!({"tools": ["remember"]})).await.ok();
    let chat = |arguments: &[&str]| {
        let mut command = stack.command("nightjar");
        command.arg("chat").args(arguments).env("NIGHTJAR_DATA_DIR", stack.data_dir());
        command
    };

    let mut command = tokio::process::Command::from(chat(&["sage", "--conversation", "music"]));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"I play the oboe.\n\nThanks.\n").await.unwrap();
    let mut shown = BufReader::new(child.stdout.take().unwrap()).lines();
    let call = json!([{"name": "remember", "args": {"content": "I play the oboe."}}]);
    answers.send(says(&["One moment."], call)).unwrap();
    assert_eq!(shown.next_line().await.unwrap().unwrap(), "One moment.");
    stack.signal("nightjar-api", rustix::process::Signal::KILL).await;
    answers.send(says(&["Noted\u{1b}[2J."], json!([]))).unwrap();
    assert_eq!(shown.next_line().await.unwrap().unwrap(), r"Noted\u001b[2J.");
    answers.send(says(&["You are welcome."], json!([]))).unwrap();
    assert_eq!(shown.next_line().await.unwrap().unwrap(), "You are welcome.");
    let ended = child.wait_with_output().await.unwrap();
    assert!(ended.status.success() && String::from_utf8_lossy(&ended.stderr).contains("→ remember {\"content\""));
    assert_eq!(
        texts(&stack.admin().list("me", "turns?conversation=music").await, "input"),
        ["I play the oboe.", "Thanks."]
    );

    answers.send(says(&["Hello."], json!([]))).unwrap();
    let events: Vec<Value> =
        chat(&["sage", "Hi.", "--json"]).succeeds().lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(texts(&events, "type"), ["message", "end"]);
    drop(answers);
    assert!(chat(&["sage", "Hi."]).fails().contains("the turn failed"));
    assert!(chat(&["nobody", "Hi."]).fails().contains("agent `nobody`"));
}
