page-title = whybot: a robots.txt tester that shows its reasoning
tagline = The robots.txt tester that shows its reasoning
language = Language
theme = Theme
theme-system = System theme
theme-light = Light theme
theme-dark = Dark theme
privacy = The server fetches a site's robots.txt once. The paths that you test and your drafts stay in your browser.
feedback = Send feedback

question = May this crawler fetch this URL, and why?
url-label = Domain, URL or path
url-placeholder = example.com/page
agent-label = Crawler
agent-list = Known crawlers
test = Test
examples = Examples
example-shop = Shop
example-staging = Staging leftover
example-ai-opt-out = AI opt-out
example-503 = Server error
example-oversize = Oversize file
example-tag = Made-up site
paste-file = Paste or write
open-file = Open a file
drop-hint = Drop a robots.txt to test it
file-too-large = { $name } is over the limit of 8 MiB. Crawlers read only the first 500 KiB, so open that part.
file-unreadable = { $name } could not be read. Choose a text file.

tour-1 = The status comes first: it says whether the site's rules count at all.
tour-2 = Of all the rules that match the path, the longest decides.
tour-3 = A group is a User-agent line with the rules under it. A crawler reads only the group that fits it best.
tour-4 = Findings are lines that do not do what they seem to. Most come with a fix.

views = Views
view-url = URL test
view-file = File
view-issues = Issues
view-crawlers = Crawlers
view-changes = Changes
view-generator = Generator

fetching-title = Fetching robots.txt
fetching-text = A slow site gets ten seconds to answer.
fetch-again = Fetch again
fetch-instead = Fetch the site's own file
working = Working…
broken-title = This part of the page did not load
broken-text = Check your connection and reload. What you typed is kept.
reload = Reload

share = Share
link-copied = Link copied. It opens this file, URL and crawler.
link-in-address-bar = The link is in the address bar: copy it from there.
link-damaged = That link is damaged, or from a newer whybot. Ask for it again.
link-too-large-title = This file is too large for a link
link-too-large-text = Download it and send the file. Whoever gets it can drop it on this page.
close = Close

draft = Draft
draft-headline = You are testing a draft.
draft-cause = Crawlers will not see it until you put it on the site.
reset = Reset
copy = Copy
copied = Copied.
copy-failed = The browser did not allow copying. Download the file instead.
download = Download
file-shortened = Only the first { $size } are here, and a download holds no more. Open the file itself to edit all of it.
file-withheld = The redirect led to a web page with no rule in it, which is not shown. It counts as a file with no rules.
editor-label = robots.txt editor
editor-placeholder = Paste a robots.txt here, or start writing one.
editor-completions = Suggestions
editor-hidden-character = Hidden character
editor-cut = { $size }: crawlers read nothing past this point
legend-deciding = Deciding rule
legend-read = Group read
legend-ignored = Not read

verdict-allowed = Allowed
verdict-blocked = Blocked
verdict-unknown = No verdict
line = Line { $line }
line-jump = Show in the file
test-this = Test this URL
show-more = Show more ({ $count })
size-bytes = { $count ->
        [one] 1 byte
       *[other] { $count } bytes
    }
gauge-read = { $size } read
gauge-limit = Limit: { $size }
gauge-lost = { $size } never read
gauge-lost-at-least = At least { $size } never read

guide = Guide
guide-groups = How a group is chosen
guide-longest-match = How the longest match wins
guide-status-codes = What status codes mean
guide-ai-training = Refusing AI training
guide-directives = Who reads which directive
guide-size-limit = The 500 KiB limit
guide-mistakes = Common mistakes
guide-security = Why the file protects nothing
guide-faq = Questions and answers
guide-sources = Sources
