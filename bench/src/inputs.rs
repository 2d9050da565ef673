//! Files and paths: from the data folder if there is one, or else generated from a seed.

use fastrand::Rng;
use whybot_testdata::Case;

/// The crawler that every workload is checked for.
pub const AGENT: &str = "ExampleBot";

const WORDS: &[&str] = &[
    "account", "archive", "basket", "blog", "brand", "cart", "de", "docs", "events", "filter", "gallery", "jobs",
    "login", "media", "offers", "print", "profile", "search", "shoes", "static", "tag", "team", "tr", "widgets",
];

fn has_data() -> bool {
    std::env::var_os("WHYBOT_DATA").is_some()
}

/// Six files of different shapes, each with its paths.
pub fn workloads() -> Vec<Case> {
    if has_data() {
        return whybot_testdata::load("workloads.jsonl.gz");
    }
    let mut stars = generated("stars-500k", 0, 0, 0);
    stars.bytes = filled(|number| format!("Disallow: /*x*x*x*x*x*x*y{number}\n"));
    stars.paths = (0..20).map(|number| format!("/{}y{}", "x".repeat(2000), number * 997)).collect();
    let shapes = [("small", 10, 20), ("medium", 200, 30), ("large-wildcard", 1000, 60), ("large-literal", 5000, 0)];
    let shapes = shapes.into_iter().chain([("wildcards-500k", 14_000, 100)]);
    shapes.map(|(id, rules, wild)| generated(id, rules, wild, 1)).chain([stars]).collect()
}

/// The workload with this name.
pub fn workload(id: &str) -> Case {
    workloads().into_iter().find(|case| case.id == id).expect("the workload exists")
}

/// Thousands of files as sites have them, each with one path.
pub fn corpus() -> Vec<Case> {
    if !has_data() {
        return (0..3000).map(|seed| generated("", 2 + seed as usize % 11 * (seed as usize % 23), 20, seed)).collect();
    }
    let mut cases = whybot_testdata::corpus();
    for case in &mut cases {
        case.paths = vec![whybot_core::UrlPath::new(&case.checks[0].url).unwrap().to_string()];
    }
    cases
}

/// A file of `rules` rules, of which `wild` in a hundred have wildcards, and paths that often match.
pub fn generated(id: &str, rules: usize, wild: u32, seed: u64) -> Case {
    let mut random = Rng::with_seed(seed);
    let mut case = Case::default();
    let mut file = String::from("# Generated\nUser-agent: OtherBot\nDisallow: /\n\nUser-agent: *\n");
    let mut hits = Vec::new();
    for number in 0..rules {
        let [first, second] = [(); 2].map(|()| word(&mut random));
        let pattern = match (random.u32(0..100) < wild, random.u8(0..3)) {
            (true, 0) => format!("/*?{first}{number}="),
            (true, 1) => format!("/{first}/*/{second}{number}"),
            (true, _) => format!("/*{first}{number}*.pdf$"),
            (false, 0) => format!("/{first}{number}/"),
            (false, _) => format!("/{first}/{second}-{number}"),
        };
        hits.push(pattern.replace('*', word(&mut random)).replace('$', ""));
        file += &format!("{}: {pattern}\n", if random.u8(0..5) == 0 { "Allow" } else { "Disallow" });
    }
    let path = |_| match random.choice(&hits).filter(|_| random.bool()) {
        Some(hit) => hit.clone(),
        None => format!("/{}/{}/{}-{}", word(&mut random), word(&mut random), word(&mut random), random.u32(..99_999)),
    };
    (case.id, case.paths, case.bytes) = (id.to_owned(), (0..2000).map(path).collect(), file.into_bytes());
    case
}

/// URLs of one origin, all different.
pub fn urls(origin: &str, count: usize) -> Vec<String> {
    let mut random = Rng::with_seed(7);
    let url = |number| {
        let [first, second, third] = [(); 3].map(|()| word(&mut random));
        format!("{origin}/{first}/{second}-{third}-{}/{number}", random.u32(..99_999))
    };
    (0..count).map(url).collect()
}

/// A sitemap or an index, with these names for its root and its items.
pub fn sitemap(root: &str, item: &str, urls: &[String]) -> Vec<u8> {
    let items: String =
        urls.iter().map(|url| format!("<{item}><loc>{}</loc></{item}>\n", url.replace('&', "&amp;"))).collect();
    format!("<{root} xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{items}</{root}>").into_bytes()
}

/// A `*` group of as many lines as fit in 500 KiB.
pub fn filled(line: impl Fn(usize) -> String) -> Vec<u8> {
    let mut file = String::from("User-agent: *\n");
    for line in (0..).map(line) {
        if file.len() + line.len() > whybot_core::SIZE_LIMIT {
            break;
        }
        file += &line;
    }
    file.into_bytes()
}

fn word(random: &mut Rng) -> &'static str {
    WORDS[random.usize(..WORDS.len())]
}
