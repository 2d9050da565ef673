view-many = Toplu test
verdict-unjudged = Test edilmedi

many-title = Bir URL listesini test edin
many-text = Her satıra bir URL ya da yol
many-placeholder = Her satıra bir URL ya da yol yazın:
many-pasted = Yapıştırılan liste
many-open = Liste dosyası aç
many-sitemaps = Site haritalarını yükle
many-clear = Temizle
many-hint-files = Buraya dosya da bırakabilirsiniz: CSV, XLSX, Search Console ZIP dosyası ya da site haritası (gzip
    olabilir). Dosya web tarayıcınızda okunur, hiçbir yere gönderilmez.
many-hint-sitemaps = Sunucu, bu robots.txt dosyasında yazan site haritalarını, yoksa /sitemap.xml adresini getirir.
many-hint-no-sitemaps = Bir sitenin haritalarını yüklemek için önce alan adını yukarıya girin.
many-too-large = { $name } dosyası 256 MiB sınırını aşıyor. Dosyayı bölün ya da komut satırını kullanın.
many-unreadable = { $name } okunamadı. Dosyayı yeniden seçin.

many-which-column = Birden çok sütunda URL var. Hangisi test edilsin?
many-maybe-table = Her satır tek bir URL sayıldı, ancak bu başlıksız bir tablo olabilir. Öyleyse URL sütununun numarasını
    girin.
many-column = Sütun numarası
many-take-column = Bu sütunu kullan
many-partial = Listenin bir kısmı atlandı; toplamlar listenin tamamını kapsamıyor.
many-full = Sayfa bu listeden yalnızca ilk { $count } URL'yi alabildi. Tamamını komut satırında test edebilirsiniz.

many-index = Bu bir site haritası dizini: sayfa değil, { $count } site haritası içeriyor.
many-index-load = Sunucu bunları getirsin
many-walking = Site haritaları okunuyor: { $number } / { $count }…
many-sitemaps-read = { $count } site haritası
many-sitemaps-left = { $count } site haritası okunmadı.
many-go-on = Kalanları oku
many-sitemap-limit = Sayfa en çok { $limit } site haritası okur; bu sitede daha fazlası var. Komut satırı daha fazlasını okur.
many-truncated = Sunucu yalnızca ilk { $count } kaydı iletti. Tamamını test etmek için haritayı indirip buraya bırakın.
many-none-guessed = robots.txt dosyasında site haritası yazmıyor; { $url } adresinde de URL bulunamadı. Bir liste
    yapıştırın ya da dosya bırakın.
many-none-listed = Site haritalarında URL bulunamadı. Bir liste yapıştırın ya da dosya bırakın.

many-totals = { $agent } için { $count } URL
many-by-rule = Karar veren kurala göre
many-only-these = Yalnızca bu URL'leri göster
many-supplied = Hangi siteden olursa olsun, buradaki her URL açık dosyaya göre test edilir.
many-missing = Bazı URL'ler, kendi robots.txt dosyası olan { $count } başka sitede: { $origins }. Bu URL'ler ancak
    robots.txt getirilince test edilir. Yollar sunucuya gönderilmez.
many-fetch = { $count } robots.txt dosyasını getir
many-fetching = robots.txt dosyaları getiriliyor: { $count } tane kaldı…
many-unanswered = Okunamayan dosyalar

many-rows = URL'ler
many-search = URL'lerde ara
many-status = Karar
many-any-status = Tüm kararlar
many-kept = { $kept } / { $count }
many-clear-filters = Filtreleri temizle
many-download = CSV indir
many-none-fit = Bu filtrelere uyan URL yok.
