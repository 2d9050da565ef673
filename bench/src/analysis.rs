//! The comparison and the findings, from bytes to worded report.

use whybot_analysis::{DiffOptions, diff};
use whybot_bench::{
    inputs::{corpus, filled, generated, workload, workloads},
    measure::{header, median, row, time},
};
use whybot_core::Robots;
use whybot_report::{DiffReport, FileReport, Lang, Words, findings};

fn compare(old: &[u8], new: &[u8]) -> DiffReport {
    DiffReport::new(
        &diff(&Robots::parse(old), &Robots::parse(new), &DiffOptions::default()),
        &[],
        &Words::new(Lang::En),
    )
}

fn lint(file: &[u8]) -> usize {
    findings(&Robots::parse(file), &FileReport::given("-", file.len()), &Words::new(Lang::En), &[]).len()
}

/// Two files that agree, although proving it means trying every way to interleave two patterns.
pub fn explosive_pair(rules: usize) -> [String; 2] {
    let stronger = ["a*b", "b*a"].map(|pair| format!("Disallow: /*{pair}{}\n", "*".repeat(99))).concat();
    let old = format!("User-agent: *\n{stronger}Disallow: /{}\n", "*b".repeat(30));
    let added: String = (0..rules).map(|number| format!("Allow: /{}*{number}\n", "*a".repeat(30))).collect();
    [old.clone(), old + &added]
}

pub fn run() {
    header("The comparison, for all crawlers", &["Pair", "Time", "Answer"]);
    let show = |name: &str, old: &[u8], new: &[u8]| {
        let report = compare(old, new);
        let answer =
            if report.equivalent.is_none() { "undecided".into() } else { format!("{} changes", report.changes.len()) };
        row(&[&name, &time(median(|| compare(old, new).changes.len())), &answer]);
    };
    for id in ["medium", "wildcards-500k"] {
        let robots = Robots::parse(workload(id).bytes);
        let (file, rules) =
            (robots.bytes(), robots.lines().filter(|line| line.key().ends_with(b"llow")).collect::<Vec<_>>());
        let edits =
            rules.iter().step_by(rules.len() / 9).map(|line| [&file[..line.span.start], &file[line.next..]].concat());
        let timed = edits.map(|edited| (median(|| compare(file, &edited).changes.len()), edited));
        let (_, slowest) = timed.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        show(&format!("`{id}` with one line removed, the slowest of ten"), file, &slowest);
    }
    show("Two unrelated files of 5,000 rules", &generated("", 5000, 5, 3).bytes, &generated("", 5000, 5, 4).bytes);
    for rules in [1, 5000] {
        let [old, new] = explosive_pair(rules);
        show(&format!("Built to explode, with {rules} added"), old.as_bytes(), new.as_bytes());
    }

    header("Findings", &["Input", "Time", "Speed"]);
    let show = |name: &str, files: &[&[u8]]| {
        let seconds = median(|| files.iter().map(|file| lint(file)).sum());
        row(&[
            &name,
            &time(seconds),
            &format!("{:.1} MB/s", files.iter().map(|file| file.len()).sum::<usize>() as f64 / seconds / 1e6),
        ]);
    };
    show("The corpus", &corpus().iter().map(|case| &*case.bytes).collect::<Vec<_>>());
    for case in workloads().iter().filter(|case| case.id.ends_with("500k")) {
        show(&format!("`{}`", case.id), &[&case.bytes]);
    }
    show(
        "A group for each of 16,000 crawlers",
        &[&filled(|number| format!("User-agent:b{number}\nDisallow:/{}\n", number % 99))],
    );
}
