# A finding has a title, a message, a help and perhaps a fix. An id that ends in a case overrides the usual one.

finding-title-not-robots-txt = Bu bir robots.txt değil
finding-not-robots-txt = Bu bir HTML sayfası. Tarayıcılar içinde kural bulamaz; bu yüzden tüm URL'ler taranabilir.
finding-not-robots-txt-mixed = Bu bir HTML sayfası. Tarayıcılar etiketleri atlar, ancak { $count } satırı yine de Allow
    ya da Disallow olarak okur.
finding-not-robots-txt-gzip = Dosya gzip ile sıkıştırılmış. Tarayıcılar içinde kural bulamaz; bu yüzden tüm URL'ler
    taranabilir.
finding-not-robots-txt-utf16 = Dosya UTF-16 olarak kaydedilmiş. Tarayıcılar UTF-8 okuduğu için kural bulamaz; tüm
    URL'ler taranabilir.
finding-help-not-robots-txt = `/robots.txt` adresinde düz metin dosyası sunun ya da 404 yanıtı verin.
finding-help-not-robots-txt-gzip = Dosyayı sıkıştırmadan ya da `Content-Encoding: gzip` başlığıyla yalnızca bir kez
    sıkıştırarak sunun.
finding-help-not-robots-txt-utf16 = Dosyayı UTF-8 olarak kaydedin.

finding-title-unreachable = Dosyaya ulaşılamıyor
finding-unreachable = robots.txt dosyasına ulaşılamadığı sürece tarayıcılar sitenin tamamını kapalı sayar.
finding-help-unreachable = `/robots.txt` adresinin 200, kurala gerek yoksa 404 yanıtı vermesini sağlayın.

finding-title-no-file = Sitede robots.txt yok
finding-no-file = Tarayıcılar robots.txt bulamıyor; bu yüzden tüm URL'ler taranabilir.
finding-help-no-file = Açık bir site için bu sorun değildir. Taramayı kısıtlamak ya da site haritası bildirmek için
    `/robots.txt` adresinde bir dosya yayımlayın.

finding-title-content-type = Düz metin olarak sunulmuyor
finding-content-type = Dosya `{ $value }` türüyle sunuluyor. Standart `text/plain` ister; katı bir tarayıcı başka
    türleri reddedebilir.
finding-help-content-type = `Content-Type: text/plain; charset=utf-8` başlığını gönderin.

finding-title-over-size-limit = Boyut sınırı aşılmış
finding-over-size-limit = Tarayıcılar okumayı burada, 500 KiB sınırında bırakır. En az { $bytes } bayt ve { $count }
    kural okunmaz.
finding-over-size-limit-cut = Tarayıcılar okumayı bu satırın içinde, 500 KiB sınırında bırakır; satır `{ $text }` hâline
    gelir. En az { $bytes } bayt ve { $count } kural daha okunmaz.
finding-help-over-size-limit = URL listeleri yerine klasör ya da `*` kalıpları kullanın ve önemli kuralları başa alın.

finding-title-near-size-limit = Boyut sınırına yakın
finding-near-size-limit = Dosya { $size } KiB. Tarayıcılar 500 KiB sınırından sonrasını yok sayar.
finding-help-near-size-limit = URL listeleri yerine klasör ya da `*` kalıpları kullanın ve önemli kuralları başa alın.

finding-title-invisible-character = Göründüğü gibi olmayan karakter
finding-invisible-character = Satırda görünmeyen { $character } karakteri var. Tarayıcılar bunu metnin parçası sayar;
    satır göründüğü gibi çalışmaz.
finding-invisible-character-colon = İki nokta, tam genişlikli bir karakterle ({ $character }) yazılmış; tarayıcılar bunu
    iki nokta saymaz.
finding-invisible-character-bytes = 0x{ $byte } baytı UTF-8 değil; bu yüzden satır, UTF-8 ile yazılmış bir URL ile
    eşleşmez.
