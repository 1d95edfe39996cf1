//! The way in: search, context and answers for one user.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::Duration,
};

use nightjar_core::{RecordId, RecordType, Seq, UserId, clock};
use nightjar_index::{Space, Vectors};
use nightjar_llm::Llm;
use nightjar_models::{Embedder, ModelError, ModelSettings, Needs, Reranker};
use nightjar_protocol::Invalid;
use nightjar_store::{Store, UserScope};
use tokio::sync::OnceCell;
use tokio_util::task::AbortOnDropHandle;
use tracing::warn;

use crate::{
    AnswerReply, AnswerRequest, ContextReply, ContextRequest, Expansion, Filter, Item, Layers, Mode, RecallError,
    RecallSettings, SearchReply, SearchRequest, SectionName, answer, context,
    encoder::Encoder,
    llm,
    picks::Recent,
    search::{Deadline, Search, cite},
    usage::Usage,
    views::Views,
};

const SWEEP_EVERY: Duration = Duration::from_secs(60);
/// A context is offered one result for each this many tokens of its budget, which is more than fit.
const TOKENS_PER_RESULT: usize = 12;
const ANSWER_RESULTS: usize = 40;
const NEAREST_RESULTS: usize = 40;
/// Below this relevance a record is not worth a person's look.
const LEAST_NEAR: f32 = 0.2;
const ANSWER_TIMEOUT: Duration = Duration::from_secs(60);
/// How long an LLM may take over a query when the caller sets no time.
const EXPANSION_MS: u32 = 20_000;

pub struct Recall {
    pub(crate) views: Views,
    pub(crate) vectors: Arc<Vectors>,
    pub(crate) encoder: Arc<Encoder>,
    /// Loaded by the first search that needs it.
    reranker: Arc<OnceCell<Arc<Reranker>>>,
    models: ModelSettings,
    llm: Option<Llm>,
    usage: Usage,
    _sweeper: AbortOnDropHandle<()>,
}

impl Recall {
    /// Loads the embedder. `index_url` is where the LanceDB index is.
    pub async fn start(
        settings: &RecallSettings,
        models: &ModelSettings,
        index_url: &str,
        llm: Option<Llm>,
    ) -> Result<Self, RecallError> {
        let embedder = Embedder::load(models).await?;
        let space = Space { model: embedder.id().to_owned(), dimensions: embedder.dimensions() };
        let vectors = Arc::new(Vectors::new(index_url, space));
        let needs = Needs::load(models).await?;
        let encoder = Arc::new(tokio::task::spawn_blocking(|| Encoder::new(embedder, needs)).await??);
        let views = Views::new(settings, vectors.clone());
        let swept = views.clone();
        let sweeper = tokio::spawn(async move {
            loop {
                tokio::time::sleep(SWEEP_EVERY).await;
                swept.sweep().await;
            }
        });
        let (usage, _sweeper) = (Usage::start(), AbortOnDropHandle::new(sweeper));
        Ok(Self { views, vectors, encoder, reranker: Arc::default(), models: models.clone(), llm, usage, _sweeper })
    }

    pub async fn search(&self, user: &UserScope, request: SearchRequest) -> Result<SearchReply, RecallError> {
        request.check()?;
        let SearchRequest { query, limit, mode, expand, timeout_ms, filter } = request;
        let deadline = Deadline::after(timeout_ms);
        // The LLM gets half of the time, so that a slow one leaves enough to search without it.
        let expanded = self.expand(user, &query, &expand, timeout_ms.map_or(EXPANSION_MS, |all| all / 2)).await?;
        let (is_expanded, expansions) = (expanded.is_some(), expanded.unwrap_or_default());
        let search = Search { query, expansions, filter, mode, limit, deadline, ..Search::default() };
        let found = self.find(user, search).await?;
        let mut items = cite(user, found.relevant).await?;
        // Readers take the later of two items for the current one, so the newer memory goes second.
        for at in (1..items.len()).rev() {
            if items[at].maybe_replaced_by == Some(items[at - 1].id) {
                items.swap(at - 1, at);
            }
        }
        self.usage.note(user, &items);
        Ok(SearchReply { items, reading: found.reading, partial: found.partial || !is_expanded })
    }

    /// The `layers` come first, and always leave room for the best evidence.
    pub async fn context(
        &self,
        user: &UserScope,
        request: ContextRequest,
        layers: &Layers,
    ) -> Result<ContextReply, RecallError> {
        request.check()?;
        let essentials = request.wants(SectionName::Essentials);
        let ContextRequest { query, max_tokens, format, recent, mode, timeout_ms, mut filter, .. } = request;
        let recent = Recent { count: recent, conversation: filter.conversation.take() };
        let (limit, deadline) = (max_tokens / TOKENS_PER_RESULT + 1, Deadline::after(timeout_ms));
        let overview = layers.overview;
        let search = Search {
            query,
            filter,
            mode,
            limit,
            recent,
            is_for_reply: true,
            essentials,
            overview,
            deadline,
            ..Search::default()
        };
        // Counted first: a batch that finishes during the search may be missing from it.
        let unprocessed = user.unprocessed_messages().await?;
        let mut found = self.find(user, search).await?;

        if !overview {
            found.relevant = context::worth_showing(found.relevant);
        }
        let partial = found.partial;
        let context::Packed { text, shown, reminders, shortened } = context::pack(format, max_tokens, layers, found);
        let items = cite(user, shown).await?;
        self.usage.note(user, &items);
        let tokens = context::estimate_tokens(&text);
        Ok(ContextReply { tokens, text, items, reminders, shortened, unprocessed, partial })
    }

