list-read = { $count } URL okundu.
list-read-in-part = { $count } URL okundu. Okunamayanlar olabileceği için sonuç eksik.
list-column = URL'ler `{ $column }` sütunundan alındı.
list-columns = URL'ler `{ $column }`, tıklamalar `{ $clicks }` sütunundan alındı.
list-unread-parts = Gizli olduğu ya da URL listesi olmadığı için okunmayanlar: { $parts }.
list-skipped-empty = { $count ->
        [one] { $row }. satır atlandı
       *[other] { $count } satır atlandı (ilki { $row }. satır)
    }: boş.
list-skipped-title = { $count ->
        [one] { $row }. satır atlandı
       *[other] { $count } satır atlandı (ilki { $row }. satır)
    }: başlık satırının üstünde.
list-skipped-comment = { $count ->
        [one] { $row }. satır atlandı
       *[other] { $count } satır atlandı (ilki { $row }. satır)
    }: yorum.
list-skipped-missing-url = { $count ->
        [one] { $row }. satır atlandı
       *[other] { $count } satır atlandı (ilki { $row }. satır)
    }: URL alanı boş.
list-skipped-not-url = { $count ->
        [one] { $row }. satır atlandı
       *[other] { $count } satır atlandı (ilki { $row }. satır)
    }: http ya da https adresi, alan adı ya da yol değil.
list-skipped-too-long = { $count ->
        [one] { $row }. satır atlandı
       *[other] { $count } satır atlandı (ilki { $row }. satır)
    }: URL, 16 KiB sınırından uzun.
list-skipped-extra-cells = { $count ->
        [one] { $row }. satır atlandı
       *[other] { $count } satır atlandı (ilki { $row }. satır)
    }: tablodakinden fazla hücre var; bir ayırıcı URL'yi bölmüş olabilir. URL'yi tırnak içine alın.
list-skipped-invalid = { $count ->
        [one] { $row }. satır atlandı
       *[other] { $count } satır atlandı (ilki { $row }. satır)
    }: geçersiz URL.
list-unreadable-clicks = { $count } satırdaki tıklama değeri tam sayı olmadığı için sayılmadı (ilki { $row }. satır).
list-possible-separator = Her satır tek bir URL sayıldı; oysa hepsinde aynı sayıda `{ $separator }` var. Bu başlıksız
    bir tabloysa URL sütununu numarasıyla belirtin: `--column 1` gibi.
list-no-urls = İçinde URL bulunamadı.
list-search-console-summary = Bu, Search Console'un nedenler özeti; içinde URL yok. Sayfa dizine ekleme raporunda
    “robots.txt tarafından engellendi” gibi bir nedeni açın ve o sayfayı dışa aktarın. Performans raporu da olur.
list-ambiguous = Birden çok sütunda URL var: { $columns }. `--column` ile birini seçin.
list-unknown-column = `{ $wanted }` adında bir sütun yok. Sütunun numarasını ya da şunlardan birini yazın: { $columns }.
list-unclosed-quote = { $row }. satırda açılan tırnak kapanmıyor.
list-archive-too-large = Açılmış hâli 1 GiB sınırını aşıyor. CSV olarak dışa aktarın; CSV için sınır yok.
list-bad-archive = Çalışma kitabı ya da ZIP bozuk veya şifreli ({ $detail }). Yeniden dışa aktarın.
list-unsupported-workbook = whybot bu tür çalışma kitaplarını okuyamıyor. CSV ya da parolasız XLSX olarak kaydedin.
list-unsupported-json = Bu bir JSON dosyası. Her satırda bir URL olan bir liste, CSV, XLSX ya da site haritası verin.
list-io = Okunamıyor: { $detail }
list-bad-gzip = gzip verisi bozuk ya da yarıda kesilmiş.
list-undecodable = { $row }. satır UTF-8 değil; okuma orada durdu. Dosyayı UTF-8 olarak kaydedin (Excel'de “CSV UTF-8”).
list-row-too-long = { $row }. satır 1 MiB sınırını aşıyor; okuma orada durdu.
sitemap-html = Bu bir site haritası değil, HTML sayfası.
sitemap-unknown-root = Bu XML bir site haritası, dizin ya da besleme değil: kök öğesi `{ $name }`.
sitemap-malformed = XML, { $line }. satırda ({ $byte }. bayt dolayında) bozuk ya da yarıda kesilmiş. Sonrası okunmadı.
sitemap-entity = { $line }. satırda `&{ $name };` varlığı kullanılıyor; whybot varlıkları açmaz. Sonrası okunmadı.
    URL içinde `&` yerine `&amp;` yazın.
sitemap-empty = Site haritası boş.
sitemap-too-many = Site haritasında { $count } kayıt var; protokolün sınırı 50.000. whybot hepsini okudu, ancak arama
    motorları okumayabilir.
sitemap-too-large = Açılmış hâli, site haritalarının 50 MiB sınırını aşıyor. Gerisi okunmadı.
sitemap-not-full = { $count } kayıt tam bir http ya da https adresi değil (ilki { $row }. kayıt).
sitemap-url-too-long = { $count } kayıt 16 KiB sınırından uzun (ilki { $row }. kayıt).
sitemap-bad-address = Site haritasının adresi tam bir http ya da https adresi değil; tarayıcılar onu getiremez.
sitemap-limit = whybot en çok { $limit } site haritası okur; kalanlar okunmadı.
