//! `nightjar tune`, with a scripted LLM that obeys two rules once they are in its instructions.

use std::{fs, process::Command};

use itertools::Itertools;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{LlmAnswer, LlmCall, Outcome, ScriptedLlm, Stack};

const ORIGINAL: &str = "You are Sage.";
const SAVE: &str = "Save each fact.";
const GREET: &str = "Always say ahoy.";

fn is_reflection(call: &LlmCall) -> bool {
    call.body["messages"][0]["content"].as_str().unwrap().starts_with("You improve")
}

/// It learns one rule in each reflection.
fn answer(call: &LlmCall) -> LlmAnswer {
    let prompt = call.body["messages"].to_string();
    if is_reflection(call) {
        let rule = if prompt.contains("should have called `remember`") { SAVE } else { GREET };
        return LlmAnswer::Text(format!(
            "<instructions>{} {rule}</instructions>",
            call.data["instructions"].as_str().unwrap()
        ));
    }
    let tool_calls = json!([{"name": "remember", "args": {"content": "Maya owns a zither."}}]);
    if prompt.contains(SAVE) && !prompt.contains("zither") {
        return json!({"messages": [], "tool_calls": tool_calls}).into();
    }
    json!({"messages": [if prompt.contains(GREET) { "Ahoy!" } else { "Hello." }], "tool_calls": []}).into()
}

async fn start() -> (ScriptedLlm, Stack) {
    let llm = ScriptedLlm::start(answer);
    let stack = llm.stack(&[("NIGHTJAR_LLM_STAGES", "chat")]).await;
    let agent = json!({"instructions": ORIGINAL, "tools": ["remember"], "max_steps": 4});
    stack.admin().send(Method::PUT, "/v1/agents/sage", agent).await.ok();
    (llm, stack)
}

fn tune(stack: &Stack, arguments: &[&str]) -> Command {
    let mut command = stack.command("nightjar");
    command.args(["tune", "sage"]).args(arguments).env("NIGHTJAR_DATA_DIR", stack.data_dir());
    command
}

fn report(stack: &Stack, arguments: &[&str]) -> Value {
    let output = tune(stack, arguments).arg("--json").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[tokio::test]
async fn tuning_learns_within_its_budget_has_no_effects_and_changes_the_agent_only_when_asked() {
    let ((llm, stack), folder) = (start().await, tempfile::tempdir().unwrap());
    let (api, file) = (stack.admin(), folder.path().join("examples.jsonl"));
    api.say("maya", "2024-05-08", "I keep bees.").await;
    let messages = (1..=8).map(|number| format!("Fact number {number}.")).collect_vec();
    let example = |message| json!({"message": message, "user": "maya", "tools": ["remember"], "words": ["ahoy"]});
    fs::write(&file, messages.iter().map(example).join("\n")).unwrap();
    let (file, stats) = (file.to_str().unwrap(), api.get("/v1/users/maya/stats").await);

    let full = report(&stack, &[file]);
    assert_eq!((&full["training_examples"], &full["held_out_examples"]), (&json!(6), &json!(2)));
    assert_eq!(full["original"], json!({"instructions": ORIGINAL, "training": 0.0, "held_out": 0.0}));
    let best = format!("{ORIGINAL} {SAVE} {GREET}");
    assert_eq!(full["tuned"], json!({"instructions": best, "training": 1.0, "held_out": 1.0}));
    assert_eq!(full["calls"], llm.calls().len());
    // The original tries the six training examples first, and then the held-out ones.
    let reflected = llm.calls().iter().filter(|call| is_reflection(call)).map(|call| &call.data).join("");
    let held_out =
        messages.iter().filter(|message| llm.calls()[6..8].iter().any(|it| it.body.to_string().contains(*message)));
    assert_eq!(held_out.map(|message| reflected.contains(message)).collect_vec(), [false, false]);
    assert_eq!(api.get("/v1/agents/sage").await["instructions"], ORIGINAL);

    let before = llm.calls().len();
    let short = report(&stack, &[file, "--budget", "35"]);
    assert!(llm.calls().len() - before <= 35);
    assert_eq!(short["tuned"], json!({"instructions": format!("{ORIGINAL} {SAVE}"), "training": 0.5, "held_out": 0.5}));
    assert!(tune(&stack, &[file, "--budget", "9"]).fails().contains("raise --budget"));

    assert!(tune(&stack, &[file, "--apply"]).succeeds().contains(&format!("it now has these:\n\n{best}")));
    let agent = api.get("/v1/agents/sage").await;
    assert_eq!((&agent["instructions"], &agent["max_steps"]), (&json!(best), &json!(4)));
    let after = api.get("/v1/users/maya/stats").await;
    assert_eq!((&after["memories"], &after["messages"]), (&stats["memories"], &stats["messages"]));
    assert!(api.list("maya", "turns").await.is_empty());
}

#[tokio::test]
async fn rated_turns_are_examples_and_instructions_that_fail_the_held_out_ones_are_not_applied() {
    let ((_llm, stack), folder) = (start().await, tempfile::tempdir().unwrap());
    let (api, file) = (stack.admin(), folder.path().join("examples.jsonl"));
    for (message, word) in [("One.", "ahoy"), ("Two.", "ahoy"), ("Three.", "ahoy"), ("Four.", "hello")] {
        let turn = api.post("/v1/users/maya/chat?wait=60", json!({"agent": "sage", "message": message})).await;
        let rating = json!({"good": word == "hello", "words": [word]});
        api.send(Method::PUT, &format!("/v1/users/maya/turns/{}/rating", turn["id"].as_str().unwrap()), rating)
            .await
            .ok();
    }
    let exported = tune(&stack, &["--export"]).succeeds();
    assert_eq!(exported.lines().count(), 4);
    fs::write(&file, &exported).unwrap();

    // With the one greeting that wants "hello" held out, the search learns a rule that fails it.
    let holds_it_out =
        |seed: &String| report(&stack, &["--seed", seed, "--budget", "20"])["original"]["held_out"] == 1.0;
    let seed = (0..50).map(|seed| seed.to_string()).find(holds_it_out).unwrap();
    let said = tune(&stack, &[file.to_str().unwrap(), "--seed", &seed, "--apply"]).fails();
    assert!(said.contains("score worse on the held-out examples") && said.contains(GREET), "{said}");
    assert_eq!(api.get("/v1/agents/sage").await["instructions"], ORIGINAL);

    fs::write(&file, format!("{exported}{{\"mesage\": \"Five.\"}}")).unwrap();
    let said = tune(&stack, &[file.to_str().unwrap()]).fails();
    assert!(said.contains("unknown field `mesage`") && said.contains("line 5"), "{said}");
}
