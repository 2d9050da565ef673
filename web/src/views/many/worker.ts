// Holds the list, in the module with the readers. It is the typed face of crates/wasm-lists, and runs calls in order.

import type { Bytes, ReadingChoice } from "../../engine/engine.ts";
import init, { ManyUrls } from "../../generated/lists.js";
import moduleUrl from "../../generated/lists_bg.wasm?url";
import type * as T from "../../generated/types";

const calls = {
  clear: (list: ManyUrls): void => list.clear(),
  read: (list: ManyUrls, bytes: Bytes, column: string | null, lang: T.Lang): T.ListAccount =>
    JSON.parse(list.read(bytes, column, lang)),
  addSitemap: (list: ManyUrls, listing: T.SitemapListing, isGuess: boolean, lang: T.Lang): T.ListAccount =>
    JSON.parse(list.addSitemap(JSON.stringify(listing), isGuess, lang)),
  setOpenFile: (list: ManyUrls, origin: string | null, report: T.FileReport, bytes: Bytes): void =>
    list.setOpenFile(origin, JSON.stringify(report), bytes),
  addFile: (list: ManyUrls, origin: string, report: T.FileReport, bytes: Bytes): void =>
    list.addFile(origin, JSON.stringify(report), bytes),
  judge: (list: ManyUrls, agent: string, reading: ReadingChoice, lang: T.Lang): T.ListTotals =>
    JSON.parse(list.judge(agent, reading, lang)),
  filter: (list: ManyUrls, filter: T.ListFilter): number => list.filter(JSON.stringify(filter)),
  rows: (list: ManyUrls, first: number, count: number): T.ListRow[] => JSON.parse(list.rows(first, count)),
  csv: (list: ManyUrls): Bytes => list.csv() as Bytes,
};

export type Calls = typeof calls;

const ready = init({ module_or_path: moduleUrl }).then(() => new ManyUrls());

addEventListener("message", ({ data: [name, ...args] }: MessageEvent<[keyof Calls, ...unknown[]]>) => {
  // A rejection would not reach the page; a reported error does.
  ready.then((list) => postMessage(Reflect.apply(calls[name], undefined, [list, ...args]))).catch(reportError);
});
