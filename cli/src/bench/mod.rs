//! `nightjar bench`: what the whole system costs, measured through the API on a stack of its own.

mod large;
mod provider;
mod script;
mod stack;
mod usage;

use std::{
    env, fs,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use nightjar_models::ModelSettings;
use nightjar_protocol::{MemoryOutcome, Mode};
use provider::Provider;
use reqwest::Method;
use script::Script;
use serde_json::{Value, json};
use stack::Stack;
use tokio::time::sleep;
use usage::Shares;

use crate::{
    client::Client,
    eval::user::User,
    process::{self, print},
    programs,
};

const USERS: usize = 4;
const MESSAGES_EACH: usize = 1_000;
const SESSION: usize = 20;
const BULK_MESSAGES: usize = 2_000;
/// The pause between searches during an import, as from a few busy chats.
const SEARCH_PAUSE: Duration = Duration::from_millis(50);
/// Long enough for the index writer to have moved every vector from staging to LanceDB.
const SETTLE: Duration = Duration::from_secs(25);
/// Long enough for Postgres to have vacuumed the staging table too, and for the writer to have pruned old versions.
const AT_REST: Duration = Duration::from_secs(90);
/// The pause between one user's exchanges, in which each is processed alone. A person takes far longer.
const CHAT_PAUSE: Duration = Duration::from_millis(200);
const EXCHANGES: usize = 100;
const LARGE_SESSION: usize = 200;
const IDLE: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
pub(crate) struct Bench {
    /// Take the messages and questions from a file in LoCoMo's format, instead of inventing them
    #[arg(long, value_name = "FILE")]
    chats: Option<PathBuf>,
    /// Also search, examine and erase a user with this many messages, stored without extraction. Allow a minute for each 10,000
    #[arg(long, value_name = "MESSAGES")]
    large: Option<usize>,
    /// Print a line of JSON for each figure, for scripts
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    models: ModelSettings,
}

struct Run<'a> {
    stack: &'a Stack,
    client: &'a Client,
    script: Script,
    /// In megabytes.
    most_memory: Shares,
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
        let (stack, client) = Stack::start(&provider.url, &self.models).await?;
        let mut run = Run { stack: &stack, client: &client, script, most_memory: Shares::default(), json: self.json };
        run.warm_up().await?;
        let ingested = run.ingest().await?;
        run.idle().await?;
        run.first_searches().await?;
        run.warm_searches().await?;
        run.stored(ingested).await?;
        run.live_exchanges().await?;
        run.accepts().await?;
        run.searches_during_import().await?;
        run.proxied_chats(&provider).await?;
        run.sizes()?;
        match self.large {
            Some(messages) => run.large_user(messages, &self.models).await,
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

    /// Gives what was stored before it, and when it ended.
    async fn ingest(&mut self) -> Result<(Shares, Instant)> {
        let users: Vec<_> =
            (0..USERS).map(|number| (self.user(number), self.script.history(MESSAGES_EACH, SESSION))).collect();
        let (cpu, stored, start) = (self.stack.cpu_ms(), self.stack.stored_bytes(), Instant::now());
        futures::future::try_join_all(users.iter().map(|(user, history)| user.ingest(history, &[]))).await?;
        let seconds = start.elapsed().as_secs_f64();
        let ended = Instant::now();
        self.note_memory();
        sleep(SETTLE).await;

        let messages = (USERS * MESSAGES_EACH) as f64;
        let (cpu, per_second) = ((self.stack.cpu_ms() - cpu).per(messages), messages / seconds);
        let words = format!("{:.1} CPU-ms, {per_second:.0} a second", cpu.total());
        let numbers = json!({"cpu_ms": cpu.total(), "per_cpu_second": 1e3 / cpu.total(), "per_second": per_second});
        self.report_parts("a message, through every stage", &words, numbers, &cpu)?;
        Ok((stored, ended))
    }

    async fn stored(&self, (stored, ingested_at): (Shares, Instant)) -> Result<()> {
        sleep(AT_REST.saturating_sub(ingested_at.elapsed())).await;
        let (messages, mut memories) = ((USERS * MESSAGES_EACH) as f64, 0.0);
        for number in 0..USERS {
            memories += self.user(number).count_memories().await? as f64;
        }
        let stored = (self.stack.stored_bytes() - stored).per(memories);
        let (per_memory, per_record) = (stored.total(), stored.total() * memories / (memories + messages));
        let words = format!("{per_memory:.0} bytes a memory, {per_record:.0} a message or memory");
        let numbers = json!({"bytes_per_memory": per_memory, "bytes_per_record": per_record});
        self.report_parts("stored, in all", &words, numbers, &stored)
    }

    async fn idle(&self) -> Result<()> {
        let before = self.stack.cpu_ms();
        sleep(IDLE).await;
        let percent = (self.stack.cpu_ms() - before).per(IDLE.as_millis() as f64 / 100.0);
        let words = format!("{:.1}% of a core", percent.total());
        self.report_parts("idle", &words, json!({"percent": percent.total()}), &percent)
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
        let (user, repeated) = (self.user(0), self.script.question());
        let fast = async |query: &str| user.search(query, Mode::Fast, &[], 10).await.map(drop);
        let accurate = async |query: &str| user.search(query, Mode::Accurate, &[], 10).await.map(drop);
        self.queries("fast, warm", 500, fast).await?;
        self.queries("fast, of a repeated query", 500, async |_| fast(&repeated).await).await?;
        self.queries("accurate", 80, accurate).await?;
        self.queries("context of 2,000 tokens", 200, async |query| user.context(query, 2_000).await.map(drop)).await
    }

    /// Asks this many questions, one at a time.
    async fn queries(&mut self, figure: &str, count: u32, ask: impl AsyncFn(&str) -> Result<()>) -> Result<()> {
        let (before, mut times) = (self.stack.cpu_ms(), Vec::new());
        for _ in 0..count {
            times.push(timed(ask(&self.script.question())).await?.0);
        }
        let (cpu, p95) = ((self.stack.cpu_ms() - before).per(count.into()), percentile(&mut times, 95));
        self.note_memory();
        let words = format!("{:.1} CPU-ms, p95 {p95:.0} ms", cpu.total());
        self.report_parts(figure, &words, json!({"cpu_ms": cpu.total(), "p95_ms": p95}), &cpu)
    }

    /// Two messages at a time, as an app posts them, to a user who has a history.
    async fn live_exchanges(&mut self) -> Result<()> {
        let (user, before) = (self.user(1), self.stack.cpu_ms());
        let (sessions, mut last) = (self.script.history(2 * EXCHANGES, SESSION), None);
        for (session, number) in sessions.iter().zip(MESSAGES_EACH..) {
            for exchange in session.chunks(2) {
                last = Some(user.post(number, exchange, &[]).await?);
                sleep(CHAT_PAUSE).await;
            }
        }
        user.wait(last.context("no exchange was posted")?).await?;
        let cpu = (self.stack.cpu_ms() - before).per(EXCHANGES as f64);
        let words = format!("{:.1} CPU-ms", cpu.total());
        self.report_parts("a live exchange, posted and processed", &words, json!({"cpu_ms": cpu.total()}), &cpu)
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

    fn sizes(&self) -> Result<()> {
        let memory = self.most_memory.total();
        let numbers = json!({"megabytes": memory.round()});
        self.report_parts("memory in use, at most", &format!("{memory:.0} MB"), numbers, &self.most_memory)?;

        let (own, mut bytes) = (env::current_exe()?, 0);
        for program in programs::ALL.map(|(name, _)| name).into_iter().chain(["nightjar"]) {
            bytes += fs::metadata(own.with_file_name(program))?.len();
        }
        self.report("the programs", format!("{} MB", bytes >> 20), json!({"megabytes": bytes >> 20}))
    }

    fn report_parts(&self, figure: &str, words: &str, mut numbers: Value, parts: &Shares) -> Result<()> {
        numbers["parts"] = json!(parts);
        self.report(figure, format!("{words} ({parts})"), numbers)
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
        let now = self.stack.megabytes();
        if now.total() > self.most_memory.total() {
            self.most_memory = now;
        }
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
