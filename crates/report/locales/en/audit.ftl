audit-listed = A sitemap lists the URL, but `{ $rule }` on line { $line } of `{ $source }` blocks it for { $agents }.
audit-listed-help = If the page should be found, narrow or remove the rule. If not, take the URL out of the sitemap.
audit-noindex-tag = The page's meta tag says `noindex`, but that is never seen:
    `{ $rule }` on line { $line } of `{ $source }` blocks the page for { $agents }.
audit-noindex-header = The page's `X-Robots-Tag` header says `noindex`, but that is never seen:
    `{ $rule }` on line { $line } of `{ $source }` blocks the page for { $agents }.
audit-noindex-help = Allow the page, so that the `noindex` is read. Until then, links can still get it listed, which
    Search Console calls “Indexed, though blocked by robots.txt”.
audit-style-sheet = A page loads the style sheet, but `{ $rule }` on line { $line } of `{ $source }` blocks it for { $agents }.
audit-script = A page loads the script, but `{ $rule }` on line { $line } of `{ $source }` blocks it for { $agents }.
audit-image = A page shows the image, but `{ $rule }` on line { $line } of `{ $source }` blocks it for { $agents }.
audit-preview = A page offers the image as its preview, but `{ $rule }` on line { $line } of `{ $source }` blocks it for { $agents }.
audit-render-help = The crawler renders the page without it. If the page's content or layout needs it, allow it in that
    file, or serve it from an address that is allowed.
audit-image-help = If the image should appear in search results, allow it in that file.
audit-preview-help = The crawler cannot show it beside a link to the page. Allow it in that file, or choose another image.
audit-broken-help = Mend the sitemap, or take it out of the robots.txt or index that names it.
audit-no-file = `{ $source }` could not be read, so no URL of that origin was judged.
audit-no-sitemap = The sitemap `{ $url }` could not be read.
audit-no-page = The page `{ $url }` could not be read.
audit-page-truncated = Part of the page `{ $url }` was not checked: it is past a limit, or names a URL that is not UTF-8.
audit-unjudged = { $count ->
        [one] 1 URL was
       *[other] { $count } URLs were
    } not judged: the host is invalid, or past the limit on origins.
audit-beyond-draft = The draft did not judge { $count ->
        [one] 1 listed URL, which is
       *[other] { $count } listed URLs, which are
    } on another origin: see { $sources }. To try the draft there, audit that origin.
audit-none-named = robots.txt names no sitemap, and there is none at `{ $url }`.
audit-sampled = { $sampled } of the { $count } blocked URLs were picked to look for a hidden `noindex`. Add others with `--page`.
audit-clean = No problem found.
audit-incomplete = The audit is incomplete. No problem was found in what could be read.
audit-found = { $count ->
        [one] 1 problem found.
       *[other] { $count } problems found.
    }
audit-scope-sitemaps = { $sitemaps ->
        [one] 1 sitemap
       *[other] { $sitemaps } sitemaps
    } listed { $urls ->
        [one] 1 URL.
       *[other] { $urls } URLs.
    }
audit-scope-pages = { $pages ->
        [one] 1 page was
       *[other] { $pages } pages were
    } read, with { $resources ->
        [one] 1 resource.
       *[other] { $resources } resources.
    }
audit-title = Audit of `{ $site }`
audit-label-untold = Could not be told
