//! `whybot serve`, and a client that asks as a browser does.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    sync::Arc,
    time::Instant,
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::process::{memory, whybot};

/// A server with no rate limit. It is killed when dropped.
pub struct Server {
    child: Child,
    pub address: Arc<str>,
}

impl Server {
    pub fn start() -> Self {
        let mut command = whybot("serve --listen 127.0.0.1:0 --allow-private --rate-limit 0");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: url.trim_start_matches("http://").trim_end_matches('/').into() }
    }

    pub fn memory(&self, figure: &str) -> f64 {
        memory(self.child.id(), figure).expect("the server still runs")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

pub struct Answer {
    pub status: String,
    pub seconds: f64,
    /// As sent, with the head.
    pub bytes: usize,
}

/// One request on a connection of its own.
pub async fn ask(address: &str, line: &str, body: &str) -> Answer {
    let (start, mut answer) = (Instant::now(), Vec::new());
    let head =
        format!("host: {address}\r\naccept-encoding: gzip, br\r\nconnection: close\r\ncontent-type: application/json");
    let request = format!("{line} HTTP/1.1\r\n{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    let exchange = async {
        let mut stream = TcpStream::connect(address).await?;
        stream.write_all(request.as_bytes()).await?;
        stream.read_to_end(&mut answer).await
    };
    let status = match exchange.await {
        Ok(_) => String::from_utf8_lossy(answer.get(9..12).unwrap_or(b"none")).into_owned(),
        Err(error) => error.kind().to_string(),
    };
    Answer { status, seconds: start.elapsed().as_secs_f64(), bytes: answer.len() }
}
