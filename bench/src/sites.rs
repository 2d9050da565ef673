//! Commands that fetch, against sites on loopback.

use std::{
    collections::HashMap,
    fs,
    path::Path,
    sync::{Arc, OnceLock},
    time::Duration,
};

use tokio::runtime::Runtime;
use whybot_bench::{
    inputs::{sitemap, workload},
    measure::{header, ratio, row, time},
};

use crate::{
    loopback::sites,
    process::{measure, whybot},
};

/// The seconds and MB of an audit of this many sitemap URLs, and the seconds for the same URLs as a list.
fn audit(runtime: &Runtime, folder: &Path, count: usize) -> (f64, f64, f64) {
    let medium = workload("medium");
    let served = Arc::new(OnceLock::<HashMap<String, Arc<[u8]>>>::new());
    let bodies = Arc::clone(&served);
    let origin =
        sites(runtime, 1, move |_, path| (Duration::ZERO, bodies.wait().get(path).cloned().unwrap_or_default()))
            .remove(0);
    let urls: Vec<String> =
        medium.paths.iter().cycle().zip(0..count).map(|(path, n)| format!("{origin}{path}-{n}")).collect();
    let xml = |root, item, urls: &[String]| Arc::from(sitemap(root, item, urls));
    let mut bodies: HashMap<_, _> =
        urls.chunks(50_000).zip(0..).map(|(part, n)| (format!("/map-{n}.xml"), xml("urlset", "url", part))).collect();
    let children: Vec<String> = bodies.keys().map(|path| format!("{origin}{path}")).collect();
    bodies.insert("/map.xml".into(), xml("sitemapindex", "sitemap", &children));
    let rules =
        medium.bytes.split(|&byte| byte == b'\n').filter(|line| !line.to_ascii_lowercase().starts_with(b"sitemap"));
    let own_sitemap = format!("Sitemap: {origin}/map.xml");
    bodies.insert("/robots.txt".into(), rules.chain([own_sitemap.as_bytes()]).collect::<Vec<_>>().join(&b'\n').into());
    served.get_or_init(|| bodies);
    fs::write(folder.join("urls"), urls.join("\n")).unwrap();
    let (list, _) =
        measure(whybot(&format!("check --robots {origin} --urls urls --format csv")).current_dir(folder), 3);
    let (audit, memory) = measure(&mut whybot(&format!("audit {origin}")), 3);
    (audit, memory, list)
}

pub fn run() {
    let (runtime, folder) = (Runtime::new().unwrap(), tempfile::tempdir().unwrap());
    header("Live sites, on loopback", &["Run", "Time", "Memory", "Against"]);
    for count in [100_000, 1_000_000] {
        let (seconds, memory, list) = audit(&runtime, folder.path(), count);
        let against = format!("{} the time of the same URLs as a plain list", ratio(seconds / list));
        row(&[&format!("`audit`, {count} sitemap URLs"), &time(seconds), &format!("{memory:.0} MB"), &against]);
    }

    let (delay, body) = (Duration::from_millis(50), Arc::<[u8]>::from(workload("small").bytes));
    fs::write(
        folder.path().join("origins"),
        sites(&runtime, 10_000, move |_, _| (delay, Arc::clone(&body))).join("\n"),
    )
    .unwrap();
    let (survey, memory) = measure(whybot("check --urls origins --all-agents --format csv").current_dir(&folder), 1);
    let against =
        format!("{:.2}x the time that 64 requests at once allow", survey / (delay.as_secs_f64() * 10_000.0 / 64.0));
    row(&[
        &"`check --all-agents`, 10,000 origins that answer after 50 ms",
        &time(survey),
        &format!("{memory:.0} MB"),
        &against,
    ]);
}
