// Generated from Rust by `cargo xtask web`.

export type Access = "rules" | "absent" | "unreachable" | "no-such-host" | "not-fetched";

export type Address = { "kind": "path" } | { "kind": "site", site: string, bare: boolean, } | { "kind": "invalid", message: string, };

export type AuditGroup = { 
/**
 * `blocked-in-sitemap`, `noindex-hidden`, `blocked-resource` or `broken-sitemap`.
 */
code: string, severity: Severity, 
/**
 * None for a broken sitemap.
 */
agents: Array<string>, rule: RuleRef | null, 
/**
 * The robots.txt that holds the rule.
 */
source: string | null, message: string, help: string, 
/**
 * How many URLs there are.
 */
count: number, 
/**
 * The first of them.
 */
urls: Array<string>, };

export type AuditReport = { 
/**
 * The result in one sentence.
 */
message: string, 
/**
 * How much was looked at, in one sentence.
 */
scope: string, 
/**
 * By code, and then the largest first.
 */
groups: Array<AuditGroup>, 
/**
 * What could not be told, and why. If there is any, the audit has not passed.
 */
untold: Array<string>, notes: Array<string>, };

export type ChangeReport = { 
/**
 * `*` is any crawler that no group names.
 */
agents: Array<string>, 
/**
 * An example.
 */
path: string, 
/**
 * Whether the example holds only if it is sent exactly so.
 */
verbatim: boolean, before: Outcome, after: Outcome, 
/**
 * The crawlers, in a phrase.
 */
message: string, };

export type CheckResult = { 
/**
 * As given.
 */
url: string, 
/**
 * As a crawler sends it.
 */
path: string, agent: string, reading: Reading, 
/**
 * The other rules that match, strongest first.
 */
beaten: Array<RuleRef>, won_by: WonBy | null, group: GroupRead | null, 
/**
 * Left out for the rows of a list.
 */
ignored_groups?: Array<IgnoredGroup>, 
/**
 * Null for a crawler outside the catalogue.
 */
stance: Stance | null, other_reading: OtherReading | null, verdict: Verdict, reason: string, rule: RuleRef | null, };

export type Choices = { presets: Array<Preset>, 
/**
 * Purposes and tokens to shut out.
 */
block: Array<string>, 
/**
 * Purposes and tokens not to shut out along with others.
 */
except: Array<string>, disallow: Array<string>, allow: Array<string>, sitemaps: Array<string>, 
/**
 * Content signals: whether each use is granted, or null to say nothing.
 */
search: boolean | null, ai_input: boolean | null, ai_train: boolean | null, 
/**
 * Whether to write the signals as Content-Usage too.
 */
content_usage: boolean, };

export type Claim = "yes" | "no" | "unverified";

export type Code = "not-robots-txt" | "unreachable" | "no-file" | "content-type" | "over-size-limit" | "near-size-limit" | "invisible-character" | "misspelled-key" | "lookalike-key" | "site-closed" | "joined-groups" | "rule-outside-group" | "regex-syntax" | "missing-slash" | "space-in-path" | "relative-sitemap" | "dead-directive" | "star-not-inherited" | "allow-cancels-disallow" | "agent-token" | "blocked-assets" | "blocked-sitemap" | "sensitive-path" | "invalid-value" | "prefix-overreach" | "retired-token" | "may-be-ignored" | "other-directive" | "unknown-line" | "dead-rule" | "search-limit";

export type Coverage = "all" | "part" | "none" | "unknown";

export type CrawlerAccess = { coverage: Coverage, reading: Reading, group: GroupRead | null, 
/**
 * Whether it is unverified that the crawler goes to this group.
 */
unverified: boolean, 
/**
 * The group, or why there is none, in a few words.
 */
message: string, 
/**
 * The Content-Signal and Content-Usage lines in its groups.
 */
signals: Array<number>, };

