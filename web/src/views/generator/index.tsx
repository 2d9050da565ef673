// Choices in, a live file out, which one click opens in the tester.

import "./generator.css";
import type { JSX } from "preact";
import { background } from "../../engine/background.ts";
import type { Bytes } from "../../engine/engine.ts";
import type { GeneratedFile } from "../../generated/types";
import { t } from "../../labels.ts";
import { openBytes, openDraft } from "../../state/actions.ts";
import { source } from "../../state/file.ts";
import { lang } from "../../state/preferences.ts";
import { Effect } from "../../ui/effect.tsx";
import { copy, download } from "../../ui/export.ts";
import { Icon } from "../../ui/icon.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Sentence } from "../../ui/sentence.tsx";
import { Answered, State } from "../../ui/states.tsx";
import { choices, form } from "./choices.ts";
import { GeneratorForm } from "./form.tsx";

const generation = background("generate", () => [choices.value, form.value.adds, lang.value]);

/** More would take long to lay out; the tester's editor shows any size. */
const BYTES_SHOWN = 20_000;

export function Generator(): JSX.Element {
  return (
    <div class="workspace generator">
      <GeneratorForm />
      <div class="generated" id="generated">
        <Answered progress={generation.value}>
          {(result) =>
            result.kind === "made" ? (
              <Made file={result.file} bytes={result.bytes} />
            ) : (
              <State icon="warning" tone="warning" title={t("generator-refused")}>
                <p>
                  <Sentence text={result.fault.message} />
                </p>
              </State>
            )
          }
        </Answered>
      </div>
    </div>
  );
}

function Made({ file, bytes }: { file: GeneratedFile; bytes: Bytes }): JSX.Element {
  const { stale } = generation.value;
  const text = (length: number) => new TextDecoder().decode(bytes.subarray(0, length));
  // As a draft it can be compared with the site's own file.
  const open = () =>
    form.value.adds || source.value.kind === "site" ? openDraft(bytes) : openBytes("robots.txt", bytes);
  return (
    <section class="card">
      <header>
        <h2>{t("generator-result")}</h2>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it. */}
      <pre tabIndex={0}>{text(BYTES_SHOWN) + (bytes.length > BYTES_SHOWN ? "\n…" : "")}</pre>
      <div class="row">
        <button type="button" class="button primary" disabled={stale} onClick={open}>
          {t("generator-open")}
          <Icon name="arrow" />
        </button>
        <button type="button" class="button" disabled={stale} onClick={() => copy(text(bytes.length))}>
          {t("copy")}
        </button>
        <button type="button" class="button" disabled={stale} onClick={() => download("robots.txt", bytes)}>
          {t("download")}
        </button>
      </div>
      <Notes notes={file.notes.map((note) => note.message)} />
      {file.diff && <Effect report={file.diff} />}
    </section>
  );
}
