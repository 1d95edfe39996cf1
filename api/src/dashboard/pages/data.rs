//! Getting a user's data in, and getting it out again.

use askama::Template;
use nightjar_core::ByteSize;
use nightjar_protocol::{ForgetBody, Forgotten, List, Paging, PostedTranscript};

use super::explorer::{Explorer, Subject};
use crate::dashboard::{
    link::Link,
    page::{Frame, Page, render},
    words::{Counted, Moment},
};

const TRANSCRIPTS: usize = 20;

#[derive(Template)]
#[template(path = "memory/data.html")]
struct DataPage {
    frame: Frame,
    subject: Subject,
    limit: ByteSize,
    transcripts: Vec<PostedTranscript>,
    more: Option<Link>,
}

pub(super) async fn show(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let paging = Paging { limit: Some(TRANSCRIPTS), ..query.paging() };
    let (List { items: transcripts, next_cursor }, limit) = (user.transcripts(&paging).await?, user.max_post_size());
    render(&DataPage { frame, more: subject.page("data").next(next_cursor), subject, limit, transcripts })
}

#[derive(Template)]
#[template(path = "memory/forget.html")]
struct ForgetPage {
    frame: Frame,
    subject: Subject,
    topic: String,
    preview: Forgotten,
}

pub(super) async fn forget(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let preview = match query.typed("topic")? {
        Some(topic) => user.forget(ForgetBody { query: Some(topic), dry_run: true, ..ForgetBody::default() }).await?,
        None => Forgotten::default(),
    };
    render(&ForgetPage { frame, subject, topic: query.get("topic").trim().to_owned(), preview })
}
