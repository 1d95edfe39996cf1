//! Search, context and answers.

use axum::extract::{FromRequest, Request};
use nightjar_protocol::{AnswerReply, AnswerRequest, ContextReply, ContextRequest, Filter, SearchReply, SearchRequest};
use nightjar_service::Reader;
use serde::de::DeserializeOwned;

use super::endpoint::endpoints;
use crate::{
    error::{ApiError, Result},
    extract::{Json, from_body},
};

endpoints! {
    ["Recall"]

    /// Search
    ///
    /// Finds memories, messages and summaries by meaning, keywords, speaker and date. Filters apply before the limit.
    post "/v1/users/{user}/search" => OK "The results, best first."
    fn search(user: Reader; request: Filtered<SearchRequest>) -> SearchReply { user.search(request).await? }

    /// Get context for a prompt
    ///
    /// Packs every layer into a token budget: core blocks, the user model and procedures, which are the same for any query;
    /// then working memory and episodes; then the relevant items and the latest turns, with dates and citations. It takes
    /// less where little is relevant.
    post "/v1/users/{user}/context" => OK "The text, and the items that it shows."
    fn context(user: Reader; request: Filtered<ContextRequest>) -> ContextReply { user.context(request).await? }

    /// Answer a question
    ///
    /// Quotes the best evidence, or has the LLM write from it if there is one for the `search` stage. Either way the answer
    /// has citations, and `found` is false when the memory holds none.
    post "/v1/users/{user}/answer" => OK "The answer, and the items that it cites."
    fn answer(user: Reader; request: Filtered<AnswerRequest>) -> AnswerReply { user.answer(request).await? }
}

/// A body that has the fields of a [`Filter`] among its own.
struct Filtered<T>(T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Filtered<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let Json(body) = Json::from_request(request, state).await?;
        // serde loses the name of a flattened field that is wrong, so the filter is first read alone.
        from_body::<Filter>(&body)?;
        from_body(&body).map(Self)
    }
}
