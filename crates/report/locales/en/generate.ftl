generate-comment-header = This file asks crawlers what not to fetch. It is public, and protects nothing.
generate-comment-everyone = Every crawler that no other group names.
generate-comment-ends-group = An empty Disallow closes nothing. It ends the group.
generate-comment-purpose = Refused crawlers. Their purpose: { $purpose }.
generate-comment-refused = Refused by name.
generate-comment-skip-star = These do not read the * group, so they must be named.
generate-comment-spared = Let in. A named group reads no other, so its rules are repeated here.
generate-comment-signals = How the pages may be used. A statement, not a crawl rule.
generate-comment-sitemaps = Sitemaps are for every crawler, wherever they stand.

generate-retired = { $count ->
        [one] One line stood against your choices, and is now a comment:
       *[other] { $count } lines stood against your choices, and are now comments:
    } { $items }.
generate-narrowed = `{ $allow }` would have won in places, so `{ $added }` was added. Elsewhere it still applies.
generate-still-closed = `{ $rule }` is longer than `{ $allow }`, so URLs such as `{ $path }` stay closed.
generate-followers-refused = Refusing `{ $leader }` also shuts out those that fall back to its group: { $items }. To
    keep one in, make it an exception.
generate-followers-spared = Letting `{ $leader }` in also lets in those that fall back to its group: { $items }.
generate-may-ignore = By what { $count ->
        [one] its operator says,
       *[other] their operators say,
    } { $items } may ignore the file. Only your server or firewall can be sure to keep a crawler out.
generate-undocumented = For { $items }, no statement on obeying robots.txt is known.
generate-unknown = whybot does not know { $items }. Check the spelling with the operator.
generate-skip-star = The `*` group does not apply to { $items }, so your paths were not closed to them.
generate-closed = The whole site is closed. Keep this file off the live site. A closed URL can still be indexed, so
    put a password on a staging site.
generate-second-job = Refusing `Google-Extended` also keeps your pages out of Gemini's grounded answers. Google Search
    is not affected.
generate-shop = The shop's paths are common ones. Check them against your own cart, checkout, account and search
    pages.
generate-open = The open preset adds no rule, and removes none from an existing file.

generate-breaks-line = `{ $value }` holds a line break, a control character or `#`, which would end the value there. A
    `#` inside a path is written `%23`.
generate-too-long = A value may be 16 KiB long at most: `{ $value }`
generate-empty-path = A path is empty. Start it with `/`.
generate-not-a-path = `{ $value }` would match nothing, since a path starts with `/` or `*`. Did you mean `{ $path }`?
generate-not-a-sitemap = `{ $value }` is not a full URL. Write a sitemap as `https://example.com/sitemap.xml`.
generate-not-a-token = `{ $value }` is not a crawler's token, which is one word such as `GPTBot`. To refuse everyone,
    disallow `/`.
generate-contradiction = `{ $value }` is both allowed and refused. Choose one.
generate-no-start = The site's robots.txt could not be fetched, and a new file would lose its rules. Try again, or
    start from a copy.
generate-not-robots-txt = The starting file is HTML, compressed or UTF-16, not a robots.txt. Start from nothing, or
    from plain UTF-8 text.
generate-start-too-large = The starting file is past 500 KiB, so crawlers would not read what is added. Shorten it
    first.
generate-result-too-large = The result would be past 500 KiB, and crawlers would not read its end. Shorten the file,
    or choose less.
generate-conflict = `{ $allow }` would keep `{ $path }` open, and to remove it could close other URLs. Narrow that
    line, then try again.
generate-unproved = No file was made: `{ $agent }` would get a verdict for `{ $path }` that you did not choose.
    Misspelled keys or shared groups can cause this; mend them, then try again.
generate-undecided = No file was made: the rules are too many to prove that the result does what you chose.
generate-not-text = The file holds bytes that are not UTF-8, which JSON cannot carry. Leave out `--format json`.
generate-empty-start = `{ $source }` is empty. If you sent the output to the same file, the shell emptied it first:
    restore it, and write to another name. For a new file, leave out `--from`.
