"""The types of the compiled engine. `help()` shows the full docstrings."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, final

from whybot.results import Access, Coverage, Crawler, Diff, Explanation, Finding, Lang, Reading

__all__ = ["Robots", "__version__", "crawlers", "diff"]
__version__: str

_Body: TypeAlias = bytes | bytearray | str
_Reading: TypeAlias = Reading | Literal["auto"] | None

@final
class Robots:
    """A parsed robots.txt. It is immutable, pickles, and can be shared between threads."""

    def __new__(cls, body: _Body) -> Robots: ...
    @classmethod
    def from_response(cls, status: int | None, body: _Body | None = None) -> Robots:
        """The file as the final answer to GET /robots.txt leaves it. A status of None is no response."""

    def allowed(self, url: str, agent: str, *, reading: _Reading = None) -> bool:
        """Whether the crawler, given by its token or User-Agent header, may fetch the URL or path."""

    def allowed_many(self, urls: Iterable[str], agent: str, *, reading: _Reading = None) -> list[bool]:
        """Whether the crawler may fetch each URL, in order. Other threads run meanwhile."""

    def explain(self, url: str, agent: str, *, reading: _Reading = None, lang: Lang = "en") -> Explanation:
        """The verdict with its cause."""

    def findings(self, *, lang: Lang = "en") -> list[Finding]:
        """What is wrong with the file, or worth explaining, the most severe first."""

    def coverage(self, agent: str, *, reading: _Reading = None) -> Coverage:
        """How much of the site the crawler may fetch."""

    def crawl_delay(self, agent: str, *, reading: _Reading = None) -> float | None:
        """The Crawl-delay for the crawler in seconds."""

    @property
    def sitemaps(self) -> list[str]:
        """The values of the Sitemap lines, as written."""

    @property
    def status(self) -> int | None:
        """The final HTTP status, if there was one."""

    @property
    def access(self) -> Access:
        """What decides the verdicts: the rules, or the status."""

def diff(
    old: Robots | _Body,
    new: Robots | _Body,
    *,
    agents: Iterable[str] | None = None,
    reading: _Reading = None,
    lang: Lang = "en",
) -> Diff:
    """Find an example URL for each verdict that an edit changes, or prove that none changes."""

def crawlers(robots: Robots | _Body | None = None, *, reading: _Reading = None, lang: Lang = "en") -> list[Crawler]:
    """List the known crawlers. Given a file, each has its `access` to that site."""
