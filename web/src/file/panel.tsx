// The open file: its name, the draft's buttons, the editor and what its colours mean.

import "./panel.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { engineState } from "../engine/loading.ts";
import { size, t } from "../labels.ts";
import { openFile } from "../state/actions.ts";
import { groups, overview, story } from "../state/answer.ts";
import { current, draft, origin, original, source } from "../state/file.ts";
import { navigate } from "../state/history.ts";
import { copy, download } from "../ui/export.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { useDrops } from "../ui/import.tsx";
import { Broken } from "../ui/states.tsx";
import { FindingsAtCursor } from "./findings-at-cursor.tsx";
import { lineClass } from "./line-class.ts";

export function FilePanel({ hidden }: { hidden: boolean }): JSX.Element {
  const bytes = current.value?.bytes ?? new Uint8Array();
  // Also while a view takes the files that are dropped around it.
  useDrops("#file", openFile);
  const reset = () =>
    navigate(() => {
      draft.value = null;
    });
  return (
    <section class={`file ${draft.value ? "is-draft" : ""}`} id="file" hidden={hidden} aria-label={t("view-file")}>
      <header>
        <h2>{source.value.kind === "given" ? source.value.name : `${origin.value?.split("//")[1]}/robots.txt`}</h2>
        {draft.value && <span class="tag warning">{t("draft")}</span>}
        <div class="file-tools">
          {draft.value && <Tool icon="reset" label="reset" onClick={reset} />}
          <Tool icon="copy" label="copy" onClick={() => copy(new TextDecoder().decode(bytes))} />
          <Tool icon="download" label="download" onClick={() => download("robots.txt", bytes)} />
        </div>
      </header>
      <Shortfall />
      <Editor wanted={!hidden} />
      <FindingsAtCursor />
      <Legend />
    </section>
  );
}

function Tool({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" id={`file-${label}`} class="button quiet" title={t(label)} onClick={onClick}>
      <Icon name={icon} />
      <span class={label === "reset" ? "" : "for-readers"}>{t(label)}</span>
    </button>
  );
}

/** Says so where the server passed on less than the site sent. */
function Shortfall(): JSX.Element | null {
  const file = original.value;
  if (file?.kind !== "fetched" || file.report.access !== "rules" || file.report.bytes <= file.bytes.length) return null;
  const { length } = file.bytes;
  return <p class="file-note">{length ? t("file-shortened", { size: size(length) }) : t("file-withheld")}</p>;
}

/** CodeMirror, once it is wanted and has arrived; until then, the first lines as plain text. */
function Editor({ wanted }: { wanted: boolean }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [code, setCode] = useState<typeof import("./editor.ts") | "failed" | null>(null);
  useEffect(() => {
    if (wanted) import("./editor.ts").then(setCode, () => setCode("failed"));
  }, [wanted]);
  const editor = engineState.value === "ready" && code !== "failed" ? code : null;
  useEffect(() => (editor && host.current ? editor.mount(host.current) : undefined), [editor]);
  if (code === "failed") return <Broken />;
  return editor ? <div key="editor" class="editor" ref={host} /> : <Listing />;
}

function Listing(): JSX.Element {
  const lines = new TextDecoder().decode(current.value?.bytes.subarray(0, 2000)).split("\n", 20);
  return (
    <ol class="editor listing">
      {lines.map((text, at) => (
        <li class={lineClass(at + 1, overview.value, groups.value, story.value)}>{text}</li>
      ))}
    </ol>
  );
}

function Legend(): JSX.Element {
  return (
    <ul class="legend">
      <li class={`legend-deciding ${story.value?.result.verdict ?? ""}`}>{t("legend-deciding")}</li>
      <li class="legend-read">{t("legend-read")}</li>
      <li class="legend-ignored">{t("legend-ignored")}</li>
    </ul>
  );
}
