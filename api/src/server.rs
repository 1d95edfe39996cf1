//! Serves HTTP connections, and closes those whose client has stalled.
//!
//! Only time spent waiting for the client counts, so a handler may take as long as it likes. `axum::serve` sets no
//! timer, which is why the accept loop is here.

use std::{io, pin::pin, time::Duration};

use axum::{Router, body::Body, extract::Request, serve::Listener};
use futures::{TryStreamExt, stream};
use hyper::{
    body::{Body as _, Incoming},
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use nightjar_queue::Shutdown;
use tokio::{
    net::{TcpListener, TcpStream},
    time::timeout,
};
use tokio_io_timeout::TimeoutStream;
use tokio_util::task::TaskTracker;

#[derive(Debug, Clone, Copy, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct ServerSettings {
    /// Seconds for which a client may send nothing, read nothing or leave its connection idle
    #[arg(long, env = "NIGHTJAR_CLIENT_TIMEOUT_SECONDS", value_name = "SECONDS", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    pub client_timeout_seconds: u16,
}

/// Serves until `shutdown`, and then until the requests in flight have their replies.
pub async fn serve_connections(
    mut listener: TcpListener,
    router: Router,
    settings: ServerSettings,
    shutdown: Shutdown,
) {
    let (stall_limit, connections) = (Duration::from_secs(settings.client_timeout_seconds.into()), TaskTracker::new());
    // axum's `accept` rides out errors, such as having no file descriptor left.
    while let Some((stream, _)) = shutdown.run_until_cancelled(Listener::accept(&mut listener)).await {
        connections.spawn(serve_connection(stream, router.clone(), stall_limit, shutdown.clone()));
    }
    drop(listener);
    connections.close();
    connections.wait().await;
}

/// A connection's failure is not logged, as clients hang up and stall all the time.
async fn serve_connection(stream: TcpStream, router: Router, stall_limit: Duration, shutdown: Shutdown) {
    stream.set_nodelay(true).ok();
    // Reads get no limit here, as hyper also reads while a handler runs, to see the client hang up.
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(stall_limit));
    let router = TowerToHyperService::new(router);
    let service = service_fn(|request: Request<Incoming>| router.call(request.map(|body| timed(body, stall_limit))));

    // hyper starts this timer as soon as it is ready for a request, so it also ends an idle connection.
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(stall_limit);
    let mut connection = pin!(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
    if shutdown.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}

/// The same body, which fails if its reader has to wait too long for the next piece.
fn timed(body: Incoming, stall_limit: Duration) -> Body {
    if body.is_end_stream() {
        return Body::empty();
    }
    Body::from_stream(stream::try_unfold(Body::new(body).into_data_stream(), move |mut pieces| async move {
        let piece =
            timeout(stall_limit, pieces.try_next()).await.map_err(|_| axum::Error::new(stalled(stall_limit)))??;
        Ok::<_, axum::Error>(piece.map(|piece| (piece, pieces)))
    }))
}

fn stalled(stall_limit: Duration) -> io::Error {
    io::Error::new(io::ErrorKind::TimedOut, format!("nothing came for {} s", stall_limit.as_secs()))
}
