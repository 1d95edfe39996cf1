//! Calls to one user's routes of the JSON API, made inside the process.

use std::fmt::Display;

use axum::{
    Router,
    body::{Body, to_bytes},
    http::{Method, Request, StatusCode},
};
use itertools::Itertools;
use nightjar_store::{Key, KeyRole};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tower::ServiceExt;

pub(crate) type Result<T, E = Refusal> = std::result::Result<T, E>;

/// Why a tool could not do what it was asked, in words for the model.
#[derive(Debug)]
pub(crate) struct Refusal {
    pub status: StatusCode,
    pub detail: String,
}

impl Refusal {
    pub(crate) fn invalid(detail: impl Display) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, detail: detail.to_string() }
    }

    fn broken(cause: impl Display) -> Self {
        Self { status: StatusCode::INTERNAL_SERVER_ERROR, detail: format!("the server failed: {cause}") }
    }

    /// Says how to mend it, if it has this status.
    pub(crate) fn advise(self, status: StatusCode, advice: &str) -> Self {
        if self.status == status { Self { detail: format!("{}; {advice}", self.detail), ..self } } else { self }
    }
}

#[derive(Debug, Deserialize)]
pub(crate) struct List<T> {
    pub items: Vec<T>,
}

/// What a connection reaches.
#[derive(Clone)]
pub struct UserApi {
    router: Router,
    key: Key,
    user: String,
}

impl UserApi {
    /// `router` must take a [`Key`] among a request's extensions. The caller has checked that `key` reaches `user` and
    /// may act as `agent`. The tools get the key limited to both.
    pub fn new(router: Router, key: Key, user: String, agent: Option<String>) -> Self {
        Self { router, key: Key { user_name: Some(user.clone()), agent, ..key }, user }
    }

    pub(crate) fn may_write(&self) -> bool {
        self.key.role >= KeyRole::App
    }

    /// `path` is below the user's, and `options` is an object of query options.
    pub(crate) async fn get<T: DeserializeOwned>(&self, path: &[&str], options: Value) -> Result<T> {
        self.send(Method::GET, path, options, Value::Null).await
    }

    pub(crate) async fn post<T: DeserializeOwned>(&self, path: &[&str], options: Value, body: Value) -> Result<T> {
        self.send(Method::POST, path, options, body).await
    }

    pub(crate) async fn delete(&self, path: &[&str]) -> Result<()> {
        self.send(Method::DELETE, path, Value::Null, Value::Null).await
    }

    pub(crate) async fn send<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &[&str],
        options: Value,
        body: Value,
    ) -> Result<T> {
        #[derive(Deserialize)]
        struct Problem {
            detail: String,
        }
        let request = Request::builder().method(method).uri(address(&self.user, path, &options));
        let request = request.extension(self.key.clone()).body(Body::from(body.to_string()));
        let Ok(reply) =
            self.router.clone().oneshot(request.map_err(|_| Refusal::invalid("a name is far too long"))?).await;
        let status = reply.status();
        let bytes = to_bytes(reply.into_body(), usize::MAX).await.map_err(Refusal::broken)?;
        if status.is_success() {
            return serde_json::from_slice(if bytes.is_empty() { b"null" } else { &bytes }).map_err(Refusal::broken);
        }
        let Problem { detail } = serde_json::from_slice(&bytes).map_err(Refusal::broken)?;
        // To the model, the body's fields are its arguments.
        Err(Refusal { status, detail: detail.trim_start_matches("in the body: ").to_owned() })
    }
}

/// Whatever a segment or an option holds, it stays that one segment or option. A null option is left out.
fn address(user: &str, path: &[&str], options: &Value) -> String {
    let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let option = |(name, value): (&String, &Value)| match value {
        Value::Null => None,
        Value::String(text) => Some(format!("{name}={}", encoded(text))),
        other => Some(format!("{name}={}", encoded(&other.to_string()))),
    };
    let query = options.as_object().into_iter().flatten().filter_map(option).join("&");
    format!("/v1/users/{}/{}?{query}", encoded(user), path.iter().map(|segment| encoded(segment)).join("/"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn no_text_can_leave_its_place_in_the_address() {
        let options = json!({"limit": 5, "name": "a&agent=b", "since": null});
        assert_eq!(
            address("a/b", &["blocks", "../../x?y#"], &options),
            "/v1/users/a%2Fb/blocks/%2E%2E%2F%2E%2E%2Fx%3Fy%23?limit=5&name=a%26agent%3Db"
        );
    }
}
