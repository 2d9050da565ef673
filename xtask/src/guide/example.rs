//! A block that holds a file and the verdicts that the prose relies on, judged by the engine. It draws nothing.
//!
//! The file comes first, then `---`, then one `VERDICT AGENT PATH` a line. A line of the file with `{1..9}` in it
//! stands for one line for each number. A code after the block's name is a finding that the file must have.

use anyhow::{Context, Result, bail, ensure};
use whybot_core::{Agent, Matcher, Robots, SIZE_LIMIT, UrlPath};
use whybot_report::{FileReport, FindingReport, Story, findings};

use super::Edition;

pub struct Example<'a> {
    pub edition: &'a Edition,
    pub robots: Robots,
    /// Never empty.
    pub checks: Vec<Check>,
    pub finding: Option<FindingReport>,
}

pub struct Check {
    pub matcher: Matcher,
    pub story: Story,
    /// Opens it in the tester.
    pub link: String,
}

impl<'a> Example<'a> {
    pub fn new(block: &str, finding: Option<&str>, edition: &'a Edition) -> Result<Self> {
        let (file, checks) = block.split_once("---\n").context("`---` must part the file from its checks")?;
        let file = file.lines().map(expand).collect::<Result<String>>()?;
        let robots = Robots::parse(file.as_str());
        // No link can hold such a file, so the tester has the same one built in.
        let source = if file.len() > SIZE_LIMIT { ("example", "oversize") } else { ("text", file.as_str()) };
        let checks = checks.lines().map(|line| Check::new(line, &robots, source, edition));
        let checks = checks.collect::<Result<Vec<_>>>()?;
        ensure!(!checks.is_empty(), "an example needs a check");
        let finding = finding.map(|code| {
            let found = findings(&robots, &FileReport::given("robots.txt", file.len()), &edition.words, &[]);
            found.into_iter().find(|it| it.code.code() == code).with_context(|| format!("the engine finds no `{code}`"))
        });
        Ok(Self { edition, finding: finding.transpose()?, robots, checks })
    }
}

impl Check {
    fn new(line: &str, robots: &Robots, source: (&str, &str), edition: &Edition) -> Result<Self> {
        let [stated, agent, url] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            bail!("`{line}` is not VERDICT AGENT PATH");
        };
        let matcher = robots.matcher(&Agent::new(agent));
        let story = Story::new(url, &UrlPath::new(url)?, &matcher, &edition.words);
        let verdict = story.result.outcome.verdict.code();
        ensure!(verdict == stated, "the guide says `{line}`, but the engine says {verdict}");
        Ok(Self { matcher, story, link: edition.tester(&[("url", url), ("agent", agent), source]) })
    }
}

fn expand(line: &str) -> Result<String> {
    let Some((before, rest)) = line.split_once('{') else { return Ok(format!("{line}\n")) };
    let (range, after) = rest.split_once('}').context("a range ends with `}`")?;
    let (first, last) = range.split_once("..").context("a range is `{FIRST..LAST}`")?;
    Ok((first.parse::<u32>()?..=last.parse()?).map(|number| format!("{before}{number}{after}\n")).collect())
}
