//! The server under 500 clients for a minute, with half of the sites hanging.

use std::{
    collections::BTreeMap,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use tokio::runtime::Runtime;
use whybot_bench::{
    inputs::workload,
    measure::{header, middle, row, time},
};

use crate::{
    loopback::sites,
    server::{Server, ask},
};

const CLIENTS: u64 = 500;

pub fn run() {
    let runtime = Runtime::new().unwrap();
    let bodies = ["medium", "wildcards-500k"].map(|id| Arc::<[u8]>::from(workload(id).bytes));
    let origins = Arc::new(sites(&runtime, 200, move |number, _| {
        (Duration::from_secs(if number % 2 == 0 { 0 } else { 60 }), Arc::clone(&bodies[usize::from(number % 20 == 0)]))
    }));
    let server = Server::start();
    let before = server.memory("RssAnon");

    let end = Instant::now() + Duration::from_secs(60);
    let client = |number: u64| {
        let (address, origins) = (Arc::clone(&server.address), Arc::clone(&origins));
        runtime.spawn(async move {
            let (mut random, mut answers) = (fastrand::Rng::with_seed(number), Vec::new());
            while Instant::now() < end {
                let site = random.usize(..origins.len());
                let body = serde_json::json!({ "site": origins[site] }).to_string();
                let (what, answer) = match number {
                    CLIENTS => ("The page", ask(&address, "GET /", "").await),
                    _ => {
                        (["A healthy site", "A hanging site"][site % 2], ask(&address, "POST /api/robots", &body).await)
                    }
                };
                answers.push(((what, answer.status), answer.seconds));
                tokio::time::sleep(Duration::from_millis(random.u64(50..150))).await;
            }
            answers
        })
    };
    let tasks: Vec<_> = (0..=CLIENTS).map(client).collect();
    let mut peak = before;
    while !tasks.iter().all(|task| task.is_finished()) {
        peak = peak.max(server.memory("RssAnon"));
        thread::sleep(Duration::from_millis(20));
    }
    let mut by_outcome: BTreeMap<_, Vec<f64>> = BTreeMap::new();
    for (outcome, seconds) in tasks.into_iter().flat_map(|task| runtime.block_on(task).unwrap()) {
        by_outcome.entry(outcome).or_default().push(seconds);
    }
    header("The server under load", &["Asked for", "Status", "Count", "Median", "Slowest"]);
    for ((what, status), times) in by_outcome {
        let slowest = times.iter().copied().fold(0.0, f64::max);
        row(&[&what, &status, &times.len(), &time(middle(times)), &time(slowest)]);
    }
    thread::sleep(Duration::from_secs(15));
    let after = server.memory("RssAnon");
    println!("\nHeap and stacks: {before:.0} MB before, {peak:.0} MB at most, {after:.0} MB 15 seconds after.");
}
