headline-crawler-allowed = { $agent }, `{ $path }` adresini tarayabilir
headline-crawler-blocked = { $agent }, `{ $path }` adresini tarayamaz
headline-crawler-unknown = { $agent } için `{ $path }` adresi hakkında karar verilemiyor
headline-token-allowed = { $agent }, `{ $path }` içeriğini kullanabilir
headline-token-blocked = { $agent }, `{ $path }` içeriğini kullanamaz
headline-token-unknown = { $agent } için `{ $path }` içeriği hakkında karar verilemiyor
headline-usage-allowed = Site, `{ $path }` içeriğiyle yapay zekâ eğitimine onay veriyor
headline-usage-blocked = Site, `{ $path }` içeriğiyle yapay zekâ eğitimini reddediyor
headline-usage-unknown = Site, `{ $path }` için yapay zekâ eğitimi tercihi belirtmiyor

decision-rule = Kararı, eşleşen { $count ->
        [one] tek kural
       *[other] { $count } kuralın en güçlüsü
    } olan { $line }. satırdaki `{ $rule }` veriyor.
decision-no-matching-rule = { $agent } tarafından okunan hiçbir kural bu yolla eşleşmiyor; hiçbir kuralın kapatmadığı yol açıktır.
decision-no-group = { $agent } için geçerli bir grup yok; bu yüzden ona hiçbir yol kapalı değil.
decision-robots-txt-itself = RFC 9309, kurallar ne derse desin `/robots.txt` dosyasının kendisine her zaman izin verir.
decision-no-preference = Hiçbir grupta `{ $agent }` geçmiyor ve `*` grubu onun yerini tutmaz.
decision-absent = robots.txt olmayınca hiçbir yol kapalı değildir.
decision-unreachable = robots.txt dosyasına ulaşılamadığı sürece, içinde ne yazarsa yazsın tüm URL'ler engellenmiş sayılır.
decision-no-such-host = Sorulacak bir site yok.
decision-not-fetched = Dosya olmadan bakılacak bir kural da yok.

contest-length = Daha uzun olduğu için { $line }. satırdaki `{ $rule }` kuralına üstün geliyor: { $other } oktete karşı
    { $length } oktet. Satırların sırası önemli değildir.
contest-tie = { $line }. satırdaki `{ $rule }` kuralıyla aynı uzunlukta ({ $length } oktet); eşitlikte Allow kazanır.

group-own = { $agent }, adının geçtiği { $count ->
        [one] grubu okur (satır { $lines }).
       *[other] { $count } grubu birleştirerek okur (satır { $lines }).
    }
group-fallback = Hiçbir grupta { $agent } adı geçmiyor; bu yüzden yedek olarak `{ $token }` { $count ->
        [one] grubunu
       *[other] gruplarını
    } okur (satır { $lines }).
group-star = Hiçbir grupta { $agent } adı geçmiyor; bu yüzden kendi grubu olmayan her tarayıcı gibi `*` { $count ->
        [one] grubunu
       *[other] gruplarını
    } okur (satır { $lines }).
group-none = Hiçbir grupta { $agent } adı geçmiyor ve dosyada `*` grubu da yok.
group-none-own = Hiçbir grupta { $agent } adı geçmiyor; onun için yalnızca adının geçtiği bir grup geçerli olur.
group-fallback-own-doing = Bu yedeğe geçiş, işletmecisinin açıkladığı üzere tarayıcının kendi davranışıdır; dosya bunu istemez.
group-fallback-unverified = Bu yedeğe geçiş tarayıcının kendi davranışıdır ve doğrulanmadı; dosya bunu istemez.
group-star-unverified = { $agent } için `*` grubunun geçerli olduğu doğrulanmadı.
group-crawl-delay = Grupta `Crawl-delay: { $seconds }` var; { $honoured ->
        [yes] { $agent } buna uyar.
        [no] { $agent } bunu yok sayar.
       *[unverified] { $agent } buna uyar mı, doğrulanmadı.
    }

ignored-named-group-exists = { $count ->
        [one] { $lines }. satırdaki grup
       *[other] Şu satırlardaki gruplar ({ $lines })
    } hiç okunmaz: { $agent } için daha özel bir grup var ve tarayıcılar genel grubu ona eklemez.
ignored-skips-star = { $count ->
        [one] { $lines }. satırdaki `*` grubu
       *[other] `*` grupları (satır { $lines })
    } hiç okunmaz: `*`, { $agent } için geçerli değildir.
ignored-not-first-group = { $count ->
        [one] { $lines }. satırdaki grup
       *[other] Şu satırlardaki gruplar ({ $lines })
    } hiç okunmaz: { $agent } kendisine uyan ilk grupta durur.
ignored-other-crawler = { $count ->
        [one] { $lines }. satırdaki grup
       *[other] Şu satırlardaki gruplar ({ $lines })
    } başka tarayıcılar içindir.

note-implied = { $line }. satır bir index sayfasını gösterdiği için Google onu `Allow: { $pattern }` olarak da okur.
note-compared-as = Yol `{ $path }` biçiminde karşılaştırılır.
note-other-reading = İki okuma burada ayrışıyor. { $reading ->
        [google] Google'ın okumasında
       *[rfc9309] RFC 9309 okumasında
    } { $verdict ->
        [allowed] izin veriliyor
        [blocked] engelleniyor
       *[unknown] karar yok
    }:
note-stance-may-ignore = Dosya böyle diyor; ancak işletmecisinin ({ $operator }) açıklamasına göre { $agent } dosyayı yok sayabilir.
note-stance-ignores = Dosya böyle diyor; ancak işletmecisinin ({ $operator }) açıklamasına göre { $agent } dosyayı okumaz.
note-stance-undocumented = { $agent } robots.txt kurallarına uyar mı, bu konuda bilinen bir açıklama yok.
note-stance-token-only = { $agent } istek göndermez. Taranan içeriğin { $operator } tarafından nasıl kullanılabileceğini belirler.
note-fetched-by = Taramayı { $agent } yapar; { $verdict ->
        [allowed] o, bu URL'yi tarayabilir.
        [blocked] o, bu URL'yi tarayamaz.
       *[unknown] onun için karar yok.
    }
note-unknown-agent = `{ $agent }`, whybot'un tanıdığı tarayıcılardan değil; bu yüzden yalnızca adına bakılır.
