// What the user brought: a text, a file or a site's sitemaps, and the files of the other origins in it.

import { batch, computed, signal } from "@preact/signals";
import { type Call, post } from "../../api.ts";
import { address, type Bytes, sitemaps } from "../../engine/engine.ts";
import type { ListFilter, SitemapListing } from "../../generated/types";
import { file } from "../../state/answer.ts";
import { Errand, fetchFiles, unlessBadUrl } from "../../state/errand.ts";
import { type FetchedFile, origin, source } from "../../state/file.ts";
import { notice } from "../../state/layout.ts";
import { lang } from "../../state/preferences.ts";

export type Input = { kind: "bytes"; name: string | null; bytes: Bytes; column: string | null } | Walk;

/** It stays one object while its sitemaps arrive. */
interface Walk {
  kind: "sitemaps";
  /** Each address once, in the order of reading. */
  urls: Set<string>;
  /** The address that was tried because the file names none. */
  guess: string | null;
  /** Whether an address was left out at the limit. */
  isCut: boolean;
}

export interface Sitemap {
  url: string;
  /** Null for an invalid address. */
  listing: SitemapListing | null;
}

export const SITEMAP_LIMIT = 1000;
/** As many as the server reads at once for one client. */
const SITEMAP_LANES = 2;
/** The largest export that is opened (256 MiB). */
const EXPORT_LIMIT = 256 * 1024 * 1024;
export const NO_FILTER: ListFilter = { status: null, cause: null, text: "" };

export const input = signal<Input | null>(null);
export const typed = signal("");
export const filter = signal(NO_FILTER);
export const sitemapsRead = signal<Sitemap[]>([]);
/** In the order of arrival. A later file replaces an earlier one of its origin. */
export const otherFiles = signal<[string, FetchedFile][]>([]);

export const walking = new Errand();
export const fetchingFiles = new Errand();

export function setInput(next: Input | null, text = ""): void {
  batch(() => {
    walking.stop();
    fetchingFiles.stop();
    input.value = next;
    typed.value = text;
    filter.value = NO_FILTER;
    sitemapsRead.value = [];
  });
}

export function setText(text: string): void {
  setInput(
    text.trim() ? { kind: "bytes", name: null, bytes: new TextEncoder().encode(text), column: null } : null,
    text,
  );
}

export async function openList(chosen: File): Promise<void> {
  const { name, size } = chosen;
  const bytes = size > EXPORT_LIMIT ? null : await chosen.arrayBuffer().catch(() => null);
  if (bytes) setInput({ kind: "bytes", name, bytes: new Uint8Array(bytes), column: null });
  else notice.value = { id: size > EXPORT_LIMIT ? "many-too-large" : "many-unreadable", args: { name } };
}

export function chooseColumn(column: string): void {
  if (input.value?.kind === "bytes") setInput({ ...input.value, column }, typed.value);
}

/** Where the open file's sitemaps are. Null for a made-up site, and where no site is known. */
export const ownSitemaps = computed((): { urls: string[]; guess: string | null } | null => {
  if (!file.value || source.value.kind === "example") return null;
  const [urls, guess] = [sitemaps(file.value), origin.value && `${origin.value}/sitemap.xml`];
  return urls.length > 0 ? { urls, guess: null } : guess ? { urls: [guess], guess } : null;
});

export function loadSitemaps(urls: string[], guess: string | null = null): void {
  const walk: Walk = { kind: "sitemaps", urls: new Set(), guess, isCut: false };
  enqueue(walk, urls);
  setInput(walk);
  walkOn();
}

/** Reads the sitemaps that are left, and those that they name. */
export function walkOn(): void {
  const walk = input.value;
  if (walk?.kind !== "sitemaps") return;
  void walking.run(async (call) => {
    // The answers are taken in order, so the list is the same whichever comes first.
    const asked: Promise<Sitemap>[] = [];
    while (sitemapsRead.value.length < walk.urls.size) {
      const done = sitemapsRead.value.length;
      for (const url of [...walk.urls].slice(done + asked.length, done + SITEMAP_LANES)) {
        asked.push(readSitemap(url, call));
        // Its failure counts when its turn comes.
        asked.at(-1)?.catch(() => {});
      }
      const read = await asked.shift();
      if (!read || call.signal.aborted) return;
      enqueue(walk, read.listing?.sitemaps ?? []);
      sitemapsRead.value = [...sitemapsRead.value, read];
    }
  });
}

async function readSitemap(url: string, call: Call): Promise<Sitemap> {
  const named = address(url, lang.value);
  const isFull = named.kind === "site" && !named.bare;
  const listing = isFull ? await post<SitemapListing>("/api/sitemap", { url }, call).catch(unlessBadUrl) : null;
  return { url, listing };
}

function enqueue(walk: Walk, urls: string[]): void {
  for (const url of urls) {
    if (walk.urls.size < SITEMAP_LIMIT) walk.urls.add(url);
    else walk.isCut ||= !walk.urls.has(url);
  }
}

/** The server is told the origins, and none of the paths. */
export function fetchOtherFiles(origins: string[]): void {
  void fetchingFiles.run((call) =>
    fetchFiles(origins, call, (origin, file) => {
      otherFiles.value = [...otherFiles.value, [origin, file]];
    }),
  );
}
