//! Who is alive, and what runs when.

use askama::Template;
use nightjar_queue::admin::{ScheduleStatus, WorkerStatus};

use crate::{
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

pub(super) async fn show(Session { api, frame }: Session) -> Page {
    render(&WorkersPage {
        frame,
        workers: api.items("/v1/workers").await?,
        schedules: api.items("/v1/schedules").await?,
    })
}
