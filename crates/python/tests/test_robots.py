"""Verdicts, statuses, pickling, threads and bad input."""

import base64
import copy
import json
import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import whybot
from whybot import Robots

BODY = "User-agent: *\nDisallow: /a\nCrawl-delay: 1.5\n\nUser-agent: GPTBot\nDisallow: /\nSitemap: /ş.xml\n"
CASES = Path(__file__).parents[2] / "core/tests/cases.jsonl"


def test_the_engines_own_cases_hold_through_python():
    cases = [json.loads(line) for line in CASES.read_bytes().splitlines()]
    assert len(cases) > 100
    for case in cases:
        robots = Robots(case["robots"] if "robots" in case else base64.b64decode(case["robots_base64"]))
        for check in case["checks"]:
            for reading in {"google", "rfc9309"} & check.keys():
                url, agent, allowed = check["url"], check["agent"], check[reading] != "blocked"
                assert robots.explain(url, agent, reading=reading).verdict == check[reading], case["id"]
                assert robots.allowed(url, agent, reading=reading) is allowed, case["id"]
                assert robots.allowed_many([url], agent, reading=reading) == [allowed], case["id"]


@pytest.mark.parametrize("body", [BODY, BODY.encode(), bytearray(BODY.encode())])
def test_a_body_is_text_or_bytes(body):
    robots = Robots(body)
    assert robots.allowed_many(iter(["/a", "https://example.com/b"]), "Bot") == [False, True]
    assert (robots.crawl_delay("Bot"), robots.crawl_delay("GPTBot")) == (1.5, None)
    assert (robots.coverage("Bot"), robots.coverage("GPTBot")) == ("part", "none")
    assert robots.sitemaps == ["/ş.xml"]


def test_one_crawler_keeps_its_readings_apart():
    robots = Robots("User-agent: *\nDisalow: /")
    readings = [None, "rfc9309", "auto", "google"] * 2
    assert [robots.allowed("/", "Googlebot", reading=it) for it in readings] == [False, True, False, False] * 2
    assert [robots.allowed("/", "Bot", reading=it) for it in readings] == [True, True, True, False] * 2


@pytest.mark.parametrize(
    ("robots", "status", "access", "verdicts"),
    [
        (Robots(BODY), None, "rules", [False, True]),
        (Robots.from_response(200, BODY), 200, "rules", [False, True]),
        (Robots.from_response(404, BODY), 404, "absent", [True, True]),
        (Robots.from_response(429), 429, "unreachable", [False, False]),
        (Robots.from_response(503, BODY), 503, "unreachable", [False, False]),
        (Robots.from_response(None), None, "unreachable", [False, False]),
    ],
)
def test_a_status_decides_and_survives_pickling(robots, status, access, verdicts):
    pickled = [pickle.loads(pickle.dumps(robots, protocol)) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    for each in [robots, copy.deepcopy(robots), *pickled]:
        assert (each.status, each.access, each.allowed_many(["/a", "/b"], "Bot")) == (status, access, verdicts)


def test_threads_share_a_file_with_more_crawlers_than_are_cached():
    tokens = ["bot" + "".join(chr(ord("a") + int(digit)) for digit in f"{number:03}") for number in range(600)]
    robots = Robots("".join(f"User-agent: {token}\nDisallow: /{token}\n" for token in tokens))

    def ask(seed):
        shuffled = random.Random(seed).sample(tokens, len(tokens))
        return [robots.allowed_many([f"/{token}", "/"] * 5, f"{token}/1.0") for token in shuffled]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, range(8))) == [[[False, True] * 5] * len(tokens)] * 8


def test_a_header_too_long_to_cache_still_names_its_crawler():
    assert not Robots(BODY).allowed("/b", "x " * 1000 + "GPTBot/1.1")


@pytest.mark.parametrize(
    "call",
    [
        lambda _: Robots(None),
        lambda _: Robots(5),
        lambda _: Robots([65]),
        lambda _: Robots.from_response("200", b""),
        lambda _: Robots.from_response(200.0, b""),
        lambda _: Robots.from_response(404, 5),
        lambda robots: robots.allowed(b"/", "Bot"),
        lambda robots: robots.allowed("/", None),
        lambda robots: robots.allowed("/", "Bot", reading=1),
        lambda robots: robots.allowed_many("/", "Bot"),
        lambda robots: robots.allowed_many(["/", None], "Bot"),
        lambda robots: robots.allowed_many(5, "Bot"),
        lambda robots: bool(robots.explain("/a", "Bot")),
        lambda robots: whybot.diff(robots, None),
        lambda robots: whybot.diff(robots, robots, agents="GPTBot"),
        lambda _: whybot.crawlers(5),
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError):
        call(Robots(BODY))


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda _: Robots("\ud800"), "surrogates"),
        (lambda robots: robots.allowed("/\ud800", "Bot"), "surrogates"),
        (lambda robots: robots.allowed("/", "\ud800"), "surrogates"),
        (lambda robots: robots.allowed("GPTBot", "/a"), "GPTBot"),
        (lambda robots: robots.allowed("/" * 20_000, "Bot"), "16"),
        (lambda robots: robots.allowed("/", " "), "agent is empty"),
        (lambda robots: robots.allowed("/", "Bot", reading="bing"), "rfc9309"),
        (lambda robots: robots.allowed_many(["/", "ftp://a/b"], "Bot"), "ftp://a/b"),
        (lambda robots: robots.explain("/", "Bot", lang="de"), "en, tr"),
        (lambda robots: whybot.diff(robots, robots, agents=[""]), "agent is empty"),
        (lambda robots: whybot.diff(robots, robots, agents=["ai-traning"]), "ai-training"),
    ],
)
def test_a_wrong_value_is_a_value_error(call, said):
    with pytest.raises(ValueError, match=said):
        call(Robots(BODY))


@pytest.mark.parametrize("status", [-1, 0, 99, 1000, 65_536 + 200, 10**100, True])
def test_a_number_that_is_no_status_is_refused(status):
    with pytest.raises(ValueError, match="100 to 999"):
        Robots.from_response(status, b"")


def test_random_input_gets_one_answer_or_a_value_error():
    rng = random.Random(9309)
    pieces = ["/", "/", "*", "$", "%", "%c4", "ğ", "İ", "\0", " ", "?", "#", ":", "..", "(", ";", "a", "http://", "😀"]

    def text():
        return "".join(rng.choices(pieces, k=rng.randrange(6)))

    answered = 0
    for _ in range(2000):
        body = f"User-agent: *\nDisallow: {text()}\nAllow: {text()}\nCrawl-delay: {text()}".encode() + rng.randbytes(3)
        robots, url, agent = Robots(body), rng.choice(["", "/", "https://a.example"]) + text(), text()
        try:
            allowed = robots.allowed(url, agent)
        except ValueError:
            continue
        assert allowed == (robots.explain(url, agent).verdict == "allowed")
        answered += 1
    assert answered > 500


def test_the_package_needs_no_scrapy():
    subprocess.run([sys.executable, "-c", "import sys, whybot; assert 'scrapy' not in sys.modules"], check=True)
