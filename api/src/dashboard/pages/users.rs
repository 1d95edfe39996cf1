//! The list of users.

use askama::Template;
use axum::response::{IntoResponse, Redirect, Response};
use nightjar_protocol::{List, User, UserQuery};

use crate::{
    dashboard::{
        link::Link,
        page::{Frame, render},
        session::Session,
        words::{Counted, Moment},
    },
    error::Result,
};

#[derive(Template)]
#[template(path = "memory/users.html")]
struct UsersPage {
    frame: Frame,
    users: Vec<User>,
    count: u64,
    more: Option<Link>,
}

/// A key that is limited to a user goes straight to them.
pub(super) async fn list(Session { caller, frame, query }: Session) -> Result<Response> {
    if let Some(user) = &caller.grant().user {
        return Ok(Redirect::to(&Link::explorer(user, "memories").to_string()).into_response());
    }
    let List { items: users, next_cursor } = caller.users(UserQuery { newest_first: true }, &query.paging()).await?;
    let (count, more) = (caller.count_users().await?, Link::new("/dashboard/memory").next(next_cursor));
    Ok(render(&UsersPage { frame, users, count, more })?.into_response())
}
