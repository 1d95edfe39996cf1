//! Listing and erasing users.

use nightjar_core::{Timestamp, Zone};
use nightjar_store::Page;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{
    Routes,
    jobs::{Accepted, JobAccepted, accepted},
};
use crate::{
    access::{Caller, Reader, UserPath, Writer},
    extract::{Json, Query},
    paging::{List, Paging},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_users)).routes(routes!(get_user, erase_user))
}

#[derive(Debug, Serialize, ToSchema)]
struct User {
    /// Your own id for them.
    id: String,
    /// What they are called in their chats.
    name: Option<String>,
    timezone: Option<Zone>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

impl From<nightjar_store::User> for User {
    fn from(user: nightjar_store::User) -> Self {
        Self {
            id: user.name.unwrap_or_default(),
            name: user.owner_name,
            timezone: user.zone,
            created_at: user.created_at,
        }
    }
}

/// List users
#[utoipa::path(
    get, path = "/v1/users", tag = "Users", params(Paging),
    responses((status = OK, description = "Those whom the key can reach, oldest first.", body = List<User>)),
)]
async fn list_users(caller: Caller, Query(paging): Query<Paging>) -> Result<Json<List<User>>> {
    let page = match (&caller.key.user_name, paging.request()?) {
        (None, page) => caller.tenant.users(page).await?,
        (Some(name), _) => {
            let own = caller.tenant.find_user(name).await?;
            Page { items: own.iter().map(|own| own.user().clone()).collect(), next: None }
        }
    };
    Ok(Json(List::of(page, User::from)))
}

/// Get a user
#[utoipa::path(
    get, path = "/v1/users/{user}", tag = "Users", params(UserPath),
    responses((status = OK, description = "The user.", body = User)),
)]
async fn get_user(Reader { user, .. }: Reader) -> Result<Json<User>> {
    Ok(Json(user.ok_or_else(|| Problem::not_found("such user"))?.user().clone().into()))
}

/// Erase a user
///
/// Nothing of theirs can be read from the moment of the reply, and a later write under their id starts a new user. When
/// the job is `done`, their data has left Postgres's tables and the index's files too. The keys that are limited to
/// them stop working at once. For a user who does not exist, the reply is 404.
#[utoipa::path(
    delete, path = "/v1/users/{user}", tag = "Users", params(UserPath),
    responses((status = ACCEPTED, description = "The job that clears their data.", body = JobAccepted)),
)]
async fn erase_user(writer: Writer) -> Result<Accepted> {
    Ok(accepted(writer.erase().await?))
}
