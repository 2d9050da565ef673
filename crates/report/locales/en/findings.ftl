# A finding has a title, a message, a help and perhaps a fix. An id that ends in a case overrides the usual one.

finding-title-not-robots-txt = Not a robots.txt
finding-not-robots-txt = This is an HTML page. Crawlers find no rule in it, so every URL may be crawled.
finding-not-robots-txt-mixed = This is an HTML page. Crawlers skip the markup, yet still read { $count ->
        [one] one line
       *[other] { $count } lines
    } of it as Allow or Disallow.
finding-not-robots-txt-gzip = These are gzip bytes. Crawlers find no rule in them, so every URL may be crawled.
finding-not-robots-txt-utf16 = The file is saved as UTF-16. Crawlers read UTF-8 and find no rule, so every URL may be
    crawled.
finding-help-not-robots-txt = Serve a plain text file at `/robots.txt`, or answer 404 there.
finding-help-not-robots-txt-gzip = Serve the file uncompressed, or compressed once with `Content-Encoding: gzip`.
finding-help-not-robots-txt-utf16 = Save the file as UTF-8.

finding-title-unreachable = The file is unreachable
finding-unreachable = While robots.txt is unreachable, crawlers take the whole site to be closed.
finding-help-unreachable = Make `/robots.txt` answer 200, or 404 if the site needs no rules.

finding-title-no-file = The site has no robots.txt
finding-no-file = Crawlers find no robots.txt, so every URL may be crawled.
finding-help-no-file = That is fine for an open site. To restrict crawling or name a sitemap, publish a file at
    `/robots.txt`.

finding-title-content-type = Not served as plain text
finding-content-type = The file is served as `{ $value }`. The standard asks for `text/plain`, and a strict crawler may
    refuse anything else.
finding-help-content-type = Send `Content-Type: text/plain; charset=utf-8`.

finding-title-over-size-limit = Over the size limit
finding-over-size-limit = Crawlers stop reading here, at 500 KiB. They miss at least { $bytes } bytes and { $count ->
        [one] one rule
       *[other] { $count } rules
    }.
finding-over-size-limit-cut = Crawlers stop reading inside this line, at 500 KiB, so it becomes `{ $text }`. They miss
    at least { $bytes } bytes and { $count ->
        [one] one more rule
       *[other] { $count } more rules
    }.
finding-help-over-size-limit = Replace lists of URLs with folders or `*` patterns, and put the important rules first.

finding-title-near-size-limit = Near the size limit
finding-near-size-limit = The file has { $size } KiB. Crawlers ignore everything after 500 KiB.
finding-help-near-size-limit = Replace lists of URLs with folders or `*` patterns, and put the important rules first.

finding-title-invisible-character = A character that is not what it seems
finding-invisible-character = The line holds the invisible character { $character }. Crawlers take it for part of the
    text, so the line does not say what it seems to.
finding-invisible-character-colon = The colon is a full-width one ({ $character }), which crawlers do not take for a
    colon.
finding-invisible-character-bytes = The byte 0x{ $byte } is not UTF-8, so the line will not match a URL written in
    UTF-8.
finding-help-invisible-character = Retype the line in a plain text editor.
finding-help-invisible-character-bytes = Save the file as UTF-8, or percent-encode the path.
finding-fix-invisible-character = Replace or remove the character

finding-title-misspelled-key = Misspelled key
finding-misspelled-key = Google reads `{ $key }` as `{ $right }`. A crawler that follows the standard skips the line.
finding-misspelled-key-colon = There is no colon after `{ $key }`. Google reads the line anyway; a crawler that follows
    the standard skips it.
finding-misspelled-key-unread = This looks like a `{ $right }:` line, but neither Google nor the standard reads it as
    written.
finding-misspelled-key-misread = There is no colon after `{ $right }`. Google splits the line at a later colon and takes
    `{ $value }` for the value; a crawler that follows the standard skips it.