finding-help-invisible-character = Satırı düz metin düzenleyicide yeniden yazın.
finding-help-invisible-character-bytes = Dosyayı UTF-8 olarak kaydedin ya da yolu yüzde kodlamasıyla yazın.
finding-fix-invisible-character = Karakteri düzelt

finding-title-misspelled-key = Yanlış yazılmış yönerge
finding-misspelled-key = Google, `{ $key }` yazımını `{ $right }` olarak okur. Standarda uyan bir tarayıcı ise satırı
    atlar.
finding-misspelled-key-colon = `{ $key }` yönergesinden sonra iki nokta yok. Google satırı yine de okur; standarda uyan
    bir tarayıcı ise atlar.
finding-misspelled-key-unread = Bu bir `{ $right }:` satırına benziyor; ancak bu yazımı ne Google ne de standart kabul
    eder.
finding-misspelled-key-misread = `{ $right }` yönergesinden sonra iki nokta yok. Google satırı sonraki iki noktadan
    böler ve değeri `{ $value }` sanır; standarda uyan bir tarayıcı ise satırı atlar.
finding-help-misspelled-key = `{ $right }:` yazın.
finding-fix-misspelled-key = Yazımı düzelt

finding-title-lookalike-key = Google bu yönergeyi başkasıyla karıştırır
finding-lookalike-key = Google yönergenin yalnızca başına bakar; bu yüzden `{ $text }` satırını `{ $right }: { $value }`
    olarak okur.
finding-help-lookalike-key = Satırı kaldırın. Yapay zekâ eğitimini reddetmek için ilgili tarayıcılara ayrı bir grup
    yazın.
finding-fix-lookalike-key = Satırı yoruma çevir

finding-title-site-closed = Site aramaya kapalı
finding-site-closed = `{ $rule }` kuralı sitenin tamamını şu tarayıcılara kapatıyor: { $agents }. Hiçbir sayfa taranmaz;
    site zamanla arama sonuçlarından düşer.
finding-site-closed-others = `{ $rule }` kuralı sitenin tamamını şu tarayıcılara kapatıyor: { $agents }. Googlebot ve
    bingbot siteye girebiliyor.
finding-help-site-closed = Test sitesi için bu doğrudur. Yayındaki bir sitede kuralı kaldırın ya da yalnızca istediğiniz
    yollarla sınırlayın.
finding-help-site-closed-others = Bu arama motorlarından ziyaretçi istiyorsanız kuralı daraltın.

finding-title-joined-groups = İki grup birleşiyor
finding-joined-groups = `{ $agent }` altında Allow ya da Disallow yok; bu yüzden { $other }. satırdaki `{ $next }`
    grubuyla birleşir ve `{ $rule }` dahil onun kurallarını alır.
finding-joined-groups-harmless = `{ $agent }` altında Allow ya da Disallow yok; bu yüzden { $other }. satırdaki
    `{ $next }` ile tek grup olur ve aynı kuralları paylaşır.
finding-help-joined-groups = Grubu yalnızca bir kural bitirir; boş satır ya da Crawl-delay bitirmez. Ayırmak için
    `{ $agent }` altına kendi kurallarını ya da boş bir `Disallow:` yazın.
finding-fix-joined-groups = Grubu boş bir `Disallow:` ile bitir

finding-title-rule-outside-group = Grup dışında kalan kural
finding-rule-outside-group = `{ $rule }` kuralından önce User-agent satırı yok; bu yüzden hiçbir tarayıcı ona uymaz.
finding-help-rule-outside-group = Kuralı bir User-agent satırının altına taşıyın.
finding-fix-rule-outside-group = Üstüne `User-agent: *` ekle

finding-title-regex-syntax = Düzenli ifade söz dizimi
finding-regex-syntax = robots.txt düzenli ifade tanımaz. `{ $value }` kalıbındaki `{ $syntax }` bu anlamı taşımaz;
    yalnızca `*` ve sondaki `$` özeldir.
finding-help-regex-syntax = Herhangi bir karakter dizisi için `*` kullanın; `.` ve `?` karakterlerini ters eğik çizgi
    olmadan yazın.
finding-fix-regex-syntax = Düz kalıba çevir

