list-and = ve
list-more = { $count } diğeri

verdict-allowed = izin veriliyor
verdict-blocked = engelleniyor
verdict-unknown = karar yok

reason-rule = { $line }. satırdaki `{ $rule }`
reason-no-matching-rule = eşleşen kural yok
reason-no-group = geçerli grup yok
reason-robots-txt-itself = robots.txt dosyasına her zaman izin verilir
reason-no-preference = dosya bir tercih belirtmiyor
reason-absent = sitede robots.txt yok
reason-unreachable = robots.txt dosyasına ulaşılamıyor
reason-no-such-host = böyle bir alan adı yok
reason-not-fetched = robots.txt getirilmedi

stance-obeys = uyar
stance-may-ignore = yok sayabilir
stance-ignores = yok sayar
stance-token-only = yalnızca belirteç
stance-undocumented = belgelenmemiş

totals = { $count } denetim: { $allowed } izinli, { $blocked } engelli{ $unknown ->
        [0] {""}
       *[other] , { $unknown } tanesi için karar yok
    }.

url-empty = URL boş. `https://example.com/sayfa` gibi bir adres yazın.
url-too-long = URL, 16 KiB sınırından uzun: `{ $url }`
url-scheme = `{ $url }` bir http ya da https adresi değil.
url-host = `{ $url }` adresinde geçerli bir ana makine adı yok.
url-port = `{ $url }` adresindeki bağlantı noktası geçersiz: en çok 65535 olan bir sayı olmalı.
url-not-a-url = `{ $url }` bir URL değil. Siteyi `https://`, yolu `/` ile başlatın.

agent-mistyped = `{ $name }` bilinen bir amaç ya da tarayıcı değil. `{ $suggestion }` yazmak istemiş olabilirsiniz.
    Gerçekten bir belirteçse `{ $name }/1` yazın.
