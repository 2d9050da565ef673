// What the user does that Back can undo: opening a file, a view or a URL.

import { type Bytes, fixed } from "../engine/engine.ts";
import { loadEngine } from "../engine/loading.ts";
import { EXAMPLES, type ExampleName } from "../examples.ts";
import type { Edit } from "../generated/types";
import { file, issues, overview } from "./answer.ts";
import { FILE_LIMIT, fetchAgain, fetching, forget, origin, setDraft, setSource, source } from "./file.ts";
import { navigate } from "./history.ts";
import { FILE_VIEW, FIRST_VIEW, isWide, jump, notice, view } from "./layout.ts";
import { address, agent, otherSite, reading, url } from "./question.ts";

/** Enter in the field. A supplied file stays open, since it is what the user came to test. */
export async function submit(): Promise<void> {
  await loadEngine();
  if (otherSite.value && source.value.kind !== "given") openSiteInField();
  else if (isWorthAnotherTry()) void fetchAgain();
  // These two show no verdict.
  if (view.value === FILE_VIEW || view.value === "generator") view.value = FIRST_VIEW;
}

/** Whether the last fetch told nothing of the site's rules. */
function isWorthAnotherTry(): boolean {
  const access = overview.value?.report.access;
  const isUnanswered = access !== undefined && access !== "rules" && access !== "absent";
  return fetching.value?.state === "failed" || (isUnanswered && address.value?.kind === "site");
}

export function openSiteInField(): void {
  const named = otherSite.value;
  if (!named) return;
  forget(named.site);
  navigate(() => setSource({ kind: "site", origin: named.site, bare: named.bare }));
}

export function openExample(name: ExampleName): void {
  navigate(() => {
    setSource({ kind: "example", name });
    url.value = EXAMPLES[name].url;
    agent.value = EXAMPLES[name].agent;
    reading.value = "auto";
  });
}

export function openBytes(name: string, bytes: Bytes): void {
  navigate(() => {
    // The example's URL would mean nothing for the user's own file.
    if (source.value.kind === "example" && url.value === EXAMPLES[source.value.name].url) url.value = "/";
    setSource({ kind: "given", name, bytes });
    view.value = FIRST_VIEW;
  });
}

/** Opens a file that was chosen or dropped. */
export async function openFile(chosen: File): Promise<void> {
  const { name, size } = chosen;
  const bytes = size > FILE_LIMIT ? null : await chosen.arrayBuffer().catch(() => null);
  if (bytes) openBytes(name, new Uint8Array(bytes));
  else notice.value = { id: size > FILE_LIMIT ? "file-too-large" : "file-unreadable", args: { name } };
}

/** Opens an empty editor to paste or write in. */
export function openBlank(): void {
  openBytes("robots.txt", new Uint8Array());
  jumpTo(1);
}

export function openView(id: string): void {
  if (id === view.value || (id === FILE_VIEW && isWide.value)) return;
  navigate(() => {
    view.value = id;
  });
}

/** Opens the URL test on a URL or a path of the open site, for a crawler, or both. */
export function testUrl(asked: { url?: string; path?: string; agent?: string | undefined }): void {
  navigate(() => {
    if (asked.url) url.value = asked.url;
    if (asked.path) url.value = (origin.value ?? "") + asked.path;
    if (asked.agent) agent.value = asked.agent;
    view.value = FIRST_VIEW;
  });
  scrollTo({ top: 0 });
}

/** Tests these bytes as a draft of the open file. */
export function openDraft(bytes: Bytes): void {
  navigate(() => {
    setDraft(bytes);
    view.value = FIRST_VIEW;
  });
}

export function applyFix(edits: Edit[]): void {
  // Edits that were made for earlier bytes would land in the wrong place.
  if (!file.value || issues.value.stale) return;
  const bytes = fixed(file.value, edits);
  navigate(() => setDraft(bytes));
  notice.value = { id: "fix-applied" };
}

/** Shows a line in the editor, and puts the cursor there. */
export function jumpTo(line: number): void {
  openView(FILE_VIEW);
  jump.value = line;
}
