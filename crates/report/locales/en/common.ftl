list-and = and
list-more = { $count } more

verdict-allowed = allowed
verdict-blocked = blocked
verdict-unknown = no verdict

reason-rule = `{ $rule }` on line { $line }
reason-no-matching-rule = no rule matches
reason-no-group = no group applies
reason-robots-txt-itself = robots.txt itself is always allowed
reason-no-preference = the file states no preference
reason-absent = the site has no robots.txt
reason-unreachable = robots.txt is unreachable
reason-no-such-host = the name does not exist
reason-not-fetched = robots.txt was not fetched

stance-obeys = obeys
stance-may-ignore = may ignore
stance-ignores = ignores
stance-token-only = token only
stance-undocumented = undocumented

totals = { $count ->
        [one] 1 check
       *[other] { $count } checks
    }: { $allowed } allowed, { $blocked } blocked{ $unknown ->
        [0] {""}
       *[other] , { $unknown } with no verdict
    }.

url-empty = The URL is empty. Give one such as `https://example.com/page`.
url-too-long = The URL is longer than the limit of 16 KiB: `{ $url }`
url-scheme = `{ $url }` is neither an http nor an https URL.
url-host = `{ $url }` has no valid host name.
url-port = `{ $url }` has no valid port: a port is a number up to 65535.
url-not-a-url = `{ $url }` is not a URL. Start a site with `https://`, and a path with `/`.

agent-mistyped = `{ $name }` is no known purpose or crawler. Did you mean `{ $suggestion }`? If it really is a token,
    write `{ $name }/1`.
