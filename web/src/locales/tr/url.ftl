no-url-title = Yazmaya devam edin
other-site-title = Bu sitenin dosyasını getirmek için Enter'a basın
other-site-text = Her sitenin kendi robots.txt dosyası vardır. Siz yazarken hiçbir şey gönderilmez.
other-site-fetch = robots.txt dosyasını getir

steps = Bu sonuca nasıl varıldı
step-fetch = Getirme
step-read = Okuma
step-group = Grup
step-decision = Karar
step-given = Sizin dosyanız
step-not-fetched = Bir siteden getirilmedi
step-no-answer = Yanıt yok
step-redirects = { $count ->
        [0] Yönlendirme yok
       *[other] { $count } yönlendirme
    }
step-rules = { $count } kural
step-contents = { $groups } grup, { $maps } site haritası
step-no-file = Dosya yok
step-no-group = Yok
step-tally = Bilinen { $count } tarayıcıdan { $allowed ->
        [0] hiçbiri izinli değil
       *[other] { $allowed } tanesi izinli
    }
via-own = Kendi grubu
via-fallback = Yedek grubu
via-star = Diğer herkesin grubu

decision-title = Karar veren kural
decision-title-none = Karar veren kural yok
decides = Karar veriyor
octets = oktet
compared = Karşılaştırılan yol
catches = Şunları da kapsar
misses = Şunları kapsamaz
overridden = üstün gelen:
reading = Yorum
reading-auto = Tarayıcının kendi yorumu
reading-google = Google
reading-rfc9309 = RFC 9309

group-title = Seçilen grup
route = Tarayıcının sırayla aradığı adlar
route-own = Kendi adı
route-fallback = Yedek adı
route-star = Diğer herkes
route-found = Bulundu, okunuyor
route-missing = Böyle bir grup yok
route-unreached = Sıra gelmiyor
fate-read = Okunuyor
fate-named-group-exists = Okunmuyor: daha özel bir grup var
fate-skips-star = Okunmuyor: bu tarayıcıyı kapsamaz
fate-not-first-group = Okunmuyor: ilk grup değil
fate-other-crawler = Başka tarayıcılar için
groups-more = ve { $count } grup daha

read-title = Dosyada neler var
read-groups = grup
read-rules = kural
read-sitemaps = site haritası
read-findings = { $count ->
        [0] Bulgu yok
       *[other] { $count } bulguyu gör
    }

fetch-title = Dosya nereden geldi
hop-failed = Başarısız
outage-title = Bu durum sürerken Google ne yapar
paste-instead = Kurallarını test etmek için dosya yapıştır
