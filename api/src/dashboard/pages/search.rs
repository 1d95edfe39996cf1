//! What a question finds, and the context that a request would get.

use askama::Template;
use nightjar_protocol::{ContextReply, ContextRequest, Filter, Format, Item, Mode, SearchReply, SearchRequest};

use super::explorer::{Explorer, Subject};
use crate::dashboard::{
    form::Fields,
    page::{Frame, Page, render},
    ranking,
    words::{Counted, Day},
};

const RESULTS: usize = 15;

fn mode(fields: &Fields) -> Mode {
    if fields.get("mode") == "accurate" { Mode::Accurate } else { Mode::Fast }
}

#[derive(Template)]
#[template(path = "memory/search.html")]
struct SearchPage {
    frame: Frame,
    subject: Subject,
    fields: Fields,
    reply: SearchReply,
}

impl SearchPage {
    /// Each with the reason for its place.
    fn results(&self) -> Vec<(&Item, String)> {
        let above = [None].into_iter().chain(self.reply.items.iter().map(Some));
        self.reply.items.iter().zip(above).map(|(item, above)| (item, ranking::explain(item, above))).collect()
    }
}

pub(super) async fn search(Explorer { user, frame, subject, query: fields }: Explorer) -> Page {
    let reply = match fields.typed("q")? {
        Some(query) => {
            user.search(SearchRequest { query, limit: RESULTS, mode: mode(&fields), ..SearchRequest::default() })
                .await?
        }
        None => SearchReply::default(),
    };
    render(&SearchPage { frame, subject, fields, reply })
}

#[derive(Template)]
#[template(path = "memory/context.html")]
struct ContextPage {
    frame: Frame,
    subject: Subject,
    fields: Fields,
    max_tokens: usize,
    reply: ContextReply,
}

/// It only peeks, so the reminders that it shows still reach the app's next context.
pub(super) async fn context(Explorer { user, frame, subject, query: fields }: Explorer) -> Page {
    let default = ContextRequest::default();
    let max_tokens = fields.optional("max_tokens")?.unwrap_or(default.max_tokens);
    let request = ContextRequest {
        query: fields.get("q").to_owned(),
        max_tokens,
        format: if fields.get("format") == "text" { Format::Text } else { Format::Xml },
        mode: mode(&fields),
        peek: true,
        filter: Filter {
            conversation: fields.typed("conversation")?,
            agent: fields.typed("agent")?,
            ..Filter::default()
        },
        ..default
    };
    render(&ContextPage { frame, subject, fields, max_tokens, reply: user.context(request).await? })
}
