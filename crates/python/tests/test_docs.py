"""Runs the examples in docs/python.md and in the package's docstring."""

import doctest
import re
from pathlib import Path

import whybot

PAGE = Path(__file__).parents[3] / "docs/python.md"


def test_the_page_shows_real_output():
    blocks = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    sessions = "\n".join(block for block in blocks if block.startswith(">>>"))
    examples = doctest.DocTestParser().get_doctest(sessions, {}, PAGE.name, str(PAGE), 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert outcome.attempted > 0
    assert outcome.failed == 0
    for block in blocks:
        if not block.startswith(">>>"):
            exec(block, {})


def test_the_docstring_shows_real_output():
    assert doctest.testmod(whybot) == (0, 3)
