//! Signing in and out, and the guard against forged requests.

use std::time::Duration;

use askama::Template;
use axum::{
    Router,
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Request, State},
    http::{HeaderMap, StatusCode, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use nightjar_protocol::KeyRole;
use nightjar_service::{Caller, Error};
use sha2::{Digest, Sha256};
use tracing::info;

use super::{
    cookie::Cookie,
    form::Fields,
    link::{Link, referrer, within_dashboard},
    notice::Notice,
    page::{Frame, render},
};
use crate::{
    app::App,
    auth,
    error::{ApiError, Result},
    extract,
};

const COOKIE: Cookie = Cookie("nightjar_session");
const LIFETIME: Duration = Duration::from_secs(12 * 60 * 60);
/// The cookie outlasts its session, so that the sign-in page can tell that there was one.
const COOKIE_LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const MAX_FORM_BYTES: usize = 2 << 20;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/dashboard/sign-in", get(async |_: Session| Redirect::to("/dashboard")).post(sign_in))
        .route("/dashboard/sign-out", post(sign_out))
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
        let here = parts.uri.path_and_query().map(ToString::to_string).unwrap_or_default();
        let token = COOKIE.read(&parts.headers).unwrap_or_default();
        let Some(key) = app.service.session_key(&token.into()).await.map_err(refuse)? else {
            if parts.method.is_safe() {
                let reason = (!token.is_empty()).then_some("Your sign-in has ended. Sign in again to go on.");
                return Err(render(&SignIn { back: within_dashboard(&here), reason }).into_response());
            }
            let back = referrer(&parts.headers).unwrap_or_else(|| Link::new("/dashboard"));
            return Err(SignIn::refusal(
                back,
                "Your sign-in has ended, so nothing was changed. Sign in, and try again.",
            ));
        };
        let query = Fields::decode(parts.uri.query().unwrap_or_default().as_bytes()).map_err(refuse)?;
        let (key_name, role, caller) = (key.name.clone(), key.role, auth::caller(app, parts, key.into()));
        let frame = Frame {
            key_name,
            role,
            is_operator: role == KeyRole::Admin && caller.is_operator(),
            sees_queues: caller.tenant_reader().is_ok(),
            // Only a page of this session can know it, and it does not give the token away.
            csrf: format!("{:x}", Sha256::new().chain_update("csrf ").chain_update(token).finalize()),
            notice: Notice::waiting(&parts.headers),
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

pub(super) fn refuse(error: Error) -> Response {
    ApiError::from(error).into_response()
}

/// A form that has passed [`Session::authorize`].
pub(crate) struct Form {
    pub session: Session,
    pub fields: Fields,
}

impl FromRequest<App> for Form {
    type Rejection = Response;

    async fn from_request(request: Request, app: &App) -> Result<Self, Response> {
        let (mut parts, body) = request.into_parts();
        let session = Session::from_request_parts(&mut parts, app).await?;
        let body = session.caller.receive(extract::upload(&parts.headers, body), MAX_FORM_BYTES).await;
        let body = body.map_err(refuse)?;
        let fields = Fields::decode(&body).map_err(refuse)?;
        session.authorize(fields.get("csrf")).map_err(IntoResponse::into_response)?;
        Ok(Self { session, fields })
    }
}

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignIn {
    back: Link,
    reason: Option<&'static str>,
}

impl SignIn {
    fn refusal(back: Link, reason: &'static str) -> Response {
        (StatusCode::UNAUTHORIZED, render(&Self { back, reason: Some(reason) })).into_response()
    }
}

async fn sign_in(State(app): State<App>, headers: HeaderMap, body: Bytes) -> Result<Response> {
    // There is no session yet to give a token, so the browser's own header has to say where the form was.
    if headers.get("sec-fetch-site").is_some_and(|site| site != "same-origin") {
        return Err(Error::forbidden("sign in from the dashboard's own page").into());
    }
    let fields = Fields::decode(&body)?;
    let back = within_dashboard(fields.get("back"));
    let Some((key, token)) = app.service.sign_in(&fields.get("key").trim().into(), LIFETIME).await? else {
        return Ok(SignIn::refusal(back, "That key is unknown, or has been revoked."));
    };
    info!(key = %key.id, "signed in to the dashboard");
    // Nightjar itself speaks plain HTTP, so it goes by the form's origin to tell whether a proxy has added TLS.
    let over_tls = headers.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let cookie = COOKIE.set(token.reveal(), COOKIE_LIFETIME) + if over_tls { "; Secure" } else { "" };
    Ok(([(header::SET_COOKIE, cookie)], Redirect::to(&back.to_string())).into_response())
}

async fn sign_out(State(app): State<App>, headers: HeaderMap, _: Form) -> Result<Response> {
    app.service.sign_out(&COOKIE.read(&headers).unwrap_or_default().into()).await?;
    Ok(([(header::SET_COOKIE, COOKIE.clear())], Redirect::to("/dashboard")).into_response())
}
