generate-comment-header = Bu dosya tarayıcılara neyi taramayacaklarını söyler. Herkese açıktır, hiçbir şeyi korumaz.
generate-comment-everyone = Başka bir grupta adı geçmeyen tüm tarayıcılar.
generate-comment-ends-group = Boş Disallow hiçbir şeyi kapatmaz; grubu bitirir.
generate-comment-purpose = Engellenen tarayıcılar. Amaçları: { $purpose }.
generate-comment-refused = Adıyla engellenenler.
generate-comment-skip-star = Bunlar * grubunu okumaz; bu yüzden adları ayrıca yazıldı.
generate-comment-spared = İzinli. Kendi grubu olan tarayıcı başka grup okumaz; kuralları burada yinelendi.
generate-comment-signals = Sayfaların nasıl kullanılabileceği. Tarama kuralı değil, bir beyandır.
generate-comment-sitemaps = Site haritaları, nerede yazılırsa yazılsın tüm tarayıcılar içindir.

generate-retired = Seçimlerinizle çelişen { $count } satır yoruma çevrildi: { $items }.
generate-narrowed = `{ $allow }` bazı yollarda kazanacağı için `{ $added }` eklendi. Diğer yollarda geçerliliğini
    koruyor.
generate-still-closed = `{ $rule }` kuralı `{ $allow }` kuralından uzun; bu yüzden `{ $path }` gibi URL'ler kapalı
    kalıyor.
generate-followers-refused = `{ $leader }` engellenince yedek olarak onun grubunu okuyanlar da engellenir: { $items }.
    Birine izin vermek için onu istisna yapın.
generate-followers-spared = `{ $leader }` izinli olunca yedek olarak onun grubunu okuyanlar da izinli olur:
    { $items }.
generate-may-ignore = İşletmeci açıklamalarına göre { $items } dosyayı yok sayabilir. Bir tarayıcıyı kesin olarak
    yalnızca sunucunuz ya da güvenlik duvarınız durdurur.
generate-undocumented = { $items } için robots.txt kurallarına uyulduğuna dair bilinen bir açıklama yok.
generate-unknown = whybot şunları tanımıyor: { $items }. Yazımı işletmecinin belgelerinden doğrulayın.
generate-skip-star = `*` grubu şunlar için geçerli olmadığından seçtiğiniz yollar onlara kapatılmadı: { $items }.
generate-closed = Sitenin tamamı kapalı. Bu dosyayı canlı siteye taşımayın. Kapalı bir URL yine de dizine eklenebilir;
    test sitesini parolayla koruyun.
generate-second-job = `Google-Extended` engellenince sayfalarınız Gemini yanıtlarına da kaynak olmaz. Google Arama
    etkilenmez.
generate-shop = Mağaza yolları yaygın örneklerdir. Kendi sepet, ödeme, hesap ve arama sayfalarınızla karşılaştırın.
generate-open = Açık şablonu kural eklemez; var olan dosyadan da kural kaldırmaz.

generate-breaks-line = `{ $value }` içinde satır sonu, denetim karakteri ya da `#` var; değer orada biterdi. Yolun
    içindeki `#`, `%23` olarak yazılır.
generate-too-long = Bir değer en çok 16 KiB olabilir: `{ $value }`
generate-empty-path = Yollardan biri boş. Yolu `/` ile başlatın.
generate-not-a-path = `{ $value }` hiçbir şeyle eşleşmez; yol `/` ya da `*` ile başlar. `{ $path }` yazmak istemiş
    olabilirsiniz.
generate-not-a-sitemap = `{ $value }` tam bir URL değil. Site haritasını `https://example.com/sitemap.xml` biçiminde
    yazın.
generate-not-a-token = `{ $value }` bir ürün belirteci değil; belirteç `GPTBot` gibi tek bir sözcüktür. Herkesi
    engellemek için `/` yolunu kapatın.
generate-contradiction = `{ $value }` için hem izin hem engel seçilmiş. Birini seçin.
generate-no-start = Sitenin robots.txt dosyası getirilemedi; yeni bir dosya var olan kuralları yok ederdi. Yeniden
    deneyin ya da bir kopyasından başlayın.
generate-not-robots-txt = Başlangıç dosyası HTML, sıkıştırılmış ya da UTF-16; bir robots.txt değil. Sıfırdan ya da düz
    UTF-8 metinden başlayın.
generate-start-too-large = Başlangıç dosyası 500 KiB sınırını aşıyor; tarayıcılar eklenenleri okumaz. Önce dosyayı
    kısaltın.
generate-result-too-large = Sonuç 500 KiB sınırını aşacağı için tarayıcılar sonunu okumaz. Dosyayı kısaltın ya da daha
    az seçim yapın.
generate-conflict = `{ $allow }` kuralı `{ $path }` yolunu açık bırakır; kaldırılması ise başka URL'leri kapatabilir.
    O satırı daraltıp yeniden deneyin.
generate-unproved = Dosya oluşturulmadı: `{ $agent }`, `{ $path }` için seçmediğiniz bir karar alırdı. Yanlış yazılmış
    anahtarlar ya da ortak gruplar buna yol açabilir; düzeltip yeniden deneyin.
generate-undecided = Dosya oluşturulmadı: kurallar, sonucun seçimlerinize uyduğu kanıtlanamayacak kadar çok.
generate-not-text = Dosyada UTF-8 olmayan baytlar var; JSON bunları taşıyamaz. `--format json` olmadan çalıştırın.
generate-empty-start = `{ $source }` boş. Çıktıyı aynı dosyaya yönlendirdiyseniz kabuk onu önceden boşaltmıştır:
    dosyayı geri yükleyin ve başka bir ada yazın. Yeni dosya için `--from` kullanmayın.
