//! Who is alive, and what runs when.

use askama::Template;
use nightjar_protocol::{ScheduleStatus, WorkerStatus};

use crate::dashboard::{
    page::{Frame, Page, render},
    session::Session,
    words::Moment,
};

#[derive(Template)]
#[template(path = "workers.html")]
struct WorkersPage {
    frame: Frame,
    workers: Vec<WorkerStatus>,
    schedules: Vec<ScheduleStatus>,
}

pub(super) async fn show(Session { caller, frame, .. }: Session) -> Page {
    let tenant = caller.tenant_reader()?;
    render(&WorkersPage { frame, workers: tenant.workers().await?, schedules: tenant.schedules().await? })
}
