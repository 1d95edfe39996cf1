//! Ends a request with a 503 when Postgres has gone silent under it.

use std::time::Duration;

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::{IntoResponse, Response},
};
use nightjar_store::Pulse;
use tokio::time::sleep;

use crate::problem::Problem;

/// A request that needs no database, or that finds it back already, is answered within this.
const HEAD_START: Duration = Duration::from_secs(1);

pub(crate) async fn cut_short(State(pulse): State<Pulse>, request: Request, next: Next) -> Response {
    let silence = async {
        sleep(HEAD_START).await;
        pulse.silence().await;
    };
    tokio::select! {
        response = next.run(request) => response,
        () = silence => Problem::unavailable("Postgres is not answering; try again shortly").into_response(),
    }
}
