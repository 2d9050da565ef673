//! Files of 500 KiB built to defeat the index, each against a path of 16 KiB.

use whybot_bench::{
    inputs::{AGENT, filled},
    measure::{header, median, row, time},
};
use whybot_core::{Agent, Robots, URL_LIMIT, UrlPath};

/// The number in two letters, of which the path is made too.
fn spelled(number: usize, [zero, one]: [&str; 2], length: usize) -> String {
    (0..length).map(|bit| if number >> (bit % 16) & 1 == 0 { zero } else { one }).collect()
}

pub fn run() {
    header("One check, at worst", &["File", "First check", "With the index"]);
    // The start holds every byte and piece that a rule needs, so that no cheap test rules one out.
    let path = |letters: [&str; 2]| {
        let start: String = (0..16).map(|number| spelled(number, letters, 4)).collect();
        format!("/{start}{}", letters[0].repeat((URL_LIMIT - 1 - start.len()) / letters[0].len()))
    };
    let near_miss =
        |run: usize, letter: &'static str| filled(move |_| format!("Allow:*{}b{}*\n", letter.repeat(run), letter));
    let cases = [
        (
            "One pattern, which fails at its last byte but one",
            near_miss(28, "a"),
            path(["a", "b"]).replace("aab", "abb"),
        ),
        (
            "Short pieces only",
            filled(|n| format!("Allow:*{}*ba\n", spelled(n, ["a*", "aa*"], 3))),
            format!("/b{}", "a".repeat(URL_LIMIT - 2)),
        ),
        (
            "Every piece is in the path",
            filled(|n| format!("Allow:*aaaaa{}a\n", spelled(n + 1, ["a", "b"], 15))),
            path(["a", "b"]),
        ),
        ("Long pieces", filled(|n| format!("Allow:*{}\n", spelled(n + 1, ["a", "b"], 34))), path(["a", "b"])),
        ("Bytes that triple when encoded", near_miss(7, "$"), format!("/$b$$b${}", "$".repeat(URL_LIMIT - 7))),
        ("The same, in long pieces", near_miss(43, "$"), format!("/$b$$b${}", "$".repeat(URL_LIMIT - 7))),
        (
            "The same, failing at a different byte each time",
            filled(|_| format!("Allow:*{}*\n", "$".repeat(42))),
            format!("/{}", format!("{}b", "$".repeat(41)).repeat(URL_LIMIT / 42)),
        ),
        (
            "Thousands of stars",
            filled(|n| format!("Allow:{}*b*{n}\n", "*a".repeat(8000))),
            format!("/b0123456789{}", "a".repeat(URL_LIMIT - 12)),
        ),
        (
            "A bucket at every depth",
            filled(|n| format!("Allow:/{}*abab\n", "a".repeat(n / 17))),
            format!("/{}b", "a".repeat(URL_LIMIT - 2)),
        ),
    ];
    let agent = Agent::new(AGENT);
    for (name, file, path) in cases {
        let path = UrlPath::new(&path).unwrap();
        let first = median(|| usize::from(Robots::parse(&*file).matcher(&agent).allows(&path)));
        let matcher = Robots::parse(file).matcher(&agent);
        (0..9).for_each(|_| _ = matcher.allows(&UrlPath::verbatim(b"/")));
        row(&[&name, &time(first), &time(median(|| usize::from(matcher.allows(&path))))]);
    }
}