finding-title-missing-slash = Yol eğik çizgiyle başlamıyor
finding-missing-slash = `{ $value }` hiçbir URL ile eşleşmez; çünkü her yol `/` ile başlar.
finding-missing-slash-url = `{ $value }` hiçbir URL ile eşleşmez; kural, protokol ve alan adı olmadan yalnızca yolla
    karşılaştırılır.
finding-help-missing-slash = `{ $path }` yazın.
finding-help-missing-slash-root = Yalnızca yolu yazın. Dikkat: `/` sitenin tamamı demektir. Başka bir ana makine için
    ayrı robots.txt gerekir.
finding-fix-missing-slash = Yolu `/` ile başlat

finding-title-space-in-path = Yolda boşluk var
finding-space-in-path = `{ $value }` boşluk içeriyor. URL'lerde boşluk `%20` olarak geçer; bu yüzden kural Google için
    hiçbir URL ile eşleşmez.
finding-space-in-path-several = `{ $value }` içinde boşluk olan tek bir yol olarak okunur; sıraladığı yolların hiçbirini
    kapsamaz.
finding-help-space-in-path = Boşluk yerine `%20` yazın; yorumların önüne `#` koyun.
finding-help-space-in-path-several = Her satıra tek bir yol yazın.
finding-fix-space-in-path = Boşlukları kodla
finding-fix-space-in-path-several = Her yolu ayrı satıra yaz

finding-title-relative-sitemap = Site haritası tam URL değil
finding-relative-sitemap = `{ $value }` tam bir URL değil; bu yüzden tarayıcılar site haritasını bulamayabilir.
finding-help-relative-sitemap = Protokolü ve alan adını da yazın; örneğin `{ $url }`.
finding-fix-relative-sitemap = Tam URL'yi yaz

finding-title-dead-directive = Google'ın bıraktığı yönerge
finding-dead-directive = `{ $text }` etkisiz: Google, robots.txt içindeki Noindex ve Nofollow satırlarını 2019'dan beri
    okumuyor.
finding-help-dead-directive = Bir sayfayı dizin dışında tutmak için `<meta name="robots" content="noindex">` etiketini
    ya da `X-Robots-Tag: noindex` başlığını kullanın. Sayfayı ayrıca Disallow ile engellemeyin; engellenen tarayıcı
    etiketi göremez.

finding-title-star-not-inherited = Adlı grup * kurallarını devralmaz
finding-star-not-inherited = `{ $agent }`, `*` grubu yerine bu grubu okur; bu yüzden şu satırlardaki Disallow kuralları
    ona uygulanmaz: { $lost }. Başkalarına kapalı olan `{ $path }` yolunu tarayabilir.
finding-star-not-inherited-allow = `{ $agent }`, `*` grubu yerine bu grubu okur; bu yüzden şu satırlardaki Allow
    kuralları ona uygulanmaz: { $lost }.
finding-help-star-not-inherited = `{ $agent }` için de geçerli olması gereken `*` kurallarını bu grupta tekrarlayın.
finding-fix-star-not-inherited = `*` kurallarını grupta tekrarla

finding-title-allow-cancels-disallow = Bir Allow bu Disallow kuralını geçersiz kılıyor
finding-allow-cancels-disallow = `{ $rule }` hiçbir şeyi engellemiyor: { $other }. satırdaki `{ $allow }` aynı uzunlukta
    ve eşitlikte Allow kazanır.
finding-help-allow-cancels-disallow = İstemediğiniz kuralı kaldırın. Aynı tarayıcının grupları birleştiği için Allow,
    CDN'in eklediği bir gruptan geliyor olabilir.
finding-fix-allow-cancels-disallow = Allow kuralını devre dışı bırak

finding-title-agent-token = Satır tarayıcıyı adlandırmıyor
finding-agent-token = `{ $value }` değeri şu tarayıcıları adlandırmıyor: { $agents }. User-agent satırına tek bir
    belirteç, tam yazımıyla yazılır; başka bir satırda da adları geçmiyor.
