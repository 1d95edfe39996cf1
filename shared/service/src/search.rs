//! Search, context and answers.

use nightjar_core::clock;
use nightjar_protocol::{AnswerReply, AnswerRequest, ContextReply, ContextRequest, Filter, SearchReply, SearchRequest};

use crate::{access::Reader, context, error::Result};

impl Reader {
    pub async fn search(&self, mut request: SearchRequest) -> Result<SearchReply> {
        let reader = self.agree_on_agent(&mut request.filter)?;
        request.check()?;
        let Some(user) = reader.find().await? else { return Ok(SearchReply::default()) };
        Ok(self.caller.service.recall.search(&user, request).await?)
    }

    /// What an assistant should know before it replies, as text for its prompt.
    pub async fn context(&self, mut request: ContextRequest) -> Result<ContextReply> {
        let reader = self.agree_on_agent(&mut request.filter)?;
        request.check()?;
        let (user, is_peek) = (reader.find().await?, request.peek || reader.writer().is_err());
        let read_at = clock::now();
        let reply = context::build(&self.caller.service.recall, &reader.caller.tenant, user.as_ref(), request).await?;
        if let Some(user) = user.filter(|_| !is_peek) {
            user.mark_reminders_shown(&reply.reminders, read_at).await?;
        }
        Ok(reply)
    }

    pub async fn answer(&self, mut request: AnswerRequest) -> Result<AnswerReply> {
        let reader = self.agree_on_agent(&mut request.filter)?;
        request.check()?;
        let Some(user) = reader.find().await? else { return Ok(AnswerReply::default()) };
        Ok(self.caller.service.recall.answer(&user, request).await?)
    }

    /// The caller or the filter may name an agent. Afterwards both do.
    fn agree_on_agent(&self, filter: &mut Filter) -> Result<Self> {
        let reader = self.acting_as(filter.agent.as_deref())?;
        filter.agent = reader.caller.viewer().agent().map(str::to_owned);
        Ok(reader)
    }
}
