view-page = Page check
page-check-title = Check a page against robots.txt
page-look-noindex = A hidden noindex
page-look-noindex-text = A crawler never reads the noindex of a page that it may not fetch, so the page can stay in search.
page-look-resources = Blocked resources
page-look-resources-text = Style sheets, scripts and images that the crawler may not fetch, each by its own origin's file.
page-send = Send to the server and check
page-send-text = The server fetches this one page, even if it is blocked, and the robots.txt of each origin that it uses.
page-needs-url = To check a page, enter its full URL in the field above. It must be on a real site.
page-checking = Fetching the page, and the robots.txt files that it needs…
page-noindex-hidden = Hidden noindex
page-blocked-resource = { $count ->
        [one] 1 blocked resource
       *[other] { $count } blocked resources
    }
page-untold = Could not be told
page-facts = What this rests on
page-redirected = { $from } redirects to { $to }, which is the page that was checked.
page-tags = The page says: { $tags }
page-own-file = The open file judges the URLs of { $origin }, and the result follows your edits.
page-other-files = Judged by their own robots.txt: { $origins }
page-no-scripts = No script was run, so a tag or a resource that a script adds is not seen.
guide-noindex = Why Disallow hides a noindex
