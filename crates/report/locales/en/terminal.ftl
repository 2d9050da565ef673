cli-error = error
cli-note = note
cli-no-such-file = `{ $name }`: no such file. For a site, start with `https://`.
cli-cannot-read = `{ $name }` cannot be read: { $detail }
cli-cannot-write = The output cannot be written: { $detail }
cli-stdin-twice = Standard input can be read only once.
cli-path-needs-robots = `{ $url }` is only a path, so there is no site to ask. Give a full URL, or a file with `--robots`.
cli-bad-user-agent = `--user-agent` holds a character that no HTTP header may have.
cli-agent-used = Taking `{ $token }` as the token in `{ $name }`.
cli-no-robots = Nothing says which robots.txt to test. Add `robots = "public/robots.txt"` to `{ $name }`, or use `--robots`.
cli-not-compared = `{ $source }` gave no file to compare.
cli-cannot-listen = whybot cannot listen on { $address }: { $detail }. Choose another address with `--listen`.
cli-serving = Open that address in your browser. Ctrl+C stops the server.
cli-fetching = Fetching

cli-label-why = Why
cli-label-group = Group
cli-label-ignored = Ignored
cli-label-catches = Catches
cli-label-misses = Misses
cli-label-note = Note
cli-label-before = before
cli-label-after = after
cli-mark-group = the group that is read
cli-mark-decides = decides, with { $length } octets
cli-mark-beaten = matches too, with { $length } octets
cli-overridden = `{ $path }` (but line { $line } overrides it)
cli-column-verdict = Verdict
cli-column-agent = Crawler
cli-column-reason = Decided by
cli-column-url = URL
cli-other-reading = { $reading }: { $verdict }

cli-now-allowed = now allowed
cli-now-blocked = now blocked
cli-now-unknown = no preference now
cli-verbatim = (only if sent exactly so)
cli-more-changes = … and { $count } more. `--format json` lists them all.
cli-more-urls = … and { $count } more
cli-url-count = { $count ->
        [one] 1 URL
       *[other] { $count } URLs
    }
cli-click-count = { $count ->
        [one] 1 click
       *[other] { $count } clicks
    }
cli-other-lines = Other lines, which decide no verdict
cli-diff-title = What this robots.txt edit changes
cli-test-passed = ok
cli-test-failed = FAILED
cli-test-undecided = undecided
