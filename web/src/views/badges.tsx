// What a tab tells of its view before it is opened.

import type { JSX } from "preact";
import { t } from "../labels.ts";
import { draft } from "../state/file.ts";

export function DraftBadge(): JSX.Element | null {
  return draft.value && <span class="badge warning">{t("draft")}</span>;
}
