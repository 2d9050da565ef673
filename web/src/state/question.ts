// What is asked of the open file: which URL, for which crawler, in which reading.

import { computed, signal } from "@preact/signals";
import * as engine from "../engine/engine.ts";
import { engineState } from "../engine/loading.ts";
import { EXAMPLES, FIRST_EXAMPLE } from "../examples.ts";
import { draft, origin, source } from "./file.ts";
import { lang } from "./preferences.ts";

export const DEFAULT_AGENT = "Googlebot";
export const READINGS: engine.ReadingChoice[] = ["auto", "google", "rfc9309"];

/** As typed. */
export const url = signal<string>(EXAMPLES[FIRST_EXAMPLE].url);
/** As typed. */
export const agent = signal<string>(EXAMPLES[FIRST_EXAMPLE].agent);
export const reading = signal<engine.ReadingChoice>("auto");

/** The crawler that is asked about. */
export const agentName = computed(() => agent.value.trim() || DEFAULT_AGENT);

const urlOrRoot = computed(() => url.value.trim() || "/");

/** What the field names. Null until the engine is there. */
export const address = computed(() =>
  engineState.value === "ready" ? engine.address(urlOrRoot.value, lang.value) : null,
);

/** The site in the field, where the open file is not its own. */
export const otherSite = computed(() =>
  address.value?.kind === "site" && address.value.site !== origin.value ? address.value : null,
);

/** The URL to judge. Null where the field holds none that the open file covers. */
export const testedUrl = computed((): string | null => {
  const isCovered = !otherSite.value || source.value.kind === "given";
  return address.value && address.value.kind !== "invalid" && isCovered ? urlOrRoot.value : null;
});

/** Whether the page is as it is before any input. */
export const isUntouched = computed((): boolean => {
  const [from, first] = [source.value, EXAMPLES[FIRST_EXAMPLE]];
  const isFirst = from.kind === "example" && from.name === FIRST_EXAMPLE && !draft.value;
  return isFirst && url.value === first.url && agent.value === first.agent && reading.value === "auto";
});

export const vocabulary = computed(() => (engineState.value === "ready" ? engine.vocabulary() : null));
