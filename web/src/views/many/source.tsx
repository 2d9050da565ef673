// The three ways to bring a list: paste it, drop or choose an export, or load the sitemaps.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { size, t } from "../../labels.ts";
import { Card } from "../../ui/card.tsx";
import { ErrandLine } from "../../ui/errand.tsx";
import { Icon } from "../../ui/icon.tsx";
import {
  input,
  loadSitemaps,
  openList,
  ownSitemaps,
  setInput,
  setText,
  sitemapsRead,
  typed,
  walking,
} from "./input.ts";

/** A browser takes seconds to lay out a longer text in a field, so such a paste is taken like a file. */
const FIELD_LIMIT = 100_000;

export function Source({ children }: { children: ComponentChildren }): JSX.Element {
  const [list, own, isOver] = [input.value, ownSitemaps.value, useDrops()];
  const chooser = useRef<HTMLInputElement>(null);
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length < FIELD_LIMIT) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    void openList(new File([value.slice(0, selectionStart), text, value.slice(selectionEnd)], t("many-pasted")));
  };
  const read = sitemapsRead.value.length;
  return (
    <Card title={t("many-title")} id="many-source">
      <div class={`many-drop ${isOver ? "over" : ""}`}>
        {list?.kind === "sitemaps" ? (
          <p class="many-name">
            <Icon name="globe" />
            <b>{t("many-sitemaps-read", { count: read })}</b>
          </p>
        ) : list?.name ? (
          <p class="many-name">
            <Icon name="file" />
            <b>{list.name}</b> <small>{size(list.bytes.length)}</small>
          </p>
        ) : (
          <textarea
            id="many-text"
            rows={list ? 4 : 7}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            aria-label={t("many-text")}
            placeholder={`${t("many-placeholder")}\nhttps://example.com/page\n/cart/?id=1`}
            value={typed.value}
            onInput={(event) => setText(event.currentTarget.value)}
            onPaste={onPaste}
          />
        )}
        <div class="row">
          <button type="button" class="button" onClick={() => chooser.current?.click()}>
            <Icon name="upload" />
            {t("many-open")}
          </button>
          {own && (
            <button type="button" class="button" onClick={() => loadSitemaps(own.urls, own.guess)}>
              <Icon name="globe" />
              {t("many-sitemaps")}
            </button>
          )}
          {list && (
            <button type="button" class="button quiet" onClick={() => setInput(null)}>
              <Icon name="reset" />
              {t("many-clear")}
            </button>
          )}
        </div>
        <input
          type="file"
          id="many-file"
          hidden
          ref={chooser}
          onChange={({ currentTarget: field }) => {
            if (field.files?.[0]) void openList(field.files[0]);
            field.value = "";
          }}
        />
      </div>
      {!list && (
        <ul class="notes muted">
          <Hint icon="upload" text={t("many-hint-files")} />
          <Hint icon="globe" text={t(own ? "many-hint-sitemaps" : "many-hint-no-sitemaps")} />
        </ul>
      )}
      {list?.kind === "sitemaps" && (
        <ErrandLine errand={walking} doing={t("many-walking", { number: read + 1, count: list.urls.size })} />
      )}
      {children}
    </Card>
  );
}

function Hint({ icon, text }: { icon: "upload" | "globe"; text: string }): JSX.Element {
  return (
    <li>
      <Icon name={icon} />
      <p>{text}</p>
    </li>
  );
}

/** While this view is open, a file that is dropped anywhere but on the editor is a list. Says if one is over it. */
function useDrops(): boolean {
  const isOver = useSignal(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const handle = (event: DragEvent) => {
      const isOnEditor = event.target instanceof Element && event.target.closest(".cm-editor");
      const isOurs = !isOnEditor && event.dataTransfer?.types.includes("Files") === true;
      isOver.value = isOurs && event.type === "dragover";
      if (!isOurs) return;
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (event.type === "drop" && file) void openList(file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      document.addEventListener(type, handle, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [isOver]);
  return isOver.value;
}
