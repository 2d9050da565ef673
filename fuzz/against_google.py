"""Holds whybot's `google` reading to Google's own C++ parser, on generated files and paths.

Run it with `cargo xtask against-google`. The files stay under 500 KiB, and the tokens have no fallback:
Google's library knows neither.
"""

import random
import sys

from jwm.robotstxt import googlebot

import whybot

FILES, CHECKS_PER_FILE = 50_000, 20
RULE_KEYS = [b"Allow", b"Disallow"] * 6 + [b"ALLOW", b"allowed", b"Disalow", b"dissallow", b"Alow", b"DisallowAI"]
AGENT_KEYS = [b"User-agent"] * 4 + [b"useragent", b"user agent", b"User-Agents"]
OTHER_LINES = [
    b"",
    b"# note",
    b"Sitemap: /s",
    b"Crawl-delay: 1",
    b"a b c",
    b":",
    b"\0Allow: /",
    b"\xef\xbb\xbfAllow: /",
]
COLONS = [b": "] * 8 + [b":", b" : ", b":\t", b" ", b"\t", b"\x0b:\x0c"]
AGENTS = [b"*", b"*", b"* x", b"*x", b"foo", b"FOO/1.0", b"foo bar", b"foo2", b"foo-bar", b"bar", b"", b"9foo"]
PIECES = [
    "a",
    "b",
    "/",
    "/",
    "?",
    "=",
    ".",
    "abab",
    "index.html",
    "index.htm",
    "%41",
    "%c4%9f",
    "ğ",
    "$",
    "*",
    " ",
    ":",
]
ENDS = [b"\n"] * 6 + [b"\r\n", b"\r", b"\n\r", b" \n", b" # c\n", b"#\n"]


def pieces(rng: random.Random, choices: list[str], most: int) -> str:
    return "".join(rng.choices(choices, k=rng.randrange(most)))


def line(rng: random.Random) -> bytes:
    kind = rng.random()
    if kind < 0.1:
        return rng.choice(OTHER_LINES)
    if kind < 0.25:
        return rng.choice(AGENT_KEYS) + rng.choice(COLONS) + rng.choice(AGENTS)
    # Now and then a line around the length at which Google cuts it.
    stars = "*" * rng.randrange(16_645, 16_660) if rng.random() < 0.0005 else ""
    pattern = rng.choice(["/", "/", "/*", "*", ""]) + stars + pieces(rng, [*PIECES, "*", "*"], 4)
    return rng.choice(RULE_KEYS) + rng.choice(COLONS) + pattern.encode()


def file(rng: random.Random) -> bytes:
    start = rng.choice([b""] * 9 + [b"\xef\xbb\xbf", b"\xef\xbb", b"\xef"]) + rng.choice(
        [b"User-agent: *\n"] * 3 + [b""]
    )
    return start + b"".join(line(rng) + rng.choice(ENDS) for _ in range(rng.choice([3, 8, 20, 60])))


def main() -> int:
    rng = random.Random(9309)
    differences = decided = 0
    for _ in range(FILES):
        body = file(rng)
        robots = whybot.Robots(body)
        for _ in range(CHECKS_PER_FILE):
            agent = rng.choice(["foo", "foo", "bar", "foo-bar"])
            ours = robots.explain("/" + pieces(rng, PIECES, 6), agent, reading="google")
            theirs = googlebot.RobotsMatcher()
            allowed = theirs.OneAgentAllowedByRobots(body, agent, "https://example.com" + ours.path)
            decided += ours.rule is not None
            # Where no rule matches, Google reports the line of an empty rule, and whybot none.
            if allowed != (ours.verdict == "allowed") or (ours.rule and ours.rule.line != theirs.matching_line()):
                differences += 1
                if differences <= 5:
                    print(f"{body[:2000]!r}\n{ours}\nGoogle: {allowed} by line {theirs.matching_line()}\n")
    print(f"{FILES * CHECKS_PER_FILE:,} checks, {decided:,} decided by a rule, {differences:,} differences")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
