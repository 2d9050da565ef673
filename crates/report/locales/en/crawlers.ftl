purpose-search = Search
purpose-ai-training = AI training
purpose-ai-answers = AI answers
purpose-user-fetch = A person's request
purpose-ads = Ads
purpose-seo = SEO tools
purpose-social = Link previews
purpose-archive = Archives
purpose-other = Other

purpose-about-search = They build the indexes of search engines.
purpose-about-ai-training = They collect pages that AI models are trained on.
purpose-about-ai-answers = They find the pages that AI answers draw on.
purpose-about-user-fetch = An AI product fetches a page because someone asked.
purpose-about-ads = They check landing pages and choose ads.
purpose-about-seo = They collect backlinks and audit sites.
purpose-about-social = They make the preview of a shared link.
purpose-about-archive = They keep copies of pages.
purpose-about-other = Tools, feeds and checks.

coverage-all = all
coverage-part = part
coverage-none = none
coverage-unknown = unknown

claim-yes = yes
claim-no = no
claim-unverified = unverified

standing-open = let in
standing-mixed = some refused
standing-refused = refused
standing-unknown = unknown
standing-says-all = { $count ->
        [one] It has
       *[other] All { $count } have
    } the whole site.
standing-says-part = { $count ->
        [one] It has
       *[other] All { $count } have
    } part of the site.
standing-says-all-or-part = The whole site for { $all }, part of it for { $part }.
standing-says-refused = { $count ->
        [one] It is
       *[other] All { $count } are
    } shut out.
standing-says-few-refused = { $none } of { $count } shut out: { $agents }.
standing-says-mixed = { $none } of { $count } shut out. Still let in: { $agents }.
standing-says-unknown = What the file gives them could not be told.
standing-may-ignore = But { $agents } may ignore the file.

crawlers-caveat = Facts as of { $date }. A stance is what the operator says, not what its crawler was seen to do.
crawlers-grid-note = Some tokens do a second job: `Google-Extended` also governs Gemini's grounded answers, and
    `Applebot` and `PetalBot`, listed under search, also feed AI answers.
crawlers-group = { $via ->
        [own] its own
       *[other] `{ $token }`
    }, { $count ->
        [one] line
       *[other] lines
    } { $lines }
crawlers-fetched-by = It sends no requests: { $agent } fetches for it.
crawlers-fallback = With no group of its own, it reads that of { $tokens }.
crawlers-fallback-unverified = With no group of its own, it is said to read that of { $tokens }; this is unverified.
crawlers-skips-star-yes = The `*` group does not apply to it.
crawlers-skips-star-unverified = That the `*` group applies to it is unverified.
crawlers-first-group-only = It reads only the first group that fits, and merges none.
crawlers-delay-yes = It honours Crawl-delay.
crawlers-delay-no = It ignores Crawl-delay.
crawlers-delay-unverified = Whether it honours Crawl-delay is unverified.
crawlers-evidence-secondary = These facts come from others' accounts, not from the operator's own page.
crawlers-evidence-unverified = No source was found for these facts.

crawlers-signals-note = A content signal says how pages may be used. It is no crawl rule, and blocks nothing.
crawlers-signals-more = The file has { $count } more.
crawlers-signal-for-all = The line stands in the `*` group.
crawlers-signal-for-all-but = The line stands in the `*` group, so it does not reach { $agents }.
crawlers-signal-for = It addresses { $agents }.
crawlers-signal-for-none = The line is in no group that a listed crawler reads.

crawlers-column-token = Token
crawlers-column-operator = Operator
crawlers-column-stance = Stance
crawlers-column-delay = Crawl-delay
crawlers-column-fallback = Fallback
crawlers-column-coverage = Site
crawlers-column-group = Group read
crawlers-column-verdict = URL
crawlers-job-ai-training = AI training
crawlers-job-ai-answers = AI answers
crawlers-job-user-fetch = A person's request
crawlers-title-grid = How much of the site the AI crawlers have
crawlers-title-signals = Content signals
crawlers-line = line { $line }
crawlers-unnamed = Any crawler that no group names
crawlers-has-all = It has the whole site. Group read: { $group }.
crawlers-has-part = It has part of the site. Group read: { $group }.
crawlers-has-none = It has none of the site. Group read: { $group }.
crawlers-has-unknown = How much it has could not be told. Group read: { $group }.
crawlers-legend = `?` marks what is unverified; after a token, that its facts are not from the operator.
crawlers-hint-summary = For each crawler's group, add `--all`, or choose some with `--agent ai-training`.
crawlers-hint-details = For notes and links, add `--details`, or name one crawler: `--agent GPTBot`.
crawlers-not-known = `{ $name }` is not among the crawlers that whybot knows. `whybot check --agent` takes any token.

