// Keeps the page's state in the address bar and the session's history, so that Back and reload bring it back.
//
// A history entry holds the whole state, also a file that is too large for a link.

import { batch, computed, effect } from "@preact/signals";
import { draft, setSource, source } from "./file.ts";
import { FIRST_VIEW, notice, view } from "./layout.ts";
import { readLink, type Snapshot, writeLink } from "./link.ts";
import { lang } from "./preferences.ts";
import { agent, isUntouched, reading, url } from "./question.ts";

export const snapshot = computed(
  (): Snapshot => ({
    source: source.value,
    draft: draft.value,
    url: url.value,
    agent: agent.value,
    reading: reading.value,
    view: view.value,
    lang: lang.value,
  }),
);

/** Browsers refuse many writes in a row, so typing is written once it pauses. */
const PAUSE_MS = 300;
let pause: ReturnType<typeof setTimeout> | undefined;

/** Restores the state of the present address, and follows every change from then on. */
export async function startHistory(): Promise<void> {
  await restore(true);
  addEventListener("popstate", () => void restore(false));
  effect(() => {
    const [state, isHome] = [snapshot.value, isUntouched.value && view.value === FIRST_VIEW];
    clearTimeout(pause);
    pause = setTimeout(async () => {
      const address = isHome ? location.pathname : (await writeLink(state)).fragment;
      if (state === snapshot.value) history.replaceState(isHome ? null : state, "", address);
    }, PAUSE_MS);
  });
}

/** Makes a change that Back undoes. */
export function navigate(change: () => void): void {
  history.replaceState(snapshot.value, "");
  batch(change);
  history.pushState(snapshot.value, "");
}

async function restore(isLoad: boolean): Promise<void> {
  clearTimeout(pause);
  const kept: Snapshot | null = history.state;
  const state = kept ?? (await readLink(location.hash).catch(() => null));
  batch(() => {
    if (!state) {
      notice.value = { id: "link-damaged" };
      return;
    }
    setSource(state.source, state.draft);
    url.value = state.url;
    agent.value = state.agent;
    reading.value = state.reading;
    view.value = state.view;
    // Back leaves the language as it is.
    if (state.lang && (isLoad || !kept)) lang.value = state.lang;
  });
}
