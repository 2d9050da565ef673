//! Whole commands on local files, start-up included.

use std::{env, fs, process::Command};

use whybot_bench::{
    inputs::{AGENT, generated, workload},
    measure::{header, ratio, row, time},
};

use crate::{
    analysis::explosive_pair,
    process::{measure, whybot},
};

const PROTEGO_LOOP: &str = r#"
import csv, sys, protego
robots, out = protego.Protego.parse(open("medium").read()), csv.writer(sys.stdout)
for url in open("urls-1000000"):
    out.writerow([url.strip(), robots.can_fetch(url.strip(), sys.argv[1])])
"#;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    let timed = |args: &str, runs| measure(whybot(args).current_dir(&folder), runs);
    let medium = workload("medium");
    write("medium", &medium.bytes);
    for count in [100_000, 1_000_000, 10_000_000] {
        let urls = medium.paths.iter().cycle().take(count).map(|path| format!("https://www.example.com{path}\n"));
        write(&format!("urls-{count}"), urls.collect::<String>().as_bytes());
    }

    header("`whybot check` on the `medium` file", &["Run", "Time", "Memory", "Against"]);
    let python = env::var_os("WHYBOT_PYTHON").expect("WHYBOT_PYTHON names a Python with Protego");
    let (protego, _) = measure(Command::new(python).args(["-c", PROTEGO_LOOP, AGENT]).current_dir(&folder), 1);
    let list =
        |count: usize| timed(&format!("check --robots medium --urls urls-{count} --agent {AGENT} --format csv"), 3);
    let (million, ten) = (list(1_000_000), list(10_000_000));
    let against = format!("{} a Python loop over Protego ({})", ratio(protego / million.0), time(protego));
    row(&[&"A million URLs, as CSV", &time(million.0), &format!("{:.0} MB", million.1), &against]);
    row(&[
        &"Ten million",
        &time(ten.0),
        &format!("{:.0} MB", ten.1),
        &format!("{} the time of a million", ratio(ten.0 / million.0)),
    ]);
    let (empty, _) = measure(&mut Command::new(env::current_exe().unwrap().with_file_name("empty")), 101);
    let (single, _) = timed("check /ads/a --robots medium", 101);
    row(&[
        &"One URL, explained",
        &time(single),
        &"",
        &format!("{} more than an empty Rust program", time(single - empty)),
    ]);

    header("Each command, and ten times its input", &["Command", "Usual", "Ten times", "Cost"]);
    let gate = "[[expect]]\nagents = ['search', 'ai-training']\nallowed-under = ['/blog/']\nblocked-under = ['/cart/']";
    write("gate", gate.as_bytes());
    for (size, rules) in [(100_000, 1000), (1_000_000, 10_000)] {
        let file = generated("", rules, 30, 5).bytes;
        write(&format!("new-{size}"), &[&file[..], b"Disallow: /blog/*?print\nAllow: /shoes\n"].concat());
        write(&format!("old-{size}"), &file);
    }
    for args in [
        "check --robots old-N --urls urls-N",
        "check --robots old-N --urls urls-N --format jsonl",
        "check /a --robots old-N --all-agents",
        "lint old-N",
        "diff old-N new-N",
        "diff old-N new-N --urls urls-N",
        "test gate --robots old-N",
        "crawlers old-N",
        "generate --from old-N --block ai-training",
    ] {
        let [usual, large] = [100_000, 1_000_000].map(|size| timed(&args.replace("-N", &format!("-{size}")), 3).0);
        row(&[&format!("`{}`", args.replace("-N", "")), &time(usual), &time(large), &ratio(large / usual)]);
    }
    let [old, new] = explosive_pair(5000);
    write("old", old.as_bytes());
    write("new", new.as_bytes());
    let (seconds, memory) = timed("diff old new", 1);
    println!(
        "\nThe usual input is 1,000 rules and 100,000 URLs. `diff` on a pair built to explode: {}, {memory:.0} MB.",
        time(seconds)
    );
}
