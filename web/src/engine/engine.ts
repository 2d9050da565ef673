// The typed face of crates/wasm, for the page and its worker. Nothing else calls the generated glue.

import type * as T from "../generated/types";
import init, * as wasm from "../generated/whybot.js";

export type Bytes = Uint8Array<ArrayBuffer>;
export type RobotsFile = wasm.RobotsFile;
type Reader = wasm.Reader;
export type ReadingChoice = T.Reading | "auto";

/** A file as plain data, which can be sent to the worker. */
export type FileData = { bytes: Bytes } & (
  | { kind: "fetched"; report: T.FileReport }
  | { kind: "answered"; url: string; status: number }
  | { kind: "given"; name: string }
);

/** Must finish before any other call. */
export async function start(module: WebAssembly.Module | BufferSource): Promise<void> {
  await init({ module_or_path: module });
}

/** Parses a file. The caller frees it. */
export function open(data: FileData): RobotsFile {
  switch (data.kind) {
    case "fetched":
      return wasm.RobotsFile.fetched(JSON.stringify(data.report), data.bytes);
    case "answered":
      return wasm.RobotsFile.answered(data.url, data.status, data.bytes);
    case "given":
      return wasm.RobotsFile.given(data.name, data.bytes);
  }
}

/** The rules that one crawler reads. The caller frees it. */
export function read(file: RobotsFile, agent: string, reading: ReadingChoice): Reader {
  return new wasm.Reader(file, agent, reading);
}

/** What a typed URL names, with its site as a normalised origin. */
export function address(url: string, lang: T.Lang): T.Address {
  const parsed: T.Address = JSON.parse(wasm.address(url, lang));
  if (parsed.kind !== "site") return parsed;
  if (!URL.canParse(parsed.site)) return { kind: "invalid", message: wasm.badHost(url, lang) };
  return { ...parsed, site: new URL(parsed.site).origin };
}

export function vocabulary(): T.Vocabulary {
  return JSON.parse(wasm.vocabulary());
}

/** The engine's name for a coded value, such as a `reason` or a `purpose`. */
export function term(kind: string, code: string, lang: T.Lang): string {
  return wasm.term(kind, code, lang);
}

export function overview(file: RobotsFile, bare: boolean, lang: T.Lang): T.Overview {
  return JSON.parse(file.overview(bare, lang));
}

export function groups(reader: Reader, lang: T.Lang): T.Groups {
  return JSON.parse(reader.groups(lang));
}

export function story(reader: Reader, url: string, lang: T.Lang): T.Story {
  return JSON.parse(reader.story(url, lang));
}

export function crawlers(file: RobotsFile, reading: ReadingChoice, lang: T.Lang): T.CrawlerTable {
  return JSON.parse(file.crawlers(reading, lang));
}

export function verdicts(file: RobotsFile, url: string, reading: ReadingChoice): T.CrawlerVerdicts {
  return JSON.parse(file.verdicts(url, reading));
}

export function changes(before: RobotsFile, after: RobotsFile, lang: T.Lang): T.DiffReport {
  return JSON.parse(before.changes(after, lang));
}

/** The file's bytes after the editor's changes. */
export function edited(file: RobotsFile, edits: T.TextEdit[]): Bytes {
  return file.edited(JSON.stringify(edits)) as Bytes;
}

/** The keys and comments in a stretch of lines, for the editor's colours. */
export function tokens(file: RobotsFile, first: number, last: number): T.Token[] {
  return JSON.parse(file.tokens(first, last));
}

export function issues(file: RobotsFile, lang: T.Lang): T.Issue[] {
  return JSON.parse(file.issues(lang));
}

/** What the fix of the issue at this place in the list would change. */
export function fixEffect(file: RobotsFile, index: number, lang: T.Lang): T.DiffReport {
  return JSON.parse(file.fixEffect(index, lang));
}

/** The file's bytes after a fix. */
export function fixed(file: RobotsFile, edits: T.Edit[]): Bytes {
  return file.fixed(JSON.stringify(edits)) as Bytes;
}

type Generation = { kind: "made"; file: T.GeneratedFile; bytes: Bytes } | Extract<T.Generation, { kind: "refused" }>;

/** A new file or, with `adds`, this one with the choices added. */
export function generate(file: RobotsFile, choices: T.Choices, adds: boolean, lang: T.Lang): Generation {
  const result: T.Generation = JSON.parse(file.generate(JSON.stringify(choices), adds, lang));
  return result.kind === "made" ? { ...result, bytes: new Uint8Array(result.bytes) } : result;
}

/** The addresses on the file's Sitemap lines. */
export function sitemaps(file: RobotsFile): string[] {
  return JSON.parse(file.sitemaps());
}

/** The origins whose files judge a page and its resources. */
export function originsNeeded(page: T.PageFacts): string[] {
  const check = new wasm.PageCheck("*", "auto", "en");
  const origins = JSON.parse(check.originsNeeded(JSON.stringify(page)));
  check.free();
  return origins;
}

/** What is wrong with a page. `file` stands for the origin `own`. */
export function pageCheck(file: RobotsFile, ...[page, own, others, agent, reading, lang]: PageQuestion): T.AuditReport {
  const check = new wasm.PageCheck(agent, reading, lang);
  check.addFile(own, file);
  for (const [origin, data] of others) {
    const other = open(data);
    check.addFile(origin, other);
    other.free();
  }
  const report = JSON.parse(check.report(JSON.stringify(page)));
  check.free();
  return report;
}

export type PageQuestion = [
  page: T.PageFacts,
  own: string,
  others: [string, FileData][],
  agent: string,
  reading: ReadingChoice,
  lang: T.Lang,
];
