purpose-search = Arama
purpose-ai-training = Yapay zekâ eğitimi
purpose-ai-answers = Yapay zekâ yanıtları
purpose-user-fetch = Bir kişinin isteği
purpose-ads = Reklam
purpose-seo = SEO araçları
purpose-social = Bağlantı önizlemeleri
purpose-archive = Arşivler
purpose-other = Diğer

purpose-about-search = Arama motorlarının dizinlerini oluştururlar.
purpose-about-ai-training = Yapay zekâ modellerinin eğitileceği sayfaları toplarlar.
purpose-about-ai-answers = Yapay zekâ yanıtlarına kaynak olan sayfaları bulurlar.
purpose-about-user-fetch = Yapay zekâ ürünü, biri istediği için sayfayı getirir.
purpose-about-ads = Açılış sayfalarını denetler, reklamları seçerler.
purpose-about-seo = Geri bağlantı toplar, siteleri denetlerler.
purpose-about-social = Paylaşılan bağlantının önizlemesini hazırlarlar.
purpose-about-archive = Sayfaların kopyalarını saklarlar.
purpose-about-other = Araçlar, akışlar ve denetimler.

coverage-all = tamamı
coverage-part = bir kısmı
coverage-none = hiçbiri
coverage-unknown = bilinmiyor

claim-yes = evet
claim-no = hayır
claim-unverified = doğrulanmadı

standing-open = izinli
standing-mixed = bazıları engelli
standing-refused = engelli
standing-unknown = bilinmiyor
standing-says-all = { $count ->
        [one] Sitenin
       *[other] { $count } tarayıcının hepsine sitenin
    } tamamı açık.
standing-says-part = { $count ->
        [one] Sitenin
       *[other] { $count } tarayıcının hepsine sitenin
    } bir kısmı açık.
standing-says-all-or-part = { $all } tarayıcıya sitenin tamamı, { $part } tarayıcıya bir kısmı açık.
standing-says-refused = Site { $count ->
        [one] bu tarayıcıya
       *[other] { $count } tarayıcının hepsine
    } kapalı.
standing-says-few-refused = { $count } tarayıcıdan { $none } tanesi engelli: { $agents }.
standing-says-mixed = { $count } tarayıcıdan { $none } tanesi engelli. Hâlâ izinli olanlar: { $agents }.
standing-says-unknown = Dosyanın bunlara neyi açtığı belirlenemedi.
standing-may-ignore = Ancak { $agents } dosyayı yok sayabilir.

crawlers-caveat = Bilgiler { $date } tarihlidir. Tutum, tarayıcının gözlenen davranışı değil, işletmecisinin
    beyanıdır.
crawlers-grid-note = Bazı belirteçlerin ikinci bir işi vardır: `Google-Extended`, Gemini yanıtlarına kaynak olmayı da
    belirler; arama başlığındaki `Applebot` ve `PetalBot` yapay zekâ yanıtlarını da besler.
crawlers-group = { $via ->
        [own] kendi grubu
       *[other] `{ $token }`
    }, satır { $lines }
crawlers-fetched-by = İstek göndermez; taramayı { $agent } yapar.
crawlers-fallback = Kendi grubu yoksa { $tokens } grubunu okur.
crawlers-fallback-unverified = Kendi grubu yoksa { $tokens } grubunu okuduğu söyleniyor; bu doğrulanmadı.
crawlers-skips-star-yes = `*` grubu onun için geçerli değildir.
crawlers-skips-star-unverified = `*` grubunun onun için geçerli olduğu doğrulanmadı.
crawlers-first-group-only = Yalnızca kendisine uyan ilk grubu okur; grupları birleştirmez.
crawlers-delay-yes = Crawl-delay yönergesine uyar.
crawlers-delay-no = Crawl-delay yönergesini yok sayar.
crawlers-delay-unverified = Crawl-delay yönergesine uyduğu doğrulanmadı.
crawlers-evidence-secondary = Bu bilgiler işletmecinin kendi sayfasından değil, başka kaynaklardan alındı.
crawlers-evidence-unverified = Bu bilgiler için kaynak bulunamadı.

