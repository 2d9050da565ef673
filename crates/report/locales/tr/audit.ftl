audit-listed = URL bir site haritasında yer alıyor, ancak `{ $source }` dosyasında { $line }. satırdaki `{ $rule }` onu { $agents } için engelliyor.
audit-listed-help = Sayfa bulunsun istiyorsanız kuralı daraltın ya da kaldırın. İstemiyorsanız URL'yi site haritasından çıkarın.
audit-noindex-tag = Sayfanın meta etiketindeki `noindex` hiç görülmüyor:
    `{ $source }` dosyasında { $line }. satırdaki `{ $rule }` sayfayı { $agents } için engelliyor.
audit-noindex-header = Sayfanın `X-Robots-Tag` başlığındaki `noindex` hiç görülmüyor:
    `{ $source }` dosyasında { $line }. satırdaki `{ $rule }` sayfayı { $agents } için engelliyor.
audit-noindex-help = `noindex` okunabilsin diye sayfaya izin verin. Aksi hâlde sayfa, bağlantılar yoluyla dizine girebilir;
    Search Console buna “robots.txt tarafından engelleniyor olsa da dizine eklendi” der.
audit-style-sheet = Bir sayfa bu stil dosyasını yüklüyor, ancak `{ $source }` dosyasında { $line }. satırdaki `{ $rule }` onu { $agents } için engelliyor.
audit-script = Bir sayfa bu komut dosyasını yüklüyor, ancak `{ $source }` dosyasında { $line }. satırdaki `{ $rule }` onu { $agents } için engelliyor.
audit-image = Bir sayfa bu görseli gösteriyor, ancak `{ $source }` dosyasında { $line }. satırdaki `{ $rule }` onu { $agents } için engelliyor.
audit-preview = Bir sayfa bu görseli önizleme olarak sunuyor, ancak `{ $source }` dosyasında { $line }. satırdaki `{ $rule }` onu { $agents } için engelliyor.
audit-render-help = Tarayıcı sayfayı bu dosya olmadan oluşturur. İçerik ya da düzen için gerekliyse o robots.txt dosyasında
    izin verin ya da dosyayı izin verilen bir adresten sunun.
audit-image-help = Görsel arama sonuçlarında çıksın istiyorsanız o robots.txt dosyasında izin verin.
audit-preview-help = Tarayıcı bu görseli sayfanın bağlantısıyla birlikte gösteremez. O robots.txt dosyasında izin verin ya
    da başka bir görsel seçin.
audit-broken-help = Site haritasını düzeltin ya da onu gösteren robots.txt dosyasından veya dizinden çıkarın.
audit-no-file = `{ $source }` okunamadı; bu yüzden o sitenin URL'leri için karar verilmedi.
audit-no-sitemap = `{ $url }` site haritası okunamadı.
audit-no-page = `{ $url }` sayfası okunamadı.
audit-page-truncated = `{ $url }` sayfasının bir bölümü denetlenmedi: bir sınırı aşıyor ya da UTF-8 olmayan bir URL içeriyor.
audit-unjudged = { $count } URL için karar verilmedi: ana makine adı geçersiz ya da site sayısı sınırı aşıldı.
audit-beyond-draft = Listelenen { $count } URL başka bir sitede olduğu için taslakla değil, şunlarla denetlendi: { $sources }.
    Taslağı orada denemek için o siteyi denetleyin.
audit-none-named = robots.txt bir site haritası göstermiyor; `{ $url }` adresinde de site haritası yok.
audit-sampled = Gizli kalan `noindex` aramak için { $count } engelli URL içinden { $sampled } tanesi seçildi. Başkalarını
    `--page` ile ekleyin.
audit-clean = Sorun bulunmadı.
audit-incomplete = Denetim tamamlanamadı. Okunabilen bölümde sorun bulunmadı.
audit-found = { $count } sorun bulundu.
audit-scope-sitemaps = { $sitemaps } site haritasında { $urls } URL var.
audit-scope-pages = { $pages } sayfa okundu; bunlarda toplam { $resources } kaynak var.
audit-title = `{ $site }` denetimi
audit-label-untold = Karar verilemeyenler
