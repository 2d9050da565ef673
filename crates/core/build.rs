//! Compiles the data files to static tables, so that the library parses nothing at start-up.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    let crawlers = fs::read_to_string("data/crawlers.tsv")?;
    let retired = fs::read_to_string("data/retired-tokens.tsv")?;
    let date = crawlers.lines().find_map(|line| line.strip_prefix("# date: ")).ok_or("crawlers.tsv has no date")?;

    let mut code = format!("const DATE: &str = {date:?};\nstatic CRAWLERS: &[Crawler] = &[\n");
    for row in rows(&crawlers) {
        let [
            token,
            operator,
            purpose,
            stance,
            fallback,
            verified,
            skips_star,
            first_only,
            delay,
            fetched_by,
            evidence,
            url,
        ] = row?;
        writeln!(
            code,
            "Crawler {{ token: {token:?}, operator: {operator:?}, purpose: Purpose::{}, stance: Stance::{}, \
             fallback_tokens: &{:?}, fallback_verified: {}, skips_star: Claim::{}, first_group_only: {}, \
             crawl_delay: Claim::{}, fetched_by: {:?}, evidence: Evidence::{}, doc_url: {:?} }},",
            variant(purpose),
            variant(stance),
            list(fallback),
            verified != "no",
            variant(skips_star),
            first_only == "yes",
            variant(delay),
            optional(fetched_by),
            variant(evidence),
            optional(url),
        )?;
    }
    code.push_str("];\nstatic RETIRED: &[RetiredToken] = &[\n");
    for row in rows(&retired) {
        let [token, operator, successors, evidence] = row?;
        writeln!(
            code,
            "RetiredToken {{ token: {token:?}, operator: {operator:?}, successors: &{:?}, evidence: Evidence::{} }},",
            list(successors),
            variant(evidence),
        )?;
    }
    code.push_str("];\n");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), code)?)
}

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = Result<[&str; N], String>> {
    let lines = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| {
        let cells: Vec<&str> = line.split('\t').collect();
        cells.try_into().map_err(|_| format!("expected {N} columns: {line}"))
    })
}

fn optional(cell: &str) -> Option<&str> {
    (cell != "-").then_some(cell)
}

fn list(cell: &str) -> Vec<&str> {
    optional(cell).map_or(Vec::new(), |cell| cell.split(',').collect())
}

/// `ai-training` becomes `AiTraining`. A mistyped value then fails to compile.
fn variant(code: &str) -> String {
    code.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
