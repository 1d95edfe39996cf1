//! `nightjar signal`, between a stand-in for signal-cli and an agent whose LLM is scripted.

mod daemon;

use std::{fs, mem};

use chrono::{TimeDelta, Utc};
use regex::Regex;
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use self::daemon::{ACCOUNT, Daemon, Fault};
use crate::support::{LlmAnswer, ScriptedLlm, Stack, eventually, texts};

const MAYA: &str = "+15555550101";
/// Someone who hides their number.
const TOM: &str = "7ccae375-cd51-4c82-8b1e-7be3280aa485";
const STRANGER: &str = "+15555550199";

struct Scene {
    stack: Stack,
    daemon: Daemon,
    folder: TempDir,
    _llm: ScriptedLlm,
}

fn soon() -> String {
    (Utc::now() + TimeDelta::seconds(5)).to_rfc3339()
}

impl Scene {
    /// The agent answers the last `#tag` in its prompt with two messages. At `#timer` it sets a reminder, and says so.
    async fn new() -> Self {
        let (tag, mut is_setting) = (Regex::new(r"#[a-z]+").unwrap(), false);
        let llm = ScriptedLlm::start(move |call| {
            let prompt = call.body["messages"].to_string();
            match tag.find_iter(&prompt).last().map_or("", |tag| &tag.as_str()[1..]) {
                "broken" => LlmAnswer::Text("not the right shape".into()),
                _ if mem::take(&mut is_setting) => json!({"messages": ["It is set."], "tool_calls": []}).into(),
                "timer" => {
                    is_setting = true;
                    let call = json!({"name": "set_reminder", "args": {"text": "#tea", "at": soon()}});
                    json!({"messages": [], "tool_calls": [call]}).into()
                }
                tag => json!({"messages": [format!("{tag} 1"), format!("{tag} 2")], "tool_calls": []}).into(),
            }
        });
        let (stack, folder) = (llm.stack(&[("NIGHTJAR_LLM_STAGES", "chat")]).await, tempfile::tempdir().unwrap());
        stack.admin().send(Method::PUT, "/v1/agents/sage", json!({"tools": ["set_reminder"]})).await.ok();
        Self { stack, daemon: Daemon::start(folder.path()), folder, _llm: llm }
    }

    async fn command(&self, account: &str) -> Command {
        let api = self.stack.admin().with_new_key(json!({"name": "signal", "role": "app", "agent": "sage"})).await;
        let mut command = Command::from(self.stack.command("nightjar"));
        command.args(["signal", "sage", "--account", account, "--allow", &format!("{MAYA}=maya,{TOM}")]);
        command.arg("--daemon").arg(&self.daemon.socket).arg("--state").arg(self.folder.path().join("state"));
        command.env("NIGHTJAR_URL", &api.url).env("NIGHTJAR_KEY", &api.key).kill_on_drop(true);
        command
    }

    async fn bridge(&self) -> Child {
        self.command(ACCOUNT).await.spawn().unwrap()
    }

    fn say(&self, sender: &str, timestamp: u64, text: &str) {
        self.daemon.deliver(sender, timestamp, json!({"message": text}));
    }

    /// Waits until this is the last message that they got, and gives them all.
    async fn until_sent(&self, recipient: &str, last: &str) -> Vec<Value> {
        eventually(&format!("{recipient} has got `{last}`"), async || {
            let sent = self.daemon.seen("send", recipient, "message");
            (sent.last()? == last).then_some(sent)
        })
        .await
    }
}

