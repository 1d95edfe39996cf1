//! Signing in and out, and the guard against forged requests.

use std::time::Duration;

use askama::Template;
use axum::{
    Router,
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Request, State},
    http::{HeaderMap, Method, StatusCode, Uri, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
    routing::post,
};
use nightjar_protocol::KeyRole;
use nightjar_service::{Caller, Error};
use sha2::{Digest, Sha256};
use tracing::info;

use super::{
    form::Fields,
    link::within_dashboard,
    notice::Notice,
    page::{Frame, render},
};
use crate::{
    app::App,
    auth,
    error::{ApiError, Result},
};

const COOKIE: &str = "nightjar_session";
const LIFETIME: Duration = Duration::from_secs(12 * 60 * 60);

pub(crate) fn routes() -> Router<App> {
    Router::new().route("/dashboard/sign-in", post(sign_in)).route("/dashboard/sign-out", post(sign_out))
}

/// Someone who is signed in. Anyone else gets the sign-in form in place of the page.
pub(crate) struct Session {
    pub caller: Caller,
    pub frame: Frame,
    pub query: Fields,
}

impl FromRequestParts<App> for Session {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        let (here, token) = (without_notice(&parts.uri), token(&parts.headers).unwrap_or_default());
        let Some(key) = app.service.session_key(&token.into()).await.map_err(refuse)? else {
            return Err(match parts.method {
                Method::GET => render(&SignIn { back: here, failed: false }).into_response(),
                _ => (StatusCode::UNAUTHORIZED, render(&SignIn { back: String::new(), failed: false })).into_response(),
            });
        };
        let query = Fields::decode(parts.uri.query().unwrap_or_default().as_bytes()).map_err(refuse)?;
        let (key_name, role, caller) = (key.name.clone(), key.role, auth::caller(app, parts, key.into()));
        let frame = Frame {
            key_name,
            role,
            is_operator: role == KeyRole::Admin && caller.is_operator(),
            // Only a page of this session can know it, and it does not give the token away.
            csrf: format!("{:x}", Sha256::new().chain_update("csrf ").chain_update(token).finalize()),
            notice: Notice::text(query.get("did")),
            here,
        };
        Ok(Self { caller, frame, query })
    }
}

impl Session {
    /// Lets an action through only if one of this session's pages asked for it, and logs it with the key.
    pub(crate) fn authorize(&self, csrf: &str) -> Result<()> {
        // Hashes are compared, so that the time taken says nothing of the token.
        if Sha256::digest(csrf) != Sha256::digest(&self.frame.csrf) {
            return Err(Error::forbidden("the form is out of date; go back, reload it and try again").into());
        }
        info!(key = %self.caller.grant().key, action = self.frame.path(), "dashboard action");
        Ok(())
    }
}

fn refuse(error: Error) -> Response {
    ApiError::from(error).into_response()
}

fn token(headers: &HeaderMap) -> Option<&str> {
    let cookies =
        headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok()).flat_map(|line| line.split(';'));
    cookies.filter_map(|cookie| cookie.trim().split_once('=')).find(|(name, _)| *name == COOKIE).map(|(_, token)| token)
}

fn without_notice(uri: &Uri) -> String {
    let options =
        uri.query().unwrap_or_default().split('&').filter(|option| !option.is_empty() && !option.starts_with("did="));
    let options = options.collect::<Vec<_>>().join("&");
    if options.is_empty() { uri.path().to_owned() } else { format!("{}?{options}", uri.path()) }
}

/// A form that has passed [`Session::authorize`].
pub(crate) struct Form {
    pub session: Session,
    pub fields: Fields,
}

impl FromRequest<App> for Form {
    type Rejection = Response;

    async fn from_request(request: Request, app: &App) -> Result<Self, Response> {
        let (session, body) = <(Session, Bytes)>::from_request(request, app).await?;
        let fields = Fields::decode(&body).map_err(refuse)?;
        session.authorize(fields.get("csrf")).map_err(IntoResponse::into_response)?;
        Ok(Self { session, fields })
    }
}

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignIn {
    back: String,
    failed: bool,
}

async fn sign_in(State(app): State<App>, headers: HeaderMap, body: Bytes) -> Result<Response> {
    // There is no session yet to give a token, so the browser's own header has to say where the form was.
    if headers.get("sec-fetch-site").is_some_and(|site| site != "same-origin") {
        return Err(Error::forbidden("sign in from the dashboard's own page").into());
    }
    let fields = Fields::decode(&body)?;
    let back = within_dashboard(fields.get("back")).to_string();
    let Some((key, token)) = app.service.sign_in(&fields.get("key").trim().into(), LIFETIME).await? else {
        return Ok((StatusCode::UNAUTHORIZED, render(&SignIn { back, failed: true })).into_response());
    };
    info!(key = %key.id, "signed in to the dashboard");
    Ok(([(header::SET_COOKIE, cookie(token.reveal(), LIFETIME, &headers))], Redirect::to(&back)).into_response())
}

async fn sign_out(State(app): State<App>, headers: HeaderMap, _: Form) -> Result<Response> {
    app.service.sign_out(&token(&headers).unwrap_or_default().into()).await?;
    Ok(([(header::SET_COOKIE, cookie("", Duration::ZERO, &headers))], Redirect::to("/dashboard")).into_response())
}

/// Nightjar itself speaks plain HTTP, so it goes by the form's origin to tell whether a proxy has added TLS.
fn cookie(token: &str, lifetime: Duration, request: &HeaderMap) -> String {
    let over_tls = request.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let (seconds, secure) = (lifetime.as_secs(), if over_tls { "; Secure" } else { "" });
    format!("{COOKIE}={token}; Path=/dashboard; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}")
}
