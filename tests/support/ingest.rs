//! Getting files in, by a post or by `nightjar ingest`, and holding up the work on them.

use std::process::Command;

use nightjar_core::TenantId;
use reqwest::{Body, Method};
use serde_json::json;

use super::{Api, Reply, Stack};

impl Api {
    /// Posts any bytes as a transcript. `options` is a query string.
    pub(crate) async fn post_file(&self, user: &str, options: &str, file: impl Into<Body>) -> Reply {
        Reply::to(self.request(Method::POST, &format!("/v1/users/{user}/transcripts?{options}")).body(file)).await
    }
}

/// `nightjar ingest`, with this client's key.
pub(crate) fn ingest(stack: &Stack, api: &Api, arguments: &[&str]) -> Command {
    let mut command = stack.command("nightjar");
    command.arg("ingest").args(arguments).env("NIGHTJAR_DATA_DIR", stack.data_dir()).env("NIGHTJAR_KEY", &api.key);
    command
}

/// Runs a command, checks how it ended, and gives all that it printed.
pub(crate) trait Outcome {
    fn ends(&mut self, success: bool) -> String;

    #[track_caller]
    fn succeeds(&mut self) -> String {
        self.ends(true)
    }

    #[track_caller]
    fn fails(&mut self) -> String {
        self.ends(false)
    }
}

impl Outcome for Command {
    #[track_caller]
    fn ends(&mut self, success: bool) -> String {
        let output = self.output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.success(), success, "{said}");
        said
    }
}

/// A new tenant whose jobs wait until it is released, so that a test can see a backlog.
pub(crate) struct HeldTenant<'a> {
    pub api: Api,
    stack: &'a Stack,
    name: String,
}

impl<'a> HeldTenant<'a> {
    pub(crate) async fn on(stack: &'a Stack) -> Self {
        let name = TenantId::generate().to_string();
        let api = stack.admin().with_new_key(json!({"name": "test", "role": "admin", "tenant": name})).await;
        let queues = format!("SELECT id, unnest(ARRAY['extract', 'embed']) FROM tenants WHERE name = '{name}'");
        assert_eq!(stack.sql(&format!("INSERT INTO paused_queues {queues} RETURNING queue")).await.len(), 2);
        Self { api, stack, name }
    }

    pub(crate) async fn release(&self) {
        let tenant = format!("SELECT id FROM tenants WHERE name = '{}'", self.name);
        self.stack.sql(&format!("DELETE FROM paused_queues WHERE tenant_id = ({tenant}) RETURNING queue")).await;
    }
}