finding-help-agent-token = Her belirteç için, yanında başka bir şey olmayan ayrı bir User-agent satırı yazın.
finding-fix-agent-token = Her satıra tek belirteç yaz

finding-title-blocked-assets = Stil ya da betik dosyaları engelleniyor
finding-blocked-assets = `{ $rule }` kuralı Googlebot'un `{ $path }` gibi dosyaları almasını engelliyor. Stil ve
    betikleri olmadan sayfa Google'a bozuk ya da boş görünebilir.
finding-help-blocked-assets = Kuralı kaldırın ya da sayfaların yüklediği dosyalar için daha uzun bir Allow ekleyin.
finding-fix-blocked-assets = Kuralı devre dışı bırak

finding-title-blocked-sitemap = Site haritası engelleniyor
finding-blocked-sitemap = { $other }. satırdaki `{ $rule }` kuralı `{ $path }` yolunu engelliyor; Googlebot bu site
    haritasını getiremez.
finding-help-blocked-sitemap = Site haritasının yoluna izin verin ya da kuralı daraltın.
finding-fix-blocked-sitemap = Site haritasına izin ver

finding-title-sensitive-path = Özel bir yol herkese gösteriliyor
finding-sensitive-path = robots.txt dosyasını herkes okuyabilir ve `{ $value }` nereye bakılacağını gösterir. Kural
    hiçbir şeyi korumaz.
finding-help-sensitive-path = İçeriği parolayla koruyun ya da sunucudan kaldırın; ardından satırı silin.

finding-title-invalid-value = Hatalı değer
finding-invalid-value = `{ $text }` satırındaki değer hatalı; tarayıcılar satırı atlayabilir.
finding-help-invalid-value = Yalnızca saniye sayısını yazın; örneğin `Crawl-delay: 10`.
finding-help-invalid-value-Clean-param = Parametreleri `&` ile birleştirin, ardından en fazla bir yol yazın; sınır 500
    karakterdir: `Clean-param: ref&sid /shop/`.

finding-title-prefix-overreach = Kural daha uzun adlarla da eşleşiyor
finding-prefix-overreach = Kurallar ön ek olarak çalışır; `{ $value }` kalıbı `{ $path }` gibi yollarla da eşleşir.
finding-prefix-overreach-listed = Kurallar ön ek olarak çalışır; `{ $value }` kalıbı listenizdeki `{ $path }` adresini
    de engelliyor.
finding-help-prefix-overreach = Yalnızca o sayfayı ve altındakileri engellemek için üç kural yazın: `{ $value }/`,
    `{ $value }$` ve `{ $value }?`.
finding-fix-prefix-overreach = Kuralı daralt

finding-title-retired-token = Kullanımdan kalkmış belirteç
finding-retired-token = `{ $agent }` eski bir belirteç. { $operator } artık şunu kullanıyor: { $successors }.
finding-retired-token-dropped = `{ $agent }` eski bir { $operator } belirteci; yerine geçen bir belirteç yok.
finding-help-retired-token = Güncel belirteci de yazın. Eski satırın zararı yoktur.
finding-help-retired-token-covered = Güncel belirteç dosyada zaten var; bir şey yapmanız gerekmez.
finding-help-retired-token-dropped = Satırın zararı yoktur; kalabilir.
finding-fix-retired-token = Güncel belirteci gruba ekle

finding-title-may-be-ignored = Bu tarayıcı dosyayı yok sayabilir
finding-may-be-ignored = { $operator }, `{ $agent }` tarayıcısının robots.txt dosyasını yok sayabileceğini belirtiyor;
    bu kurallar onu durdurmayabilir.
finding-help-may-be-ignored = Kesin olarak engellemek için sunucuda ya da güvenlik duvarında reddedin.