    pub async fn answer(&self, user: &UserScope, request: AnswerRequest) -> Result<AnswerReply, RecallError> {
        request.check()?;
        let AnswerRequest { query, filter } = request;
        let today = user.user().zone.unwrap_or_default().day_of(filter.as_of.unwrap_or_else(clock::now));
        let search = Search {
            query: query.clone(),
            filter,
            mode: Mode::Accurate,
            limit: ANSWER_RESULTS,
            is_for_reply: true,
            ..Search::default()
        };
        let found = self.find(user, search).await?;
        let answered = match &self.llm {
            Some(llm) => {
                let evidence = context::worth_showing(found.relevant);
                let writing = tokio::time::timeout(ANSWER_TIMEOUT, llm::answer(llm, user, (&query, today), &evidence));
                writing.await.map_err(|_| RecallError::LlmTimedOut)??
            }
            None => answer::quote(&found.relevant, &found.reading),
        };
        let Some((answer, cited)) = answered else { return Ok(AnswerReply::default()) };
        let items = cite(user, cited).await?;
        self.usage.note(user, &items);
        Ok(AnswerReply { answer: Some(answer), found: true, items })
    }

    /// The memories and messages that are near a text in meaning, whatever their status. It counts as no use of them.
    pub async fn nearest(&self, user: &UserScope, text: &str) -> Result<Vec<Item>, RecallError> {
        let filter = Filter {
            types: vec![RecordType::Memory, RecordType::Message],
            min_relevance: LEAST_NEAR,
            include_superseded: true,
            include_archived: true,
            ..Filter::default()
        };
        let search =
            Search { query: text.to_owned(), filter, mode: Mode::Vector, limit: NEAREST_RESULTS, ..Search::default() };
        Ok(self.find(user, search).await?.relevant.into_iter().map(|found| found.item).collect())
    }

    /// `None` if the LLM failed or was too slow. The search then goes on without it.
    async fn expand(
        &self,
        user: &UserScope,
        query: &str,
        wanted: &[Expansion],
        milliseconds: u32,
    ) -> Result<Option<Vec<String>>, RecallError> {
        if wanted.is_empty() {
            return Ok(Some(Vec::new()));
        }
        let missing = "`expand` needs an LLM: add `search` to NIGHTJAR_LLM_STAGES";
        let llm = self.llm.as_ref().ok_or_else(|| Invalid(missing.into()))?;
        let expanded = Deadline::after(Some(milliseconds)).race(llm::expand(llm, user, query, wanted)).await;
        Ok(expanded.inspect_err(|error| warn!(user = %user.id(), %error, "searching without the LLM")).ok().flatten())
    }

    /// Drops all that is cached of erased users, whichever process erased them. Call it every few seconds.
    pub async fn forget_erased(&self, store: &Store) -> Result<(), RecallError> {
        // Where no records are held, only an erasure matters.
        let held = self.cached().into_iter().map(|(user, seq)| (user, seq.unwrap_or(Seq(i64::MAX))));
        for id in store.withdrawn_since(held.collect()).await? {
            match store.user(id).await? {
                // A group, whose view has the copies of what the erased user shared.
                Some(user) => drop(self.views.current(&user).await?),
                None => {
                    self.views.forget(id).await;
                    self.encoder.forget(id);
                }
            }
        }
        Ok(self.vectors.forget_purged(store).await?)
    }

    /// How many users have records or queries in this process's caches.
    pub fn cached_users(&self) -> usize {
        self.cached().len()
    }

    fn cached(&self) -> HashMap<UserId, Option<Seq>> {
        self.encoder.users().into_iter().map(|user| (user, None)).chain(self.views.users()).collect()
    }

    /// The records of this user's that have vectors which a search can read.
    pub async fn embedded_records(&self, user: &UserScope) -> HashSet<RecordId> {
        crate::load::tolerate(user, self.vectors.records(user).await).unwrap_or_default()
    }

    /// The size of one vector in the index.
    pub fn vector_bytes(&self) -> usize {
        self.vectors.dimensions() * nightjar_index::BYTES_PER_VALUE
    }

    /// The loading has a task of its own, so that it goes on when the request that began it times out.
    pub(crate) async fn reranker(&self) -> Result<Arc<Reranker>, RecallError> {
        if let Some(loaded) = self.reranker.get() {
            return Ok(loaded.clone());
        }
        let (cell, models) = (self.reranker.clone(), self.models.clone());
        let load = async move {
            let loaded = cell.get_or_try_init(|| async { Reranker::load(&models).await.map(Arc::new) }).await?;
            Ok::<_, ModelError>(loaded.clone())
        };
        Ok(tokio::spawn(load).await??)
    }
}
