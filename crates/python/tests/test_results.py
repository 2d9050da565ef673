"""The typed answers: their values, their languages, and their agreement with the Rust types."""

import pickle
import re
from dataclasses import asdict, is_dataclass
from pathlib import Path
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import pytest

import whybot
from whybot import Robots, results

OLD = "User-agent: *\nDisallow: /\n\nUser-agent: Googlebot\nDisallow: /admin/\nAllow: /admin/report.pdf\n"
NEW = OLD + "Disalow: /blog\nSitemap: https://example.com/s.xml\nAllow: news\n"


def test_explain_has_the_fields_of_the_json():
    why = asdict(Robots(OLD).explain("https://example.com/admin/report.pdf", "googlebot/2.1"))
    assert "Googlebot" in why.pop("headline")
    assert "line 6" in why.pop("message")
    assert why == {
        "url": "https://example.com/admin/report.pdf",
        "path": "/admin/report.pdf",
        "agent": "Googlebot",
        "reading": "google",
        "verdict": "allowed",
        "reason": "rule",
        "rule": {"line": 6, "kind": "allow", "pattern": "/admin/report.pdf", "length": 17},
        "beaten": [{"line": 5, "kind": "disallow", "pattern": "/admin/", "length": 7}],
        "won_by": "length",
        "group": {"token": "Googlebot", "via": "own", "lines": [4]},
        "ignored_groups": [{"lines": [1], "reason": "named-group-exists"}],
        "stance": "obeys",
        "other_reading": None,
        "notes": [],
    }


def test_a_finding_points_at_its_bytes_and_has_a_fix():
    (finding,) = [each for each in Robots(NEW).findings() if each.code == "misspelled-key"]
    assert (finding.line, NEW[finding.span.start : finding.span.end]) == (7, "Disalow")
    assert [edit.text for edit in finding.fix.edits] == ["Disallow"]


def test_a_status_is_a_finding():
    (finding,) = Robots.from_response(503).findings()
    assert (finding.code, finding.severity, finding.line) == ("unreachable", "error", None)
    (silent,) = Robots.from_response(None).findings()
    assert "503" in finding.message.removesuffix(silent.message)
    assert finding.message.endswith(f" {silent.message}")


def test_diff_gives_an_example_for_the_crawlers_asked():
    (change,) = whybot.diff(OLD, Robots(NEW), agents=["Googlebot", "googlebot"]).changes
    assert (change.agents, change.before.verdict, change.after.rule.line) == (["Googlebot"], "allowed", 7)
    assert not Robots(NEW).allowed(change.path, "Googlebot")
    assert whybot.diff(OLD, NEW, agents=["GPTBot"]).equivalent is True
    assert whybot.diff(OLD, NEW, reading="rfc9309").equivalent is True
    assert whybot.diff(OLD, Robots.from_response(503)).equivalent is None


def test_crawlers_have_access_only_given_a_file():
    assert {crawler.access for crawler in whybot.crawlers()} == {None}
    robots = Robots(OLD)
    table = {crawler.token: crawler.access.coverage for crawler in whybot.crawlers(robots)}
    assert (table["Googlebot"], table["GPTBot"]) == ("part", "none")
    assert table == {token: robots.coverage(token) for token in table}


ANSWERS = [
    lambda lang: Robots(NEW).explain("/blog", "Googlebot", lang=lang),
    lambda lang: Robots.from_response(503).explain("/", "Bot", lang=lang),
    lambda lang: Robots(NEW).findings(lang=lang),
    lambda lang: Robots.from_response(404).findings(lang=lang),
    lambda lang: Robots.from_response(None).findings(lang=lang),
    lambda lang: whybot.diff(OLD, NEW, lang=lang),
    lambda lang: whybot.crawlers(NEW, lang=lang),
]


def fits(value, hint):
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Literal:
        return value in inner
    if origin in (Union, UnionType):
        return any(fits(value, each) for each in inner)
    if origin is list:
        return isinstance(value, list) and all(fits(item, inner[0]) for item in value)
    fields = get_type_hints(hint) if is_dataclass(hint) else {}
    return type(value) is hint and all(fits(getattr(value, name), each) for name, each in fields.items())


@pytest.mark.parametrize("answer", ANSWERS)
def test_an_answer_is_as_annotated_pickles_and_speaks_turkish(answer):
    english = answer("en")
    assert all(fits(each, type(each)) for each in (english if isinstance(english, list) else [english]))
    assert pickle.loads(pickle.dumps(english)) == english
    assert answer("tr") != english


@pytest.mark.parametrize(
    "name",
    # These three are not all of one enum's codes.
    [
        it
        for it, hint in vars(results).items()
        if get_origin(hint) is Literal and it not in ("Access", "Lang", "Reason")
    ],
)
def test_the_codes_are_the_engines(name):
    crates = Path(__file__).parents[2]
    source = "".join(file.read_text("utf-8") for it in ("core", "analysis") for file in (crates / it).rglob("*.rs"))
    enums = re.findall(rf"pub enum {name} {{(.*?)\n    }}", source, re.DOTALL)
    assert set(get_args(getattr(results, name))) in [set(re.findall(r'= "(.+)",', each)) for each in enums]
