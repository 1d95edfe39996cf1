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
use nightjar_store::{DEFAULT_TENANT, KeyRole, Secret};
use sha2::{Digest, Sha256};
use tracing::info;

use crate::{
    Backend,
    actions::Notice,
    api::Api,
    link::within_dashboard,
    page::{Frame, Refusal, Result, render},
};

const COOKIE: &str = "nightjar_session";
const LIFETIME: Duration = Duration::from_secs(12 * 60 * 60);

pub(crate) fn routes() -> Router<Backend> {
    Router::new().route("/dashboard/sign-in", post(sign_in)).route("/dashboard/sign-out", post(sign_out))
}

/// Someone who is signed in. Anyone else gets the sign-in form in place of the page.
pub(crate) struct Session {
    pub api: Api,
    pub frame: Frame,
}

impl FromRequestParts<Backend> for Session {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, backend: &Backend) -> Result<Self, Response> {
        let (here, token) = (without_notice(&parts.uri), token(&parts.headers).unwrap_or_default());
        let key =
            backend.store.session_key(&token.into()).await.map_err(|error| Refusal::from(error).into_response())?;
        let Some(key) = key else {
            return Err(match parts.method {
                Method::GET => render(&SignIn { back: here, failed: false }).into_response(),
                _ => (StatusCode::UNAUTHORIZED, render(&SignIn { back: String::new(), failed: false })).into_response(),
            });
        };
        let frame = Frame {
            key_name: key.name.clone(),
            role: key.role,
            is_operator: key.role == KeyRole::Admin && key.tenant_id == DEFAULT_TENANT,
            // Only a page of this session can know it, and it does not give the token away.
            csrf: hex::encode(Sha256::new().chain_update("csrf ").chain_update(token).finalize()),
            notice: Notice::in_query(&parts.uri),
            here,
        };
        Ok(Self { api: Api { router: backend.api.clone(), key }, frame })
    }
}

impl Session {
    /// Lets an action through only if one of this session's pages asked for it, and logs it with the key.
    pub(crate) fn authorize(&self, csrf: &str) -> Result<()> {
        // Hashes are compared, so that the time taken says nothing of the token.
        if Sha256::digest(csrf) != Sha256::digest(&self.frame.csrf) {
            return Err(Refusal::new(
                StatusCode::FORBIDDEN,
                "the form is out of date; go back, reload it and try again",
            ));
        }
        info!(key = %self.api.key.id, action = self.frame.here.split('?').next(), "dashboard action");
        Ok(())
    }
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

/// The fields of a posted form.
pub(crate) struct Fields(Vec<(String, String)>);

impl Fields {
    fn parse(body: &[u8]) -> Self {
        Self(url::form_urlencoded::parse(body).into_owned().collect())
    }

    /// Empty if it is missing.
    pub(crate) fn get(&self, name: &str) -> &str {
        self.all(name).first().copied().unwrap_or_default()
    }

    pub(crate) fn all(&self, wanted: &str) -> Vec<&str> {
        self.0.iter().filter(|(name, _)| name == wanted).map(|(_, value)| value.as_str()).collect()
    }
}

/// A form that has passed [`Session::authorize`].
pub(crate) struct Form {
    pub api: Api,
    pub fields: Fields,
}

impl FromRequest<Backend> for Form {
    type Rejection = Response;

    async fn from_request(request: Request, backend: &Backend) -> Result<Self, Response> {
        let (session, body) = <(Session, Bytes)>::from_request(request, backend).await?;
        let fields = Fields::parse(&body);
        session.authorize(fields.get("csrf")).map_err(IntoResponse::into_response)?;
        Ok(Self { api: session.api, fields })
    }
}

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignIn {
    back: String,
    failed: bool,
}

async fn sign_in(State(backend): State<Backend>, headers: HeaderMap, body: Bytes) -> Result<Response> {
    // There is no session yet to give a token, so the browser's own word is taken for where the form was.
    if headers.get("sec-fetch-site").is_some_and(|site| site != "same-origin") {
        return Err(Refusal::new(StatusCode::FORBIDDEN, "sign in from the dashboard's own page"));
    }
    let fields = Fields::parse(&body);
    let back = within_dashboard(fields.get("back")).to_string();
    let Some((key, token)) = backend.store.sign_in(&fields.get("key").trim().into(), LIFETIME).await? else {
        return Ok((StatusCode::UNAUTHORIZED, render(&SignIn { back, failed: true })).into_response());
    };
    info!(key = %key.id, "signed in to the dashboard");
    Ok(([(header::SET_COOKIE, cookie(token.reveal(), LIFETIME, &headers))], Redirect::to(&back)).into_response())
}

async fn sign_out(State(backend): State<Backend>, headers: HeaderMap, _: Form) -> Result<Response> {
    backend.store.close_session(&Secret::from(token(&headers).unwrap_or_default())).await?;
    Ok(([(header::SET_COOKIE, cookie("", Duration::ZERO, &headers))], Redirect::to("/dashboard")).into_response())
}

/// Nightjar itself speaks plain HTTP, so it goes by the form's origin to tell whether a proxy has added TLS.
fn cookie(token: &str, lifetime: Duration, request: &HeaderMap) -> String {
    let over_tls = request.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let (seconds, secure) = (lifetime.as_secs(), if over_tls { "; Secure" } else { "" });
    format!("{COOKIE}={token}; Path=/dashboard; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}")
}
