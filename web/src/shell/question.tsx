// The URL field, the crawler, and the other ways to bring a file.

import type { JSX } from "preact";
import { EXAMPLE_NAMES } from "../examples.ts";
import { t } from "../labels.ts";
import { openBlank, openExample, openFile, submit } from "../state/actions.ts";
import { source } from "../state/file.ts";
import { isUntouched, url } from "../state/question.ts";
import { Icon } from "../ui/icon.tsx";
import { FileButton } from "../ui/import.tsx";
import { AgentPicker } from "./agent-picker.tsx";

export function Question(): JSX.Element {
  const onSubmit = (event: Event) => {
    event.preventDefault();
    void submit();
  };
  return (
    <div class="question">
      <h1>{t("question")}</h1>
      <form class="ask" onSubmit={onSubmit}>
        <UrlField />
        <AgentPicker />
        <button type="submit" class="button primary">
          {t("test")}
        </button>
      </form>
      <div class="starts">
        <Examples />
        <OwnFile />
      </div>
    </div>
  );
}

function UrlField(): JSX.Element {
  return (
    <div class="ask-field ask-url">
      <label for="url">{t("url-label")}</label>
      <input
        id="url"
        inputMode="url"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        placeholder={t("url-placeholder")}
        value={url.value}
        onInput={(event) => {
          url.value = event.currentTarget.value;
        }}
        onFocus={(event) => isUntouched.value && event.currentTarget.select()}
      />
    </div>
  );
}

function Examples(): JSX.Element {
  const from = source.value;
  return (
    <fieldset class="examples" aria-label={t("examples")}>
      <span aria-hidden="true">{t("examples")}</span>
      {EXAMPLE_NAMES.map((name) => (
        <button
          type="button"
          class="chip"
          aria-pressed={from.kind === "example" && from.name === name}
          onClick={() => openExample(name)}
        >
          {t(`example-${name}`)}
        </button>
      ))}
    </fieldset>
  );
}

function OwnFile(): JSX.Element {
  return (
    <div class="row own-file">
      <button type="button" class="button quiet" onClick={openBlank}>
        <Icon name="edit" />
        {t("paste-file")}
      </button>
      <FileButton id="robots-file" label={t("open-file")} open={openFile} quiet />
    </div>
  );
}