finding-help-misspelled-key = Write `{ $right }:`.
finding-fix-misspelled-key = Correct the spelling

finding-title-lookalike-key = Google takes this key for another
finding-lookalike-key = Google looks only at how a key begins, so it reads `{ $text }` as `{ $right }: { $value }`.
finding-help-lookalike-key = Remove the line. To refuse AI training, give those crawlers a group of their own.
finding-fix-lookalike-key = Make the line a comment

finding-title-site-closed = The site is closed to search
finding-site-closed = `{ $rule }` closes the whole site to { $agents }. No page is crawled, so the site fades from
    search results.
finding-site-closed-others = `{ $rule }` closes the whole site to { $agents }. Googlebot and bingbot are not shut out.
finding-help-site-closed = That is right for a staging site. On a live site, remove the rule or narrow it to the paths
    you mean.
finding-help-site-closed-others = If you want visitors from these search engines, narrow the rule.

finding-title-joined-groups = Two groups run together
finding-joined-groups = `{ $agent }` has no Allow or Disallow under it, so it joins the group of `{ $next }` on line
    { $other } and takes its rules, such as `{ $rule }`.
finding-joined-groups-harmless = `{ $agent }` has no Allow or Disallow under it, so it forms one group with `{ $next }`
    on line { $other }, and they share their rules.
finding-help-joined-groups = Only a rule ends a group; a blank line or a Crawl-delay does not. To keep them apart, give
    `{ $agent }` its own rules, or an empty `Disallow:`.
finding-fix-joined-groups = End the group with an empty `Disallow:`

finding-title-rule-outside-group = A rule outside any group
finding-rule-outside-group = `{ $rule }` comes before any User-agent line, so no crawler obeys it.
finding-help-rule-outside-group = Move it under a User-agent line.
finding-fix-rule-outside-group = Put `User-agent: *` above it

finding-title-regex-syntax = Regular expression syntax
finding-regex-syntax = robots.txt has no regular expressions. In `{ $value }`, `{ $syntax }` does not have that meaning:
    only `*` and a final `$` are special.
finding-help-regex-syntax = Write `*` for any run of characters, and `.` and `?` with no backslash.
finding-fix-regex-syntax = Rewrite it as a plain pattern

finding-title-missing-slash = The path has no leading slash
finding-missing-slash = `{ $value }` matches nothing, because every path starts with `/`.
finding-missing-slash-url = `{ $value }` matches nothing: a rule is compared with the path alone, without scheme and
    host.
finding-help-missing-slash = Write `{ $path }`.
finding-help-missing-slash-root = Write the path alone. Take care: `/` stands for the whole site. Another host needs a
    robots.txt of its own.
finding-fix-missing-slash = Start the path with `/`

finding-title-space-in-path = A space in a path
finding-space-in-path = `{ $value }` holds a space. URLs carry spaces as `%20`, so for Google the rule matches nothing.
finding-space-in-path-several = `{ $value }` is read as one path with a space in it, so it covers none of the paths that
    it lists.
finding-help-space-in-path = Write `%20` for a space, and put `#` before a comment.
finding-help-space-in-path-several = Write one path on each line.
finding-fix-space-in-path = Encode the spaces
finding-fix-space-in-path-several = Give each path its own line

finding-title-relative-sitemap = The sitemap is not a full URL
finding-relative-sitemap = `{ $value }` is not a full URL, so crawlers cannot rely on it to find the sitemap.
finding-help-relative-sitemap = Give the scheme and the host too, as in `{ $url }`.
finding-fix-relative-sitemap = Write the full URL

finding-title-dead-directive = A directive that Google dropped
finding-dead-directive = `{ $text }` does nothing: Google stopped reading Noindex and Nofollow in robots.txt in 2019.
finding-help-dead-directive = To keep a page out of the index, give it `<meta name="robots" content="noindex">` or an
    `X-Robots-Tag: noindex` header. Do not disallow it too: a blocked crawler never sees the tag.

