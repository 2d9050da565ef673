"""A robots.txt parser for Scrapy: set `ROBOTSTXT_PARSER = "whybot.scrapy.RobotParser"`.

Scrapy does the fetching. Where no response arrives, it asks no parser and crawls the site.
"""

from __future__ import annotations

import logging
from string import punctuation
from typing import TYPE_CHECKING
from urllib.parse import quote, urlsplit

from scrapy import robotstxt, signals

from whybot import Robots

if TYPE_CHECKING:
    from scrapy.crawler import Crawler
    from scrapy.http import Response

logger = logging.getLogger(__name__)


class RobotParser(robotstxt.RobotParser):
    """One site's file. `robots` is the `whybot.Robots`, for whatever else you want to ask of it."""

    def __init__(self, robots: Robots) -> None:
        self.robots = robots

    @classmethod
    def from_crawler(cls, crawler: Crawler | None, robotstxt_body: bytes) -> RobotParser:
        """Parse a body. Its status follows by a signal, before any URL is checked."""
        if crawler is not None and hasattr(signals, "robots_parsed"):
            # Connecting the same function again changes nothing.
            crawler.signals.connect(_apply_status, signal=signals.robots_parsed)
        return cls(Robots(robotstxt_body))

    def allowed(self, url: str | bytes, user_agent: str | bytes) -> bool:
        """Whether the crawler may fetch the URL. One that cannot be checked is refused, with a warning."""
        agent = _agent(user_agent)
        if isinstance(url, bytes):
            url = quote(url, safe=punctuation)
        try:
            return self.robots.allowed(url, agent)
        except ValueError:
            return self._allowed_by_path(url, agent)

    def crawl_delay(self, user_agent: str | bytes) -> float | None:
        """The Crawl-delay for the crawler in seconds, or None."""
        return self.robots.crawl_delay(_agent(user_agent))

    def sitemaps(self) -> list[str]:
        """The values of the Sitemap lines."""
        return self.robots.sitemaps

    def _allowed_by_path(self, url: str, agent: str) -> bool:
        """Scrapy has chosen the file already, so a scheme such as ftp or an odd host is no obstacle."""
        try:
            parts = urlsplit(url)
            rest = url.partition("//")[2].removeprefix(parts.netloc)
            return self.robots.allowed(f"http://localhost{rest}" if parts.netloc else url, agent)
        except ValueError as error:
            logger.warning("Refused a URL that cannot be checked against robots.txt: %s", error)
            return False


def _apply_status(robotparser: robotstxt.RobotParser, response: Response) -> None:
    """Scrapy hands a parser the body alone, so the error page of a 503 would read as an open site."""
    if isinstance(robotparser, RobotParser):
        status = response.status if 100 <= response.status <= 999 else None
        robotparser.robots = Robots.from_response(status, response.body)


def _agent(header: str | bytes) -> str:
    """A header may be any bytes, or empty."""
    raw = header if isinstance(header, bytes) else str.encode(header, errors="replace")
    return raw.decode(errors="replace").strip() or "*"
