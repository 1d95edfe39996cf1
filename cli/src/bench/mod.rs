//! `nightjar bench`: what the whole system costs, measured through the API on a stack of its own.

mod provider;
mod script;
mod stack;

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use nightjar_protocol::{MemoryOutcome, Mode};
use provider::Provider;
use reqwest::Method;
use script::Script;
use serde_json::{Value, json};
use stack::Stack;
use tokio::time::sleep;

use crate::{
    client::Client,
    eval::user::User,
    process::{self, print},
};

const USERS: usize = 4;
const MESSAGES_EACH: usize = 1_000;
const SESSION: usize = 20;
const BULK_MESSAGES: usize = 2_000;
/// The pause between searches during an import, as from a few busy chats.
const SEARCH_PAUSE: Duration = Duration::from_millis(50);
/// Long enough for the index writer to have moved every vector from staging to LanceDB.
const SETTLE: Duration = Duration::from_secs(25);
/// The pause between one user's requests to the proxy. A person takes far longer.
const CHAT_PAUSE: Duration = Duration::from_millis(200);
const LARGE_SESSION: usize = 200;
const LARGE_STEP: usize = 25;

#[derive(clap::Args)]
pub(crate) struct Bench {
    /// Take the messages and questions from a file in LoCoMo's format, instead of inventing them
    #[arg(long, value_name = "FILE")]
    chats: Option<PathBuf>,
    /// Also search a user with this many messages, stored without extraction. Allow a minute for each 10,000
    #[arg(long, value_name = "MESSAGES")]
    large: Option<usize>,
    /// Print a line of JSON for each figure, for scripts
    #[arg(long)]
    json: bool,
}

struct Run<'a> {
    stack: &'a Stack,
    client: &'a Client,
    script: Script,
    most_memory: u64,
    json: bool,
}

impl Bench {
    pub(crate) async fn run(self) -> Result<()> {
        let shutdown = process::shutdown_on_signal()?;
        shutdown.run_until_cancelled(self.measure()).await.context("the benchmark was stopped before its end")?
    }

    async fn measure(self) -> Result<()> {
        let script = Script::new(self.chats.as_deref())?;
        let provider = Provider::start().await?;
        let (stack, client) = Stack::start(&provider.url).await?;
        let mut run = Run { stack: &stack, client: &client, script, most_memory: 0, json: self.json };
        run.warm_up().await?;
        run.ingest().await?;
        run.first_searches().await?;
        run.warm_searches().await?;
        run.accepts().await?;
        run.searches_during_import().await?;
        run.proxied_chats(&provider).await?;
        let memory = run.most_memory >> 20;
        run.report("memory in use, at most", format!("{memory} MB"), json!({"megabytes": memory}))?;
        match self.large {
            Some(messages) => run.large_user(messages).await,
            None => Ok(()),
        }
    }
}

impl<'a> Run<'a> {
    /// Has every model loaded and run once, which a server does only at its start.
    async fn warm_up(&mut self) -> Result<()> {
        let user = self.user("warm-up");
        user.ingest(&self.script.history(5 * SESSION, SESSION), &[]).await?;
        self.search(&user, Mode::Accurate).await.map(drop)
    }

    async fn ingest(&mut self) -> Result<()> {
        let users: Vec<_> =
            (0..USERS).map(|number| (self.user(number), self.script.history(MESSAGES_EACH, SESSION))).collect();
        let (cpu, stored, start) = (self.stack.cpu_seconds(), self.stack.stored_bytes(), Instant::now());
        futures::future::try_join_all(users.iter().map(|(user, history)| user.ingest(history, &[]))).await?;
        let seconds = start.elapsed().as_secs_f64();
        self.note_memory();
        sleep(SETTLE).await;

        let messages = (USERS * MESSAGES_EACH) as f64;
        let (per_cpu, per_second) = (messages / (self.stack.cpu_seconds() - cpu), messages / seconds);
        self.report(
            "ingest, through every stage",
            format!("{per_cpu:.0} messages a CPU-second, {per_second:.0} a second"),
            json!({"per_cpu_second": per_cpu, "per_second": per_second}),
        )?;
        let stored = self.stack.stored_bytes().saturating_sub(stored) as f64;
        let mut memories = 0.0;
        for (user, _) in &users {
            memories += user.count_memories().await? as f64;
        }
        let (per_memory, per_record) = (stored / memories, stored / (memories + messages));
        self.report(
            "stored, in all",
            format!("{per_memory:.0} bytes a memory, {per_record:.0} a message or memory"),
            json!({"bytes_per_memory": per_memory, "bytes_per_record": per_record}),
        )
    }

    async fn first_searches(&mut self) -> Result<()> {
        let mut times = Vec::new();
        for number in 0..USERS {
            times.push(self.search(&self.user(number), Mode::Fast).await?);
        }
        let median = percentile(&mut times, 50);
        self.report(
            "first search of a 1,000-message user",
            format!("median {median:.0} ms"),
            json!({"median_ms": median}),
        )
    }

