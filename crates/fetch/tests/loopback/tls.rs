//! TLS, with HTTP/1.1 and HTTP/2 over it.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use whybot_testsite::self_signed;

use crate::*;

/// Serves [`RULES`] as `secure.test`, and returns its port and its self-signed certificate.
async fn secure_site(protocol: &str, expired: bool) -> (u16, Vec<u8>) {
    let (mut config, certificate) = self_signed(&["secure.test", "reset.test", "abrupt.test"], expired);
    config.alpn_protocols = vec![protocol.into()];
    let acceptor = TlsAcceptor::from(Arc::new(config));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            tokio::spawn(serve(acceptor.clone(), stream));
        }
    });
    (port, certificate)
}

async fn serve(acceptor: TlsAcceptor, stream: TcpStream) -> Option<()> {
    let mut stream = acceptor.accept(stream).await.ok()?;
    if stream.get_ref().1.alpn_protocol()? == b"h2" {
        let mut connection = h2::server::handshake(stream).await.ok()?;
        while let Some(Ok((request, mut respond))) = connection.accept().await {
            let mut body = respond.send_response(http::Response::new(()), false).ok()?;
            match request.uri().host()? {
                "reset.test" => body.send_reset(h2::Reason::INTERNAL_ERROR),
                _ => body.send_data(RULES.into(), true).ok()?,
            }
        }
        return Some(());
    }
    stream.read_u8().await.ok()?;
    if let Some(name @ ("reset.test" | "abrupt.test")) = stream.get_ref().1.server_name() {
        let length = if name == "reset.test" { "Content-Length: 999\r\n" } else { "" };
        stream.write_all(format!("HTTP/1.1 200 OK\r\n{length}\r\n{RULES}").as_bytes()).await.ok()?;
        stream.flush().await.ok()?;
        stream.get_mut().0.shutdown().await.ok()?;
        return stream.read_to_end(&mut Vec::new()).await.ok().map(drop);
    }
    let response = format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{RULES}", RULES.len());
    stream.write_all(response.as_bytes()).await.ok()?;
    stream.flush().await.ok()?;
    stream.read_to_end(&mut Vec::new()).await.ok().map(drop)
}

async fn fetch_trusting(root: &[u8], host: &str, port: u16) -> Fetched {
    let client = client_with(Options { extra_roots: vec![root.to_vec()], ..options() });
    robots(&client, &format!("https://{host}:{port}/")).await
}

#[tokio::test]
async fn both_versions_of_http_work() {
    for protocol in ["http/1.1", "h2"] {
        let (port, root) = secure_site(protocol, false).await;
        assert_rules(&fetch_trusting(&root, "secure.test", port).await);
    }
}

#[tokio::test]
async fn an_unannounced_close_ends_only_a_body_with_no_length() {
    let (port, root) = secure_site("http/1.1", false).await;
    assert_rules(&fetch_trusting(&root, "abrupt.test", port).await);
    assert_failed(&fetch_trusting(&root, "reset.test", port).await, Failure::Reset);
}

#[tokio::test]
async fn a_reset_stream_is_a_reset() {
    let (port, root) = secure_site("h2", false).await;
    assert_failed(&fetch_trusting(&root, "reset.test", port).await, Failure::Reset);
}

#[tokio::test]
async fn a_bad_certificate_or_handshake_fails() {
    let (port, root) = secure_site("h2", false).await;
    let (expired_port, expired_root) = secure_site("h2", true).await;
    let plain = serving(Reply::ok(RULES));
    for (root, host, port) in [
        (&expired_root, "secure.test", port),
        (&root, "other.test", port),
        (&expired_root, "secure.test", expired_port),
        (&root, "secure.test", plain.addr().port()),
    ] {
        assert_failed(&fetch_trusting(root, host, port).await, Failure::Tls);
    }
}
