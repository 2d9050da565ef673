// The rows that the filters keep. Only those near the visible ones are drawn.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RowStatus } from "../../generated/types";
import { t } from "../../labels.ts";
import { testUrl } from "../../state/actions.ts";
import { Card } from "../../ui/card.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LineNumber } from "../../ui/sentence.tsx";
import { filter, NO_FILTER } from "./input.ts";
import { type Answer, downloadCsv, firstRow, WINDOW } from "./results.ts";
import { CauseText, StatusTag } from "./totals.tsx";

const ROW_REM = 3.5;
/** Browsers cut off an element at some millions of pixels, so a longer list scrolls faster than its bar. */
const TALLEST_PX = 8_000_000;
const STATUSES: RowStatus[] = ["blocked", "allowed", "unknown", "unjudged"];

export function Rows({ answer }: { answer: Answer }): JSX.Element {
  const { status, cause, text } = filter.value;
  const chosen = answer.totals.causes.find(({ key }) => key === cause);
  const clear = () => {
    filter.value = NO_FILTER;
  };
  return (
    <Card title={t("many-rows")} id="many-rows">
      <div class="filters">
        <input
          type="search"
          id="many-search"
          aria-label={t("many-search")}
          placeholder={t("many-search")}
          value={text}
          onInput={(event) => {
            filter.value = { ...filter.value, text: event.currentTarget.value };
          }}
        />
        <select
          id="many-status"
          aria-label={t("many-status")}
          value={status ?? ""}
          onInput={({ currentTarget: { value } }) => {
            filter.value = { ...filter.value, status: STATUSES.find((it) => it === value) ?? null };
          }}
        >
          <option value="">{t("many-any-status")}</option>
          {STATUSES.map((it) => (
            <option value={it}>{t(`verdict-${it}`)}</option>
          ))}
        </select>
      </div>
      <div class="row many-kept">
        <p role="status">
          <span id="many-kept">{t("many-kept", { kept: answer.kept, count: answer.totals.urls })}</span>
          {chosen && " · "}
          {chosen && <CauseText cause={chosen} />}
        </p>
        {(status || cause || text) && (
          <button type="button" class="button quiet" onClick={clear}>
            {t("many-clear-filters")}
          </button>
        )}
        {answer.kept > 0 && (
          <button type="button" class="button" id="many-download" onClick={downloadCsv}>
            <Icon name="download" />
            {t("many-download")}
          </button>
        )}
      </div>
      {answer.kept > 0 ? <Scroller answer={answer} /> : <p class="muted">{t("many-none-fit")}</p>}
    </Card>
  );
}

function Scroller({ answer }: { answer: Answer }): JSX.Element {
  const { rows, kept, totals, to } = answer;
  const frame = useRef<HTMLElement>(null);
  /** How far the rows have moved beyond the scroll bar. */
  const lead = useSignal(0);
  const rowHeight = ROW_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const height = Math.min(kept * rowHeight, TALLEST_PX);
  const follow = () => {
    if (!frame.current) return;
    const { scrollTop, clientHeight } = frame.current;
    lead.value = ((kept * rowHeight - height) * scrollTop) / Math.max(1, height - clientHeight);
    // In steps, so that a small scroll asks for nothing.
    const step = WINDOW / 6;
    firstRow.value = Math.max(0, step * (Math.floor((scrollTop + lead.value) / rowHeight / step) - 2));
  };
  useLayoutEffect(() => frame.current?.scrollTo({ top: 0 }), [to.filter, to.input]);
  useLayoutEffect(follow, [kept, to.filter, to.input]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="many-frame" tabIndex={0} aria-label={t("many-rows")} ref={frame} onScroll={follow}>
      <ol style={{ height: `${height}px` }}>
        {rows.map((row, at) => {
          const [place, cause] = [to.first + at, totals.causes[row.cause]];
          const isCovered = to.origin === null || row.origin === null || row.origin === to.origin;
          // For a URL that the open file does not cover, the URL test offers to fetch its site's file.
          const test = () => testUrl(isCovered ? { path: row.path } : { url: row.url });
          const style = { top: `${place * rowHeight - lead.value}px`, height: `${rowHeight}px` };
          return (
            <li key={place} aria-posinset={place + 1} aria-setsize={kept} data-status={cause?.status} style={style}>
              <button type="button" class="many-url" title={row.url} onClick={test}>
                {row.origin === to.origin ? row.path : row.url}
              </button>
              {cause && (
                <p>
                  <StatusTag status={cause.status} /> <CauseText cause={cause} />{" "}
                  {cause.rule && <LineNumber line={cause.rule.line} />}
                </p>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
