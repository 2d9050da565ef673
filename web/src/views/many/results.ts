// Keeps the worker in step with the page, and holds its last answer. Only what has changed is worked out again.

import { computed, effect, signal } from "@preact/signals";
import type { ListAccount, ListRow, ListTotals } from "../../generated/types";
import { overview } from "../../state/answer.ts";
import { current, origin, source } from "../../state/file.ts";
import { lang } from "../../state/preferences.ts";
import { agentName, reading } from "../../state/question.ts";
import { download } from "../../ui/export.ts";
import { filter, type Input, input, otherFiles, sitemapsRead, walking } from "./input.ts";
import type { Calls } from "./worker.ts";

export interface Answer {
  to: Question;
  /** One for a text or a file, or one for each sitemap that has a listing. */
  accounts: (ListAccount & { url?: string })[];
  totals: ListTotals;
  /** How many rows the filter keeps. */
  kept: number;
  /** Those from `to.first` on. */
  rows: ListRow[];
}

type Question = NonNullable<typeof question.value>;

/** The rows that are drawn: three screens of the list. */
export const WINDOW = 36;
export const firstRow = signal(0);
export const isBroken = signal(false);

const question = computed(() => {
  if (!input.value || !current.value || !overview.value) return null;
  return {
    input: input.value,
    sitemaps: sitemapsRead.value,
    report: overview.value.report,
    bytes: current.value.bytes,
    origin: source.value.kind === "site" ? origin.value : null,
    others: otherFiles.value,
    agent: agentName.value,
    reading: reading.value,
    lang: lang.value,
    filter: filter.value,
    first: firstRow.value,
  };
});

let stop: (() => void) | undefined;
const last = signal<Answer | null>(null, {
  watched() {
    stop = effect(() => {
      if (question.value) inTurn(catchUp);
    });
  },
  unwatched: () => stop?.(),
});

/** The last answer about this list, or about a text that is still being typed. */
export const answer = computed(() => {
  const isTyped = (list?: Input | null) => list?.kind === "bytes" && list.name === null;
  const about = last.value?.to.input;
  return about === input.value || (isTyped(about) && isTyped(input.value)) ? last.value : null;
});
export const isStale = computed(() => last.value?.to !== question.value);

/** The rows that the filter keeps. */
export function downloadCsv(): void {
  inTurn(async () => download("whybot-urls.csv", await call("csv"), "text/csv"));
}

let queue = Promise.resolve();

function inTurn(work: () => Promise<void>): void {
  queue = queue.then(work).catch(() => {
    // The next question starts a new worker, and tells it everything.
    worker?.terminate();
    worker = undefined;
    last.value = null;
    isBroken.value = true;
  });
}

async function catchUp(): Promise<void> {
  const [to, before] = [question.value, last.value];
  if (!to || to === before?.to) return;
  const changed = (...keys: (keyof Question)[]) => keys.some((key) => to[key] !== before?.to[key]);

  const accounts = await readList(to, changed("input", "lang") ? null : before);
  if (changed("report", "bytes", "origin")) await call("setOpenFile", to.origin, to.report, to.bytes);
  for (const [origin, file] of to.others.slice(before?.to.others.length)) {
    await call("addFile", origin, file.report, file.bytes);
  }
  const isJudged = !changed("input", "sitemaps", "report", "bytes", "origin", "others", "agent", "reading", "lang");
  const totals = before && isJudged ? before.totals : await call("judge", to.agent, to.reading, to.lang);
  const kept = before && isJudged && !changed("filter") ? before.kept : await call("filter", to.filter);
  last.value = { to, accounts, totals, kept, rows: await call("rows", to.first, WINDOW) };
  isBroken.value = false;
}

/** Goes on from an earlier answer about the same list, if there is one. */
async function readList(to: Question, before: Answer | null): Promise<Answer["accounts"]> {
  const { input: list, sitemaps, lang } = to;
  if (!before) await call("clear");
  if (list.kind === "bytes") return before?.accounts ?? [await call("read", list.bytes, list.column, lang)];
  const accounts = [...(before?.accounts ?? [])];
  for (const { url, listing } of sitemaps.slice(before?.to.sitemaps.length)) {
    if (listing) accounts.push({ ...(await call("addSitemap", listing, url === list.guess, lang)), url });
    if (accounts.at(-1)?.full && list === input.value) walking.stop();
  }
  return accounts;
}

let worker: Worker | undefined;

/** The first call loads the worker and its module. */
function call<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]> extends [unknown, ...infer Args] ? Args : never
): Promise<ReturnType<Calls[Name]>> {
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const running = worker;
  return new Promise((resolve, reject) => {
    running.onmessage = (message) => resolve(message.data);
    running.onerror = reject;
    running.postMessage([name, ...args]);
  });
}
