//! An agent's worker that is killed or frozen in the middle of a turn.

use reqwest::Method;
use rustix::process::Signal;
use serde_json::{Value, json};

use super::{Scene, scene::Halted};
use crate::support::{LLM_KEY, LlmAnswer, ScriptedLlm, files_under, texts};

/// It goes by the prompt alone, as it is asked some things twice. It writes a bad reply, then these calls, then its answer.
fn model(calls: Value) -> ScriptedLlm {
    ScriptedLlm::start(move |call| match call.body["messages"].as_array().unwrap().len() {
        2 => LlmAnswer::Text("Let me see.".into()),
        4 => json!({"messages": ["On it."], "tool_calls": calls}).into(),
        _ => json!({"messages": ["Done."], "tool_calls": []}).into(),
    })
}

impl Scene {
    async fn with_agent(llm: &ScriptedLlm) -> Self {
        let scene = Self::start(&[
            ("NIGHTJAR_LLM_STAGES", "chat"),
            ("NIGHTJAR_LLM_URL", &llm.url),
            ("NIGHTJAR_LLM_KEY", LLM_KEY),
            ("NIGHTJAR_LLM_MODEL", "scripted"),
            ("NIGHTJAR_SHELL", "true"),
            ("NIGHTJAR_MAX_ATTEMPTS", "100"),
        ])
        .await;
        let tools = json!({"tools": ["remember", "edit_block", "set_reminder", "shell"]});
        scene.api.send(Method::PUT, "/v1/agents/sage", tools).await.ok();
        scene.api.send(Method::PUT, "/v1/users/maya/blocks/notes", json!({"value": "Start."})).await.ok();
        scene
    }

    /// Gives the turn's path.
    async fn chat(&self) -> String {
        let turn = self.api.post("/v1/users/maya/chat", json!({"agent": "sage", "message": "Go on."})).await;
        format!("/v1/users/maya/turns/{}", turn["id"].as_str().unwrap())
    }

    /// Spares the next worker its wait for the lease.
    async fn expire_lease(&self) {
        self.stack
            .sql("UPDATE jobs SET lease_until = now() WHERE queue = 'agent' AND state = 'running' RETURNING id")
            .await;
    }

    /// Kills the worker where it stands, and waits until the next one gets to this point.
    async fn kill_and_reach(&self, halted: Halted, point: &str) -> Halted {
        halted.signal(Signal::KILL);
        drop(halted);
        let next = self.arm("agent", point);
        self.expire_lease().await;
        next.await
    }

    /// Gives each tool's result.
    async fn is_said_once(&self, turn: &str) -> Vec<Value> {
        let turn = self.api.get(&format!("{turn}?wait=120")).await;
        assert_eq!((&turn["status"], &turn["messages"]), (&json!("done"), &json!(["On it.", "Done."])));
        assert_eq!(texts(&self.api.list("maya", "messages").await, "content"), ["Go on.", "On it.", "Done."]);
        self.is_sound().await;
        turn["tool_calls"].as_array().unwrap().iter().map(|call| call["result"].clone()).collect()
    }
}

#[tokio::test]
async fn a_worker_killed_before_and_after_each_commit_of_a_turn_repeats_no_effect_and_no_message() {
    let llm = model(json!([
        {"name": "remember", "args": {"content": "I play the oboe."}},
        {"name": "edit_block", "args": {"label": "notes", "op": "append", "text": "More."}},
        {"name": "set_reminder", "args": {"text": "Call Kofi", "at": "2099-01-01T09:00"}},
    ]));
    let scene = Scene::with_agent(&llm).await;
    let leased = scene.arm("agent", "leased");
    let turn = scene.chat().await;
    let (mut halted, mut commits) = (leased.await, 0);
    while scene.api.get(&turn).await["status"] != "done" {
        halted = scene.kill_and_reach(halted, "written").await;
        halted = scene.kill_and_reach(halted, "committed").await;
        commits += 1;
    }
    halted.signal(Signal::KILL);
    // The input, three replies, two effects, three results and the end. A block's write has no failure point of its own,
    // so the kill that follows it is the one before its result.
    assert_eq!(commits, 10);

    assert!(scene.is_said_once(&turn).await.iter().all(|result| result["ok"] == true));
    assert_eq!(scene.stack.sql("SELECT FROM memories WHERE by_hand").await.len(), 1);
    assert_eq!(scene.api.get("/v1/users/maya/blocks/notes").await["value"], "Start.\nMore.");
    assert_eq!(scene.api.list("maya", "reminders").await.len(), 1);
}

#[tokio::test]
async fn a_command_is_not_run_again_after_a_kill_and_a_frozen_worker_adds_nothing_when_it_wakes() {
    let llm = model(json!([{"name": "shell", "args": {"command": "echo ran >> log"}}]));
    let mut scene = Scene::with_agent(&llm).await;
    let called = scene.arm("agent", "called");
    let turn = scene.chat().await;
    let recorded = scene.kill_and_reach(called.await, "committed").await;
    // It has the model's last reply in hand.
    let frozen = scene.kill_and_reach(recorded, "computed").await;
    frozen.signal(Signal::STOP);
    let _spare = scene.spare("agent");
    assert_eq!(scene.api.get(&format!("{turn}?wait=120")).await["status"], "done");
    drop(frozen);
    scene.until_logged("nothing was committed", 1).await;

    let result = &scene.is_said_once(&turn).await[0];
    assert!(result["ok"] == false && result["output"].as_str().unwrap().contains("interrupted"), "{result}");
    let log = files_under(&scene.stack.data_dir().join("shell")).remove(0);
    assert_eq!(std::fs::read_to_string(log).unwrap(), "ran\n");
}
