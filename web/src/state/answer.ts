// What the engine says of the open file. The signals here fit in a frame; slower ones come from the worker.

import previews from "virtual:preview";
import { computed, type ReadonlySignal } from "@preact/signals";
import { background } from "../engine/background.ts";
import * as engine from "../engine/engine.ts";
import { engineState } from "../engine/loading.ts";
import type { Groups, Issue, Overview, Story } from "../generated/types";
import { current, source } from "./file.ts";
import { lang } from "./preferences.ts";
import { agentName, isUntouched, reading, testedUrl } from "./question.ts";

/** The first example's answer, which the engine gave when the page was built. */
export interface Preview {
  overview: Overview;
  groups: Groups;
  story: Story;
}

const preview = computed(() => (engineState.value === "loading" && isUntouched.value ? previews[lang.value] : null));

export const file = owned(() => (engineState.value === "ready" && current.value ? engine.open(current.value) : null));
export const reader = owned(() => file.value && engine.read(file.value, agentName.value, reading.value));

export const overview = computed((): Overview | null => {
  const isBare = source.value.kind === "site" && source.value.bare;
  return file.value ? engine.overview(file.value, isBare, lang.value) : (preview.value?.overview ?? null);
});

export const groups = computed((): Groups | null =>
  reader.value ? engine.groups(reader.value, lang.value) : (preview.value?.groups ?? null),
);

export const story = computed((): Story | null =>
  reader.value && testedUrl.value
    ? engine.story(reader.value, testedUrl.value, lang.value)
    : (preview.value?.story ?? null),
);

/** Every known crawler's verdict for the URL. */
export const verdicts = background("verdicts", () => (testedUrl.value ? [testedUrl.value, reading.value] : null));

export const issues = background("issues", () => [lang.value]);

/** The most severe first. */
export const findingsByLine = computed(() => {
  const byLine = new Map<number, Issue[]>();
  for (const issue of found.value ?? []) {
    for (const line of issue.lines) byLine.set(line, [...(byLine.get(line) ?? []), issue]);
  }
  return byLine;
});

/** Unlike `issues`, it stays the same while a newer answer is awaited. */
export const found = computed(() => issues.value.value);

/** A value in the engine's memory, which is freed when the next one replaces it. */
function owned<Value extends { free(): void }>(make: () => Value | null): ReadonlySignal<Value | null> {
  let last: Value | null = null;
  return computed(() => {
    const next = make();
    last?.free();
    last = next;
    return next;
  });
}
