// Which robots.txt is open: where it came from, its fetch, and the draft on top of it.

import { batch, computed, signal } from "@preact/signals";
import { ApiError, type Call, post } from "../api.ts";
import { fromBase64 } from "../base64.ts";
import type { Bytes, FileData } from "../engine/engine.ts";
import { type ExampleName, exampleFile, exampleOrigin, FIRST_EXAMPLE } from "../examples.ts";
import type { FileReport } from "../generated/types";

export type Source =
  | { kind: "example"; name: ExampleName }
  | { kind: "site"; origin: string; bare: boolean }
  | { kind: "given"; name: string; bytes: Bytes };

type Fetch =
  { state: "fetching"; wait: number } | { state: "failed"; error: ApiError } | { state: "done"; file: FileData };

/** The largest file that the page opens: what the command line reads of one. */
export const FILE_LIMIT = 8 * 1024 * 1024;

export const source = signal<Source>({ kind: "example", name: FIRST_EXAMPLE });
export const fetching = signal<Fetch | null>(null);
export const draft = signal<Bytes | null>(null);

/** The site whose file is open. A supplied file has none, and is applied to every URL. */
export const origin = computed((): string | null => {
  const from = source.value;
  return from.kind === "given" ? null : from.kind === "site" ? from.origin : exampleOrigin(from.name);
});

/** The file before any edit. Null until it has been fetched. */
export const original = computed((): FileData | null => {
  const from = source.value;
  if (from.kind === "site") return fetching.value?.state === "done" ? fetching.value.file : null;
  return from.kind === "given" ? from : exampleFile(from.name);
});

/** The file that is judged: the draft, if there is one. */
export const current = computed((): FileData | null =>
  original.value && draft.value ? { kind: "given", name: "robots.txt", bytes: draft.value } : original.value,
);

/** Opens a file. A site's is fetched, unless it was in this visit. */
export function setSource(next: Source, nextDraft: Bytes | null = null): void {
  batch(() => {
    call?.abort();
    source.value = next;
    draft.value = nextDraft;
    const file = next.kind === "site" && fetched.get(next.origin);
    fetching.value = file ? { state: "done", file } : null;
    if (!file) void fetchAgain();
  });
}

/** Makes these bytes the draft. The file's own bytes are no draft. */
export function setDraft(bytes: Bytes): void {
  const before = original.value?.bytes;
  draft.value = before?.length === bytes.length && before.every((byte, at) => byte === bytes[at]) ? null : bytes;
}

const fetched = new Map<string, FileData>();
let call: AbortController | undefined;

/** A kept file is for Back. Whoever asks for a site anew wants it as it is now. */
export function forget(site: string): void {
  fetched.delete(site);
}

/** Asks the server for the open site's file. It is told the origin and nothing else. */
export async function fetchAgain(): Promise<void> {
  const from = source.value;
  if (from.kind !== "site") return;
  call?.abort();
  call = new AbortController();
  const { signal } = call;
  const onWait = (wait: number) => {
    fetching.value = { state: "fetching", wait };
  };
  onWait(0);
  try {
    const file = await fetchFile(from.origin, { signal, onWait });
    fetched.set(from.origin, file);
    fetching.value = { state: "done", file };
  } catch (error) {
    if (error instanceof ApiError) fetching.value = { state: "failed", error };
    else if (!signal.aborted) throw error;
  }
}

export type FetchedFile = Extract<FileData, { kind: "fetched" }>;

/** Asks the server for an origin's file, without opening it. */
export async function fetchFile(site: string, call: Call): Promise<FetchedFile> {
  type Answer = FileReport & { body_base64: string | null };
  const { body_base64, ...report } = await post<Answer>("/api/robots", { site }, call);
  return { kind: "fetched", report, bytes: fromBase64(body_base64 ?? "") };
}
