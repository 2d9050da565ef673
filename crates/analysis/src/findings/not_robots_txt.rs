//! The bytes are a web page, a gzip archive or UTF-16.

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::File("<!DOCTYPE html>\n<html>\n<title>Not found</title>\n</html>\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    let rules = file.rules().count();
    let case = match file.robots.bytes() {
        [0x1f, 0x8b, ..] => "gzip",
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..] => "utf16",
        _ if !is_html(file) => return,
        _ if rules > 0 => "mixed",
        _ => "",
    };
    found.whole(Severity::Error, case).count("count", rules);
}

fn is_html(file: &Subject<'_>) -> bool {
    let Some(first) = file.lines.iter().find(|line| !line.content.is_empty()) else { return false };
    let text = &file.robots.bytes()[first.content.start..];
    let head = String::from_utf8_lossy(&text[..text.len().min(4096)]).to_ascii_lowercase();
    let tags = ["<!doctype html", "<html", "<head", "<body", "<script", "<meta", "<title", "<div", "<h1"];
    head.starts_with('<') && tags.iter().any(|tag| head.contains(tag))
}
