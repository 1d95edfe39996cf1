//! Plays a script, one step a line.
//!
//! | Step | What it does |
//! |---|---|
//! | `GET PATH`, `POST PATH BODY` and so on | Sends a request |
//! | `tool NAME ARGUMENTS` | Calls one of Maya's MCP tools |
//! | `page PATH`, `form PATH FIELDS` | Opens a page of the dashboard, or submits a form |
//! | `nightjar ARGUMENTS` | Runs the command, in the root of the repository |
//! | `export` | Shows the first line of each table in Maya's export |
//! | `changes` | Shows how her export differs from the last time |
//! | `let NAME POINTER` | Gives the name `<NAME>` to a text in the last reply |
//! | `use KEY` | Sends this key from here on |
//! | `pause` | Pauses every queue |
//! | `counted` | Waits until the throughput has every job so far, as workers save their counts a little later |
//!
//! A name stands for its value, in steps and in replies. The user's records are named by their table and their order in
//! it, such as `<memories.1>`. `<admin>` is the tenant's key, `<operator>` is the default tenant's, and `<url>` is the
//! stack's address.

use std::collections::BTreeMap;

use itertools::Itertools;
use reqwest::Method;
use serde_json::{Value, json};

use super::render::{Names, Step, page_text, render};
use crate::{
    data::{export, settle},
    support::{Api, Reply, Stack, Visitor, eventually, texts},
};

const EXPORT: &str = include_str!("../stored/0.4.0/export.jsonl");
const SHOWN_HEADERS: [&str; 5] = ["allow", "content-disposition", "location", "retry-after", "www-authenticate"];

pub(super) struct Player<'a> {
    stack: &'a Stack,
    api: Api,
    visitor: Visitor,
    names: Names,
    /// The export's lines, as the last `changes` saw them.
    exported: Vec<Value>,
    steps: Vec<Step>,
}

impl<'a> Player<'a> {
    pub(super) async fn in_new_tenant(stack: &'a Stack, tenant: &str) -> Self {
        let api = stack.admin().with_new_key(json!({"name": "test", "role": "admin", "tenant": tenant})).await;
        // An id starts with the time of its making, and lists are in the order of ids. These go back to 2022, so that
        // new records come after them whatever the date.
        let file = EXPORT.replace("01a2cd1d-", "0180cd1d-");
        Reply::to(api.request(Method::POST, "/v1/users/maya/import").body(file)).await.ok();
        settle(&api).await;

        let exported = exported_lines(&api).await;
        let given = [("<admin>", api.key.clone()), ("<operator>", stack.admin().key), ("<url>", stack.url())];
        let mut names = Names::from(given.map(|(name, value)| (name.to_owned(), value)));
        let ids = exported.iter().filter_map(|line| Some((line["table"].as_str()?, line["row"]["id"].as_str()?)));
        for (table, ids) in ids.sorted().into_group_map() {
            names.extend(ids.iter().zip(1..).map(|(&id, place)| (format!("<{table}.{place}>"), id.to_owned())));
        }
        Self { stack, visitor: Visitor::sign_in(&api).await, api, names, exported, steps: Vec::new() }
    }

    /// Gives each step with what came of it.
    pub(super) async fn play(mut self, script: &str) -> String {
        for line in script.lines().filter(|line| !line.is_empty()) {
            let filled = self.names.iter().fold(line.to_owned(), |line, (name, value)| line.replace(name, value));
            if let Some((outcome, body)) = self.take(&filled).await {
                self.steps.push(Step { line: line.to_owned(), outcome, body });
            }
        }
        render(&self.steps, &self.names)
    }

    /// Gives a step's outcome and body, unless it has nothing to show.
    async fn take(&mut self, line: &str) -> Option<(String, Value)> {
        let mut words = line.splitn(3, ' ');
        let [verb, target, rest] = [(); 3].map(|()| words.next().unwrap_or_default());
        match verb {
            "#" => {}
            "let" => {
                let reply = &self.steps.last().unwrap().body;
                let value = reply.pointer(rest).and_then(Value::as_str).unwrap_or_else(|| panic!("{line}: {reply}"));
                self.names.insert(format!("<{target}>"), value.to_owned());
            }
            "use" => self.api = self.api.with_key(target),
            "pause" => self.pause().await,
            "counted" => self.wait_for_counts().await,
            "export" => {
                let firsts = self.exported.iter().unique_by(|line| &line["table"]).chain(self.exported.last());
                return Some((format!("{} lines", self.exported.len()), firsts.cloned().collect()));
            }
            "changes" => return Some((String::new(), self.changes().await)),
            "nightjar" => return Some(self.command(line)),
            "tool" => return Some(self.tool(target, rest).await),
            "page" => return Some(page(Reply::to(self.visitor.request(Method::GET, target)).await)),
            "form" => {
                let fields = format!("csrf={}&{rest}", self.visitor.csrf().await);
                return Some(page(self.visitor.submit(target, &fields).await));
            }
            method => {
                let reply = self.request(method.parse().unwrap(), target, rest).await;
                return Some((outcome(&reply), reply.body));
            }
        }
        None
    }

