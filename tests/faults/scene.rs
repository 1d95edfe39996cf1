//! A stack to break, the ways to break it, and the check that every fault test ends in.

use std::{fs, path::PathBuf, time::Duration};

use itertools::Itertools;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tokio::process::Child;

use crate::support::{Api, Stack, eventually, texts};

/// The user whose chat meets no fault.
const CLEAN: &str = "clean";

pub(super) fn sample() -> Value {
    serde_json::from_str(include_str!("../../samples/maya.json")).unwrap()
}

pub(super) struct Scene {
    pub stack: Stack,
    pub api: Api,
    /// The users who have posted the sample, and so must end as the clean one did.
    shaken: Vec<String>,
}

/// A program that has stopped at a failure point. It goes on when this is dropped, if it is still alive.
pub(super) struct Halted {
    pid: Pid,
    marker: PathBuf,
}

impl Halted {
    pub(super) fn signal(&self, signal: Signal) {
        kill_process(self.pid, signal).unwrap();
    }
}

impl Drop for Halted {
    fn drop(&mut self) {
        fs::remove_file(&self.marker).ok();
        kill_process(self.pid, Signal::CONT).ok();
    }
}

impl Scene {
    /// Summaries are made only on request, unless `variables` says otherwise.
    pub(super) async fn start(variables: &[(&str, &str)]) -> Self {
        let mut stack = Stack::prepare(&[&[("NIGHTJAR_SUMMARY_CRON", "0 0 0 1 1 *")], variables].concat());
        let folder = stack.data_dir().with_file_name("failpoints");
        fs::create_dir(&folder).unwrap();
        stack.variables.push((nightjar_failpoint::FOLDER_VARIABLE.to_owned(), folder.display().to_string()));
        stack.resume().await;
        let scene = Self { api: stack.admin(), stack, shaken: Vec::new() };
        let schedules_ran = "SELECT FROM schedules WHERE name = 'summaries' AND last_run_at IS NOT NULL";
        scene.until("the schedules have had their first run", schedules_ran).await;
        scene.api.ingest(CLEAN, "", sample()).await;
        scene
    }

    /// Posts the sample for a user, and gives the 202.
    pub(super) async fn post(&mut self, user: &str) -> Value {
        self.shaken.push(user.to_owned());
        self.api.post_until_accepted(user, &sample()).await
    }

    pub(super) async fn ingest(&mut self, user: &str) {
        let accepted = self.post(user).await;
        self.api.transcript_done(&accepted).await;
    }

    /// Sets a failure point now, and gives the wait for `nightjar-PROGRAM` to get there.
    pub(super) fn arm(&self, program: &str, point: &str) -> impl Future<Output = Halted> + use<> {
        let name = format!("nightjar-{program}.{point}");
        let armed = self.stack.data_dir().with_file_name("failpoints").join(&name);
        fs::write(&armed, "").unwrap();
        let marker = armed.with_file_name(format!("{name}.reached"));
        async move {
            let pid = async || Pid::from_raw(fs::read_to_string(&marker).ok()?.parse().ok()?);
            Halted { pid: eventually(&format!("{name} is reached"), pid).await, marker }
        }
    }

    /// One more `nightjar-PROGRAM` on this stack's servers, until the handle is dropped.
    pub(super) fn spare(&mut self, program: &str) -> Child {
        let own = self.stack.variables.len();
        self.stack.variables.extend(self.servers());
        let spare = self.stack.spawn(program);
        self.stack.variables.truncate(own);
        spare
    }

    pub(super) fn servers(&self) -> [(String, String); 2] {
        ["database_url", "redis_url"].map(|name| (name.to_uppercase(), self.stack.address(name)))
    }

    /// Waits until a statement gives a row.
    pub(super) async fn until(&self, what: &str, statement: &str) -> Value {
        eventually(what, async || self.stack.sql(statement).await.pop()).await
    }

    /// Waits until a statement gives none.
    pub(super) async fn until_none(&self, what: &str, statement: &str) {
        eventually(what, async || self.stack.sql(statement).await.is_empty().then_some(())).await;
    }

    pub(super) async fn until_logged(&self, words: &str, times: usize) {
        let logged = async || (self.stack.log().matches(words).count() >= times).then_some(());
        eventually(&format!("the log says `{words}`"), logged).await;
    }

    /// Spares the writer its wait for more vectors.
    pub(super) async fn hurry_writer(&self) {
        let hurry = "UPDATE staged_vectors SET staged_at = now() - interval '10 seconds' WHERE record_id IN (
                         SELECT record_id FROM staged_vectors WHERE written_at IS NULL FOR UPDATE SKIP LOCKED
                     ) RETURNING seq";
        self.stack.sql(hurry).await;
    }

    /// Waits until all work has ended, and LanceDB alone holds the vectors.
    pub(super) async fn settle(&self) {
        eventually("the API is ready", async || self.api.is_ready().await.then_some(())).await;
        self.until_none("every job has ended", "SELECT FROM jobs WHERE finished_at IS NULL LIMIT 1").await;
        self.hurry_writer().await;
        self.until_none("every vector is written", "SELECT FROM staged_vectors WHERE written_at IS NULL LIMIT 1").await;
        self.stack.store().await.clear_written_vectors(Duration::ZERO).await.unwrap();
    }

    /// No job has failed, `nightjar doctor` finds nothing, and each user ended as the one who met no fault.
    pub(super) async fn is_sound(&self) {
        self.settle().await;
        assert_eq!(self.stack.sql("SELECT kind, error FROM jobs WHERE state <> 'done'").await, [] as [Value; 0]);
        let doctor = self.stack.nightjar(&["doctor"]);
        let said = String::from_utf8([doctor.stdout, doctor.stderr].concat()).unwrap();
        assert!(doctor.status.success() && said.contains("Every invariant holds"), "{said}");

        let clean = self.api.state(CLEAN).await;
        assert!(clean.iter().any(|record| record.contains("superseded")), "{clean:?}");
        for user in self.shaken.iter().unique() {
            assert_eq!(self.api.state(user).await, clean, "{user}");
        }
    }
}

impl Api {
    /// Posts as a careful app does: again, until it has its 202.
    pub(super) async fn post_until_accepted(&self, user: &str, transcript: &Value) -> Value {
        eventually("the transcript is accepted", async || {
            let post = self.request(reqwest::Method::POST, &format!("/v1/users/{user}/transcripts"));
            let reply = post.json(transcript).send().await.ok()?;
            assert!(matches!(reply.status().as_u16(), 202 | 503), "{}", reply.text().await.unwrap());
            reply.error_for_status().ok()?.json().await.ok()
        })
        .await
    }

    /// All that was stored and made of a user's chats, less the ids.
    pub(super) async fn state(&self, user: &str) -> Vec<String> {
        let mut state = Vec::new();
        for (list, fields) in [
            ("messages", &["external_id", "content"][..]),
            ("memories?status=all", &["content", "status", "confidence", "valid_to"]),
            ("triplets?status=all", &["subject", "predicate", "object", "status"]),
        ] {
            for record in self.list(user, list).await {
                let sources = texts(record["sources"].as_array().map_or(&[], Vec::as_slice), "external_id");
                state.push(format!("{} {sources:?}", fields.iter().map(|&field| &record[field]).join(" ")));
            }
        }
        state
    }
}
