busy-title = The server asks for a short pause
busy-text = There is nothing to do: the page carries on by itself in { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }.
try-again = Try again
offline-title = The whybot server did not answer
refused-title = The whybot server refused the request
errand-stop = Stop
fetch-failed-text = This says nothing about the site. You can also paste the file to test it here.
errand-failed = This says nothing about the site.

# One for each code in crates/server/src/refusal.rs, and two of the page's own.
refusal-offline = Check your connection, and try again.
refusal-other = It gave the code { $code }. Reload the page, and try again.
refusal-bad-request = It could not read the request. Reload the page, and try again.
refusal-bad-url = The address is not one that it can fetch. Check the domain and the port.
refusal-unknown-host = It does not answer to the name in the address bar. Whoever runs it must start it with { $flag }.
refusal-cross-site = The request seemed to come from another site's page. Open whybot at its own address.
refusal-not-found = It does not know this request, and may have been updated. Reload the page.
refusal-too-slow = The request took too long to reach it. Check your connection, and try again.
refusal-too-large = The request was too large, or broke off. Try again, or use a shorter URL.
refusal-rate-limited = You have sent too many requests. Wait a minute, and try again.
refusal-busy = It is fetching all that it can. Try again in a moment.
