// The generator's form, which is kept while other views are open.

import { computed, signal } from "@preact/signals";
import type { Choices, Preset, Purpose } from "../../generated/types";

export const form = signal({
  /** Whether the choices are added to the open file. */
  adds: false,
  preset: "open" as Preset,
  purposes: [] as Purpose[],
  block: "",
  except: "",
  disallow: "",
  allow: "",
  sitemaps: "",
  search: null as boolean | null,
  ai_input: null as boolean | null,
  ai_train: null as boolean | null,
  content_usage: false,
});

export function choose(change: Partial<typeof form.value>): void {
  form.value = { ...form.value, ...change };
}

/** The form as the engine takes it, which checks every value. */
export const choices = computed((): Choices => {
  const { preset, purposes, block, except, disallow, allow, sitemaps, adds: _, ...signals } = form.value;
  return {
    presets: preset === "open" ? [] : [preset],
    block: [...purposes, ...items(block, ",")],
    except: items(except, ","),
    disallow: items(disallow, "\n"),
    allow: items(allow, "\n"),
    sitemaps: items(sitemaps, "\n"),
    ...signals,
  };
});

function items(text: string, separator: string): string[] {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}
