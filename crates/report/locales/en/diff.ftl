diff-same = No URL changes its verdict, for any crawler.
diff-same-for = No URL changes its verdict for { $agents }.
diff-undecided = Undecided: no change was found, but not every URL could be compared.
diff-changes = { $count ->
        [one] 1 change of verdict, with an example URL.
       *[other] { $count } changes of verdict, each with an example URL.
    }
diff-changes-undecided = { $count ->
        [one] 1 change
       *[other] { $count } changes
    } of verdict. There may be more: some patterns were too intricate to compare.
diff-truncated = More than { $count } changes of verdict. The list stops there.
diff-directive-added = Added `{ $text }`{ $count ->
        [0] {""}
       *[other] {" "}in the `{ $agent }` group
    }
diff-directive-removed = Removed `{ $text }`{ $count ->
        [0] {""}
       *[other] {" "}from the `{ $agent }` group
    }
diff-urls = { $changed } of your { $total } URLs { $changed ->
        [one] changes its
       *[other] change their
    } verdict.
diff-clicks = { $clicks ->
        [one] 1 click goes
       *[other] { $clicks } clicks go
    } to URLs that are newly blocked for Googlebot.

audience-named = for { $agents }
audience-unnamed = for any crawler that no group names
audience-both = for { $agents }, and any crawler that no group names

test-allowed = `{ $url }` must be allowed
test-blocked = `{ $url }` must be blocked
test-allowed-under = Every URL under `{ $url }` must be allowed
test-blocked-under = Every URL under `{ $url }` must be blocked
test-actual = `{ $path }` { $verdict ->
        [allowed] is allowed
        [blocked] is blocked
       *[unknown] has no verdict
    }:
test-out-of-budget = The patterns are too intricate to prove this either way.
test-totals = { $passed } passed, { $failed } failed{ $undecided ->
        [0] {""}
       *[other] , { $undecided } undecided
    }.

expect-syntax = This is not valid TOML: { $detail }
expect-unknown-key = `{ $key }` is not a key here. The keys are { $keys }.
expect-wrong-type = `{ $key }` has the wrong type of value. Write `[[expect]]` above each block, and texts in quotes.
expect-pattern = `{ $url }` is a prefix, not a pattern: `*` and `$` would stand for themselves. Leave them out.
expect-no-agents = This `[[expect]]` names no crawler. Add a line such as `agents = ["Googlebot"]`.
expect-nothing = Nothing is expected here, so nothing could fail. An `[[expect]]` block needs `allowed`, `blocked`,
    `allowed-under` or `blocked-under`.
