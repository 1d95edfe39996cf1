//! Calls to the JSON API, made inside the process.

use std::fmt::Display;

use axum::{
    Router,
    body::{Body, to_bytes},
    http::{Method, Request, StatusCode},
};
use nightjar_store::Key;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tower::ServiceExt;

use crate::page::{Refusal, Result};

pub(crate) struct Api {
    pub router: Router,
    pub key: Key,
}

#[derive(Debug, Deserialize)]
pub(crate) struct List<T> {
    pub items: Vec<T>,
    #[serde(default)]
    pub next_cursor: Option<String>,
}

impl Api {
    pub(crate) async fn get<T: DeserializeOwned>(&self, route: impl Display) -> Result<T> {
        self.send(Method::GET, route, Body::empty()).await
    }

    pub(crate) async fn items<T: DeserializeOwned>(&self, route: impl Display) -> Result<Vec<T>> {
        Ok(self.get::<List<T>>(route).await?.items)
    }

    pub(crate) async fn post<T: DeserializeOwned>(&self, route: impl Display, body: Value) -> Result<T> {
        self.send(Method::POST, route, body.to_string().into()).await
    }

    pub(crate) async fn send<T: DeserializeOwned>(&self, method: Method, route: impl Display, body: Body) -> Result<T> {
        #[derive(Deserialize)]
        struct Problem {
            detail: String,
        }
        let request = Request::builder().method(method).uri(route.to_string()).extension(self.key.clone()).body(body);
        let request = request.map_err(|_| Refusal::new(StatusCode::BAD_REQUEST, "the address is too long"))?;
        let Ok(reply) = self.router.clone().oneshot(request).await;
        let status = reply.status();
        let bytes = to_bytes(reply.into_body(), usize::MAX).await.map_err(Refusal::broken)?;
        if status.is_success() {
            return serde_json::from_slice(&bytes).map_err(Refusal::broken);
        }
        Err(Refusal::new(status, serde_json::from_slice::<Problem>(&bytes).map_err(Refusal::broken)?.detail))
    }
}
