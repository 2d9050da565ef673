// The AI crawlers, by operator and job.

import type { JSX } from "preact";
import { term } from "../../engine/engine.ts";
import type { Coverage, CrawlerTable } from "../../generated/types";
import { t } from "../../labels.ts";
import { testUrl } from "../../state/actions.ts";
import { lang } from "../../state/preferences.ts";
import { Card } from "../../ui/card.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Sentence } from "../../ui/sentence.tsx";
import { COVERAGE_LOOKS, CoverageTag } from "./coverage.tsx";

const JOBS = [
  ["training", "ai-training"],
  ["answers", "ai-answers"],
  ["user_fetch", "user-fetch"],
] as const;

export function Grid({ table }: { table: CrawlerTable }): JSX.Element {
  const coverage = new Map(table.crawlers.map((row) => [row.token, row.access?.coverage]));
  const name = (purpose: string) => term("purpose", purpose, lang.value);
  return (
    <Card title={t("grid-title")} guide="ai-training">
      <p class="row grid-key">
        {(["all", "part", "none"] as const).map((it) => (
          <CoverageTag coverage={it} />
        ))}
      </p>
      <table class="table ai-grid" id="ai-grid">
        <thead>
          <tr>
            <th scope="col">{t("column-operator")}</th>
            {JOBS.map(([, purpose]) => (
              <th scope="col">{name(purpose)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.grid.map((row) => (
            <tr>
              <th scope="row">{row.operator}</th>
              {JOBS.map(([job, purpose]) => (
                <td data-job={name(purpose)}>
                  {row[job].map((token) => (
                    <Token token={token} coverage={coverage.get(token) ?? "unknown"} />
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        <Sentence text={table.grid_note} />
      </small>
    </Card>
  );
}

function Token({ token, coverage }: { token: string; coverage: Coverage }): JSX.Element {
  const { tone, icon } = COVERAGE_LOOKS[coverage];
  return (
    <button type="button" class={`tag ${tone}`} title={t("test-crawler")} onClick={() => testUrl({ agent: token })}>
      <Icon name={icon} />
      {token}
      <span class="for-readers">: {t(`coverage-${coverage}`)}</span>
    </button>
  );
}
