access-rules = The site has a robots.txt, and its rules decide.
access-given = The rules of this file decide.
access-empty = The file is empty, so every URL may be crawled.
access-absent = Crawlers find no robots.txt, so every URL of the site may be crawled.
access-unreachable = robots.txt is unreachable, so the whole site is closed to crawlers.
access-no-such-host = There is no such site, so there is no file and no verdict.
access-not-fetched = whybot did not fetch the file, so there is no verdict.

status-code = The site answered with HTTP { $status }.
status-given = The file was supplied, not fetched, and is applied to every URL.

failure-too-many-redirects = The site redirected more than five times in a row.
failure-redirect-loop = The redirects go round in a loop.
failure-bad-redirect = A redirect gave no http or https address to go to.
failure-timeout = The site did not answer in time.
failure-refused = The site refused the connection.
failure-reset = The site closed the connection before it had answered.
failure-tls = The secure connection failed: the certificate or the TLS set-up is faulty.
failure-broken-response = The answer was broken, or could not be decompressed.
failure-dns-failure = The site's name servers failed.
failure-redirect-to-no-such-host = A redirect leads to a name that does not exist.
failure-no-such-host = The name does not exist, or has no address. Check its spelling.
failure-private-address = The address is not public, so whybot refused it; the site is not at fault. A server fetches
    such addresses only when started with `--allow-private`.
failure-forbidden-port = This whybot server fetches only ports 80 and 443, unless it is started with `--allow-private`.
    The site is not at fault.
failure-resolver-down = whybot's own name resolver did not answer. The site is not at fault.
failure-network-down = whybot's own network, proxy or certificate store is not working. The site is not at fault.

note-redirected = The file was reached after { $count ->
        [one] one redirect
       *[other] { $count } redirects
    }, at `{ $url }`. Its rules apply to the site that was first asked.
note-forbidden = A firewall may give crawlers another answer than it gave whybot. To test the rules, paste the file or
    give it with `--robots`.
note-429 = Google counts 429 as a server error. The letter of RFC 9309 would let a crawler go on.
note-dns = Google treats a DNS failure as a server error, and crawls nothing.
note-as-404 = Google reads this as a 404.
note-seen-from-here = This was seen from the machine that whybot runs on. Crawlers may get through.
note-try-http = If the site has no https, try `{ $url }`. That is another origin, with a file of its own.
note-oversize = The file has { $size } KiB. Crawlers stop at 500 KiB, so the last { $ignored } KiB are never read, and
    a rule there protects nothing.
note-oversize-at-least = The file has at least { $size } KiB. Crawlers stop at 500 KiB, so at least { $ignored } KiB are
    never read, and a rule there protects nothing.
note-others-go-on = Yandex and Amazon treat a file that they cannot fetch as absent, and go on crawling.

outage-when-hours = First 12 hours
outage-what-hours = Google stops crawling the site, and keeps asking for the file.
outage-when-days = Next 30 days
outage-what-days = Google goes by the last good copy, and keeps asking.
outage-when-later = After that
outage-what-later = If the rest of the site answers, Google crawls as if there were no file. If not, it stays away.
outage-when-no-copy = With no saved copy
outage-what-no-copy = After the first 12 hours, Google assumes that nothing is restricted.
