//! Erasing a topic, and the requests to forget that were made in a chat.

use std::collections::HashSet;

use itertools::Itertools;
use nightjar_core::{ForgetRequestId, RecordType};
use nightjar_curation::{self as curation, Erasure, ForgetQuery};
use nightjar_language::sentences;
use nightjar_protocol::{Excerpt, ForgetBody, ForgetRequest, Forgotten, Item, List, Paging, Unhidden};
use nightjar_store::{HiddenMemory, Message, UserScope};

use crate::{
    access::{Reader, Writer},
    error::{Error, Result},
};

const MOST_RELATED: usize = 20;

enum Target {
    Words(ForgetQuery),
    Ids(Vec<String>),
}

impl Target {
    async fn find(&self, user: &UserScope) -> Result<Erasure> {
        Ok(match self {
            Self::Words(query) => Erasure::of_words(user, query).await?,
            Self::Ids(ids) => Erasure::of_ids(user, ids).await?,
        })
    }
}

impl Reader {
    /// Anything but a dry run needs the right to write.
    pub async fn forget(&self, ForgetBody { query, ids, dry_run, agent }: ForgetBody) -> Result<Forgotten> {
        let reader = self.acting_as(agent.as_deref())?;
        let writer = (!dry_run).then(|| reader.writer()).transpose()?;
        let (target, user, near) = match (query, ids) {
            (Some(text), None) => {
                let words = Target::Words(ForgetQuery::parse(&text)?);
                let Some(user) = reader.find().await? else { return Ok(Forgotten { dry_run, ..Forgotten::default() }) };
                let near = self.caller.service.recall.nearest(&user, &text).await?;
                (words, user, near)
            }
            (None, Some(ids)) => (Target::Ids(ids), reader.existing().await?, Vec::new()),
            _ => return Err(Error::invalid("give either `query` or `ids`")),
        };
        let listed = |erasure: &Erasure| (erasure.items(), erasure.reminders().to_vec());
        let (items, reminders) = match writer {
            None => listed(&target.find(&user).await?),
            Some(writer) => {
                let mut tx = writer.begin_for(&user).await?;
                let erasure = target.find(&tx).await?;
                let erased = listed(&erasure);
                erasure.carry_out(&mut tx).await?;
                writer.commit_edit(tx).await?;
                erased
            }
        };
        Ok(Forgotten { dry_run, related: related(&user, near, &items), items, reminders })
    }

    /// Oldest first.
    pub async fn forget_requests(&self, paging: &Paging) -> Result<List<ForgetRequest>> {
        let page = paging.request()?;
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        let page = user.forget_requests(page).await?;
        let messages = user.messages_hidden_by(page.items.iter().map(|it| it.message.ordinal).collect()).await?;
        let memories = user.hidden_memories().await?;
        Ok(List::of(page, |request| show(request, &memories, &messages)))
    }
}

impl Writer {
    pub async fn undo_forget_request(&self, id: ForgetRequestId) -> Result<Unhidden> {
        let mut tx = self.begin().await?;
        let request = tx.forget_request(id).await?.ok_or_else(|| Error::not_found(format_args!("request {id}")))?;
        let restored = curation::undo_request(&mut tx, &request).await?;
        tx.commit().await?;
        Ok(restored)
    }
}

/// Leaves out the records that hold the words: the words make them near, so their other sentences need not be related.
fn related(user: &UserScope, mut near: Vec<Item>, items: &[Excerpt]) -> Vec<Excerpt> {
    let holding: HashSet<_> = items.iter().map(|item| item.record_id).collect();
    near.retain(|item| !holding.contains(&item.id) && user.viewer().may_change(item.agent.as_deref()));
    let excerpts = |item: &Item| match item.record_type {
        RecordType::Memory if item.excerpt.is_none() => vec![Excerpt::whole(item.id, &item.content, item.said_at)],
        _ => sentences::split(item.shown())
            .map(|range| Excerpt::sentence(item.record_type, item.id, &item.shown()[range], item.said_at))
            .collect(),
    };
    near.iter().flat_map(excerpts).unique_by(|item| item.id.clone()).take(MOST_RELATED).collect()
}

fn show(request: nightjar_store::ForgetRequest, memories: &[HiddenMemory], messages: &[Message]) -> ForgetRequest {
    let nightjar_store::ForgetRequest { request_id: id, undone_at, message } = request;
    let memories = memories.iter().filter(|hidden| hidden.requests.contains(&message.ordinal));
    let memories = memories.map(|it| Excerpt::whole(it.memory.id.into(), &it.memory.content, it.memory.said_at));
    let sentences = messages.iter().flat_map(|holder| {
        let own = holder.hidden().filter(|&(_, request)| request == Some(message.ordinal));
        own.map(|(words, _)| Excerpt::sentence(RecordType::Message, holder.id.into(), words, holder.said_at))
    });
    let (items, content) = (memories.chain(sentences).collect(), message.written().to_owned());
    let Message { id: message_id, said_at, agent, .. } = message;
    ForgetRequest { id, message_id, content, said_at, agent, items, undone_at }
}