export type CrawlerRow = { token: string, operator: string, purpose: Purpose, 
/**
 * What the operator says, not what it was seen to do.
 */
stance: Stance, doc_url: string | null, 
/**
 * The tokens that it tries when no group names its own.
 */
fallback_tokens: Array<string>, fallback_verified: boolean, skips_star: Claim, first_group_only: boolean, crawl_delay: Claim, 
/**
 * For a token that sends no requests, the crawler that fetches for it.
 */
fetched_by: string | null, evidence: Evidence, 
/**
 * What a site owner should know of it.
 */
note: string, 
/**
 * How it chooses its group, whether it honours Crawl-delay, and what of this is unverified.
 */
facts: Array<string>, 
/**
 * Left out without a file.
 */
access?: CrawlerAccess, };

export type CrawlerTable = { 
/**
 * The day on which the facts were last checked.
 */
facts_date: string, 
/**
 * How far the facts can be trusted.
 */
caveat: string, 
/**
 * One for each purpose that has a row.
 */
purposes: Array<PurposeSummary>, 
/**
 * The AI crawlers, by operator and job.
 */
grid: Array<GridRow>, 
/**
 * What the grid leaves out.
 */
grid_note: string, 
/**
 * The file's Content-Signal and Content-Usage lines: the first 100.
 */
signals: Array<SignalReport>, 
/**
 * What such lines are, and how many are not listed.
 */
signals_note: string, crawlers: Array<CrawlerRow>, 
/**
 * What any crawler that no group names has. Null without a file.
 */
unnamed: CrawlerAccess | null, };

export type CrawlerVerdict = { token: string, verdict: Verdict, reason: string, rule: RuleRef | null, };

export type CrawlerVerdicts = { 
/**
 * As a crawler sends it.
 */
path: string, totals: Totals, verdicts: Array<CrawlerVerdict>, };

export type DiffReport = { 
/**
 * Null if it could not be told.
 */
equivalent: boolean | null, 
/**
 * Whether the list stops at 1,000 changes.
 */
truncated: boolean, 
/**
 * Whether there may be changes that are not listed, because the search gave up.
 */
undecided: boolean, 
/**
 * The answer in a sentence.
 */
message: string, changes: Array<ChangeReport>, 
/**
 * Sitemaps and other lines that differ. They decide no verdict.
 */
directives: Array<DirectiveReport>, 
/**
 * Which of the user's own URLs change.
 */
urls?: UrlChanges, };

export type Directive = "User-agent" | "Allow" | "Disallow" | "Sitemap" | "Crawl-delay" | "Clean-param" | "Host" | "Content-Signal" | "Content-Usage" | "License" | "Noindex" | "Nofollow";

export type DirectiveReport = { 
/**
 * Whether it is the new file that has it.
 */
added: boolean, line: number, key: string, value: string, message: string, };

export type Edit = { start: number, end: number, text: string, };

export type Evidence = "primary" | "secondary" | "unverified";

export type Failure = "too-many-redirects" | "redirect-loop" | "bad-redirect" | "timeout" | "refused" | "reset" | "tls" | "broken-response" | "dns-failure" | "redirect-to-no-such-host" | "no-such-host" | "private-address" | "forbidden-port" | "resolver-down" | "network-down";

export type FileReport = { 
/**
 * The URL that was asked for, or the file's name.
 */
source: string, 
/**
 * The last HTTP status. Null for a given file, and where no response arrived.
 */
status: number | null, access: Access, 
/**
 * Each URL that redirected, in order.
 */
redirects: Array<Redirect>, 
/**
 * Where the last redirect pointed.
 */
final_url: string | null, 
/**
 * Why no usable response arrived.
 */
failure: Failure | null, content_type: string | null, bytes: number, 
/**
 * How many of them lie past 500 KiB.
 */
ignored_bytes: number, 
/**
 * Whether the file goes on past `bytes`.
 */
at_least: boolean, };

export type FixReport = { title: string, grade: Grade, edits: Array<Edit>, };

export type GeneratedFile = { 
/**
 * The same as text. Null where the starting file holds bytes that are not UTF-8.
 */
text: string | null, notes: Array<GeneratorMessage>, 
/**
 * Whose access changes. Null without a starting file.
 */
diff: DiffReport | null, };

