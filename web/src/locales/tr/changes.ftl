changes-empty-title = Henüz taslak yok
changes-empty-text = Dosyayı düzenleyin ya da bir düzeltme uygulayın. Hangi tarayıcı için hangi kararın değiştiği, örnek bir URL ile burada görünür.
changes-edit = Dosyayı düzenle
changes-proved = Bu sonuç yalnızca birkaç örnek için değil, olası her URL için geçerlidir.
changes-before = Önce
changes-after = Taslakta
changes-verbatim = Bu örnek, yalnızca URL tam yazıldığı gibi gönderilirse geçerlidir.
changes-other-lines = Değişen diğer satırlar