crawlers-signals-note = İçerik sinyali, sayfaların nasıl kullanılabileceğini bildirir. Tarama kuralı değildir ve
    hiçbir şeyi engellemez.
crawlers-signals-more = Dosyada { $count } tane daha var.
crawlers-signal-for-all = Bu satır `*` grubunda.
crawlers-signal-for-all-but = Bu satır `*` grubunda olduğu için şunlara ulaşmaz: { $agents }.
crawlers-signal-for = Şunlara yöneliktir: { $agents }.
crawlers-signal-for-none = Listedeki hiçbir tarayıcının okuduğu bir grupta değil.

crawlers-column-token = Belirteç
crawlers-column-operator = İşletmeci
crawlers-column-stance = Tutum
crawlers-column-delay = Crawl-delay
crawlers-column-fallback = Yedek
crawlers-column-coverage = Site
crawlers-column-group = Okuduğu grup
crawlers-column-verdict = URL
crawlers-job-ai-training = Eğitim
crawlers-job-ai-answers = Yanıtlar
crawlers-job-user-fetch = Bir kişinin isteği
crawlers-title-grid = Sitenin ne kadarı yapay zekâ tarayıcılarına açık
crawlers-title-signals = İçerik sinyalleri
crawlers-line = satır { $line }
crawlers-unnamed = Hiçbir grupta adı geçmeyen bir tarayıcı
crawlers-has-all = Sitenin tamamı ona açık. Okuduğu grup: { $group }.
crawlers-has-part = Sitenin bir kısmı ona açık. Okuduğu grup: { $group }.
crawlers-has-none = Site ona tümüyle kapalı. Okuduğu grup: { $group }.
crawlers-has-unknown = Sitenin ne kadarının ona açık olduğu belirlenemedi. Okuduğu grup: { $group }.
crawlers-legend = `?` doğrulanmamış bilgiyi gösterir; belirtecin ardındaysa bilgiler işletmeciden alınmamıştır.
crawlers-hint-summary = Her tarayıcının grubunu görmek için `--all` ekleyin ya da `--agent ai-training` ile seçim
    yapın.
crawlers-hint-details = Notlar ve bağlantılar için `--details` ekleyin ya da tek bir tarayıcı seçin: `--agent GPTBot`.
crawlers-not-known = `{ $name }`, bilinen tarayıcılar arasında değil. `whybot check --agent` her belirteci kabul eder.

crawler-note-Googlebot = Google'ın ana tarayıcısı. Kuralları Arama, Keşfet, Görseller, Video ve Haberler için
    geçerlidir.
crawler-note-Googlebot-Image = Görselleri tarar. Engellerseniz Arama'daki logonuz ve site simgeniz de etkilenir.
crawler-note-Googlebot-Video = Google Arama'nın video özellikleri için tarar.
crawler-note-Googlebot-News = Google Haberler'in neleri kullanabileceğini belirler. İstekleri günlüklerinizde
    Googlebot olarak görünür.
crawler-note-Google-InspectionTool = URL Denetimi ve Zengin Sonuçlar Testi için sayfa getirir. Engellemek Arama'yı
    etkilemez.
crawler-note-GoogleOther = Google ekiplerinin genel amaçlı tarayıcısı. Googlebot kuralları onu bağlamaz.
crawler-note-GoogleOther-Image = GoogleOther'ın görsel tarayıcısı.
crawler-note-GoogleOther-Video = GoogleOther'ın video tarayıcısı.
crawler-note-Google-CloudVertexBot = Site sahibi bir Vertex AI aracısı oluşturmak için tarama istediğinde gelir.
crawler-note-Google-Extended = Engellerseniz sayfalarınız Gemini eğitiminde kullanılmaz; Gemini ve Vertex yanıtlarına
    da kaynak olmaz. Arama etkilenmez.
crawler-note-Storebot-Google = Google'ın alışveriş tarayıcısı. Merchant Center sözleşmesi kapsamında robots.txt
    dosyasını atlayabilir.
