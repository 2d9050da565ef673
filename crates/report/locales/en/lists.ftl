list-read = { $count ->
        [one] Read 1 URL.
       *[other] Read { $count } URLs.
    }
list-read-in-part = Read { $count ->
        [one] 1 URL
       *[other] { $count } URLs
    }. Some may be missing, so the result is incomplete.
list-column = The URLs are from column `{ $column }`.
list-columns = The URLs are from column `{ $column }`, and the clicks from `{ $clicks }`.
list-unread-parts = Passed over, as hidden or as no list of URLs: { $parts }.
list-skipped-empty = { $count ->
        [one] Skipped row { $row }
       *[other] Skipped { $count } rows, first row { $row }
    }: empty.
list-skipped-title = { $count ->
        [one] Skipped row { $row }
       *[other] Skipped { $count } rows, first row { $row }
    }: above the header.
list-skipped-comment = { $count ->
        [one] Skipped row { $row }
       *[other] Skipped { $count } rows, first row { $row }
    }: a comment.
list-skipped-missing-url = { $count ->
        [one] Skipped row { $row }
       *[other] Skipped { $count } rows, first row { $row }
    }: the place for the URL is empty.
list-skipped-not-url = { $count ->
        [one] Skipped row { $row }
       *[other] Skipped { $count } rows, first row { $row }
    }: no http or https URL, domain or path.
list-skipped-too-long = { $count ->
        [one] Skipped row { $row }
       *[other] Skipped { $count } rows, first row { $row }
    }: the URL is over 16 KiB.
list-skipped-extra-cells = { $count ->
        [one] Skipped row { $row }
       *[other] Skipped { $count } rows, first row { $row }
    }: more cells than the table has, so a separator may have cut the URL. Put it in quotes.
list-skipped-invalid = { $count ->
        [one] Skipped row { $row }
       *[other] Skipped { $count } rows, first row { $row }
    }: an invalid URL.
list-unreadable-clicks = { $count ->
        [one] The clicks in row { $row }
       *[other] The clicks in { $count } rows, first row { $row },
    } are no whole number, and were not counted.
list-possible-separator = Each line was taken whole as a URL, though each holds `{ $separator }` equally often. If this
    is a table with no header, name the URL column by its number, as in `--column 1`.
list-no-urls = No URL was found in it.
list-search-console-summary = This is Search Console's summary of reasons, which holds no URLs. In the Page indexing
    report, open one reason, such as “Blocked by robots.txt”, and export that page. Or export the Performance report.
list-ambiguous = Several columns hold URLs: { $columns }. Choose one with `--column`.
list-unknown-column = There is no column `{ $wanted }`. Give a number from 1, or one of { $columns }.
list-unclosed-quote = A quotation mark opens in row { $row } and never closes.
list-archive-too-large = Unpacked, it is over the limit of 1 GiB. Export it as CSV, which has no limit.
list-bad-archive = The workbook or ZIP is damaged or encrypted ({ $detail }). Export it again.
list-unsupported-workbook = whybot cannot read this kind of workbook. Save it as CSV, or as XLSX with no password.
list-unsupported-json = This is JSON. Give one URL a line, CSV, XLSX or a sitemap.
list-io = It cannot be read: { $detail }
list-bad-gzip = The gzip data is damaged or cut short.
list-undecodable = Row { $row } is not UTF-8, so reading stopped there. Save the file as UTF-8 (in Excel, “CSV UTF-8”).
list-row-too-long = Row { $row } is over the limit of 1 MiB, so reading stopped there.
sitemap-html = This is an HTML page, not a sitemap.
sitemap-unknown-root = This XML is no sitemap, index or feed: its root element is `{ $name }`.
sitemap-malformed = The XML is malformed or cut short on line { $line }, near byte { $byte }. Nothing after that was read.
sitemap-entity = Line { $line } uses the entity `&{ $name };`, which whybot does not expand. Nothing after that was read.
    In a URL, write `&` as `&amp;`.
sitemap-empty = The sitemap lists nothing.
sitemap-too-many = The sitemap has { $count } entries, and the protocol allows 50,000. whybot read them all; a search
    engine may not.
sitemap-too-large = Unpacked, it is over the limit of 50 MiB for a sitemap. The rest was not read.
sitemap-not-full = { $count ->
        [one] Entry { $row } is no full http or https URL.
       *[other] { $count } entries are no full http or https URLs, first entry { $row }.
    }
sitemap-url-too-long = { $count ->
        [one] Entry { $row } is over 16 KiB.
       *[other] { $count } entries are over 16 KiB, first entry { $row }.
    }
sitemap-bad-address = The sitemap's address is no full http or https URL, so crawlers cannot fetch it.
sitemap-limit = whybot reads at most { $limit } sitemaps, and left out the rest.
