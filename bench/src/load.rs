//! The server under 500 clients for a minute, with half of the sites hanging.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader},
    process::Stdio,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    runtime::Runtime,
};
use whybot_bench::{
    inputs::workload,
    measure::{header, middle, row, time},
};

use crate::{
    loopback::sites,
    process::{memory, whybot},
};

/// The status of one request on a connection of its own, and its seconds.
async fn ask(address: &str, line: &str, body: &str) -> (String, f64) {
    let start = Instant::now();
    let head =
        format!("host: {address}\r\naccept-encoding: gzip, br\r\nconnection: close\r\ncontent-type: application/json");
    let request = format!("{line} HTTP/1.1\r\n{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    let exchange = async {
        let (mut stream, mut answer) = (TcpStream::connect(address).await?, Vec::new());
        stream.write_all(request.as_bytes()).await?;
        stream.read_to_end(&mut answer).await?;
        Ok::<_, std::io::Error>(String::from_utf8_lossy(answer.get(9..12).unwrap_or(b"none")).into_owned())
    };
    (exchange.await.unwrap_or_else(|error| error.kind().to_string()), start.elapsed().as_secs_f64())
}

pub fn run() {
    let runtime = Runtime::new().unwrap();
    let bodies = ["medium", "wildcards-500k"].map(|id| Arc::<[u8]>::from(workload(id).bytes));
    let origins = Arc::new(sites(&runtime, 200, move |number, _| {
        (Duration::from_secs(if number % 2 == 0 { 0 } else { 60 }), Arc::clone(&bodies[usize::from(number % 20 == 0)]))
    }));
    let mut server = whybot("serve --listen 127.0.0.1:0 --allow-private --rate-limit 0");
    let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let url = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address: Arc<str> = url.trim_start_matches("http://").trim_end_matches('/').into();
    let before = memory(server.id(), "VmRSS").unwrap_or_default();

    let end = Instant::now() + Duration::from_secs(60);
    let client = |number: u64| {
        let (address, origins) = (Arc::clone(&address), Arc::clone(&origins));
        runtime.spawn(async move {
            let (mut random, mut answers) = (fastrand::Rng::with_seed(number), Vec::new());
            while Instant::now() < end {
                // One more client than the 500 only loads the page.
                let body = serde_json::json!({ "site": random.choice(origins.iter()) }).to_string();
                let (line, body) = if number == 500 { ("GET /", "") } else { ("POST /api/robots", body.as_str()) };
                let (status, seconds) = ask(&address, line, body).await;
                answers.push((format!("`{line}` {status}"), seconds));
                tokio::time::sleep(Duration::from_millis(random.u64(50..150))).await;
            }
            answers
        })
    };
    let mut by_status: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    for task in (0..=500).map(client).collect::<Vec<_>>() {
        runtime
            .block_on(task)
            .unwrap()
            .into_iter()
            .for_each(|(status, seconds)| by_status.entry(status).or_default().push(seconds));
    }
    header("The server under load", &["Answer", "Count", "Median", "Slowest"]);
    for (status, times) in by_status {
        row(&[&status, &times.len(), &time(middle(times.clone())), &time(times.iter().copied().fold(0.0, f64::max))]);
    }
    thread::sleep(Duration::from_secs(15));
    let [peak, after] = ["VmHWM", "VmRSS"].map(|figure| memory(server.id(), figure).expect("the server still runs"));
    println!("\nMemory: {before:.0} MB before, {peak:.0} MB at most, {after:.0} MB 15 seconds after.");
    server.kill().unwrap();
    server.wait().unwrap();
}