    async fn request(&self, method: Method, path: &str, body: &str) -> Reply {
        let request = self.api.request(method, path).header("accept", "application/json, text/event-stream");
        Reply::to(request.header("content-type", "application/json").body(body.to_owned())).await
    }

    async fn tool(&self, name: &str, arguments: &str) -> (String, Value) {
        let params = json!({"name": name, "arguments": serde_json::from_str::<Value>(arguments).unwrap()});
        let call = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params});
        let reply = self.request(Method::POST, "/v1/users/maya/mcp", &call.to_string()).await.ok();
        match reply["result"]["content"].as_array() {
            Some(parts) => (format!("isError: {}", reply["result"]["isError"]), texts(parts, "text").join("\n").into()),
            None => (String::new(), reply),
        }
    }

    fn command(&self, line: &str) -> (String, Value) {
        let mut command = self.stack.command("nightjar");
        command.args(line.split(' ').skip(1)).current_dir(env!("CARGO_MANIFEST_DIR"));
        let output = command.env("NIGHTJAR_URL", &self.api.url).env("NIGHTJAR_KEY", &self.api.key).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let stderr = stderr.lines().map(|line| format!("stderr: {line}")).join("\n");
        let is_json = line.ends_with("--json");
        (output.status.to_string(), if is_json { stdout.parse().unwrap() } else { (stdout + &stderr).into() })
    }

    async fn pause(&self) {
        let queues = self.api.get("/v1/queues").await;
        for queue in texts(queues["items"].as_array().unwrap(), "name") {
            self.api.post(&format!("/v1/queues/{queue}/pause"), Value::Null).await;
        }
    }

    async fn wait_for_counts(&self) {
        let items = async |path| self.api.get(path).await["items"].as_array().unwrap().clone();
        eventually("every job is counted", async || {
            let done: u64 = items("/v1/throughput").await.iter().map(|step| step["done"].as_u64().unwrap()).sum();
            (done == items("/v1/jobs").await.len() as u64).then_some(())
        })
        .await;
    }

    /// By table, the new rows, the changed columns of rows that have an id, and the number of rows that are gone.
    async fn changes(&mut self) -> Value {
        let before = std::mem::replace(&mut self.exported, exported_lines(&self.api).await);
        let is_same_record = |a: &Value, b: &Value| {
            a == b || a["table"] == b["table"] && a["row"]["id"].is_string() && a["row"]["id"] == b["row"]["id"]
        };
        let mut changes = BTreeMap::<_, Vec<Value>>::new();
        for line in self.exported.iter().filter(|line| !before.contains(line)) {
            let Some(table) = line["table"].as_str() else { continue };
            let mut row = line["row"].as_object().unwrap().clone();
            let old = before.iter().find(|old| is_same_record(old, line));
            row.retain(|column, value| column == "id" || old.is_none_or(|old| old["row"][column] != *value));
            let change = if old.is_some() { "changed" } else { "added" };
            changes.entry(format!("{table} {change}")).or_default().push(row.into());
        }
        let gone = before.iter().filter(|old| !self.exported.iter().any(|line| is_same_record(old, line)));
        let mut changes = json!(changes);
        for (table, count) in gone.filter_map(|old| old["table"].as_str()).counts() {
            changes[format!("{table} removed")] = count.into();
        }
        changes
    }
}

/// The header, the rows of each table in a fixed order, and the end.
async fn exported_lines(api: &Api) -> Vec<Value> {
    let mut lines: Vec<Value> = export(api, "maya").await.lines().map(|line| line.parse().unwrap()).collect();
    for table in lines.chunk_by_mut(|a, b| a["table"] == b["table"]) {
        table.iter_mut().for_each(Value::sort_all_objects);
        table.sort_by_cached_key(|line| (line["row"]["id"].to_string(), line.to_string()));
    }
    lines
}

fn page(reply: Reply) -> (String, Value) {
    (outcome(&reply), page_text(reply.body.as_str().unwrap()).into())
}

/// The status, any type but plain JSON, and the headers that a client acts on.
fn outcome(reply: &Reply) -> String {
    let header = |name: &str| Some(reply.headers.get(name)?.to_str().unwrap().to_owned());
    let media_type = header("content-type").filter(|media_type| media_type != "application/json");
    let headers = SHOWN_HEADERS.iter().filter_map(|name| Some(format!("{name}: {}", header(name)?)));
    [reply.status.to_string()].into_iter().chain(media_type).chain(headers).join(", ")
}
