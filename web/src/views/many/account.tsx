// How the reading went: what was left out and why, and what the user must choose.

import type { JSX } from "preact";
import { term } from "../../engine/engine.ts";
import { t } from "../../labels.ts";
import { Callout } from "../../ui/callout.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Paged } from "../../ui/paged.tsx";
import { asCode, Sentence } from "../../ui/sentence.tsx";
import { chooseColumn, loadSitemaps, SITEMAP_LIMIT, walking, walkOn } from "./input.ts";
import type { Answer } from "./results.ts";

export function Account({ answer }: { answer: Answer }): JSX.Element {
  const { accounts, to, totals } = answer;
  const walk = to.input.kind === "sitemaps" ? to.input : null;
  const { error, columns = [], sitemaps = [], maybe_table: mayBeTable } = accounts[0] ?? {};
  const isFull = accounts.some((account) => account.full);
  const left = walk && !isFull && !walking.isRunning.value ? walk.urls.size - to.sitemaps.length : 0;
  const isPartial = accounts.some((account) => account.partial) || to.sitemaps.some(({ listing }) => !listing);
  const isEmpty = walk && totals.urls === 0 && walk.urls.size === to.sitemaps.length;
  return (
    <div class="stack tight" id="many-account">
      {error && (
        <Callout tone="error">
          <Sentence text={error} />
        </Callout>
      )}
      {columns.length > 0 && (
        <Callout tone="note" actions={columns.map((column) => choice(column, () => chooseColumn(column)))}>
          {t("many-which-column")}
        </Callout>
      )}
      {mayBeTable && (
        <Callout tone="note" actions={<ColumnNumber />}>
          {t("many-maybe-table")}
        </Callout>
      )}
      {sitemaps.length > 0 && (
        <Callout tone="note" actions={choice(t("many-index-load"), () => loadSitemaps(sitemaps))}>
          {t("many-index", { count: sitemaps.length })}
        </Callout>
      )}
      {left > 0 && (
        <Callout tone="warning" actions={choice(t("many-go-on"), walkOn)}>
          {t("many-sitemaps-left", { count: left })}
        </Callout>
      )}
      {isEmpty && (
        <Callout tone="warning">
          <Sentence text={walk.guess ? t("many-none-guessed", { url: asCode(walk.guess) }) : t("many-none-listed")} />
        </Callout>
      )}
      {walk?.isCut && <Callout tone="warning">{t("many-sitemap-limit", { limit: SITEMAP_LIMIT })}</Callout>}
      {isFull && <Callout tone="warning">{t("many-full", { count: totals.urls })}</Callout>}
      {isPartial && totals.urls > 0 && <Callout tone="warning">{t("many-partial")}</Callout>}
      <Paged items={notesOf(answer)} step={8}>
        {(shown) => <Notes notes={shown} />}
      </Paged>
    </div>
  );
}

function notesOf({ accounts, to }: Answer): string[] {
  const about = (url: string | undefined, note: string) => (url ? `${asCode(url)}: ${note}` : note);
  return [
    ...accounts.flatMap(({ url, notes }) => notes.map((note) => about(url, note))),
    ...to.sitemaps.flatMap(({ url, listing }) => {
      if (!listing) return [about(url, term("sitemap", "bad-address", to.lang))];
      return listing.truncated ? [about(url, t("many-truncated", { count: listing.entries }))] : [];
    }),
  ];
}

function choice(label: string, onClick: () => void): JSX.Element {
  return (
    <button type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );
}

function ColumnNumber(): JSX.Element {
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    chooseColumn(String(new FormData(event.currentTarget as HTMLFormElement).get("column")));
  };
  return (
    <form class="row" onSubmit={onSubmit}>
      <input type="number" name="column" min={1} max={999} defaultValue="1" required aria-label={t("many-column")} />
      <button type="submit" class="button">
        {t("many-take-column")}
      </button>
    </form>
  );
}