finding-title-star-not-inherited = A named group does not inherit from *
finding-star-not-inherited = `{ $agent }` reads this group instead of the `*` group, so the Disallow on { $count ->
        [one] line
       *[other] lines
    } { $lost } does not apply to it. It may crawl `{ $path }`, which is closed to others.
finding-star-not-inherited-allow = `{ $agent }` reads this group instead of the `*` group, so the Allow on { $count ->
        [one] line
       *[other] lines
    } { $lost } does not apply to it.
finding-help-star-not-inherited = Repeat in this group the `*` rules that should hold for `{ $agent }` too.
finding-fix-star-not-inherited = Repeat the `*` rules in the group

finding-title-allow-cancels-disallow = An Allow cancels this Disallow
finding-allow-cancels-disallow = `{ $rule }` blocks nothing: `{ $allow }` on line { $other } is just as long, and Allow
    wins a tie.
finding-help-allow-cancels-disallow = Remove the one that you do not mean. Groups for the same crawler merge, so the
    Allow may come from a group that a CDN adds.
finding-fix-allow-cancels-disallow = Turn off the Allow

finding-title-agent-token = The line does not name the crawler
finding-agent-token = `{ $value }` does not name { $agents }. A User-agent line takes one token, spelled exactly, and no
    other line names them either.
finding-help-agent-token = Write a User-agent line for each token, with nothing else on it.
finding-fix-agent-token = Write one token on each line

finding-title-blocked-assets = Styles or scripts are blocked
finding-blocked-assets = `{ $rule }` keeps Googlebot from files such as `{ $path }`. Without its styles and scripts, a
    page may look broken or empty to Google.
finding-help-blocked-assets = Remove the rule, or add a longer Allow for the files that pages load.
finding-fix-blocked-assets = Turn off the rule

finding-title-blocked-sitemap = The sitemap is blocked
finding-blocked-sitemap = `{ $rule }` on line { $other } blocks `{ $path }`, so Googlebot may not fetch this sitemap.
finding-help-blocked-sitemap = Allow the sitemap's path, or narrow the rule.
finding-fix-blocked-sitemap = Allow the sitemap

finding-title-sensitive-path = A private path is made public
finding-sensitive-path = Anyone can read robots.txt, and `{ $value }` tells them where to look. The rule protects
    nothing.
finding-help-sensitive-path = Put it behind a login or take it off the server, then remove the line.

finding-title-invalid-value = Malformed value
finding-invalid-value = The value in `{ $text }` is malformed, so a crawler may skip the line.
finding-help-invalid-value = Write a number of seconds and nothing else, as in `Crawl-delay: 10`.
finding-help-invalid-value-Clean-param = Join the parameters with `&`, then give at most one path, in up to 500
    characters: `Clean-param: ref&sid /shop/`.

finding-title-prefix-overreach = The rule matches longer names too
finding-prefix-overreach = A rule is a prefix, so `{ $value }` also matches paths such as `{ $path }`.
finding-prefix-overreach-listed = A rule is a prefix, so `{ $value }` also blocks your URL `{ $path }`.
finding-help-prefix-overreach = To block only that page and what lies under it, write three rules: `{ $value }/`,
    `{ $value }$` and `{ $value }?`.
finding-fix-prefix-overreach = Narrow the rule

finding-title-retired-token = Retired token
finding-retired-token = `{ $agent }` is an old token. { $operator } now goes by { $successors }.
finding-retired-token-dropped = `{ $agent }` is an old token of { $operator }, with no successor.
finding-help-retired-token = Name the current token too. The old line does no harm.
finding-help-retired-token-covered = The file names the current token too, so nothing needs doing.
finding-help-retired-token-dropped = The line does no harm, and can stay.
finding-fix-retired-token = Add the current token to the group

