//! The way in: search, context and answers for one user.

use std::{sync::Arc, time::Duration};

use nightjar_index::{Space, Vectors};
use nightjar_models::{Embedder, ModelError, ModelSettings, Reranker};
use nightjar_store::UserScope;
use tokio::sync::OnceCell;
use tokio_util::task::AbortOnDropHandle;

use crate::{
    AnswerReply, AnswerRequest, ContextReply, ContextRequest, Mode, RecallError, RecallSettings, SearchReply,
    SearchRequest, Section, answer, context,
    encoder::Encoder,
    search::{Deadline, Recent, Search, cite},
    usage::Usage,
    views::Views,
};

const SWEEP_EVERY: Duration = Duration::from_secs(60);
/// A context is offered one result for each this many tokens of its budget, which is more than fit.
const TOKENS_PER_RESULT: usize = 12;
/// A context leaves out what is less relevant than this, even when there is room.
const CONTEXT_RELEVANCE: f32 = 0.02;
const ANSWER_RESULTS: usize = 30;

pub struct Recall {
    pub(crate) views: Views,
    pub(crate) vectors: Arc<Vectors>,
    pub(crate) encoder: Arc<Encoder>,
    /// Loaded by the first search that needs it.
    reranker: Arc<OnceCell<Arc<Reranker>>>,
    models: ModelSettings,
    usage: Usage,
    _sweeper: AbortOnDropHandle<()>,
}

impl Recall {
    /// Loads the embedder. `index_url` is where the LanceDB index is.
    pub async fn start(
        settings: &RecallSettings,
        models: &ModelSettings,
        index_url: &str,
    ) -> Result<Self, RecallError> {
        let embedder = Embedder::load(models).await?;
        let space = Space { model: embedder.id().to_owned(), dimensions: embedder.dimensions() };
        let vectors = Arc::new(Vectors::new(index_url, space));
        let encoder = Arc::new(tokio::task::spawn_blocking(|| Encoder::new(embedder)).await??);
        let views = Views::new(settings, vectors.clone());
        let swept = views.clone();
        let sweeper = tokio::spawn(async move {
            loop {
                tokio::time::sleep(SWEEP_EVERY).await;
                swept.sweep().await;
            }
        });
        let (usage, _sweeper) = (Usage::start(), AbortOnDropHandle::new(sweeper));
        Ok(Self { views, vectors, encoder, reranker: Arc::default(), models: models.clone(), usage, _sweeper })
    }

    pub async fn search(&self, user: &UserScope, request: SearchRequest) -> Result<SearchReply, RecallError> {
        request.check()?;
        let SearchRequest { query, limit, mode, timeout_ms, filter } = request;
        let deadline = Deadline::after(timeout_ms);
        let found = self.find(user, Search { query, filter, mode, limit, recent: Recent::default(), deadline }).await?;
        let items = cite(user, found.relevant).await?;
        self.usage.note(user, &items);
        Ok(SearchReply { items, reading: found.reading, partial: found.partial })
    }

    /// `standing` sections come first, and take at most about a third of the budget.
    pub async fn context(
        &self,
        user: &UserScope,
        request: ContextRequest,
        standing: &[Section],
    ) -> Result<ContextReply, RecallError> {
        request.check()?;
        let ContextRequest { query, max_tokens, format, recent, mode, timeout_ms, mut filter } = request;
        filter.min_relevance = filter.min_relevance.max(CONTEXT_RELEVANCE);
        let recent = Recent { count: recent, conversation: filter.conversation.take() };
        let (limit, deadline) = (max_tokens / TOKENS_PER_RESULT + 1, Deadline::after(timeout_ms));
        let search = Search { query, filter, mode, limit, recent, deadline };
        // Counted first: a batch that finishes during the search may be missing from it.
        let unprocessed = user.unprocessed_messages().await?;
        let found = self.find(user, search).await?;

        let context::Packed { text, shown } = context::pack(format, max_tokens, standing, found.relevant, found.recent);
        let items = cite(user, shown).await?;
        self.usage.note(user, &items);
        Ok(ContextReply { tokens: context::estimate_tokens(&text), text, items, unprocessed, partial: found.partial })
    }

    pub async fn answer(&self, user: &UserScope, request: AnswerRequest) -> Result<AnswerReply, RecallError> {
        request.check()?;
        let AnswerRequest { query, filter } = request;
        let (recent, deadline) = Default::default();
        let search = Search { query, filter, mode: Mode::Accurate, limit: ANSWER_RESULTS, recent, deadline };
        let found = self.find(user, search).await?;
        let items = cite(user, answer::choose(found.relevant, found.reading.intent, found.reading.parts.len())).await?;
        self.usage.note(user, &items);
        let answer = (!items.is_empty()).then(|| answer::write(&items));
        Ok(AnswerReply { found: answer.is_some(), answer, items })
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
