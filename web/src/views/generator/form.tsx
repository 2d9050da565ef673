// The generator's questions.

import type { JSX } from "preact";
import { term } from "../../engine/engine.ts";
import type { Preset, Purpose } from "../../generated/types";
import { t } from "../../labels.ts";
import { lang } from "../../state/preferences.ts";
import { Card } from "../../ui/card.tsx";
import { choose, form } from "./choices.ts";

const PRESETS: Preset[] = ["open", "wordpress", "shop", "staging"];
const PURPOSES: Purpose[] = ["ai-training", "ai-answers", "user-fetch", "seo", "archive", "social", "ads", "search"];
const GRANTS = { unsaid: null, yes: true, no: false };

export function GeneratorForm(): JSX.Element {
  const { adds, preset, purposes, content_usage } = form.value;
  const toggle = (purpose: Purpose) =>
    choose({ purposes: PURPOSES.filter((it) => purposes.includes(it) !== (it === purpose)) });
  return (
    <div class="stack">
      <Card title={t("generator-start")}>
        <fieldset class="options" aria-label={t("generator-start")}>
          {(["new", "add"] as const).map((start) => (
            <Option
              group="start"
              id={start}
              checked={adds === (start === "add")}
              onChange={() => choose({ adds: start === "add" })}
            />
          ))}
        </fieldset>
        <h3>{t("generator-preset")}</h3>
        <fieldset class="options" aria-label={t("generator-preset")}>
          {PRESETS.map((it) => (
            <Option group="preset" id={it} checked={preset === it} onChange={() => choose({ preset: it })} />
          ))}
        </fieldset>
      </Card>
      <Card title={t("generator-refuse")} guide="ai-training">
        <fieldset class="options" aria-label={t("generator-refuse")}>
          {PURPOSES.map((it) => (
            <label class="option">
              <input type="checkbox" id={`refuse-${it}`} checked={purposes.includes(it)} onChange={() => toggle(it)} />
              <b>{term("purpose", it, lang.value)}</b>
              <small>{term("purpose-about", it, lang.value)}</small>
            </label>
          ))}
        </fieldset>
        <div class="options">
          <Text name="block" example="Bytespider, PetalBot" rows={1} />
          <Text name="except" example="CCBot" rows={1} />
        </div>
      </Card>
      <Card title={t("generator-paths")} guide="security">
        <div class="options">
          <Text name="disallow" example={"/cart/\n/*?sort="} rows={3} />
          <Text name="allow" example="/cart/help" rows={3} />
        </div>
        <Text name="sitemaps" example="https://example.com/sitemap.xml" rows={2} />
      </Card>
      <Card title={t("signals-title")} guide="directives">
        <small>{t("generator-signals-about")}</small>
        <Signal name="search" />
        <Signal name="ai_input" />
        <Signal name="ai_train" />
        <label class="row">
          <input type="checkbox" checked={content_usage} onChange={() => choose({ content_usage: !content_usage })} />
          {t("generator-content-usage")}
        </label>
      </Card>
    </div>
  );
}

function Option(props: { group: string; id: string; checked: boolean; onChange: () => void }): JSX.Element {
  const id = `${props.group}-${props.id}`;
  return (
    <label class="option">
      <input type="radio" id={id} name={props.group} checked={props.checked} onChange={props.onChange} />
      <b>{t(id)}</b>
      <small>{t(`${id}-about`)}</small>
    </label>
  );
}

function Text(props: {
  name: "block" | "except" | "disallow" | "allow" | "sitemaps";
  example: string;
  rows: number;
}): JSX.Element {
  const { name, example, rows } = props;
  const field = {
    id: `generator-${name}`,
    value: form.value[name],
    placeholder: example,
    spellcheck: false,
    autocapitalize: "off",
    onInput: (event: { currentTarget: { value: string } }) => choose({ [name]: event.currentTarget.value }),
  } as const;
  return (
    <div class="field">
      <label for={field.id}>{t(field.id)}</label>
      {rows > 1 ? <textarea rows={rows} {...field} /> : <input {...field} />}
    </div>
  );
}

function Signal({ name }: { name: "search" | "ai_input" | "ai_train" }): JSX.Element {
  const label = t(`signal-${name}`);
  return (
    <div class="row signal">
      {label}
      <fieldset class="segments" aria-label={label}>
        {Object.entries(GRANTS).map(([id, grant]) => (
          <button type="button" aria-pressed={form.value[name] === grant} onClick={() => choose({ [name]: grant })}>
            {t(`signal-${id}`)}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