crawler-note-Googlebot = Google's main crawler. Its rules govern Search, Discover, Images, Video and News.
crawler-note-Googlebot-Image = Fetches images. A block also reaches your logo and favicon in Search.
crawler-note-Googlebot-Video = Fetches for the video features of Google Search.
crawler-note-Googlebot-News = Decides what Google News may use. In your logs the requests look like Googlebot's.
crawler-note-Google-InspectionTool = Fetches for URL Inspection and the Rich Results Test. A block does not affect
    Search.
crawler-note-GoogleOther = A general crawler for Google's teams. Rules for Googlebot do not reach it.
crawler-note-GoogleOther-Image = GoogleOther's crawler for images.
crawler-note-GoogleOther-Video = GoogleOther's crawler for videos.
crawler-note-Google-CloudVertexBot = Comes when a site's owner asks for a crawl to build a Vertex AI agent.
crawler-note-Google-Extended = A block keeps your pages out of Gemini's training, and also out of grounded answers in
    Gemini and Vertex. Search is not affected.
crawler-note-Storebot-Google = Google's shopping crawler. It may skip robots.txt under a Merchant Center agreement.
crawler-note-AdsBot-Google = Checks the quality of pages for Google's ads.
crawler-note-AdsBot-Google-Mobile = Checks the quality of mobile pages for Google's ads. Google lists no other token
    for it, so name it too.
crawler-note-Mediapartners-Google = Reads pages that use AdSense or Ad Manager, to choose their ads.
crawler-note-APIs-Google = Delivers the push notifications of Google's APIs.
crawler-note-Google-Safety = Looks for malware and abuse. No rule stops it.
crawler-note-Google-Agent = Agents that Google hosts, acting for someone. A person sets it off, so it usually skips
    robots.txt.
crawler-note-Google-GeminiNotebook = Fetches the sources that someone adds to a notebook. It replaces
    Google-NotebookLM.
crawler-note-FeedFetcher-Google = Fetches RSS and Atom feeds. A person sets it off, so it usually skips robots.txt.
crawler-note-Google-Read-Aloud = Fetches a page to read it aloud. A person sets it off, so it usually skips
    robots.txt.
crawler-note-Google-Site-Verification = Fetches the proof of ownership for Search Console. A person sets it off, so it
    usually skips robots.txt.
crawler-note-GoogleProducer = Fetches the feeds given to Publisher Center. A person sets it off, so it usually skips
    robots.txt.
crawler-note-Google-Pinpoint = Fetches what someone adds to a Pinpoint collection. A person sets it off, so it usually
    skips robots.txt.
crawler-note-Google-CWS = Fetches the URLs in Chrome Web Store listings. A person sets it off, so it usually skips
    robots.txt.
crawler-note-GoogleMessages = Makes the link previews in Google Messages. A person sets it off, so it usually skips
    robots.txt.
crawler-note-bingbot = Bing's main crawler. What is known of its fallback dates from 2010.
crawler-note-msnbot = The name that bingbot had until October 2010. A group for it can still steer bingbot.
crawler-note-adidxbot = Crawls for Bing's ads. Nothing is known of how it treats robots.txt.
crawler-note-YandexBot = Builds Yandex's main index.
crawler-note-YandexImages = Indexes images for Yandex.
crawler-note-YandexMedia = Indexes multimedia for Yandex.
crawler-note-YandexVideo = Yandex's crawler for videos.
crawler-note-YandexMetrika = Fetches for Yandex's analytics service.
crawler-note-YandexMobileBot = Yandex says to name it if you want to restrict it. Whether it reads a `Yandex` group is
    unverified.
crawler-note-YandexCalendar = Yandex says to name it if you want to restrict it. Whether it reads a `Yandex` group is
    unverified.
crawler-note-YandexDirect = Chooses the topics of ads on partner sites. Closing the `Yandex` group may shut it out
    too.
crawler-note-YandexAdditionalBot = A block takes indexed pages out of Yandex's AI answers, in 2 to 14 days.
crawler-note-YandexAdditional = Another name for opting out of Yandex's AI answers.
crawler-note-Baiduspider = Baidu's web crawler. Whether its image, video and news variants read its group is
    unverified.
crawler-note-DuckDuckBot = The search crawler that DuckDuckGo runs itself.
crawler-note-DuckAssistBot = Fetches pages live for AI answers, and not for training. A block takes 72 hours to apply.
crawler-note-Applebot = Apple's search crawler. What it fetches also goes into Apple's AI answers and training.
crawler-note-Applebot-Extended = A block keeps your pages out of Apple's model training. They stay in its search.
crawler-note-iTMS = Fetches nothing but URLs that are registered with Apple Podcasts.
crawler-note-Slurp = Yahoo's search crawler. Any User-agent value that contains its name counts.
crawler-note-Yeti = Naver's search crawler. By others' accounts, a 4xx opens the whole site to it and a 5xx closes it.
crawler-note-SeznamBot = A Czech search crawler. It takes days, sometimes weeks, to follow a change.
crawler-note-PetalBot = Crawls for Petal Search, and for Huawei's assistant and AI search.
crawler-note-MojeekBot = Mojeek's search crawler. Any User-agent value that contains its name counts.
crawler-note-Qwantbot = Qwant's search crawler, once called Qwantify. Qwant refers to the convention of 1994, not to
    RFC 9309.