crawler-note-AdsBot-Google = Google reklamları için sayfa kalitesini denetler.
crawler-note-AdsBot-Google-Mobile = Google reklamları için mobil sayfa kalitesini denetler. Google başka bir belirteç
    saymadığı için onu da ayrıca yazın.
crawler-note-Mediapartners-Google = Gösterilecek reklamları seçmek için AdSense ya da Ad Manager kullanan sayfaları
    okur.
crawler-note-APIs-Google = Google API'lerinin anlık bildirimlerini iletir.
crawler-note-Google-Safety = Zararlı yazılım ve kötüye kullanım arar. Hiçbir kural onu durdurmaz.
crawler-note-Google-Agent = Google'ın barındırdığı ve kullanıcı adına işlem yapan aracılar. Bir kişinin isteğiyle
    çalıştığı için genellikle robots.txt dosyasına bakmaz.
crawler-note-Google-GeminiNotebook = Kullanıcının not defterine eklediği kaynakları getirir. Google-NotebookLM'in
    yerini aldı.
crawler-note-FeedFetcher-Google = RSS ve Atom akışlarını getirir. Bir kişinin isteğiyle çalıştığı için genellikle
    robots.txt dosyasına bakmaz.
crawler-note-Google-Read-Aloud = Sesli okunacak sayfayı getirir. Bir kişinin isteğiyle çalıştığı için genellikle
    robots.txt dosyasına bakmaz.
crawler-note-Google-Site-Verification = Search Console için sahiplik kanıtını getirir. Bir kişinin isteğiyle çalıştığı
    için genellikle robots.txt dosyasına bakmaz.
crawler-note-GoogleProducer = Yayıncı Merkezi'ne verilen akışları getirir. Bir kişinin isteğiyle çalıştığı için
    genellikle robots.txt dosyasına bakmaz.
crawler-note-Google-Pinpoint = Pinpoint koleksiyonuna eklenen URL'leri getirir. Bir kişinin isteğiyle çalıştığı için
    genellikle robots.txt dosyasına bakmaz.
crawler-note-Google-CWS = Chrome Web Mağazası girişlerindeki URL'leri getirir. Bir kişinin isteğiyle çalıştığı için
    genellikle robots.txt dosyasına bakmaz.
crawler-note-GoogleMessages = Google Mesajlar'daki bağlantı önizlemelerini hazırlar. Bir kişinin isteğiyle çalıştığı
    için genellikle robots.txt dosyasına bakmaz.
crawler-note-bingbot = Bing'in ana tarayıcısı. Yedek belirteci hakkındaki bilgi 2010 tarihlidir.
crawler-note-msnbot = Ekim 2010'a kadar bingbot'un adıydı. Bu adla yazılan grup hâlâ bingbot'u yönlendirebilir.
crawler-note-adidxbot = Bing reklamları için tarar. Robots.txt karşısında nasıl davrandığı bilinmiyor.
crawler-note-YandexBot = Yandex'in ana dizinini oluşturur.
crawler-note-YandexImages = Yandex için görselleri dizine ekler.
crawler-note-YandexMedia = Yandex için çoklu ortam içeriğini dizine ekler.
crawler-note-YandexVideo = Yandex'in video tarayıcısı.
crawler-note-YandexMetrika = Yandex'in analiz hizmeti için sayfa getirir.
crawler-note-YandexMobileBot = Yandex'e göre kısıtlamak için adını yazmanız gerekir. `Yandex` grubunu okuduğu
    doğrulanmadı.
crawler-note-YandexCalendar = Yandex'e göre kısıtlamak için adını yazmanız gerekir. `Yandex` grubunu okuduğu
    doğrulanmadı.
crawler-note-YandexDirect = İş ortağı sitelerdeki reklamların konusunu seçer. `Yandex` grubunu kapatmak onu da
    engelleyebilir.
crawler-note-YandexAdditionalBot = Engellerseniz dizindeki sayfalarınız 2 ila 14 gün içinde Yandex'in yapay zekâ
    yanıtlarından çıkar.
crawler-note-YandexAdditional = Yandex'in yapay zekâ yanıtlarından çıkmak için kullanılan ikinci ad.
crawler-note-Baiduspider = Baidu'nun ana tarayıcısı. Görsel, video ve haber türevlerinin onun grubunu okuduğu
    doğrulanmadı.
