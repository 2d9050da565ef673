// The three ways to bring a list: paste it, drop or choose an export, or load the sitemaps.

import type { ComponentChildren, JSX } from "preact";
import { size, t } from "../../labels.ts";
import { Card } from "../../ui/card.tsx";
import { ErrandLine } from "../../ui/errand.tsx";
import { Icon } from "../../ui/icon.tsx";
import { FileButton, useDrops } from "../../ui/import.tsx";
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
  const [list, own, isOver] = [input.value, ownSitemaps.value, useDrops("body", openList)];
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
          <FileButton id="many-file" label={t("many-open")} open={openList} />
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
