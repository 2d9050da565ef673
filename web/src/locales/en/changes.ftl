changes-empty-title = No draft yet
changes-empty-text = Edit the file or apply a fix. This view then shows each verdict that changes, for every crawler, with an example URL.
changes-edit = Edit the file
changes-proved = This holds for every possible URL, not only for a sample.
changes-before = Before
changes-after = In the draft
changes-verbatim = This example holds only if the URL is sent exactly as written.
changes-other-lines = Other lines that change
