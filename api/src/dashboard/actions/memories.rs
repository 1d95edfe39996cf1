//! Actions that mend what is remembered.

use axum::response::Response;
use nightjar_protocol::{ForgetBody, MemoryPatch, NewMemory, Settlement, Wait};

use crate::{
    dashboard::{notice::Notice, session::Form},
    error::Result,
};

/// New words are read and judged in a moment, and the page that follows can then show what came of them.
const JUDGED: Wait = Wait::seconds(3.0);

pub(super) async fn add(form: Form) -> Result<Response> {
    let new = NewMemory { content: form.fields.get("content").to_owned(), ..NewMemory::default() };
    let id = form.writer().await?.add_memory(new, JUDGED).await?.id;
    Ok(Notice::Add.on(form.explorer(format!("memories/{id}")).await, 1))
}

pub(super) async fn correct(form: Form) -> Result<Response> {
    let patch = MemoryPatch { content: Some(form.fields.get("content").to_owned()), ..MemoryPatch::default() };
    edit(&form, patch, JUDGED, Notice::Correct).await
}

pub(super) async fn pin(form: Form) -> Result<Response> {
    let pinned = form.fields.required("pinned")?;
    let patch = MemoryPatch { pinned: Some(pinned), ..MemoryPatch::default() };
    edit(&form, patch, Wait::default(), if pinned { Notice::Pin } else { Notice::Unpin }).await
}

pub(super) async fn archive(form: Form) -> Result<Response> {
    let archived: bool = form.fields.required("archived")?;
    // A memory that has expired would otherwise stay archived.
    let expires_at = form.fields.optional("expired")?.filter(|&expired: &bool| expired).map(|_| None);
    let patch = MemoryPatch { archived: Some(archived), expires_at, ..MemoryPatch::default() };
    edit(&form, patch, Wait::default(), if archived { Notice::Archive } else { Notice::Restore }).await
}

async fn edit(form: &Form, patch: MemoryPatch, wait: Wait, notice: Notice) -> Result<Response> {
    form.writer().await?.edit_memory(form.fields.required("id")?, patch, wait).await?;
    form.back(notice, 1)
}

pub(super) async fn delete(form: Form) -> Result<Response> {
    form.writer().await?.delete_memory(form.fields.required("id")?).await?;
    Ok(Notice::DeleteMemory.on(form.explorer("memories").await, 1))
}

pub(super) async fn settle(form: Form) -> Result<Response> {
    let settlement = Settlement { keep: form.fields.all("keep")? };
    form.writer().await?.settle_conflict(form.fields.required("id")?, settlement).await?;
    form.back(Notice::Settle, 1)
}

pub(super) async fn undo(form: Form) -> Result<Response> {
    form.writer().await?.undo_decision(form.fields.required("id")?).await?;
    form.back(Notice::Undo, 1)
}

/// Erases the related items that were ticked, and then all that holds the topic's words.
pub(super) async fn forget(form: Form) -> Result<Response> {
    let (user, ids, mut erased) = (form.writer().await?, form.fields.all::<String>("id")?, 0);
    let ticked = (!ids.is_empty()).then(|| ForgetBody { ids: Some(ids), ..ForgetBody::default() });
    let topic = ForgetBody { query: Some(form.fields.get("topic").to_owned()), ..ForgetBody::default() };
    for request in ticked.into_iter().chain([topic]) {
        let forgotten = user.forget(request).await?;
        erased += forgotten.items.len() + forgotten.reminders.len();
    }
    Ok(Notice::Forget.on(form.explorer("forget").await, erased))
}
