"""The answers, as dataclasses with the fields and codes of the command line's JSON.

They hold no logic. `dataclasses.asdict` makes one a dict. Codes are the same in every language.
"""

from dataclasses import dataclass
from typing import Literal

Access = Literal["rules", "absent", "unreachable"]
Claim = Literal["yes", "no", "unverified"]
Coverage = Literal["all", "part", "none", "unknown"]
Evidence = Literal["primary", "secondary", "unverified"]
Grade = Literal["safe", "suggestion"]
Ignored = Literal["named-group-exists", "skips-star", "not-first-group", "other-crawler"]
Kind = Literal["allow", "disallow"]
Lang = Literal["en", "tr"]
Purpose = Literal["search", "ai-training", "ai-answers", "user-fetch", "ads", "seo", "social", "archive", "other"]
Reading = Literal["google", "rfc9309"]
Reason = Literal["rule", "no-matching-rule", "no-group", "robots-txt-itself", "no-preference", "absent", "unreachable"]
Severity = Literal["error", "warning", "note"]
Stance = Literal["obeys", "may-ignore", "ignores", "token-only", "undocumented"]
Verdict = Literal["allowed", "blocked", "unknown"]
Via = Literal["own", "fallback", "star"]
WonBy = Literal["length", "tie"]


@dataclass(frozen=True, slots=True)
class Rule:
    """An Allow or Disallow line. `pattern` is as written, and `length` is in octets, as it is ranked."""

    line: int
    kind: Kind
    pattern: str
    length: int


@dataclass(frozen=True, slots=True)
class Group:
    """The groups that a crawler reads. `lines` are the User-agent lines that named the token."""

    token: str
    via: Via
    lines: list[int]


@dataclass(frozen=True, slots=True)
class IgnoredGroup:
    """A group that a crawler does not read, by its User-agent lines."""

    lines: list[int]
    reason: Ignored


@dataclass(frozen=True, slots=True)
class OtherReading:
    """The other reading's answer, where its verdict differs."""

    reading: Reading
    verdict: Verdict
    rule: Rule | None


@dataclass(frozen=True, slots=True)
class Outcome:
    """A verdict and its cause."""

    verdict: Verdict
    reason: Reason
    rule: Rule | None


@dataclass(frozen=True, slots=True)
class Explanation(Outcome):
    """One URL for one crawler. `path` is as a crawler sends it, and `beaten` has the strongest rule first.

    `headline` tells the verdict, `message` its cause, and `notes` what else matters, in the language asked for.
    """

    url: str
    path: str
    agent: str
    reading: Reading
    beaten: list[Rule]
    won_by: WonBy | None
    group: Group | None
    ignored_groups: list[IgnoredGroup]
    stance: Stance | None
    other_reading: OtherReading | None
    headline: str
    message: str
    notes: list[str]

    def __bool__(self) -> bool:
        # Otherwise `if robots.explain(...)` would let every URL through.
        raise TypeError("an Explanation is neither true nor false: read its verdict, or call Robots.allowed")


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of one line, without its end: as byte offsets into the file, and as UTF-16 columns from 1."""

    start: int
    end: int
    column: int
    end_column: int


@dataclass(frozen=True, slots=True)
class Edit:
    """Text to put in place of the file's bytes from `start` up to `end`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Fix:
    """The edits that mend all of a finding's lines."""

    title: str
    grade: Grade
    edits: list[Edit]


@dataclass(frozen=True, slots=True)
class Finding:
    """One problem. `line` is None for the whole file, and `lines` has every line with the problem.

    `related` is the other line that takes part. `message` says what really happens, and `help` what to do.
    """

    source: str
    code: str
    severity: Severity
    line: int | None
    span: Span | None
    lines: list[int]
    related: int | None
    title: str
    message: str
    help: str
    fix: Fix | None


@dataclass(frozen=True, slots=True)
class Change:
    """One change of verdict, with an example `path`. `*` in `agents` is any crawler that no group names.

    If `verbatim`, the example holds only when it is sent exactly so.
    """

    agents: list[str]
    path: str
    verbatim: bool
    before: Outcome
    after: Outcome
    message: str


@dataclass(frozen=True, slots=True)
class DirectiveChange:
    """A line that only one file has and that decides no verdict, such as a Sitemap."""

    added: bool
    line: int
    key: str
    value: str
    message: str


@dataclass(frozen=True, slots=True)
class Diff:
    """What an edit changes. `equivalent` is None if that could not be told.

    `truncated` says that the list stops at its limit, and `undecided` that a change may have been missed.
    """

    equivalent: bool | None
    truncated: bool
    undecided: bool
    message: str
    changes: list[Change]
    directives: list[DirectiveChange]


@dataclass(frozen=True, slots=True)
class CrawlerAccess:
    """What one file gives one crawler. `signals` are the Content-Signal and Content-Usage lines in its groups."""

    coverage: Coverage
    reading: Reading
    group: Group | None
    unverified: bool
    message: str
    signals: list[int]


@dataclass(frozen=True, slots=True)
class Crawler:
    """A known crawler. `stance` is what its operator says. `access` is None without a file."""

    token: str
    operator: str
    purpose: Purpose
    stance: Stance
    doc_url: str | None
    fallback_tokens: list[str]
    fallback_verified: bool
    skips_star: Claim
    first_group_only: bool
    crawl_delay: Claim
    fetched_by: str | None
    evidence: Evidence
    note: str
    facts: list[str]
    access: CrawlerAccess | None
