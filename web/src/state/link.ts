// Share links, which are a stored format: a link that was once handed out must keep opening.
//
// Version 1 is a query string in the fragment. Every key is optional.
//
//   v=1
//   site=ORIGIN | example=NAME | file=PACKED | text=FILE   the file; with none of them, that of `url`
//   draft=PACKED                                           an edited file on top of it
//   url, agent, reading, view, lang                        as on the page
//
// PACKED is raw DEFLATE in URL-safe Base64. `text` is for links that are written by hand.

import { fromBase64, toBase64Url } from "../base64.ts";
import { address, type Bytes, type ReadingChoice } from "../engine/engine.ts";
import { loadEngine } from "../engine/loading.ts";
import { EXAMPLE_NAMES, EXAMPLES, FIRST_EXAMPLE } from "../examples.ts";
import type { Lang } from "../generated/types";
import { FILE_LIMIT, type Source } from "./file.ts";
import { FIRST_VIEW } from "./layout.ts";
import { LANGS } from "./preferences.ts";
import { DEFAULT_AGENT, READINGS } from "./question.ts";

/** All that a link, Back or a reload brings back. */
export interface Snapshot {
  source: Source;
  draft: Bytes | null;
  url: string;
  agent: string;
  reading: ReadingChoice;
  view: string;
  lang: Lang | null;
}

const VERSION = "1";
/** Chat and mail programs cut links that are much longer. */
const LINK_LIMIT = 8000;

/** The fragment for a state. It is not whole if a file had to be left out for its size. */
export async function writeLink(state: Snapshot): Promise<{ fragment: string; isWhole: boolean }> {
  const { source, draft, url, agent, reading, view, lang } = state;
  const keys = new URLSearchParams({ v: VERSION, url, agent });
  if (source.kind === "site") keys.set("site", source.origin);
  if (source.kind === "example") keys.set("example", source.name);
  if (reading !== "auto") keys.set("reading", reading);
  if (view !== FIRST_VIEW) keys.set("view", view);
  if (lang) keys.set("lang", lang);
  const withFiles = new URLSearchParams(keys);
  const leftOut = { fragment: `#${keys}`, isWhole: false };
  for (const [key, bytes] of Object.entries({ file: source.kind === "given" ? source.bytes : null, draft })) {
    if (!bytes) continue;
    const packed = await pipe(bytes, new CompressionStream("deflate-raw"), LINK_LIMIT);
    if (!packed) return leftOut;
    withFiles.set(key, toBase64Url(packed));
  }
  const fragment = `#${withFiles}`;
  return fragment.length > LINK_LIMIT ? leftOut : { fragment, isWhole: true };
}

/** The state that a fragment stands for. It throws if the link is damaged or of a later version. */
export async function readLink(fragment: string): Promise<Snapshot> {
  const keys = new URLSearchParams(fragment.slice(1));
  if ((keys.get("v") ?? VERSION) !== VERSION) throw new Error("unknown version");
  const [source, draft] = [await readSource(keys), keys.get("draft")];
  const example = source.kind === "example" ? EXAMPLES[source.name] : null;
  return {
    source,
    draft: draft === null ? null : await unpack(draft),
    url: keys.get("url") ?? example?.url ?? keys.get("site") ?? "/",
    agent: keys.get("agent") ?? example?.agent ?? DEFAULT_AGENT,
    reading: READINGS.find((it) => it === keys.get("reading")) ?? "auto",
    view: keys.get("view") ?? FIRST_VIEW,
    lang: LANGS.find((it) => it === keys.get("lang")) ?? null,
  };
}

async function readSource(keys: URLSearchParams): Promise<Source> {
  const [file, text, site] = [keys.get("file"), keys.get("text"), keys.get("site") ?? keys.get("url")];
  if (file !== null) return { kind: "given", name: "robots.txt", bytes: await unpack(file) };
  if (text !== null) return { kind: "given", name: "robots.txt", bytes: new TextEncoder().encode(text) };
  if (keys.has("example") || site === null) {
    const name = EXAMPLE_NAMES.find((it) => it === (keys.get("example") ?? FIRST_EXAMPLE));
    if (!name) throw new Error("unknown example");
    return { kind: "example", name };
  }
  await loadEngine();
  const named = address(site, "en");
  if (named.kind !== "site") throw new Error("no file");
  return { kind: "site", origin: named.site, bare: named.bare };
}

async function unpack(packed: string): Promise<Bytes> {
  const bytes = await pipe(fromBase64(packed), new DecompressionStream("deflate-raw"), FILE_LIMIT);
  if (!bytes) throw new Error("too large");
  return bytes;
}

/** Null as soon as more than `limit` bytes have come out. */
async function pipe(bytes: Bytes, through: GenericTransformStream, limit: number): Promise<Bytes | null> {
  const reader = new Blob([bytes]).stream().pipeThrough<Bytes>(through).getReader();
  const chunks: Bytes[] = [];
  for (let length = 0; length <= limit; ) {
    const { value } = await reader.read();
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    length += value.length;
  }
  await reader.cancel();
  return null;
}