crawler-note-GPTBot = A block keeps your pages out of OpenAI's training. ChatGPT search is not affected.
crawler-note-OAI-SearchBot = A block takes your site out of ChatGPT's search answers in about a day. A plain link may
    remain.
crawler-note-ChatGPT-User = Fetches a page for someone using ChatGPT. OpenAI does not promise that robots.txt applies.
crawler-note-OAI-AdsBot = Checks the landing pages of ads submitted to ChatGPT. OpenAI's page does not say whether it
    obeys robots.txt.
crawler-note-ClaudeBot = A block keeps your future content out of Anthropic's training data.
crawler-note-Claude-SearchBot = Indexes pages for Claude's search. Anthropic speaks of Crawl-delay for all its bots at
    once.
crawler-note-Claude-User = Fetches a page for someone using Claude, and is said to obey robots.txt. Anthropic speaks
    of Crawl-delay for all its bots at once.
crawler-note-PerplexityBot = Indexes pages for Perplexity's answers. It does not collect for training.
crawler-note-Perplexity-User = Fetches a page for someone using Perplexity. A person sets it off, so it usually skips
    robots.txt.
crawler-note-meta-externalagent = Collects pages to train Meta's models, and to index them for its products.
crawler-note-meta-webindexer = Let it in if Meta AI should cite and link your site.
crawler-note-meta-externalfetcher = Fetches one link at a time for a person or an agent. It may skip robots.txt.
crawler-note-meta-externalads = Serves Meta's products for advertising and business.
crawler-note-Amazonbot = May go by a copy of your file that is 30 days old. If it cannot fetch the file, it acts as if
    there were none.
crawler-note-Amzn-SearchBot = With no group of its own it follows your rules for other search crawlers. Amazon does
    not say which, so name it to be sure.
crawler-note-Amzn-User = Fetches a page live when someone asks Alexa. It may skip some rules.
crawler-note-MistralAI-User = Fetches a page for someone using Mistral. That it obeys is implied by Mistral's page,
    not promised.
crawler-note-MistralAI-Index = Indexes pages for Mistral's search. Mistral offers the token for robots.txt, but makes
    no express promise.
crawler-note-MistralAI-Training = Collects pages for Mistral's training, unless you disallow it.
crawler-note-CCBot = Builds an open archive of the web, on which many AI models are trained.
crawler-note-Bytespider = By ByteDance's account, the crawler of Toutiao's search. That it collects for training and
    ignores robots.txt is what others claim.
crawler-note-cohere-ai = Many block lists name it. Cohere's own page lists no active crawler.
crawler-note-cohere-training-data-crawler = Many block lists name it. Cohere says that it does not crawl for training
    at present.
crawler-note-AI2Bot = Collects text for open models. Strictly, RFC 9309 allows no digit in a token.
crawler-note-Diffbot = Obeys unless a customer turns that off. Its Crawl product ignores Allow. Diffbot denies
    collecting for training.
crawler-note-YouBot = Indexes pages for the search of You.com.
crawler-note-__usage_ai-training = Stands for a use, AI training, and for no crawler. Without a group for it, a file
    states no preference.
crawler-note-AhrefsBot = Collects backlinks for Ahrefs. It takes Crawl-delay as seconds.
crawler-note-AhrefsSiteAudit = Audits sites for Ahrefs. A site's verified owner can tell it to ignore robots.txt.
crawler-note-SemrushBot = Collects backlinks for Semrush. Its other tools have other tokens, such as `SiteAuditBot`.
crawler-note-MJ12bot = Collects backlinks for Majestic. Strictly, RFC 9309 allows no digit in a token.
crawler-note-DotBot = Collects links for Moz's index.
crawler-note-rogerbot = Audits sites for Moz. A Disallow that holds a full domain closes the whole site to it.
crawler-note-Screaming-Frog-SEO-Spider = Obeys unless someone with a licence turns that off.
crawler-note-facebookexternalhit = Makes Meta's link previews. It may skip robots.txt for checks of security or
    integrity.
crawler-note-Twitterbot = Makes the cards on X. Block a page and it has no card; block an image and it has no
    thumbnail.
crawler-note-LinkedInBot = Makes LinkedIn's link previews.
crawler-note-Pinterestbot = Indexes pages for Pinterest, and keeps the details of Pins current.
crawler-note-Slackbot = Makes Slack's link previews, without reading robots.txt.
crawler-note-archive-org_bot = Crawls for the Internet Archive. By 2017 it no longer obeyed robots.txt on US
    government sites, and planned to widen that.