#[tokio::test]
async fn allowed_senders_each_talk_with_the_agent_and_get_their_reminders() {
    let scene = Scene::new().await;
    let (api, daemon) = (scene.stack.admin(), &scene.daemon);
    let refused = scene.command("+15555550111").await.output().await.unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("account does not exist") && !refused.status.success());

    let _bridge = scene.bridge().await;
    scene.say(STRANGER, 1, "#intruder");
    daemon.deliver(MAYA, 2, json!({"message": "#group", "groupInfo": {"groupId": "g", "type": "DELIVER"}}));
    scene.say(MAYA, 3, "#hello");
    scene.say(TOM, 3, "#hi");
    assert_eq!(scene.until_sent(MAYA, "hello 2").await, ["hello 1", "hello 2"]);
    assert_eq!(scene.until_sent(TOM, "hi 2").await, ["hi 1", "hi 2"]);
    assert_eq!(daemon.seen("sendReceipt", MAYA, "targetTimestamp"), [json!([3])]);
    let typing = || daemon.seen("sendTyping", MAYA, "stop");
    eventually("the typing has stopped", async || (typing().last()? == true).then_some(())).await;
    assert_eq!(typing()[0], false);
    assert_eq!(texts(&api.list("maya", "turns").await, "input"), ["#hello"]);
    assert_eq!(texts(&api.list(&format!("signal:{TOM}"), "turns").await, "input"), ["#hi"]);

    // What she says to the agent somewhere else stays there.
    api.post("/v1/users/maya/chat?wait=60", json!({"agent": "sage", "message": "#elsewhere"})).await;
    daemon.deliver(MAYA, 4, json!({"message": null, "attachments": [{"contentType": "image/png"}]}));
    scene.say(MAYA, 5, "#broken");
    let sent = scene.until_sent(MAYA, "Sorry, I could not answer that.").await;
    assert_eq!(sent[2..], ["Sorry, I can only read text.", "Sorry, I could not answer that."]);

    scene.say(MAYA, 6, "#timer");
    scene.until_sent(MAYA, "tea 2").await;
    api.post("/v1/users/maya/reminders", json!({"text": "Call Kofi", "at": soon()})).await;
    let sent = scene.until_sent(MAYA, "Reminder: Call Kofi").await;
    assert_eq!(sent[4..], ["It is set.", "tea 1", "tea 2", "Reminder: Call Kofi"]);

    assert_eq!(api.get("/v1/users").await["items"].as_array().unwrap().len(), 2);
    assert!(["send", "sendReceipt", "sendTyping"].iter().all(|method| daemon.seen(method, STRANGER, "").is_empty()));
}

#[tokio::test]
async fn nothing_is_lost_or_answered_twice_across_disconnections_and_restarts() {
    let mut scene = Scene::new().await;
    let mut bridge = scene.bridge().await;
    scene.daemon.fail_next_send(Fault::HangsUp);
    scene.daemon.fail_next_send(Fault::Fails("NETWORK_FAILURE"));
    scene.say(MAYA, 1, "#one");
    scene.say(MAYA, 1, "#one");
    scene.until_sent(MAYA, "one 2").await;

    // These arrive while Nightjar is down, and then the bridge is killed.
    scene.stack.stop();
    for (timestamp, text) in [(1, "#one"), (2, "#two")] {
        scene.say(MAYA, timestamp, text);
    }
    let state = scene.folder.path().join("state");
    let is_kept = || fs::read_to_string(state.join("state.json")).unwrap().contains("#two");
    eventually("the message is on disk", async || is_kept().then_some(())).await;
    bridge.kill().await.unwrap();
    scene.stack.resume().await;
    bridge = scene.bridge().await;
    scene.until_sent(MAYA, "two 2").await;
    assert!(!is_kept());

    // With its state gone, the bridge sends no old reply again, and the server knows the repeated message.
    bridge.kill().await.unwrap();
    fs::remove_dir_all(&state).unwrap();
    let _bridge = scene.bridge().await;
    scene.say(MAYA, 2, "#two");
    let receipts = || scene.daemon.seen("sendReceipt", MAYA, "targetTimestamp");
    let before = receipts().len();
    eventually("the repeat has been read", async || (receipts().len() > before).then_some(())).await;
    scene.say(MAYA, 3, "#three");
    assert_eq!(scene.until_sent(MAYA, "three 2").await, ["one 1", "one 2", "two 1", "two 2", "three 1", "three 2"]);
    assert_eq!(texts(&scene.stack.admin().list("maya", "turns").await, "input"), ["#one", "#two", "#three"]);
}
