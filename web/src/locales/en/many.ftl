view-many = Many URLs
verdict-unjudged = Not judged

many-title = Test a list of URLs
many-text = URLs or paths, one a line
many-placeholder = Paste URLs or paths, one a line:
many-pasted = Pasted list
many-open = Open an export
many-sitemaps = Load the site's sitemaps
many-clear = Clear
many-hint-files = Or drop a file here: CSV, XLSX, a Search Console ZIP, or a sitemap, gzipped or not. It is read in your
    browser, and sent nowhere.
many-hint-sitemaps = The server fetches the sitemaps that this robots.txt names, or else /sitemap.xml.
many-hint-no-sitemaps = To load a site's sitemaps, first enter its domain above.
many-too-large = { $name } is over the limit of 256 MiB. Split it, or use the command line.
many-unreadable = { $name } could not be read. Choose it again.

many-which-column = Several columns hold URLs. Which one should be tested?
many-maybe-table = Each line was taken as one URL, but this may be a table with no header. If so, give the number of the
    column with the URLs.
many-column = Column number
many-take-column = Use this column
many-partial = Some of the list was left out, so the totals do not cover all of it.
many-full = The page holds only the first { $count } URLs of this list. The command line tests all of them.

many-index = This is a sitemap index, which names { $count ->
        [one] 1 sitemap
       *[other] { $count } sitemaps
    } and no pages.
many-index-load = Have the server fetch them
many-walking = Reading sitemap { $number } of { $count }…
many-sitemaps-read = { $count ->
        [one] 1 sitemap
       *[other] { $count } sitemaps
    }
many-sitemaps-left = { $count ->
        [one] 1 sitemap has
       *[other] { $count } sitemaps have
    } not been read.
many-go-on = Read the rest
many-sitemap-limit = The page reads at most { $limit } sitemaps, and this site has more. The command line reads further.
many-truncated = The server passed on only its first { $count } entries. To test all of them, download it and drop it here.
many-none-guessed = robots.txt names no sitemap, and no URL was found at { $url }. Paste a list, or drop an export.
many-none-listed = No URL was found in the sitemaps. Paste a list, or drop an export.

many-totals = { $count ->
        [one] 1 URL
       *[other] { $count } URLs
    } for { $agent }
many-by-rule = By deciding rule
many-only-these = Show only these URLs
many-supplied = The open file judges every URL here, whatever its site.
many-missing = { $count ->
        [one] Some URLs are on another origin, which has
       *[other] Some URLs are on { $count } other origins, each of which has
    } its own robots.txt: { $origins }. They are not judged until it is fetched. The server is told no paths.
many-fetch = { $count ->
        [one] Fetch its robots.txt
       *[other] Fetch { $count } robots.txt files
    }
many-fetching = Fetching robots.txt files: { $count } to go…
many-unanswered = Files that could not be read

many-rows = URLs
many-search = Search the URLs
many-status = Verdict
many-any-status = Any verdict
many-kept = { $kept } of { $count }
many-clear-filters = Clear filters
many-download = Download CSV
many-none-fit = No URL fits these filters.
