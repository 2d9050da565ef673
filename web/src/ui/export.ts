// Hands text and files to the user.

import { notice } from "../state/layout.ts";

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies, and shows the label `done`. Browsers offer no clipboard over plain http, where `failed` is shown. */
export async function copy(text: string, done = "copied", failed = "copy-failed"): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notice.value = { id: done };
  } catch {
    notice.value = { id: failed };
  }
}
