// What a tab tells of its view before it is opened.

import type { JSX } from "preact";
import { number, t } from "../labels.ts";
import { found } from "../state/answer.ts";
import { draft } from "../state/file.ts";

export function DraftBadge(): JSX.Element | null {
  return draft.value && <span class="badge warning">{t("draft")}</span>;
}

/** How many findings there are, in the tone of the worst. */
export function IssuesBadge(): JSX.Element | null {
  const [worst, ...others] = found.value ?? [];
  return worst ? <span class={`badge ${worst.severity}`}>{number(others.length + 1)}</span> : null;
}
