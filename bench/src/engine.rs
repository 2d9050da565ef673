//! Parsing and checking, against the peers. whybot goes through the API that its docs teach.

use std::hint::black_box;

use fast_robots::RobotsTxt;
use whybot_bench::{
    inputs::{AGENT, corpus, generated, workloads},
    measure::{Work, header, median, medians, ratio, row, time},
};
use whybot_core::{Agent, Reading, Robots, UrlPath};

const ENGINES: [&str; 6] =
    ["whybot google", "whybot rfc9309", "fast-robots", "fast-robots matcher", "texting_robots", "robotxt"];

/// Counts the allowed ones among some paths.
type Checker<'a> = &'a dyn Fn(&[String]) -> usize;

/// Parses a file with the engine at this place of [`ENGINES`], and passes its checker on.
fn with_checker<T>(engine: usize, agents: &[Agent; 2], file: &str, then: impl FnOnce(Checker<'_>) -> T) -> T {
    fn count(paths: &[String], allows: impl Fn(&str) -> bool) -> usize {
        paths.iter().filter(|path| allows(black_box(path))).count()
    }
    match engine {
        0 | 1 => {
            let matcher = Robots::parse(file).matcher(&agents[engine]);
            then(&|paths| count(paths, |path| matcher.allows(&UrlPath::new(path).unwrap())))
        }
        2 => {
            let robots = RobotsTxt::parse(file);
            then(&|paths| count(paths, |path| robots.is_allowed(AGENT, path)))
        }
        3 => {
            let robots = RobotsTxt::parse(file);
            let matcher = robots.matcher();
            then(&|paths| count(paths, |path| matcher.is_allowed(AGENT, path)))
        }
        4 => {
            let robot = texting_robots::Robot::new(AGENT, file.as_bytes());
            then(&|paths| count(paths, |path| robot.as_ref().is_ok_and(|robot| robot.allowed(path))))
        }
        _ => {
            let robots = robotxt::Robots::parse(file.as_bytes(), AGENT);
            then(&|paths| count(paths, |path| robots.is_allowed(path)))
        }
    }
}

/// Keeps every engine's parse alive while `then` runs.
fn with_all<T>(agents: &[Agent; 2], file: &str, ready: &[Checker<'_>], then: &dyn Fn(&[Checker<'_>]) -> T) -> T {
    if ready.len() == ENGINES.len() {
        return then(ready);
    }
    with_checker(ready.len(), agents, file, |checker| with_all(agents, file, &[ready, &[checker]].concat(), then))
}

/// Prints each engine's time, and how many times faster than the best peer the slower reading is.
fn compare<'a>(name: &str, per: usize, work: impl Fn(usize) -> Work<'a>) -> f64 {
    let times = medians(&mut (0..ENGINES.len()).map(work).collect::<Vec<_>>());
    let (ours, peer) = (times[0].max(times[1]), times[2..].iter().copied().fold(f64::MAX, f64::min));
    let cells: Vec<String> = times.iter().map(|seconds| time(seconds / per as f64)).collect();
    row(&[&name, &cells.join(" | "), &format!("**{}**", ratio(peer / ours))]);
    ours
}

pub fn run() {
    let agents = &[Reading::Google, Reading::Rfc9309].map(|reading| Agent::new(AGENT).with_reading(reading));
    header("The engine", &[&["Workload"], &ENGINES[..], &["Lead"]].concat());
    let corpus = corpus();
    // fast-robots refuses what is not UTF-8, and is spared the time to check it.
    let files = &corpus
        .iter()
        .filter_map(|case| Some((str::from_utf8(&case.bytes).ok()?, &case.paths[..1])))
        .collect::<Vec<_>>();
    let seconds = compare("Parse and one check, per corpus file", files.len(), |engine| {
        Box::new(move || files.iter().map(|(file, path)| with_checker(engine, agents, file, |check| check(path))).sum())
    });
    let workloads = workloads();
    for case in &workloads {
        with_all(agents, str::from_utf8(&case.bytes).unwrap(), &[], &|checkers| {
            compare(&format!("Check, `{}`", case.id), case.paths.len(), |engine| {
                Box::new(move || checkers[engine](&case.paths))
            })
        });
    }
    for case in &workloads {
        let (file, paths) =
            (str::from_utf8(&case.bytes).unwrap(), case.paths.iter().cycle().take(1000).cloned().collect::<Vec<_>>());
        compare(&format!("Parse and 1,000 checks, `{}`", case.id), 1, |engine| {
            Box::new({
                let paths = &paths;
                move || with_checker(engine, agents, file, |check| check(paths))
            })
        });
    }
    let bytes = files.iter().map(|(file, _)| file.len()).sum::<usize>() as f64;
    let split = median(|| {
        files
            .iter()
            .map(|(file, _)| memchr::memchr2_iter(b'\n', b'\r', file.as_bytes()).map(black_box).fold(0, usize::max))
            .sum()
    });
    println!(
        "\nThe corpus: {:.0} MB/s. Only finding its line ends with memchr: {:.0} MB/s.",
        bytes / seconds / 1e6,
        bytes / split / 1e6
    );
    scaling(&agents[1]);
}

fn scaling(agent: &Agent) {
    header("Ten times the rules", &["Parse and 2,000 checks", "1,400 rules", "14,000 rules", "Cost"]);
    for (name, wild) in [("Literal", 0), ("Wildcard", 100)] {
        let [few, many] = [1400, 14_000].map(|rules| {
            let case = generated("", rules, wild, 2);
            median(|| {
                let matcher = Robots::parse(&*case.bytes).matcher(agent);
                case.paths.iter().filter(|path| matcher.allows(&UrlPath::new(path).unwrap())).count()
            })
        });
        row(&[&name, &time(few), &time(many), &ratio(many / few)]);
    }
}