export type Generation = { "kind": "made", file: GeneratedFile, bytes: Array<number>, } | { "kind": "refused", fault: GeneratorMessage, };

export type GeneratorMessage = { code: string, message: string, };

export type Grade = "safe" | "suggestion";

export type GridRow = { operator: string, training: Array<string>, answers: Array<string>, user_fetch: Array<string>, };

export type GroupRead = { token: string, via: Via, 
/**
 * The User-agent lines that named the token.
 */
lines: Array<number>, };

export type GroupSpan = { first_line: number, last_line: number, 
/**
 * The value of its first User-agent line.
 */
agent: string, 
/**
 * How many User-agent lines it has.
 */
agents: number, 
/**
 * Null if it is read.
 */
ignored: Ignored | null, };

export type GroupStory = { 
/**
 * The tokens that the crawler tries, in order.
 */
route: Array<RouteStep>, 
/**
 * Which groups it reads, and why. Empty where there is no file.
 */
read: Array<string>, 
/**
 * Why it ignores the others: one sentence for each reason.
 */
ignored: Array<string>, 
/**
 * Every group of the file.
 */
groups: Array<GroupSpan>, };

export type Groups = { 
/**
 * The token that the crawler's name came to.
 */
agent: string, 
/**
 * Its list of groups holds the first few that are read, and the first few that are not.
 */
story: GroupStory, 
/**
 * How many groups the list leaves out.
 */
unlisted: number, 
/**
 * All groups as stretches of lines: the first, the last, and whether they are read.
 */
stretches: Array<[number, number, boolean]>, };

export type Ignored = "named-group-exists" | "skips-star" | "not-first-group" | "other-crawler";

export type IgnoredGroup = { 
/**
 * Its User-agent lines.
 */
lines: Array<number>, reason: Ignored, };

export type Issue = { 
/**
 * The sentence that lists its other lines.
 */
also: string | null, 
/**
 * The first lines that its fix takes out, and those that it puts in.
 */
removed: Array<string>, added: Array<string>, 
/**
 * The file's URL or name.
 */
source: string, code: Code, severity: Severity, 
/**
 * The line that the message speaks of. Null for the whole file.
 */
line: number | null, span: Span | null, 
/**
 * Every line with this problem, `line` included, in order.
 */
lines: Array<number>, 
/**
 * The other line that takes part, such as the rule that covers a dead one.
 */
related: number | null, 
/**
 * The problem in a few words.
 */
title: string, 
/**
 * What really happens.
 */
message: string, 
/**
 * What to do.
 */
help: string, fix: FixReport | null, };

export type Kind = "disallow" | "allow";

export type KnownCrawler = { token: string, operator: string, purpose: Purpose, };

export type Lang = "en" | "tr";

export type ListAccount = { 
/**
 * Why nothing was read.
 */
error: string | null, 
/**
 * The columns to choose from, where several hold URLs. Nothing was read then.
 */
columns: Array<string>, 
/**
 * The columns taken, the rows skipped and why, and a sitemap's faults.
 */
notes: Array<string>, 
/**
 * Whether something that may have been a URL was left out.
 */
partial: boolean, 
/**
 * Whether the reading stopped at the page's limit.
 */
full: boolean, 
/**
 * Whether lines that were taken whole may be a table with no header.
 */
maybe_table: boolean, 
/**
 * The children of a sitemap index.
 */
sitemaps: Array<string>, };

export type ListCause = { 
/**
 * Stays the same when an edit moves the rule to another line.
 */
key: string, status: RowStatus, reason: string, rule: RuleRef | null, 
/**
 * The origin whose file holds the rule, unless that is the open file.
 */
origin: string | null, count: number, };

export type ListFilter = { status: RowStatus | null, 
/**
 * A cause's key.
 */
cause: string | null, 
/**
 * A part of the URL. The case of ASCII letters does not count.
 */
text: string, };

export type ListRow = { 
/**
 * As given.
 */
url: string, origin: string | null, 
/**
 * As a crawler sends it.
 */
path: string, 
/**
 * Its place in the totals' causes.
 */
cause: number, };

