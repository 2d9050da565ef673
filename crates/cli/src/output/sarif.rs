//! Findings as SARIF 2.1.0, for code scanning.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use whybot_report::FindingReport;

pub fn sarif(findings: &[FindingReport]) -> Value {
    let titles: BTreeMap<&str, &str> = findings.iter().map(|finding| (finding.code.code(), &*finding.title)).collect();
    let rules: Vec<Value> =
        titles.iter().map(|(id, title)| json!({ "id": id, "shortDescription": { "text": title } })).collect();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": { "name": "whybot", "version": env!("CARGO_PKG_VERSION"), "rules": rules } },
            "columnKind": "utf16CodeUnits",
            "results": findings.iter().map(result).collect::<Vec<_>>(),
        }],
    })
}

fn result(finding: &FindingReport) -> Value {
    let uri = uri(&finding.source);
    let location =
        |region: Value| json!({ "physicalLocation": { "artifactLocation": { "uri": uri }, "region": region } });
    let region = match (finding.line, finding.span) {
        (Some(line), Some(span)) => {
            json!({ "startLine": line, "startColumn": span.column, "endColumn": span.end_column })
        }
        _ => json!({ "startLine": 1 }),
    };
    // GitHub shows no more than a hundred locations of one result.
    let others = finding.lines.iter().filter(|&&line| Some(line) != finding.line).take(99);
    // In a message, brackets would make a link and braces a placeholder.
    let text =
        format!("{} {}", finding.message, finding.help).replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    json!({
        "ruleId": finding.code,
        "level": finding.severity,
        "message": { "text": text.replace('{', "{{").replace('}', "}}") },
        "locations": [location(region)],
        "relatedLocations": others.map(|line| location(json!({ "startLine": line }))).collect::<Vec<_>>(),
    })
}

fn uri(source: &str) -> String {
    const PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    if source.contains("://") {
        return source.to_owned();
    }
    utf8_percent_encode(&source.replace(std::path::MAIN_SEPARATOR, "/"), PATH).to_string()
}