finding-title-may-be-ignored = This fetcher may ignore the file
finding-may-be-ignored = { $operator } says that `{ $agent }` may ignore robots.txt, so these rules may not stop it.
finding-help-may-be-ignored = To be sure of keeping it out, refuse it at the server or firewall.

finding-title-other-directive = Not every crawler reads this line
finding-other-directive = `{ $value }` is given as the site's RSL licence.
finding-other-directive-Crawl-delay = Crawl-delay asks for a pause between requests, here { $value } s.
finding-other-directive-Clean-param = Clean-param names query parameters that do not change a page: `{ $value }`.
finding-other-directive-Host = Host names `{ $value }` as the main mirror, which Yandex read until 2018.
finding-other-directive-Content-Signal = Content-Signal is a statement on use, not a crawl rule.
finding-other-directive-Content-Usage = Content-Usage is a statement on use, not a crawl rule.
finding-help-other-directive = The line blocks nothing. To keep a crawler out, use Disallow.
finding-help-other-directive-Crawl-delay = To slow Googlebot for a short while, answer it with 429 or 503.
finding-help-other-directive-Clean-param = For other search engines, give those pages a canonical link.
finding-help-other-directive-Host = Send other host names to the main one with a 301 redirect.

finding-title-unknown-line = Unknown line
finding-unknown-line = `{ $text }` is no directive that whybot knows. Crawlers skip a line that they do not know.
finding-help-unknown-line = If it is a comment, start it with `#`.

finding-title-dead-rule = The rule changes nothing
finding-dead-rule = `{ $rule }` changes no verdict: `{ $cover }` on line { $other } already covers it.
finding-dead-rule-idle = `{ $rule }` changes no verdict: what it matches is the same without it.
finding-help-dead-rule = It can be removed.
finding-help-dead-rule-idle = Whatever no Disallow closes is allowed already. The rule does no harm.
finding-fix-dead-rule = Remove the covered rules

finding-title-search-limit = Some findings may be missing
finding-search-limit = The search for { $codes } stopped at its limit: the rules are very many, or overlap in very many ways.
finding-help-search-limit = No verdict is affected. With fewer rules or wildcards, the search can finish.

lint-error = error
lint-warning = warning
lint-note = note
lint-help = help
lint-also = Also on { $count ->
        [one] line
       *[other] lines
    } { $lines }.
lint-readers = Google: { $google }; Bing: { $bing }; Yandex: { $yandex }.
lint-reads = reads
lint-ignores = ignores
lint-unverified = unverified
lint-safe = fix
lint-suggestion = try
lint-effect = { $now }: `{ $path }`,
lint-clean = No findings.
lint-totals = { $errors ->
        [one] 1 error
       *[other] { $errors } errors
    }, { $warnings ->
        [one] 1 warning
       *[other] { $warnings } warnings
    }, { $notes ->
        [one] 1 note
       *[other] { $notes } notes
    }.
lint-fixable = `--fix` mends { $count ->
        [one] 1 line
       *[other] { $count } lines
    } safely.
lint-untold = `{ $source }` was not checked.
lint-fixed = `{ $source }`: respelled { $respelled ->
        [one] 1 line
       *[other] { $respelled } lines
    } and removed { $removed ->
        [one] 1 dead rule
       *[other] { $removed } dead rules
    }.
lint-fixed-others = Nothing changes in Google's reading. Crawlers that follow the standard now read the respelled lines
    too:
lint-unproved = `{ $source }`: some fixes were left out, because they could not be proved to change no verdict.
lint-fix-site = `--fix` edits files, and `{ $source }` is a site. Save its robots.txt, and fix that.
lint-fix-too-large = `{ $source }` is larger than whybot reads, so `--fix` leaves it alone.
lint-fix-stdin = With `--fix`, `-` prints the fixed file, so it must be the only source, with no `--format`.
lint-cannot-write = Cannot write `{ $source }`, which is unchanged: { $detail }
