//! The user model and procedures.

use axum::http::StatusCode;
use nightjar_core::TraitId;
use nightjar_profile::{
    ProfilePatch,
    procedures::{NewProcedure, Procedure},
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{Reader, UserPath, Writer},
    extract::{Json, Path, Query},
    layers::{
        procedures,
        profile::{self, Profile},
    },
    paging::{List, Paging},
    problem::Result,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_profile, patch_profile))
        .routes(routes!(list_procedures, add_procedure))
        .routes(routes!(delete_procedure))
}

/// Get the user model
///
/// Only the owner's own words shape it. Each inferred value cites them, and goes when they do.
#[utoipa::path(
    get, path = "/v1/users/{user}/profile", tag = "Layers", params(UserPath),
    responses((status = OK, description = "The user model.", body = Profile)),
)]
async fn get_profile(reader: Reader) -> Result<Json<Profile>> {
    let Some(user) = reader.user else { return Ok(Json(Profile::default())) };
    profile::read(&user).await.map(Json)
}

/// Set fields of the user model
///
/// What is set wins over anything said before or after, until it is set to null. What an agent sets is private to it,
/// but for the name and the time zone.
#[utoipa::path(
    patch, path = "/v1/users/{user}/profile", tag = "Layers", params(UserPath), request_body = ProfilePatch,
    responses((status = OK, description = "The user model as it now stands.", body = Profile)),
)]
async fn patch_profile(writer: Writer, Json(patch): Json<ProfilePatch>) -> Result<Json<Profile>> {
    profile::read(&profile::patch(&writer, patch).await?).await.map(Json)
}

/// List procedures
///
/// They are learned from the owner's instructions, corrections and repeated requests.
#[utoipa::path(
    get, path = "/v1/users/{user}/procedures", tag = "Layers", params(UserPath, Paging),
    responses((status = OK, description = "The latest first, and repeated requests last.", body = List<Procedure>)),
)]
async fn list_procedures(reader: Reader, Query(paging): Query<Paging>) -> Result<Json<List<Procedure>>> {
    let page = paging.request::<usize>()?;
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let rest = procedures::list(&user).await?.into_iter().zip(1..).skip(page.after.unwrap_or(0));
    Ok(Json(List::of(page.of(rest.collect(), |&(_, place)| place), |(procedure, _)| procedure)))
}

/// Add a procedure
#[utoipa::path(
    post, path = "/v1/users/{user}/procedures", tag = "Layers", params(UserPath), request_body = NewProcedure,
    responses((status = CREATED, description = "The procedure.", body = Procedure)),
)]
async fn add_procedure(writer: Writer, Json(new): Json<NewProcedure>) -> Result<(StatusCode, Json<Procedure>)> {
    Ok((StatusCode::CREATED, Json(procedures::add(writer, new).await?)))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ProcedurePath {
    id: TraitId,
}

/// Delete a procedure
///
/// The instructions that it came from are deleted too. Only what is said afterwards can teach it again.
#[utoipa::path(
    delete, path = "/v1/users/{user}/procedures/{id}", tag = "Layers", params(UserPath, ProcedurePath),
    responses((status = NO_CONTENT, description = "It is gone.")),
)]
async fn delete_procedure(writer: Writer, Path(ProcedurePath { id }): Path<ProcedurePath>) -> Result<StatusCode> {
    procedures::delete(&writer, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
