//! Accepts connections, and bounds how many there are and how long a slow client can hold one.

use std::{io, net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::Router;
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    sync::{Semaphore, watch},
    time::{sleep, timeout},
};

use crate::client::Peer;

/// With the sockets of the fetches, this stays under the usual limit of 1,024 open files.
const MAX_CONNECTIONS: usize = 800;
/// Connections that wait to be accepted. Past the usual 128, a burst of visitors waits a second for TCP to try again.
const BACKLOG: u32 = 1024;
/// For a request's head, and for the wait between two requests.
const HEAD_TIMEOUT: Duration = Duration::from_secs(10);
const HEAD_LIMIT: usize = 32 * 1024;
/// A connection takes no new request after this, and is cut after as long again.
const LIFETIME: Duration = Duration::from_secs(90);
/// How long requests in hand may take once the server is told to stop.
const GRACE: Duration = Duration::from_secs(15);

/// The socket to [`serve`](crate::serve) on. It needs a Tokio runtime.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // For a prompt restart. On Windows it would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub(crate) async fn accept(listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    let (stopping, stopped) = watch::channel(());
    let mut stop = pin!(stop);
    loop {
        let next = async { (Arc::clone(&places).acquire_owned().await, listener.accept().await) };
        let (place, accepted) = tokio::select! {
            next = next => next,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                let (router, stopped) = (router.clone(), stopped.clone());
                tokio::spawn(async move {
                    converse(stream, router, Peer(peer.ip().to_canonical()), stopped).await;
                    drop(place);
                });
            }
            Err(error) => {
                // Most likely no file descriptor is free, and one soon will be.
                tracing::warn!(%error, "accept failed");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop((listener, stopped));
    tracing::info!("stopping");
    stopping.send_replace(());
    timeout(GRACE, stopping.closed()).await.ok();
}

async fn converse(stream: TcpStream, router: Router, peer: Peer, mut stopped: watch::Receiver<()>) {
    stream.set_nodelay(true).ok();
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(HEAD_LIMIT);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service));
    // A client that breaks off or speaks no HTTP is nothing that an operator can act on.
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(LIFETIME, stopped.changed()) => connection.as_mut().graceful_shutdown(),
    }
    timeout(LIFETIME, connection).await.ok();
}
