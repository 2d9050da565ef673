// The page's own labels, from every file in locales/. Sentences about a robots.txt come from the engine.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { computed } from "@preact/signals";
import { lang } from "./state/preferences.ts";

const sources = import.meta.glob<string>("./locales/*/*.ftl", { query: "?raw", import: "default", eager: true });

const bundle = computed(() => {
  const bundle = new FluentBundle(lang.value, { useIsolating: false });
  for (const [path, source] of Object.entries(sources)) {
    if (path.startsWith(`./locales/${lang.value}/`)) bundle.addResource(new FluentResource(source));
  }
  return bundle;
});

/** The label with this id. Numbers are written the local way. */
export function t(id: string, args?: Record<string, FluentVariable>): string {
  const pattern = bundle.value.getMessage(id)?.value;
  if (!pattern) throw new Error(`no label ${id}`);
  return bundle.value.formatPattern(pattern, args).replaceAll("\n", " ");
}

export function hasLabel(id: string): boolean {
  return bundle.value.hasMessage(id);
}

export function number(value: number): string {
  return value.toLocaleString(lang.value);
}

/** A size in bytes or KiB. */
export function size(bytes: number): string {
  return bytes < 1024 ? t("size-bytes", { count: bytes }) : `${number(Math.ceil(bytes / 1024))} KiB`;
}

/** The address of the guide, or of one of its pages. */
export function guideUrl(slug?: string): string {
  return `/guide/${lang.value}/${slug ? `${slug}/` : ""}`;
}
