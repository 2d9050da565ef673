signal-for-site = Sitenin tamamı için:
signal-for-path = `{ $path }` için:
signal-nothing = Bu satır hiçbir kullanıma izin vermiyor, hiçbirini de reddetmiyor.
signal-unknown-keys = whybot şunları tanımıyor: { $keys }.

signal-grants-search = arama dizinine eklenmesine izin veriliyor
signal-refuses-search = arama dizinine eklenmesi reddediliyor
signal-grants-ai-input = yapay zekâ yanıtlarında kullanıma izin veriliyor
signal-refuses-ai-input = yapay zekâ yanıtlarında kullanım reddediliyor
signal-grants-ai-train = yapay zekâ eğitimine izin veriliyor
signal-refuses-ai-train = yapay zekâ eğitimi reddediliyor
signal-reuse-immediate = hiçbir şey saklanamaz
signal-reuse-reference = sayfalar dizine eklenebilir, alıntılanabilir ve bağlantıyla gösterilebilir
signal-reuse-full = sayfalar özetlenebilir ve çoğaltılabilir

signal-fault-empty = Satırda hiçbir kullanım belirtilmemiş.
signal-fault-not-a-pair = `{ $item }` tek bir anahtar ve değerden oluşmuyor; bu yüzden hiçbir şey bildirmez.
signal-fault-bad-value = `{ $item }` içindeki değer { $key } için geçerli değil; bu yüzden hiçbir şey bildirmez.
signal-fault-other-syntax = `{ $item }` yazımında Content-Signal ile Content-Usage karışmış: { $key } satırında böyle bir
    anahtar yok.
signal-fault-unparsable = `{ $item }`, { $key } söz dizimine uymuyor; bu yüzden satırın tamamı geçersiz.
signal-write = `{ $item }` yazın.
signal-form-Content-Signal = Çiftleri virgülle ayırarak yazın: `search=yes, ai-train=no, use=reference`.
signal-form-Content-Usage = Çiftleri küçük harfle ve virgülle ayırarak yazın: `search=y, train-ai=n`.