export type ListTotals = { urls: number, 
/**
 * How many rows have each status that occurs.
 */
statuses: Array<[RowStatus, number]>, 
/**
 * By status, and then the largest first.
 */
causes: Array<ListCause>, 
/**
 * The origins whose files have not been fetched.
 */
missing: Array<string>, 
/**
 * The other origins whose files could not be read, and why.
 */
unanswered: Array<[string, string]>, };

export type OtherReading = { reading: Reading, verdict: Verdict, rule: RuleRef | null, };

export type Outcome = { verdict: Verdict, reason: string, rule: RuleRef | null, };

export type Overview = { report: FileReport, status: Status, groups: number, rules: number, sitemaps: number, size_limit: number, 
/**
 * The line that holds the last byte that crawlers read, where the file goes on.
 */
cut_line: number | null, };

export type PageFacts = { 
/**
 * The `X-Robots-Tag` headers, then the meta tags.
 */
robots_tags: Array<RobotsTag>, 
/**
 * Each with a full URL.
 */
resources: Array<Resource>, 
/**
 * Whether a tag or a resource may be missing, since it was past a limit or could not be decoded.
 */
truncated: boolean, 
/**
 * The URL that was asked for.
 */
url: string, 
/**
 * The last HTTP status. Null where no response arrived.
 */
status: number | null, 
/**
 * Each URL that redirected, in order.
 */
redirects: Array<Redirect>, 
/**
 * Where the last redirect pointed, or else `url`.
 */
final_url: string, 
/**
 * Why no whole response arrived.
 */
failure: Failure | null, };

export type PathPart = { text: string, 
/**
 * Whether the rule's own letters match it.
 */
matched: boolean, };

export type Place = { 
/**
 * From 1.
 */
line: number, 
/**
 * From 0, in UTF-16 units.
 */
column: number, };

export type Preset = "open" | "staging" | "wordpress" | "shop" | "no-ai-training";

export type Purpose = "search" | "ai-training" | "ai-answers" | "user-fetch" | "ads" | "seo" | "social" | "archive" | "other";

export type PurposeSummary = { purpose: Purpose, name: string, 
/**
 * What such crawlers do.
 */
about: string, count: number, 
/**
 * How many of them have all, part and none of the site.
 */
all: number, part: number, none: number, 
/**
 * Null without a file, as are the next two.
 */
standing: Standing | null, 
/**
 * The standing in a word or two.
 */
label: string | null, 
/**
 * Who is let in and who is not.
 */
message: string | null, };

export type ReadFault = { "code": "io", "facts": { detail: string, } } | { "code": "bad-gzip" } | { "code": "sitemap-too-large" } | { "code": "undecodable", "facts": { row: number, } } | { "code": "row-too-long", "facts": { row: number, } };

export type Reading = "google" | "rfc9309";

export type Redirect = { url: string, status: number, };

export type Resource = { kind: ResourceKind, 
/**
 * Without surrounding space or HTML escapes. `read_page` leaves it relative.
 */
url: string, };

export type ResourceKind = "style-sheet" | "script" | "image" | "preview-image";

export type RobotsTag = { "kind": "meta", name: string, content: string, } | { "kind": "header", value: string, };

export type RouteStep = { token: string, via: Via, 
/**
 * Whether a group names it. Null if the crawler never gets this far.
 */
found: boolean | null, };

export type RowStatus = "blocked" | "allowed" | "unknown" | "unjudged";

export type RuleRef = { line: number, kind: Kind, 
/**
 * As written.
 */
pattern: string, 
/**
 * In octets, as it is ranked.
 */
length: number, };

export type SampleRef = { path: string, 
/**
 * The rule of the opposite kind that decides it all the same.
 */
overridden_by: RuleRef | null, };

export type Severity = "note" | "warning" | "error";

export type SignalReport = { line: number, key: string, 
/**
 * What it states.
 */
message: string, 
/**
 * What is malformed, and what to write.
 */
fault: string | null, 
/**
 * Which crawlers it addresses.
 */
audience: string, };

