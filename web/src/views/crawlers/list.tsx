// Every known crawler, with search and filters. A row opens to all that is known of it.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { term } from "../../engine/engine.ts";
import type { CrawlerRow, CrawlerTable, Verdict } from "../../generated/types";
import { t } from "../../labels.ts";
import { testUrl } from "../../state/actions.ts";
import { verdicts } from "../../state/answer.ts";
import { lang } from "../../state/preferences.ts";
import { Card } from "../../ui/card.tsx";
import { Icon } from "../../ui/icon.tsx";
import { OutsideLink } from "../../ui/outside-link.tsx";
import { Paged } from "../../ui/paged.tsx";
import { Sentence } from "../../ui/sentence.tsx";
import { VerdictTag } from "../../ui/verdict.tsx";
import { CoverageTag } from "./coverage.tsx";

const filter = signal({ search: "", purpose: "", verdict: "" });

export function List({ table }: { table: CrawlerTable }): JSX.Element {
  const verdictOf = new Map(verdicts.value.value?.verdicts.map((it) => [it.token, it.verdict]));
  const { search, purpose, verdict } = filter.value;
  const rows = table.crawlers.filter(
    (row) =>
      `${row.token} ${row.operator}`.toLowerCase().includes(search.trim().toLowerCase()) &&
      [row.purpose, ""].includes(purpose) &&
      [verdictOf.get(row.token), ""].includes(verdict),
  );
  return (
    <Card title={t("list-title", { count: table.crawlers.length })}>
      <Filters table={table} />
      {rows.length === 0 ? (
        <p role="status">{t("list-empty")}</p>
      ) : (
        <Paged items={rows} step={30}>
          {(shown) => (
            <div id="crawler-list">
              <div class="crawler-columns eyebrow" aria-hidden="true">
                {["crawler", "group", "url", "site"].map((column) => (
                  <span>{t(`column-${column}`)}</span>
                ))}
              </div>
              {shown.map((row) => (
                <Row key={row.token} row={row} verdict={verdictOf.get(row.token)} />
              ))}
            </div>
          )}
        </Paged>
      )}
      <small>
        <Sentence text={table.caveat} />
      </small>
    </Card>
  );
}

function Filters({ table }: { table: CrawlerTable }): JSX.Element {
  const bind = (key: keyof typeof filter.value) => ({
    id: `filter-${key}`,
    "aria-label": t(`filter-${key}`),
    value: filter.value[key],
    onInput: (event: { currentTarget: { value: string } }) => {
      filter.value = { ...filter.value, [key]: event.currentTarget.value };
    },
  });
  return (
    <div class="filters">
      <input type="search" placeholder={t("filter-search")} {...bind("search")} />
      <select {...bind("purpose")}>
        <option value="">{t("filter-any-purpose")}</option>
        {table.purposes.map(({ purpose, name }) => (
          <option value={purpose}>{name}</option>
        ))}
      </select>
      <select {...bind("verdict")}>
        <option value="">{t("filter-any-verdict")}</option>
        <option value="allowed">{t("verdict-allowed")}</option>
        <option value="blocked">{t("verdict-blocked")}</option>
      </select>
    </div>
  );
}

function Row({ row, verdict }: { row: CrawlerRow; verdict: Verdict | undefined }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const stance = term("stance", row.stance, lang.value);
  return (
    <details class="crawler" data-token={row.token} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="crawler-columns">
        <span class="crawler-name">
          <b>{row.token}</b>
          <small>
            {row.operator} · {term("purpose", row.purpose, lang.value)} · {stance}
          </small>
        </span>
        <span class="crawler-group">
          <small class="for-readers">{t("column-group")}: </small>
          {row.access?.group ? <code>{row.access.group.token}</code> : <small>{t("step-no-group")}</small>}
        </span>
        <span>{verdict && <VerdictTag verdict={verdict} />}</span>
        <span>{row.access && <CoverageTag coverage={row.access.coverage} />}</span>
        <Icon name="down" />
      </summary>
      {isOpen && <Detail row={row} />}
    </details>
  );
}

function Detail({ row }: { row: CrawlerRow }): JSX.Element {
  return (
    <div class="stack tight crawler-detail">
      <p>
        <Sentence text={[row.note, ...row.facts].join(" ")} />
      </p>
      {row.access && (
        <p>
          <b>{t("column-group")}:</b> <Sentence text={row.access.message} />
        </p>
      )}
      <p class="row">
        <button type="button" class="button" onClick={() => testUrl({ agent: row.token })}>
          {t("test-crawler")}
        </button>
        {row.doc_url && <OutsideLink url={row.doc_url}>{t("operator-page")}</OutsideLink>}
      </p>
    </div>
  );
}
