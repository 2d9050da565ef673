cli-error = hata
cli-note = not
cli-no-such-file = `{ $name }`: böyle bir dosya yok. Site için `https://` ile başlayın.
cli-cannot-read = `{ $name }` okunamıyor: { $detail }
cli-cannot-write = Çıktı yazılamıyor: { $detail }
cli-stdin-twice = Standart girdi yalnızca bir kez okunabilir.
cli-path-needs-robots = `{ $url }` yalnızca bir yol; sorulacak bir site yok. Tam bir URL yazın ya da `--robots` ile bir dosya verin.
cli-bad-user-agent = `--user-agent` değerinde, bir HTTP başlığında bulunamayacak bir karakter var.
cli-agent-used = `{ $name }` içindeki belirteç olarak `{ $token }` alındı.
cli-no-robots = Hangi robots.txt dosyasının test edileceği belli değil. `{ $name }` dosyasına `robots = "public/robots.txt"`
    ekleyin ya da `--robots` kullanın.
cli-not-compared = `{ $source }` karşılaştırılacak bir dosya vermedi.
cli-cannot-listen = whybot, { $address } adresini dinleyemiyor: { $detail }. `--listen` ile başka bir adres seçin.
cli-serving = Bu adresi web tarayıcınızda açın. Sunucuyu Ctrl+C ile durdurabilirsiniz.
cli-fetching = Getiriliyor

cli-label-why = Neden
cli-label-group = Grup
cli-label-ignored = Okunmayan
cli-label-catches = Kapsar
cli-label-misses = Kapsamaz
cli-label-note = Not
cli-label-before = önce
cli-label-after = sonra
cli-mark-group = seçilen grup
cli-mark-decides = karar veren kural: { $length } oktet
cli-mark-beaten = bu da eşleşiyor: { $length } oktet
cli-overridden = `{ $path }` (ancak { $line }. satır üstün geliyor)
cli-column-verdict = Karar
cli-column-agent = Tarayıcı
cli-column-reason = Gerekçe
cli-column-url = URL
cli-other-reading = { $reading }: { $verdict }

cli-now-allowed = artık izin veriliyor
cli-now-blocked = artık engelleniyor
cli-now-unknown = artık tercih yok
cli-verbatim = (yalnızca tam bu biçimde gönderilirse)
cli-more-changes = … ve { $count } değişiklik daha. Tümü için `--format json` kullanın.
cli-more-urls = … ve { $count } URL daha
cli-url-count = { $count } URL
cli-click-count = { $count } tıklama
cli-other-lines = Kararı etkilemeyen diğer satırlar
cli-diff-title = Bu robots.txt düzenlemesi neyi değiştiriyor?
cli-test-passed = başarılı
cli-test-failed = BAŞARISIZ
cli-test-undecided = belirsiz
