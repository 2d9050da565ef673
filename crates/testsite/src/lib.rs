//! A scripted HTTP site on loopback, which records what it is asked.
//!
//! It runs on its own threads, so plain and async tests can both use it. It speaks HTTP/1.1 without
//! TLS and answers one request on a connection.
//!
//! ```
//! use whybot_testsite::{Reply, Site};
//!
//! let site = Site::start();
//! site.route("/robots.txt", Reply::redirect(301, "/real.txt"))
//!     .route("/real.txt", Reply::ok("User-agent: *\nDisallow: /\n").gzip());
//! assert!(site.url("/robots.txt").starts_with("http://127.0.0.1:"));
//! assert_eq!(site.connections(), 0);
//! ```

mod packed;
mod reply;
mod request;
mod tls;

use std::collections::HashMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use rustls::{ServerConfig, ServerConnection};
use socket2::{Domain, Socket, Type};

pub use packed::{gzip, gzip_bomb};
pub use reply::Reply;
pub use request::Request;
pub use tls::self_signed;

const ANY_PORT: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

/// A running site. It stops listening when dropped.
#[derive(Debug)]
pub struct Site {
    addr: SocketAddr,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Debug, Default)]
struct State {
    routes: HashMap<String, Arc<Reply>>,
    fallback: Option<Arc<Reply>>,
    connections: usize,
    requests: Vec<Request>,
    untrusted: Option<Arc<ServerConfig>>,
    released: bool,
    stopped: bool,
}

impl Site {
    /// Starts a site on a free port of 127.0.0.1. Every path is a 404 until it has a route.
    pub fn start() -> Self {
        Self::at(ANY_PORT)
    }

    /// Starts a site that gives `reply` to every request that has no route.
    pub fn answering(reply: Reply) -> Self {
        let site = Self::start();
        site.fallback(reply);
        site
    }

    /// Starts an `https` site whose certificate no authority has signed. It hangs up after the handshake.
    pub fn untrusted() -> Self {
        let site = Self::start();
        site.shared.state().untrusted = Some(Arc::new(self_signed(&["127.0.0.1"], false).0));
        site
    }

    /// Starts a site on this loopback address.
    pub fn at(addr: SocketAddr) -> Self {
        let (socket, addr) = bind(addr);
        socket.listen(1024).expect("a listening socket");
        let listener = TcpListener::from(socket);
        let shared = Arc::<Shared>::default();
        let site = Self { addr, shared: shared.clone() };
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                if shared.state().stopped {
                    break;
                }
                shared.update(|state| state.connections += 1);
                let shared = shared.clone();
                // A client that leaves early is no fault of the site.
                thread::spawn(move || shared.serve(&stream).ok());
            }
        });
        site
    }

    /// Answers requests for `target`, a path with its query, with `reply` from now on.
    pub fn route(&self, target: &str, reply: Reply) -> &Self {
        self.shared.state().routes.insert(target.to_owned(), Arc::new(reply));
        self
    }

    /// Answers every target that has no route with `reply`.
    pub fn fallback(&self, reply: Reply) -> &Self {
        self.shared.state().fallback = Some(Arc::new(reply));
        self
    }

    /// Lets every [`Reply::held`] go, now and from now on.
    pub fn release(&self) {
        self.shared.update(|state| state.released = true);
    }

    /// The address that the site listens on.
    pub fn addr(&self) -> SocketAddr {
        self.addr
    }

    /// The URL of `path`, which is empty or starts with a slash.
    pub fn url(&self, path: &str) -> String {
        let scheme = if self.shared.state().untrusted.is_some() { "https" } else { "http" };
        format!("{scheme}://{}{path}", self.addr)
    }

    /// How many connections were accepted, whether or not they carried a request.
    pub fn connections(&self) -> usize {
        self.shared.state().connections
    }

    /// Every request so far, in the order of arrival.
    pub fn requests(&self) -> Vec<Request> {
        self.shared.state().requests.clone()
    }

    /// How many requests asked for `target`.
    pub fn hits(&self, target: &str) -> usize {
        let state = self.shared.state();
        state.requests.iter().filter(|request| request.target == target).count()
    }

    /// Blocks the thread until `count` requests have arrived, and panics if they never do.
    pub fn wait_for_requests(&self, count: usize) {
        let patience = Duration::from_secs(30);
        let seen = (self.shared.changed)
            .wait_timeout_while(self.shared.state(), patience, |state| state.requests.len() < count)
            .map(|(state, _)| state.requests.len())
            .expect("an unpoisoned lock");
        assert!(seen >= count, "only {seen} of {count} requests arrived");
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.shared.update(|state| (state.stopped, state.released) = (true, true));
        // Only a connection wakes the thread that accepts them.
        TcpStream::connect(self.addr).ok();
    }
}

impl Shared {
    fn serve(&self, mut stream: &TcpStream) -> io::Result<()> {
        let untrusted = self.state().untrusted.clone();
        if let Some(config) = untrusted {
            return ServerConnection::new(config).map_err(io::Error::other)?.complete_io(&mut stream).map(drop);
        }
        let request = Request::read(stream)?;
        let reply = self.update(|state| {
            let reply = state.routes.get(&request.target).or(state.fallback.as_ref()).cloned();
            state.requests.push(request);
            reply.unwrap_or_else(|| Arc::new(Reply::status(404)))
        });
        if reply.held {
            drop(self.changed.wait_while(self.state(), |state| !state.released));
        }
        reply.send(stream)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("an unpoisoned lock")
    }

    fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.changed.notify_all();
        result
    }
}

/// A loopback port that refuses connections. It stays bound, so no other test can take it.
#[derive(Debug)]
pub struct ClosedPort {
    addr: SocketAddr,
    _socket: Socket,
}

impl ClosedPort {
    /// Reserves a free port of 127.0.0.1.
    pub fn reserve() -> Self {
        let (_socket, addr) = bind(ANY_PORT);
        Self { addr, _socket }
    }

    /// The address that refuses.
    pub fn addr(&self) -> SocketAddr {
        self.addr
    }

    /// The URL of `path`, which is empty or starts with a slash.
    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.addr)
    }
}

fn bind(addr: SocketAddr) -> (Socket, SocketAddr) {
    assert!(addr.ip().is_loopback(), "{addr} is not on loopback");
    let socket = Socket::new(Domain::for_address(addr), Type::STREAM, None).expect("a socket");
    socket.bind(&addr.into()).expect("a free port");
    let bound = socket.local_addr().ok().and_then(|addr| addr.as_socket());
    (socket, bound.expect("a bound address"))
}
