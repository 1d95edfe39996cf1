//! The figures of a user who is too large to keep in memory.

use anyhow::Result;
use itertools::Itertools;
use nightjar_core::Seq;
use nightjar_index::{Space, Vector, Vectors};
use nightjar_models::{Embedder, ModelSettings};
use nightjar_protocol::{Mode, Report};
use nightjar_store::{DEFAULT_TENANT, Store, StoreError, Viewer};
use reqwest::Method;
use serde_json::json;
use tokio::time::sleep;

use super::{LARGE_SESSION, Run, SETTLE, percentile, timed};
use crate::{
    eval::user::User,
    folder::{self, Running},
};

/// How many sessions are posted at a time, to stay under the limit on a user's backlog.
const STEP: usize = 25;
const QUERIES: usize = 100;
/// As many as a search takes from the vector index.
const NEAREST: usize = 60;

impl Run<'_> {
    pub(super) async fn large_user(&mut self, messages: usize, models: &ModelSettings) -> Result<()> {
        let (user, history) = (self.user("large"), self.script.history(messages, LARGE_SESSION));
        for (sessions, first) in history.chunks(STEP).zip((0..).step_by(STEP)) {
            let mut posted = Vec::new();
            for (session, number) in sessions.iter().zip(first..) {
                posted.push(user.post(number, session, &[("bulk", true), ("remember", false)]).await?);
            }
            for transcript in posted {
                user.wait(transcript).await?;
            }
        }
        sleep(SETTLE).await;
        self.large_searches(&user, messages).await?;
        self.vector_recall(&user, models).await?;

        let examine = self.client.send::<Report>(self.client.request(Method::GET, &["doctor"]));
        self.report_seconds("examining every user", timed(examine).await?.0)?;
        let erase = self.client.finish(self.client.request(Method::DELETE, &["users", &self.user(0).name]));
        self.report_seconds("erasing a 1,000-message user", timed(erase).await?.0)
    }

    async fn large_searches(&mut self, user: &User<'_>, messages: usize) -> Result<()> {
        let (mut times, mut partial) = (Vec::new(), 0);
        for _ in 0..QUERIES {
            // A large user's candidates may be cut off, so a partial reply is counted and not refused.
            let (time, reply) = timed(user.search_reply(&self.script.question(), Mode::Fast, &[], 10)).await?;
            times.push(time);
            partial += usize::from(reply.partial);
        }
        let (p95, memory) = (percentile(&mut times, 95), self.stack.megabytes().total().round());
        self.report(
            &format!("search of a {messages}-message user"),
            format!("p95 {p95:.0} ms, with {memory} MB in use; {partial} of {QUERIES} partial"),
            json!({"p95_ms": p95, "megabytes": memory, "partial": partial}),
        )
    }

    /// The share of what the vector index gives for a query that a scan of all the user's vectors would give too. No
    /// route shows this, so it reads the stack's index itself.
    async fn vector_recall(&mut self, user: &User<'_>, models: &ModelSettings) -> Result<()> {
        let data = self.stack.data_dir();
        let store = Store::connect(&Running::find(Some(&data))?.database_url, 2).await?;
        let found = store.tenant(DEFAULT_TENANT, Viewer::Owner).find_user(&user.name).await?;
        let user = found.ok_or(StoreError::Missing("large user"))?;
        let embedder = Embedder::load(models).await?;
        let space = Space { model: embedder.id().to_owned(), dimensions: embedder.dimensions() };
        let vectors = Vectors::new(data.join(folder::INDEX).to_string_lossy(), space);

        let (all, mut right) = (vectors.since(&user, Seq::default()).await?, 0);
        for _ in 0..QUERIES {
            let query = embedder.queries(&[&self.script.question()])?.concat();
            let closeness = |vector: &Vector| vector.closeness(&query);
            // Texts that repeat are equally near, so any vector counts that is as near as the scan's last.
            let least = all.iter().map(closeness).k_largest_by(NEAREST, f32::total_cmp).last().unwrap_or_default();
            let nearest = vectors.nearest(&user, &query, NEAREST).await?;
            right += nearest.iter().filter(|vector| closeness(vector) >= least).count();
        }
        let recall = right as f64 / (QUERIES * NEAREST) as f64;
        self.report("recall of the vector index", format!("{recall:.3} of an exact scan's"), json!({"recall": recall}))
    }

    fn report_seconds(&self, figure: &str, milliseconds: f64) -> Result<()> {
        let seconds = milliseconds / 1e3;
        self.report(figure, format!("{seconds:.1} s"), json!({"seconds": seconds}))
    }
}
