//! Exporting a user to a file, and importing one.

use axum::{
    body::Body,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::{Reader, UserPath, Writer},
    extract::Json,
    problem::{Problem, Result},
    transfer::{self, Imported},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(export_user)).routes(routes!(import_user))
}

/// Export a user
///
/// All that they have, as it stood at one moment. The last line is `{"end": ROWS}`, and a file without it is cut short.
#[utoipa::path(
    get, path = "/v1/users/{user}/export", tag = "Users", params(UserPath),
    responses((status = OK, description = "JSON Lines, streamed.", body = String, content_type = "application/x-ndjson")),
)]
async fn export_user(State(app): State<App>, Reader { user, tenant }: Reader) -> Result<impl IntoResponse> {
    let user = user.ok_or_else(|| Problem::not_found("such user"))?;
    let file = transfer::export(&user, app.admission.transfer_slot(tenant.id()).await?).await?;
    Ok(([(header::CONTENT_TYPE, transfer::MEDIA_TYPE)], file))
}

/// Import a user
///
/// The body is an export from this or any earlier release. It makes a new user, whole or not at all, whose records have
/// new ids. They can be read and searched by keyword at once, and are embedded in the background.
#[utoipa::path(
    post, path = "/v1/users/{user}/import", tag = "Users", params(UserPath),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = CREATED, description = "What was stored.", body = Imported)),
)]
async fn import_user(writer: Writer, body: Body) -> Result<(StatusCode, Json<Imported>)> {
    writer.caller.require_owner()?;
    Ok((StatusCode::CREATED, Json(transfer::import(&writer, body).await?)))
}
