"""A robots.txt parser that explains its verdicts. It fetches nothing: hand it your own client's answer.

>>> import whybot
>>> robots = whybot.Robots("User-agent: GPTBot\\nDisallow: /drafts/")
>>> robots.allowed("https://example.com/drafts/1", "GPTBot")
False

`whybot.results` has the types of the answers, and `whybot.scrapy` a parser for Scrapy.
"""

from whybot import results
from whybot._engine import Robots, __version__, crawlers, diff

__all__ = ["Robots", "__version__", "crawlers", "diff", "results"]