    async fn warm_searches(&mut self) -> Result<()> {
        let user = self.user(0);
        for (figure, mode, count) in [("fast, warm", Mode::Fast, 500), ("accurate", Mode::Accurate, 80)] {
            let (cpu, mut times) = (self.stack.cpu_seconds(), Vec::new());
            for _ in 0..count {
                times.push(self.search(&user, mode).await?);
            }
            let cpu = (self.stack.cpu_seconds() - cpu) * 1e3 / f64::from(count);
            let p95 = percentile(&mut times, 95);
            self.report(figure, format!("{cpu:.1} CPU-ms, p95 {p95:.0} ms"), json!({"cpu_ms": cpu, "p95_ms": p95}))?;
        }
        let mut times = Vec::new();
        for _ in 0..200 {
            times.push(timed(user.context(&self.script.question(), 2_000)).await?.0);
        }
        self.note_memory();
        self.report_p95("context of 2,000 tokens", &mut times)
    }

    async fn accepts(&mut self) -> Result<()> {
        let (user, mut times) = (self.user("live"), Vec::new());
        for (number, session) in self.script.history(60 * SESSION, SESSION).iter().enumerate() {
            let (time, posted) = timed(user.post(number, session, &[])).await?;
            times.push(time);
            user.wait(posted).await?;
        }
        self.report_p95("accepting 20 messages", &mut times)
    }

    async fn searches_during_import(&mut self) -> Result<()> {
        let (reader, importer) = (self.user(0), self.user("import"));
        let history = self.script.history(BULK_MESSAGES, LARGE_SESSION);
        let mut times = Vec::new();
        let searching = async {
            loop {
                times.push(self.search(&reader, Mode::Fast).await?);
                if times.len() % 50 == 0 {
                    self.note_memory();
                }
                sleep(SEARCH_PAUSE).await;
            }
        };
        tokio::select! {
            imported = importer.ingest(&history, &[("bulk", true)]) => imported,
            failed = searching => failed,
        }?;
        self.report_p95("fast, during a bulk import", &mut times)
    }

    /// Each exchange is stored, so the workers are busy with it and the user's warm view has to catch up, as in a real chat.
    async fn proxied_chats(&mut self, provider: &Provider) -> Result<()> {
        let (user, mut added) = (self.user(0).name, Vec::new());
        for _ in 0..200 {
            let messages = json!([{"role": "user", "content": self.script.question()}]);
            let request = json!({"user": user, "stream": true, "messages": messages});
            let (direct, expected) = timed(provider.chat(&request)).await?;
            let (proxied, (used_memory, reply)) = timed(async {
                let post = self.client.request(Method::POST, &["chat", "completions"]).json(&request);
                let reply = self.client.reach(post).await?;
                Ok((reply.headers().get(MemoryOutcome::HEADER).is_some_and(|it| it == "ok"), reply.bytes().await?))
            })
            .await?;
            ensure!(
                used_memory && reply == expected,
                "a chat failed or went without memory, so its time would mislead"
            );
            added.push(proxied - direct);
            sleep(CHAT_PAUSE).await;
        }
        self.report_p95("added by the chat proxy", &mut added)
    }

    async fn large_user(&mut self, messages: usize) -> Result<()> {
        let (user, history) = (self.user("large"), self.script.history(messages, LARGE_SESSION));
        // A step at a time, to stay under the limit on a user's backlog.
        for (sessions, first) in history.chunks(LARGE_STEP).zip((0..).step_by(LARGE_STEP)) {
            let mut posted = Vec::new();
            for (session, number) in sessions.iter().zip(first..) {
                posted.push(user.post(number, session, &[("bulk", true), ("remember", false)]).await?);
            }
            for transcript in posted {
                user.wait(transcript).await?;
            }
        }
        sleep(SETTLE).await;
        let (mut times, mut partial) = (Vec::new(), 0);
        for _ in 0..100 {
            // A large user's candidates may be cut off, so a partial reply is counted and not refused.
            let (time, reply) = timed(user.search_reply(&self.script.question(), Mode::Fast, &[], 10)).await?;
            times.push(time);
            partial += usize::from(reply.partial);
        }
        let (p95, memory) = (percentile(&mut times, 95), self.stack.memory_bytes() >> 20);
        self.report(
            &format!("search of a {messages}-message user"),
            format!("p95 {p95:.0} ms, with {memory} MB in use; {partial} of 100 partial"),
            json!({"p95_ms": p95, "megabytes": memory, "partial": partial}),
        )
    }

    fn report_p95(&self, figure: &str, times: &mut [f64]) -> Result<()> {
        let p95 = percentile(times, 95);
        self.report(figure, format!("p95 {p95:.0} ms"), json!({"p95_ms": p95}))
    }

    fn report(&self, figure: &str, words: String, mut numbers: Value) -> Result<()> {
        numbers["figure"] = figure.into();
        if self.json { print(numbers) } else { print(format_args!("{figure:<40}{words}")) }
    }

    fn user(&self, name: impl ToString) -> User<'a> {
        User { client: self.client, name: name.to_string() }
    }

    /// In milliseconds.
    async fn search(&mut self, user: &User<'_>, mode: Mode) -> Result<f64> {
        Ok(timed(user.search(&self.script.question(), mode, &[], 10)).await?.0)
    }

    fn note_memory(&mut self) {
        self.most_memory = self.most_memory.max(self.stack.memory_bytes());
    }
}

/// The milliseconds that the work took, and its result.
async fn timed<T>(work: impl Future<Output = Result<T>>) -> Result<(f64, T)> {
    let start = Instant::now();
    let result = work.await?;
    Ok((start.elapsed().as_secs_f64() * 1e3, result))
}

/// By nearest rank.
fn percentile(times: &mut [f64], percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times.get((times.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or(f64::NAN)
}
