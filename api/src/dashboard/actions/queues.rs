//! Actions on jobs, queues and schedules.

use axum::response::Response;
use nightjar_protocol::{Action, JobFilter, JobsChange};
use nightjar_service::Error;

use crate::{
    dashboard::{notice::Notice, pages::statuses_reached, session::Form},
    error::Result,
};

fn notice_of(action: Action) -> Notice {
    if action == Action::Retry { Notice::Retry } else { Notice::Cancel }
}

pub(super) async fn change_jobs(form: Form) -> Result<Response> {
    let change =
        JobsChange { action: form.fields.required("action")?, ids: Some(form.fields.all("id")?), filter: None };
    let notice = notice_of(change.action);
    form.back(notice, form.admin(notice, "")?.change_jobs(change).await?.changed)
}

pub(super) async fn change_matching_jobs(form: Form) -> Result<Response> {
    let (action, filter) = (form.fields.required("action")?, form.fields.job_filter(&form.session.caller).await?);
    let (admin, mut changed) = (form.admin(notice_of(action), form.fields.get("queue"))?, 0);
    for status in statuses_reached(action, filter.status) {
        let filter = JobFilter { status: Some(status), ..filter.clone() };
        changed += admin.change_jobs(JobsChange::new(action, Vec::new(), filter)).await?.changed;
    }
    form.back(notice_of(action), changed)
}

pub(super) async fn retry_transcript(form: Form) -> Result<Response> {
    let id = form.fields.required("id")?;
    form.back(Notice::Retry, form.admin(Notice::Retry, form.fields.get("id"))?.retry_transcript(id).await?.changed)
}

pub(super) async fn change_queue(form: Form) -> Result<Response> {
    let action @ (Notice::Pause | Notice::Resume) = form.fields.required("action")? else {
        return Err(Error::invalid("a queue can only be paused or resumed").into());
    };
    let admin = form.admin(action, form.fields.get("queue"))?;
    admin.set_paused(form.fields.required("queue")?, matches!(action, Notice::Pause)).await?;
    form.back(action, 1)
}

pub(super) async fn run_schedule(form: Form) -> Result<Response> {
    let name = form.fields.get("name");
    form.admin(Notice::Run, name)?.run_schedule(name).await?;
    form.back(Notice::Run, 1)
}
