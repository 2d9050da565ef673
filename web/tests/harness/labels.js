// The page's labels, so that a test can find a control by its name in either language.

import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

export const LANGS = ["en", "tr"];

/** All of a language's Fluent files, joined. */
export function labelSource(lang) {
  const folder = new URL(`../../src/locales/${lang}/`, import.meta.url);
  return readdirSync(folder)
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join("\n");
}

export function labelsOf(lang) {
  const bundle = new FluentBundle(lang, { useIsolating: false });
  bundle.addResource(new FluentResource(labelSource(lang)));
  return (id, args) => bundle.formatPattern(bundle.getMessage(id).value, args);
}
