// Language and theme: the browser's until the user chooses, and then remembered.

import { signal } from "@preact/signals";
import type { Lang } from "../generated/types";

export const LANGS: Lang[] = ["en", "tr"];
export const THEMES = ["system", "light", "dark"] as const;
type Theme = (typeof THEMES)[number];

const wanted = [recall("lang"), ...navigator.languages.map((locale) => locale.split("-")[0])];

export const lang = signal<Lang>(wanted.map((code) => LANGS.find((it) => it === code)).find(Boolean) ?? "en");
export const theme = signal<Theme>(THEMES.find((it) => it === recall("theme")) ?? "system");

export function chooseLang(choice: Lang): void {
  lang.value = choice;
  remember("lang", choice);
}

export function chooseTheme(choice: Theme): void {
  theme.value = choice;
  remember("theme", choice);
}

function recall(key: string): string | null {
  try {
    return localStorage.getItem(`whybot-${key}`);
  } catch {
    return null;
  }
}

function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`whybot-${key}`, value);
  } catch {
    // Where storage is forbidden, the choice lasts for this visit.
  }
}
