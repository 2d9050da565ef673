diff-same = Hiçbir tarayıcı için hiçbir URL'nin kararı değişmiyor.
diff-same-for = { $agents } için hiçbir URL'nin kararı değişmiyor.
diff-undecided = Sonuç belirsiz: değişiklik bulunamadı, ancak tüm URL'ler karşılaştırılamadı.
diff-changes = { $count } karar değişikliği var; örnek URL'ler aşağıda.
diff-changes-undecided = { $count } karar değişikliği var. Daha fazlası olabilir: bazı kalıplar karşılaştırılamayacak
    kadar karmaşık.
diff-truncated = Karar değişikliklerinin sayısı { $count } sınırını aşıyor. Liste burada kesildi.
diff-directive-added = Eklendi: `{ $text }`{ $count ->
        [0] {""}
       *[other] {" "}(`{ $agent }` grubu)
    }
diff-directive-removed = Kaldırıldı: `{ $text }`{ $count ->
        [0] {""}
       *[other] {" "}(`{ $agent }` grubu)
    }
diff-urls = Listenizdeki { $total } URL'den { $changed } tanesinin kararı değişiyor.
diff-clicks = Googlebot için yeni engellenen URL'ler { $clicks } tıklama alıyor.

audience-named = { $agents } için
audience-unnamed = hiçbir grupta adı geçmeyen tarayıcılar için
audience-both = { $agents } ile hiçbir grupta adı geçmeyen tarayıcılar için

test-allowed = `{ $url }` adresine izin verilmeli:
test-blocked = `{ $url }` adresi engellenmeli:
test-allowed-under = `{ $url }` altındaki tüm URL'lere izin verilmeli:
test-blocked-under = `{ $url }` altındaki tüm URL'ler engellenmeli:
test-actual = `{ $path }` { $verdict ->
        [allowed] adresine izin veriliyor
        [blocked] adresi engelleniyor
       *[unknown] adresi için karar yok
    }:
test-out-of-budget = Kalıplar çok karmaşık olduğu için bu beklenti ne kanıtlanabildi ne de çürütülebildi.
test-totals = { $passed } başarılı, { $failed } başarısız{ $undecided ->
        [0] {""}
       *[other] , { $undecided } belirsiz
    }.

expect-syntax = Bu geçerli bir TOML değil: { $detail }
expect-unknown-key = `{ $key }` burada geçerli bir anahtar değil. Geçerli anahtarlar: { $keys }.
expect-wrong-type = `{ $key }` değerinin türü yanlış. Her bloğun üstüne `[[expect]]` yazın, metinleri tırnak içine alın.
expect-pattern = `{ $url }` bir kalıp değil, ön ektir: `*` ve `$` düz karakter sayılır. Bunları çıkarın.
expect-no-agents = Bu `[[expect]]` bloğunda tarayıcı yok. `agents = ["Googlebot"]` gibi bir satır ekleyin.
expect-nothing = Burada hiçbir beklenti yok; yani hiçbir şey başarısız olamaz. Bir `[[expect]]` bloğunda `allowed`,
    `blocked`, `allowed-under` ya da `blocked-under` bulunmalı.