crawler-note-DuckDuckBot = DuckDuckGo'nun kendi arama tarayıcısı.
crawler-note-DuckAssistBot = Sayfaları eğitim için değil, yapay zekâ yanıtları için anlık olarak getirir. Engel 72
    saatte etkili olur.
crawler-note-Applebot = Apple'ın arama tarayıcısı. Taradığı içerik Apple'ın yapay zekâ yanıtlarında ve eğitiminde de
    kullanılır.
crawler-note-Applebot-Extended = Engellerseniz sayfalarınız Apple'ın model eğitiminde kullanılmaz, aramasında ise
    kalır.
crawler-note-iTMS = Yalnızca Apple Podcasts'e kayıtlı URL'leri getirir.
crawler-note-Slurp = Yahoo'nun arama tarayıcısı. Adını içeren her User-agent değerini üzerine alır.
crawler-note-Yeti = Naver'ın arama tarayıcısı. Aktarılanlara göre 4xx yanıtında sitenin tamamını açık, 5xx yanıtında
    kapalı sayar.
crawler-note-SeznamBot = Çek arama motorunun tarayıcısı. Bir değişikliğe uyması günler, bazen haftalar alır.
crawler-note-PetalBot = Petal Search ile Huawei'nin asistanı ve yapay zekâ araması için tarar.
crawler-note-MojeekBot = Mojeek'in arama tarayıcısı. Adını içeren her User-agent değerini üzerine alır.
crawler-note-Qwantbot = Qwant'ın arama tarayıcısı; eski adı Qwantify. Qwant, RFC 9309'a değil 1994 tarihli uzlaşıya
    dayanır.
crawler-note-GPTBot = Engellerseniz sayfalarınız OpenAI'ın model eğitiminde kullanılmaz. ChatGPT araması etkilenmez.
crawler-note-OAI-SearchBot = Engellerseniz siteniz yaklaşık bir gün içinde ChatGPT arama yanıtlarından çıkar. Yalın
    bir bağlantı kalabilir.
crawler-note-ChatGPT-User = ChatGPT kullanan biri için sayfa getirir. OpenAI, robots.txt kurallarına uyacağına söz
    vermez.
crawler-note-OAI-AdsBot = ChatGPT'ye verilen reklamların açılış sayfalarını denetler. OpenAI'ın sayfasında robots.txt
    kurallarına uyup uymadığı yazmıyor.
crawler-note-ClaudeBot = Engellerseniz bundan sonraki içeriğiniz Anthropic'in eğitim verisine girmez.
crawler-note-Claude-SearchBot = Claude'un araması için sayfaları dizine ekler. Anthropic, Crawl-delay desteğini tüm
    botları için topluca belirtir.
crawler-note-Claude-User = Claude kullanan biri için sayfa getirir; robots.txt kurallarına uyduğu belirtilir.
    Anthropic, Crawl-delay desteğini tüm botları için topluca belirtir.
crawler-note-PerplexityBot = Perplexity yanıtları için sayfaları dizine ekler. Eğitim için veri toplamaz.
crawler-note-Perplexity-User = Perplexity kullanan biri için sayfa getirir. Bir kişinin isteğiyle çalıştığı için
    genellikle robots.txt dosyasına bakmaz.
crawler-note-meta-externalagent = Meta'nın modellerini eğitmek ve ürünlerinde dizine eklemek için sayfa toplar.
crawler-note-meta-webindexer = Meta AI sitenizi kaynak göstersin ve bağlantı versin istiyorsanız izin verin.
crawler-note-meta-externalfetcher = Bir kişi ya da aracı için tek tek bağlantı getirir. Robots.txt dosyasını
    atlayabilir.
crawler-note-meta-externalads = Meta'nın reklam ve işletme ürünleri için tarar.
crawler-note-Amazonbot = Dosyanızın 30 gün önceki kopyasını kullanabilir. Dosyayı getiremezse dosya yokmuş gibi
    davranır.
