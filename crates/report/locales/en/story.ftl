headline-crawler-allowed = { $agent } may fetch `{ $path }`
headline-crawler-blocked = { $agent } may not fetch `{ $path }`
headline-crawler-unknown = It cannot be told whether { $agent } may fetch `{ $path }`
headline-token-allowed = { $agent } may use `{ $path }`
headline-token-blocked = { $agent } may not use `{ $path }`
headline-token-unknown = It cannot be told whether { $agent } may use `{ $path }`
headline-usage-allowed = The site is in favour of AI training on `{ $path }`
headline-usage-blocked = The site refuses AI training on `{ $path }`
headline-usage-unknown = The site states no preference on AI training for `{ $path }`

decision-rule = `{ $rule }` on line { $line } decides, as the { $count ->
        [one] only rule that matches.
        [2] stronger of the two rules that match.
       *[other] strongest of the { $count } rules that match.
    }
decision-no-matching-rule = No rule that { $agent } reads matches this path, and what no rule closes is open.
decision-no-group = No group applies to { $agent }, so nothing is closed to it.
decision-robots-txt-itself = RFC 9309 always allows `/robots.txt` itself, whatever the rules say.
decision-no-preference = No group names `{ $agent }`, and the `*` group never stands in for it.
decision-absent = With no robots.txt, nothing is closed.
decision-unreachable = While robots.txt is unreachable, every URL counts as blocked, whatever the file holds.
decision-no-such-host = There is no site to ask.
decision-not-fetched = Without the file there are no rules to go by.

contest-length = It beats `{ $rule }` on line { $line } because it is longer: { $length } octets against { $other }.
    The order of the lines does not matter.
contest-tie = It ties with `{ $rule }` on line { $line } at { $length } octets, and Allow wins a tie.

group-own = { $agent } reads the { $count ->
        [one] group that names it, on line { $lines }.
       *[other] { $count } groups that name it as one, on lines { $lines }.
    }
group-fallback = No group names { $agent }, so it falls back to the `{ $token }` { $count ->
        [one] group on line
       *[other] groups on lines
    } { $lines }.
group-star = No group names { $agent }, so it reads the `*` { $count ->
        [one] group on line { $lines }, which is
       *[other] groups on lines { $lines }, which are
    } for every crawler with none of its own.
group-none = No group names { $agent }, and there is no `*` group.
group-none-own = No group names { $agent }, and only a group that names it would apply.
group-fallback-own-doing = This fallback is the crawler's own doing, as its operator describes it; the file does not ask for it.
group-fallback-unverified = This fallback is the crawler's own doing, and is unverified; the file does not ask for it.
group-star-unverified = That { $agent } reads the `*` group is unverified.
group-crawl-delay = It is asked for `Crawl-delay: { $seconds }`{ $honoured ->
        [yes] , which { $agent } honours.
        [no] , which { $agent } ignores.
       *[unverified] ; whether { $agent } honours that is unverified.
    }

ignored-named-group-exists = { $count ->
        [one] The group on line { $lines } is
       *[other] The groups on lines { $lines } are
    } never read: another names { $agent } more closely, and a crawler does not add a general group to that one.
ignored-skips-star = The `*` { $count ->
        [one] group on line { $lines } is
       *[other] groups on lines { $lines } are
    } never read: `*` does not apply to { $agent }.
ignored-not-first-group = { $count ->
        [one] The group on line { $lines } is
       *[other] The groups on lines { $lines } are
    } never read: { $agent } stops at the first group that fits.
ignored-other-crawler = { $count ->
        [one] The group on line { $lines } is
       *[other] The groups on lines { $lines } are
    } for other crawlers.

note-implied = Google also reads line { $line } as `Allow: { $pattern }`, because it names an index page.
note-compared-as = The path is compared as `{ $path }`.
note-other-reading = The readings differ here. { $reading ->
        [google] In Google's reading
       *[rfc9309] By RFC 9309
    } { $verdict ->
        [allowed] it is allowed
        [blocked] it is blocked
       *[unknown] there is no verdict
    }:
note-stance-may-ignore = This is what the file says, but { $operator } says that { $agent } may ignore it.
note-stance-ignores = This is what the file says, but { $operator } says that { $agent } does not read it.
note-stance-undocumented = No statement is known on whether { $agent } obeys robots.txt.
note-stance-token-only = { $agent } sends no requests. It tells { $operator } how what was fetched may be used.
note-fetched-by = The fetching is done by { $agent }, { $verdict ->
        [allowed] which may fetch this URL.
        [blocked] which may not fetch this URL.
       *[unknown] for which there is no verdict.
    }
note-unknown-agent = `{ $agent }` is not among the crawlers that whybot knows, so only its name is used.
