signal-for-site = For the whole site:
signal-for-path = For `{ $path }`:
signal-nothing = The line neither grants nor refuses anything.
signal-unknown-keys = Not known to whybot: { $keys }.

signal-grants-search = search indexing is allowed
signal-refuses-search = search indexing is refused
signal-grants-ai-input = use in AI answers is allowed
signal-refuses-ai-input = use in AI answers is refused
signal-grants-ai-train = AI training is allowed
signal-refuses-ai-train = AI training is refused
signal-reuse-immediate = nothing may be kept
signal-reuse-reference = pages may be indexed, excerpted and linked
signal-reuse-full = pages may be summarised and reproduced

signal-fault-empty = The line names no use.
signal-fault-not-a-pair = `{ $item }` is not one key with one value, so it states nothing.
signal-fault-bad-value = `{ $item }` has a value that { $key } does not take, so it states nothing.
signal-fault-other-syntax = `{ $item }` mixes up Content-Signal and Content-Usage: { $key } has no such key.
signal-fault-unparsable = `{ $item }` breaks the grammar of { $key }, so the whole line states nothing.
signal-write = Write `{ $item }`.
signal-form-Content-Signal = Write pairs with commas between them, as in `search=yes, ai-train=no, use=reference`.
signal-form-Content-Usage = Write lower-case pairs with commas between them, as in `search=y, train-ai=n`.
