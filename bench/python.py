"""Measures the Python package beside fastrobots and Protego, and prints a Markdown table.

WHYBOT_DATA names the folder with corpus.jsonl.gz and workloads.jsonl.gz. Every library gets the same text and
paths, and is called from the same loop. Answers are counted, not compared: the peers read some rules differently.
"""

import base64
import gzip
import json
import os
import platform
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from multiprocessing import Process
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import fastrobots
from protego import Protego

import whybot

AGENT = "ExampleBot"
ROUNDS = 7
ROUND_SECONDS = 0.2
PATIENCE_SECONDS = 5

Check = Callable[[str, str], bool]
# Does some work, and returns how many units it did and how many answers were "allowed".
Job = Callable[[], tuple[int, int]]


class Library(NamedTuple):
    name: str
    parse: Callable[[str], Any]
    method: str


LIBRARIES = [
    Library("whybot", whybot.Robots, "allowed"),
    Library("fastrobots", fastrobots.Robots.parse, "allowed"),
    Library("Protego", Protego.parse, "can_fetch"),
]


def main() -> None:
    data = Path(os.environ.get("WHYBOT_DATA") or sys.exit("Set WHYBOT_DATA to the data folder."))
    print(f"Python {platform.python_version()}, " + ", ".join(f"{it.name} {version(it.name)}" for it in LIBRARIES))
    print("\n| Task | whybot | fastrobots | Protego | vs fastrobots | vs Protego |\n|---|--:|--:|--:|--:|--:|")

    files = [(text, path_of(case["checks"][0]["url"])) for text, case in read(data / "corpus.jsonl.gz")]
    size = sum(len(text.encode()) for text, _ in files)
    speeds = measure([partial(parse_and_check, library, files, size) for library in LIBRARIES])
    row(f"Parse and check {len(files):,} files, MB/s", [speed / 1e6 for speed in speeds])

    for text, case in read(data / "workloads.jsonl.gz"):
        jobs = [checking(library, text, case["paths"]) for library in LIBRARIES]
        row(f"`allowed` on {case['id']}, checks/s", measure(jobs))


def read(file: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each case with its file as text, since the peers take no bytes."""
    with gzip.open(file) as lines:
        for case in map(json.loads, lines):
            yield base64.b64decode(case["robots_base64"]).decode(errors="replace"), case


def path_of(url: str) -> str:
    return urlsplit(url)._replace(scheme="", netloc="").geturl()


def parse_and_check(library: Library, files: list[tuple[str, str]], size: int) -> tuple[int, int]:
    parse, check = library.parse, getattr(type(library.parse("")), library.method)
    return size, sum([check(parse(text), path, AGENT) for text, path in files])


def checking(library: Library, text: str, paths: list[str]) -> Job | None:
    """None if one check takes too long. That is tried in a process, since native code cannot be interrupted."""
    trial = Process(target=check_once, args=(LIBRARIES.index(library), text, paths[0]))
    trial.start()
    trial.join(PATIENCE_SECONDS)
    if trial.is_alive():
        trial.kill()
        trial.join()
        return None
    check = getattr(library.parse(text), library.method)
    return partial(check_all, check, affordable(check, paths))


def check_once(place: int, text: str, path: str) -> None:
    library = LIBRARIES[place]
    getattr(library.parse(text), library.method)(path, AGENT)


def check_all(check: Check, paths: list[str]) -> tuple[int, int]:
    return len(paths), sum([check(path, AGENT) for path in paths])


def affordable(check: Check, paths: list[str]) -> list[str]:
    """The first paths, as many as a library checks in a round. This also warms it up."""
    deadline = perf_counter() + ROUND_SECONDS
    for count, path in enumerate(paths, 1):
        check(path, AGENT)
        if perf_counter() > deadline:
            return paths[:count]
    return paths


def measure(jobs: list[Job | None]) -> list[float]:
    """Each job's median units a second, or 0 for none. The jobs take turns, so that a busy moment falls on all."""
    rounds = [[one_round(job) if job else 0.0 for job in jobs] for _ in range(ROUNDS)]
    return [median(speeds) for speeds in zip(*rounds, strict=True)]


def one_round(job: Job) -> float:
    units, answers, start = 0, set(), perf_counter()
    while (elapsed := perf_counter() - start) < ROUND_SECONDS:
        done, allowed = job()
        units += done
        answers.add(allowed)
    if len(answers) != 1:
        sys.exit("A library changed its answers between passes.")
    return units / elapsed


def row(task: str, speeds: list[float]) -> None:
    ratios = [f"{figure(speeds[0] / speed)}x" if speed else "-" for speed in speeds[1:]]
    figures = [figure(speed) if speed else f"no answer in {PATIENCE_SECONDS} s" for speed in speeds]
    print("|", " | ".join([task, *figures, *ratios]), "|", flush=True)


def figure(number: float) -> str:
    """Three significant digits."""
    return f"{float(f'{number:.3g}'):,.10g}"


if __name__ == "__main__":
    main()