crawler-note-Amzn-SearchBot = Kendi grubu yoksa diğer arama tarayıcılarına yazdığınız kurallara uyar. Amazon hangileri
    olduğunu söylemediği için adını yazmanız en güvenlisidir.
crawler-note-Amzn-User = Biri Alexa'ya soru sorduğunda sayfayı anlık olarak getirir. Bazı kuralları atlayabilir.
crawler-note-MistralAI-User = Mistral kullanan biri için sayfa getirir. Kurallara uyduğu Mistral'ın sayfasından
    anlaşılıyor; açık bir söz yok.
crawler-note-MistralAI-Index = Mistral araması için sayfaları dizine ekler. Mistral bu belirteci robots.txt için
    sunuyor, ancak açık bir söz vermiyor.
crawler-note-MistralAI-Training = Siz engellemedikçe Mistral'ın model eğitimi için sayfa toplar.
crawler-note-CCBot = Birçok yapay zekâ modelinin eğitiminde kullanılan açık bir web arşivi oluşturur.
crawler-note-Bytespider = ByteDance'e göre Toutiao'nun arama tarayıcısı. Eğitim için veri topladığı ve kurallara
    uymadığı başkalarının iddiasıdır.
crawler-note-cohere-ai = Birçok engel listesinde yer alır. Cohere'in kendi sayfasında etkin bir tarayıcı görünmüyor.
crawler-note-cohere-training-data-crawler = Birçok engel listesinde yer alır. Cohere şu anda eğitim için tarama
    yapmadığını söylüyor.
crawler-note-AI2Bot = Açık modeller için metin toplar. RFC 9309 aslında belirteçte rakama izin vermez.
crawler-note-Diffbot = Müşterisi bu ayarı kapatmadıkça kurallara uyar. Crawl ürünü Allow satırlarını yok sayar.
    Diffbot, eğitim için veri toplamadığını söylüyor.
crawler-note-YouBot = You.com araması için sayfaları dizine ekler.
crawler-note-__usage_ai-training = Bir tarayıcıyı değil, bir kullanımı, yani yapay zekâ eğitimini belirtir. Kendi
    grubu yoksa dosya tercih belirtmemiş olur.
crawler-note-AhrefsBot = Ahrefs için geri bağlantı toplar. Crawl-delay değerini saniye olarak okur.
crawler-note-AhrefsSiteAudit = Ahrefs için site denetimi yapar. Doğrulanmış site sahibi, robots.txt dosyasını yok
    saymasını isteyebilir.
crawler-note-SemrushBot = Semrush için geri bağlantı toplar. Diğer Semrush araçlarının `SiteAuditBot` gibi ayrı
    belirteçleri vardır.
crawler-note-MJ12bot = Majestic için geri bağlantı toplar. RFC 9309 aslında belirteçte rakama izin vermez.
crawler-note-DotBot = Moz'un dizini için bağlantı toplar.
crawler-note-rogerbot = Moz için site denetimi yapar. Tam alan adı içeren bir Disallow satırı sitenin tamamını ona
    kapatır.
crawler-note-Screaming-Frog-SEO-Spider = Lisanslı bir kullanıcı bu ayarı kapatmadıkça kurallara uyar.
crawler-note-facebookexternalhit = Meta'nın bağlantı önizlemelerini hazırlar. Güvenlik ya da bütünlük denetimlerinde
    robots.txt dosyasını atlayabilir.
crawler-note-Twitterbot = X'teki kartları hazırlar. Engellenen sayfanın kartı, engellenen görselin küçük resmi çıkmaz.
crawler-note-LinkedInBot = LinkedIn'in bağlantı önizlemelerini hazırlar.
crawler-note-Pinterestbot = Pinterest için sayfaları dizine ekler ve Pin ayrıntılarını güncel tutar.
crawler-note-Slackbot = Slack'in bağlantı önizlemelerini robots.txt dosyasını okumadan hazırlar.
crawler-note-archive-org_bot = Internet Archive için tarar. 2017'ye gelindiğinde ABD kamu sitelerinde robots.txt
    kurallarını bırakmıştı ve bunu yaygınlaştırmayı planlıyordu.
