//! Ends a request with a 503 when Postgres has gone silent under it.

use std::time::Duration;

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::{IntoResponse, Response},
};
use nightjar_service::Error;
use nightjar_store::Heartbeat;
use tokio::time::sleep;

use crate::error::ApiError;

/// No request is ended sooner than this, so that one which needs no database, or finds it back already, can finish.
const HEAD_START: Duration = Duration::from_secs(1);

pub(crate) async fn cut_short(State(heartbeat): State<Heartbeat>, request: Request, next: Next) -> Response {
    let silence = async {
        sleep(HEAD_START).await;
        heartbeat.timed_out().await;
    };
    tokio::select! {
        response = next.run(request) => response,
        () = silence => {
            ApiError::from(Error::Unavailable("Postgres is not answering; try again shortly".into())).into_response()
        }
    }
}
