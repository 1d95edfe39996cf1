//! Keeps the views of recent users warm: bounded in bytes, checked on each request, and refreshed by delta.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use moka::{future::Cache, ops::compute::Op, policy::EvictionPolicy};
use nightjar_core::{Seq, UserId};
use nightjar_index::Vectors;
use nightjar_store::{SearchableSize, UserScope};

use crate::{
    RecallError, RecallSettings,
    backlog::Backlog,
    load,
    view::{Changes, View},
};

const IDLE: Duration = Duration::from_secs(600);
/// What a record with one vector takes, before its text.
const RECORD_BYTES: usize = 1_000;

/// What is kept for one user.
#[derive(Debug, Clone)]
pub(crate) enum Held {
    Whole(Warm),
    TooLarge { measured: Instant, backlog: Arc<Backlog> },
}

impl Held {
    async fn too_large(user: &UserScope, measured: Instant, earlier: &Backlog) -> Result<Self, RecallError> {
        Ok(Self::TooLarge { measured, backlog: Arc::new(earlier.refreshed(user).await?) })
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Warm {
    pub(crate) view: Arc<View>,
    /// Every write up to here is in the view. Later ones may be too, and are then applied again.
    records_seq: Seq,
    /// It stays behind while the index cannot be read.
    vectors_seq: Seq,
    bytes: usize,
}

impl Warm {
    pub(crate) fn has_all_vectors(&self) -> bool {
        self.vectors_seq == self.records_seq
    }
}

#[derive(Clone)]
pub(crate) struct Views {
    cache: Cache<UserId, Held>,
    vectors: Arc<Vectors>,
    largest_bytes: usize,
}

impl Views {
    pub(crate) fn new(settings: &RecallSettings, vectors: Arc<Vectors>) -> Self {
        let weight = |_: &UserId, held: &Held| match held {
            Held::Whole(warm) => (RECORD_BYTES + warm.bytes).try_into().unwrap_or(u32::MAX),
            Held::TooLarge { backlog, .. } => (RECORD_BYTES + backlog.bytes).try_into().unwrap_or(u32::MAX),
        };
        let cache = Cache::builder().max_capacity(settings.cache_bytes() as u64).weigher(weight).time_to_idle(IDLE);
        // The default policy would turn a new user away in favour of one who was busy an hour ago.
        let cache = cache.eviction_policy(EvictionPolicy::lru()).build();
        Self { cache, vectors, largest_bytes: settings.largest_view_bytes() }
    }

    /// The user's records, as of their `seq` or later. Every viewer shares them, so they are all that the owner sees.
    pub(crate) async fn current(&self, user: &UserScope) -> Result<Held, RecallError> {
        if let Some(held) = self.cache.get(&user.id()).await.filter(|held| is_current(held, user)) {
            return Ok(held);
        }
        // A task of its own, so that a request that times out still leaves the view warm for the next.
        let (views, user) = (self.clone(), user.as_owner().detached());
        tokio::spawn(async move { views.refresh_once(&user).await }).await?
    }

    /// Drops the views that have been idle too long. The cache otherwise does so only while it is in use.
    pub(crate) async fn sweep(&self) {
        self.cache.run_pending_tasks().await;
    }

    /// Who is held, and if their records are, as of which write.
    pub(crate) fn users(&self) -> impl Iterator<Item = (UserId, Option<Seq>)> {
        self.cache.iter().map(|(user, held)| match held {
            Held::Whole(warm) => (*user, Some(warm.records_seq)),
            Held::TooLarge { .. } => (*user, None),
        })
    }

    pub(crate) async fn forget(&self, user: UserId) {
        self.cache.invalidate(&user).await;
        self.sweep().await;
    }

    /// Requests for one user take turns here, so that only the first does the work.
    async fn refresh_once(&self, user: &UserScope) -> Result<Held, RecallError> {
        let refresh = async |entry: Option<moka::Entry<UserId, Held>>| match entry.map(moka::Entry::into_value) {
            Some(held) if is_current(&held, user) => Ok(Op::Nop),
            Some(Held::Whole(warm)) => self.refresh(user, warm).await.map(Op::Put),
            Some(Held::TooLarge { measured, backlog }) if measured.elapsed() < IDLE => {
                Held::too_large(user, measured, &backlog).await.map(Op::Put)
            }
            _ => self.refresh(user, Warm::default()).await.map(Op::Put),
        };
        let outcome = self.cache.entry(user.id()).and_try_compute_with(refresh).await?;
        match outcome.into_entry() {
            Some(entry) => Ok(entry.into_value()),
            None => self.refresh(user, Warm::default()).await,
        }
    }

    async fn refresh(&self, user: &UserScope, warm: Warm) -> Result<Held, RecallError> {
        // A changed record counts twice here, so a view that seems to overflow may still fit when loaded afresh.
        let warm = match self.fits(user, &warm).await? {
            true => warm,
            false if warm.bytes > 0 && self.fits(user, &Warm::default()).await? => Warm::default(),
            false => return Held::too_large(user, Instant::now(), &Backlog::default()).await,
        };
        let records = async { load::records(user, user.searchable_since(warm.records_seq).await?).await };
        let (changes, entities, conflicts, vectors) = tokio::join!(
            records,
            load::entities(user, None),
            user.memories_in_conflict(None),
            self.vectors.since(user, warm.vectors_seq)
        );
        let (mut changes, vectors) =
            (Changes { entities: entities?, conflicts: conflicts?, ..changes? }, load::tolerate(user, vectors));
        let records_seq = user.seq().max(warm.records_seq);
        let vectors_seq = if vectors.is_some() { records_seq } else { warm.vectors_seq };
        let apply = move || {
            changes.vectors = load::vectors(vectors.unwrap_or_default());
            let view = warm.view.with(changes);
            Held::Whole(Warm { bytes: view.bytes(), view: Arc::new(view), records_seq, vectors_seq })
        };
        Ok(tokio::task::spawn_blocking(apply).await?)
    }

    async fn fits(&self, user: &UserScope, warm: &Warm) -> Result<bool, RecallError> {
        let too_many = self.largest_bytes / RECORD_BYTES + 1;
        let SearchableSize { records, text_bytes } = user.searchable_size(warm.records_seq, too_many as i64).await?;
        // Long texts have more vectors, which take about as much room again.
        Ok(warm.bytes + records as usize * RECORD_BYTES + 2 * text_bytes as usize <= self.largest_bytes)
    }
}

fn is_current(held: &Held, user: &UserScope) -> bool {
    match held {
        Held::Whole(warm) => warm.vectors_seq >= user.seq(),
        Held::TooLarge { measured, backlog } => measured.elapsed() < IDLE && backlog.seq >= user.seq(),
    }
}
