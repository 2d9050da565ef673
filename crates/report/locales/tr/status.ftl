access-rules = Sitenin bir robots.txt dosyası var; kararı onun kuralları verir.
access-given = Kararı bu dosyanın kuralları verir.
access-empty = Dosya boş; bu yüzden tüm URL'ler taranabilir.
access-absent = Tarayıcılar robots.txt bulamıyor; bu yüzden sitenin tüm URL'leri taranabilir.
access-unreachable = robots.txt dosyasına ulaşılamıyor; bu yüzden sitenin tamamı tarayıcılara kapalı.
access-no-such-host = Böyle bir site yok; dolayısıyla dosya da karar da yok.
access-not-fetched = whybot dosyayı getirmedi; bu yüzden karar yok.

status-code = Site HTTP { $status } ile yanıt verdi.
status-given = Dosya siteden getirilmedi, siz verdiniz; tüm URL'lere uygulanır.

failure-too-many-redirects = Site art arda beşten fazla yönlendirme yaptı.
failure-redirect-loop = Yönlendirmeler döngüye giriyor.
failure-bad-redirect = Bir yönlendirme, gidilecek bir http ya da https adresi vermedi.
failure-timeout = Site zamanında yanıt vermedi.
failure-refused = Site bağlantıyı reddetti.
failure-reset = Site yanıtı tamamlamadan bağlantıyı kapattı.
failure-tls = Güvenli bağlantı kurulamadı: sertifika ya da TLS ayarı hatalı.
failure-broken-response = Yanıt bozuk ya da sıkıştırması açılamadı.
failure-dns-failure = Sitenin ad sunucuları hata verdi.
failure-redirect-to-no-such-host = Bir yönlendirme, var olmayan bir alan adına gidiyor.
failure-no-such-host = Bu alan adı yok ya da bir adresi bulunmuyor. Yazımını kontrol edin.
failure-private-address = Adres herkese açık olmadığı için whybot bağlanmadı; sorun sitede değil. Sunucu bu tür
    adresleri yalnızca `--allow-private` ile başlatıldığında getirir.
failure-forbidden-port = Bu whybot sunucusu, `--allow-private` ile başlatılmadıkça yalnızca 80 ve 443 numaralı bağlantı
    noktalarına bağlanır. Sorun sitede değil.
failure-resolver-down = whybot'un kullandığı ad çözümleyici yanıt vermedi. Sorun sitede değil.
failure-network-down = whybot'un kullandığı ağ, vekil sunucu ya da sertifika deposu çalışmıyor. Sorun sitede değil.

note-redirected = Dosyaya { $count } yönlendirmeden sonra `{ $url }` adresinde ulaşıldı. Kuralları, ilk sorulan site için
    geçerlidir.
note-forbidden = Bir güvenlik duvarı, tarayıcılara whybot'a verdiğinden farklı bir yanıt verebilir. Kuralları test etmek
    için dosyayı yapıştırın ya da `--robots` ile verin.
note-429 = Google, 429 kodunu sunucu hatası sayar. RFC 9309 harfiyen uygulansa tarayıcı devam edebilirdi.
note-dns = Google, DNS hatasını sunucu hatası sayar ve hiçbir şeyi taramaz.
note-as-404 = Google bunu 404 olarak okur.
note-seen-from-here = Bu sonuç, whybot'un çalıştığı makineden görüldü. Tarayıcılar siteye ulaşabiliyor olabilir.
note-try-http = Sitede https yoksa `{ $url }` adresini deneyin. Bu ayrı bir kaynaktır ve kendi dosyası vardır.
note-oversize = Dosya { $size } KiB. Tarayıcılar 500 KiB sınırında durur; son { $ignored } KiB hiç okunmaz ve oradaki
    bir kural hiçbir şeyi korumaz.
note-oversize-at-least = Dosya en az { $size } KiB. Tarayıcılar 500 KiB sınırında durur; en az { $ignored } KiB hiç
    okunmaz ve oradaki bir kural hiçbir şeyi korumaz.
note-others-go-on = Yandex ve Amazon, getiremedikleri dosyayı yok kabul eder ve taramayı sürdürür.

outage-when-hours = İlk 12 saat
outage-what-hours = Google siteyi taramayı durdurur ve dosyayı istemeyi sürdürür.
outage-when-days = Sonraki 30 gün
outage-what-days = Google son sağlam kopyayı kullanır ve dosyayı istemeyi sürdürür.
outage-when-later = Daha sonra
outage-what-later = Sitenin geri kalanı yanıt veriyorsa Google dosya yokmuş gibi tarar. Vermiyorsa taramaz.
outage-when-no-copy = Kayıtlı kopya yoksa
outage-what-no-copy = İlk 12 saatten sonra Google hiçbir kısıtlama olmadığını varsayar.
