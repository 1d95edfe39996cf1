//! Says why something did not work, in the words of the dashboard's own pages.

use askama::Template;
use axum::{
    Json,
    extract::{MatchedPath, Request},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use nightjar_protocol::Problem;
use serde_json::json;

use super::{
    actions::UPLOAD,
    link::{Link, referrer},
    page::render,
};

pub(super) const NO_SUCH_PAGE: &str = "there is no page at this address";

/// The service names a field as the API does, and a page by its label.
const LABELS: [(&str, &str); 8] = [
    ("speaker", "“Their name in it”"),
    ("timezone", "“Time zone”"),
    ("date_order", "“Date order”"),
    ("encoding", "“Encoding”"),
    ("started_at", "“Date, if it has none”"),
    ("max_tokens", "“Tokens”"),
    ("content", "the text"),
    ("query", "what you typed"),
];

/// A message of the service's, which has names and values in backticks, as a sentence for a page.
pub(super) fn plain(message: &str) -> String {
    let word = |(part, place): (&str, usize)| match LABELS.iter().find(|&&(name, _)| name == part) {
        _ if place % 2 == 0 => part.replace("the body", "the file"),
        Some((_, label)) => (*label).to_owned(),
        None => format!("“{part}”"),
    };
    let words: String = message.split('`').zip(0..).map(word).collect();
    let (first, rest) = words.split_at(words.ceil_char_boundary(1));
    format!("{}{rest}.", first.to_uppercase())
}

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage {
    status: StatusCode,
    detail: String,
    back: Option<Link>,
}

/// What has to be known of a request to explain its failure.
pub(super) struct Visit {
    has_route: bool,
    /// The script uploads a file, and shows a problem beside the form.
    is_upload: bool,
    back: Option<Link>,
}

impl Visit {
    pub(super) fn of(request: &Request) -> Self {
        Self {
            has_route: request.extensions().get::<MatchedPath>().is_some(),
            is_upload: request.uri().path() == UPLOAD && !request.method().is_safe(),
            back: referrer(request.headers()),
        }
    }

    /// Turns a problem document into a page, and leaves any other reply as it is.
    pub(super) fn explain(self, mut response: Response) -> Response {
        let Some(Problem { detail, .. }) = response.extensions_mut().remove() else { return response };
        let status = response.status();
        let is_mistyped = !self.has_route || status == StatusCode::METHOD_NOT_ALLOWED;
        let detail = plain(if is_mistyped { NO_SUCH_PAGE } else { &detail });
        if self.is_upload {
            return (status, Json(json!({"detail": detail}))).into_response();
        }
        (status, render(&ProblemPage { status, detail, back: self.back })).into_response()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_is_named_by_its_label_and_a_value_is_quoted() {
        assert_eq!(plain("`03/04/24` is ambiguous; set `date_order`"), "“03/04/24” is ambiguous; set “Date order”.");
        assert_eq!(plain("`content` has 0 characters"), "The text has 0 characters.");
        assert_eq!(plain("the body is over 64 MiB"), "The file is over 64 MiB.");
    }
}
