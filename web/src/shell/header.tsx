// The name, the way to the guide, and the choice of language and theme.

import type { JSX } from "preact";
import { guideUrl, t } from "../labels.ts";
import { chooseLang, chooseTheme, LANGS, lang, THEMES, theme } from "../state/preferences.ts";
import { Icon } from "../ui/icon.tsx";

const OWN_NAMES = { en: "English", tr: "Türkçe" };

export function Header(): JSX.Element {
  return (
    <header class="masthead page">
      <a class="brand" href="/">
        <img src="/favicon.svg" alt="" width="26" height="26" />
        whybot
      </a>
      <span class="tagline">{t("tagline")}</span>
      <a class="masthead-link" href={guideUrl()}>
        {t("guide")}
      </a>
      <fieldset class="segments" aria-label={t("language")}>
        {LANGS.map((code) => (
          <button
            type="button"
            lang={code}
            title={OWN_NAMES[code]}
            aria-pressed={lang.value === code}
            onClick={() => chooseLang(code)}
          >
            {code.toUpperCase()}
          </button>
        ))}
      </fieldset>
      <fieldset class="segments" aria-label={t("theme")}>
        {THEMES.map((name) => (
          <button
            type="button"
            aria-label={t(`theme-${name}`)}
            title={t(`theme-${name}`)}
            aria-pressed={theme.value === name}
            onClick={() => chooseTheme(name)}
          >
            <Icon name={name} />
          </button>
        ))}
      </fieldset>
    </header>
  );
}