export type SitemapFault = { "code": "read", "facts": ReadFault } | { "code": "html" } | { "code": "unknown-root", "facts": { name: string, } } | { "code": "malformed", "facts": { line: number, offset: number, } } | { "code": "entity", "facts": { name: string, line: number, } } | { "code": "empty" } | { "code": "too-many-entries", "facts": { count: number, } } | { "code": "not-full-url", "facts": { count: number, first_row: number, first_text: string, } } | { "code": "url-too-long", "facts": { count: number, first_row: number, } };

export type SitemapListing = { pages: Array<string>, sitemaps: Array<string>, 
/**
 * Whether entries were left out at the server's limit.
 */
truncated: boolean, 
/**
 * How many pages or sitemaps were read from it.
 */
entries: number, faults: Array<SitemapFault>, 
/**
 * The URL that was asked for.
 */
url: string, 
/**
 * The last HTTP status. Null where no response arrived.
 */
status: number | null, 
/**
 * Each URL that redirected, in order.
 */
redirects: Array<Redirect>, 
/**
 * Where the last redirect pointed, or else `url`.
 */
final_url: string, 
/**
 * Why no whole response arrived.
 */
failure: Failure | null, };

export type Span = { 
/**
 * A byte offset into the file.
 */
start: number, end: number, 
/**
 * In UTF-16 units, from 1. A byte order mark is not counted.
 */
column: number, end_column: number, };

export type Stance = "obeys" | "may-ignore" | "ignores" | "token-only" | "undocumented";

export type Standing = "open" | "mixed" | "refused" | "unknown";

export type Status = { 
/**
 * What it means for the whole site.
 */
headline: string, 
/**
 * What happened.
 */
cause: string, notes: Array<string>, 
/**
 * What Google does while a site keeps failing. Empty unless it does.
 */
steps: Array<Step>, };

export type Step = { when: string, what: string, };

export type Story = { result: CheckResult, 
/**
 * The verdict as a sentence.
 */
headline: string, 
/**
 * What decided.
 */
decision: string, 
/**
 * The rule that it beat.
 */
rival: RuleRef | null, 
/**
 * Why it beat that rule.
 */
contest: string | null, 
/**
 * The path as it was compared, cut where the deciding rule matches.
 */
compared: Array<PathPart>, 
/**
 * What else the deciding rule catches.
 */
catches: Array<SampleRef>, 
/**
 * Near paths that it misses.
 */
misses: Array<string>, 
/**
 * The other reading, the operator's stance and the like, where they matter.
 */
notes: Array<string>, };

export type TextEdit = { from: Place, to: Place, 
/**
 * With `\n` between its lines.
 */
text: string, };

export type Token = { line: number, from: number, to: number, 
/**
 * `allow`, `disallow`, `key` or `comment`.
 */
kind: string, };

export type Totals = { allowed: number, blocked: number, 
/**
 * Those that could not be told. "No preference" is an answer, and is not among them.
 */
unknown: number, no_preference: number, };

export type UrlChanges = { 
/**
 * How many URLs were compared.
 */
total: number, 
/**
 * How many of them change for some crawler.
 */
changed: number, 
/**
 * The clicks on URLs that Googlebot is newly blocked from. Null if the list has no clicks.
 */
blocked_clicks: number | null, message: string, 
/**
 * Newly blocked first, then by size.
 */
groups: Array<UrlGroup>, };

export type UrlGroup = { agents: Array<string>, before: Outcome, after: Outcome, count: number, clicks: number | null, 
/**
 * In the list's order.
 */
urls: Array<string>, 
/**
 * The crawlers, in a phrase.
 */
message: string, };

export type Verdict = "allowed" | "blocked" | "unknown";

export type Via = "own" | "fallback" | "star";

export type Vocabulary = { 
/**
 * The keys that some crawler still reads.
 */
keys: Array<Directive>, crawlers: Array<KnownCrawler>, };

export type WonBy = "length" | "tie";
