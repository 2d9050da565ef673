no-url-title = Keep typing
other-site-title = Press Enter to fetch this site's file
other-site-text = Every site has a robots.txt of its own. Nothing is sent while you type.
other-site-fetch = Fetch robots.txt

steps = How the answer came about
step-fetch = Fetch
step-read = Read
step-group = Group
step-decision = Decision
step-given = Your file
step-not-fetched = Not fetched from a site
step-no-answer = No answer
step-redirects = { $count ->
        [0] No redirects
        [one] 1 redirect
       *[other] { $count } redirects
    }
step-rules = { $count ->
        [one] 1 rule
       *[other] { $count } rules
    }
step-contents = { $groups ->
        [one] 1 group
       *[other] { $groups } groups
    }, { $maps ->
        [one] 1 sitemap
       *[other] { $maps } sitemaps
    }
step-no-file = No file
step-no-group = None
step-tally = { $allowed } of { $count } known crawlers are allowed
via-own = Its own group
via-fallback = Its fallback
via-star = The group for all others

decision-title = The deciding rule
decision-title-none = No rule decides
decides = Decides
octets = { $count ->
        [one] octet
       *[other] octets
    }
compared = Path as compared
catches = Also catches
misses = Does not catch
overridden = overruled by
reading = Reading
reading-auto = The crawler's own
reading-google = Google
reading-rfc9309 = RFC 9309

group-title = The group that it reads
route = The names that the crawler looks for, in order
route-own = Its own name
route-fallback = Its fallback
route-star = All others
route-found = Found and read
route-missing = No such group
route-unreached = Never tried
fate-read = Read
fate-named-group-exists = Never read: a closer group exists
fate-skips-star = Never read: does not apply
fate-not-first-group = Never read: not the first
fate-other-crawler = For other crawlers
groups-more = and { $count ->
        [one] 1 more group
       *[other] { $count } more groups
    }

read-title = What the file holds
read-groups = { $count ->
        [one] group
       *[other] groups
    }
read-rules = { $count ->
        [one] rule
       *[other] rules
    }
read-sitemaps = { $count ->
        [one] sitemap
       *[other] sitemaps
    }
read-findings = { $count ->
        [0] No findings
        [one] See 1 finding
       *[other] See { $count } findings
    }

fetch-title = Where the file came from
hop-failed = Failed
outage-title = What Google does while this lasts
paste-instead = Paste a file to test its rules
