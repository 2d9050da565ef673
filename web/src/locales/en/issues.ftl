severity-error = Error
severity-warning = Warning
severity-note = Note
issues-error = { $count ->
        [one] error
       *[other] errors
    }
issues-warning = { $count ->
        [one] warning
       *[other] warnings
    }
issues-note = { $count ->
        [one] note
       *[other] notes
    }
issues-error-about = The file does not do what it says, or shuts out search.
issues-warning-about = It probably does not do what was meant.
issues-note-about = Nothing is broken, but it is worth knowing.
issues-more = Read more
issues-size = Size
issues-none-title = Nothing to mend
issues-none-text = whybot found no mistake in this file. To see who gets in, open the Crawlers view.
issues-no-file-title = There is no file to check
issues-no-file-text = Check the address, or paste the file to test it here.
fix-safe = Safe: it guesses nothing.
fix-suggestion = A suggestion: check that it is what you meant.
fix-applied = The fix is in your draft. Download it when you are done.