finding-title-other-directive = Bu satırı her tarayıcı okumaz
finding-other-directive = `{ $value }` sitenin RSL lisansı olarak bildiriliyor.
finding-other-directive-Crawl-delay = Crawl-delay, istekler arasında { $value } saniye beklenmesini ister.
finding-other-directive-Clean-param = Clean-param, sayfayı değiştirmeyen sorgu parametrelerini bildirir: `{ $value }`.
finding-other-directive-Host = Host, `{ $value }` adresini ana yansı olarak bildirir; Yandex bunu 2018'e kadar okuyordu.
finding-other-directive-Content-Signal = Content-Signal bir tarama kuralı değil, kullanım beyanıdır.
finding-other-directive-Content-Usage = Content-Usage bir tarama kuralı değil, kullanım beyanıdır.
finding-help-other-directive = Bu satır hiçbir şeyi engellemez. Bir tarayıcıyı engellemek için Disallow kullanın.
finding-help-other-directive-Crawl-delay = Googlebot'u kısa süreliğine yavaşlatmak için 429 ya da 503 yanıtı verin.
finding-help-other-directive-Clean-param = Diğer arama motorları için bu sayfalara canonical bağlantısı ekleyin.
finding-help-other-directive-Host = Diğer alan adlarını 301 ile ana adrese yönlendirin.

finding-title-unknown-line = Bilinmeyen satır
finding-unknown-line = `{ $text }`, whybot'un tanıdığı bir yönerge değil. Tarayıcılar tanımadıkları satırı atlar.
finding-help-unknown-line = Bu bir yorumsa başına `#` koyun.

finding-title-dead-rule = Kural hiçbir şeyi değiştirmiyor
finding-dead-rule = `{ $rule }` hiçbir kararı değiştirmiyor: { $other }. satırdaki `{ $cover }` onu zaten kapsıyor.
finding-dead-rule-idle = `{ $rule }` hiçbir kararı değiştirmiyor: eşleştiği URL'lerin kararı o olmadan da aynı.
finding-help-dead-rule = Kuralı kaldırabilirsiniz.
finding-help-dead-rule-idle = Disallow ile kapatılmayan her şeye zaten izin verilir. Kuralın zararı yoktur.
finding-fix-dead-rule = Kapsanan kuralları kaldır

finding-title-search-limit = Bazı bulgular eksik olabilir
finding-search-limit = { $codes } için yapılan arama sınıra ulaşıp durdu: kurallar çok fazla ya da birbiriyle çok farklı biçimlerde örtüşüyor.
finding-help-search-limit = Kararlar bundan etkilenmez. Daha az kural ya da joker karakterle arama tamamlanabilir.

lint-error = hata
lint-warning = uyarı
lint-note = not
lint-help = öneri
lint-also = Aynı durum şu satırlarda da var: { $lines }.
lint-readers = Google: { $google }; Bing: { $bing }; Yandex: { $yandex }.
lint-reads = okur
lint-ignores = yok sayar
lint-unverified = doğrulanmadı
lint-safe = düzeltme
lint-suggestion = deneyin
lint-effect = { $now }: `{ $path }`,
lint-clean = Bulgu yok.
lint-totals = { $errors } hata, { $warnings } uyarı, { $notes } not.
lint-fixable = `--fix` { $count } satırı güvenle düzeltir.
lint-untold = `{ $source }` denetlenemedi.
lint-fixed = `{ $source }`: { $respelled } satırın yazımı düzeltildi, { $removed } etkisiz kural kaldırıldı.
lint-fixed-others = Google'ın okumasında değişen bir şey yok. Standarda uyan tarayıcılar artık düzeltilen satırları da
    okuyor:
lint-unproved = `{ $source }`: hiçbir kararı değiştirmediği kanıtlanamayan bazı düzeltmeler uygulanmadı.
lint-fix-site = `--fix` dosyaları düzenler; `{ $source }` ise bir site. robots.txt dosyasını kaydedip onu düzeltin.
lint-fix-too-large = `{ $source }`, whybot'un okuduğu boyuttan büyük; bu yüzden `--fix` dosyaya dokunmadı.
lint-fix-stdin = `--fix` ile `-` kullanıldığında düzeltilmiş dosya yazdırılır; bu yüzden başka kaynak ya da `--format`
    verilemez.
lint-cannot-write = `{ $source }` yazılamadı; dosya değişmedi: { $detail }
