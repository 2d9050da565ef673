//! Sites on addresses of 127.0.0.0/8, which on Linux all belong to this machine.

use std::{net::Ipv4Addr, sync::Arc, time::Duration};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpListener,
    runtime::Runtime,
};

/// Starts `count` sites, each on an address of its own, and gives their origins. `answer` gets a
/// site's number and the path asked for, and gives a delay and a body.
pub fn sites(
    runtime: &Runtime,
    count: u32,
    answer: impl Fn(u32, &str) -> (Duration, Arc<[u8]>) + Send + Sync + 'static,
) -> Vec<String> {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};
    let (_, most) = getrlimit(Resource::RLIMIT_NOFILE).unwrap();
    setrlimit(Resource::RLIMIT_NOFILE, most.min(65_536), most).unwrap();

    let answer = Arc::new(answer);
    let start = |number: u32| {
        let address = Ipv4Addr::new(127, 1, (number / 250) as u8, (number % 250 + 1) as u8);
        let listener = runtime.block_on(TcpListener::bind((address, 0))).unwrap();
        let (origin, answer) = (format!("http://{}", listener.local_addr().unwrap()), Arc::clone(&answer));
        runtime.spawn(async move {
            while let Ok((mut stream, _)) = listener.accept().await {
                let answer = Arc::clone(&answer);
                tokio::spawn(async move {
                    let mut request = vec![0; 2048];
                    let length = stream.read(&mut request).await?;
                    let (delay, body) =
                        answer(number, String::from_utf8_lossy(&request[..length]).split(' ').nth(1).unwrap_or("/"));
                    // Ends early when the client gives up, so that hanging sites keep no sockets.
                    if tokio::time::timeout(delay, stream.read(&mut request)).await.is_ok() {
                        return Ok(());
                    }
                    stream.set_nodelay(true)?;
                    stream
                        .write_all(format!("HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n", body.len()).as_bytes())
                        .await?;
                    stream.write_all(&body).await
                });
            }
        });
        origin
    };
    (0..count).map(start).collect()
}
