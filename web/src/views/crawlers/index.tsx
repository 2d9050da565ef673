// Who gets in: by purpose, for AI crawlers by operator and job, and then every known crawler.

import "./crawlers.css";
import type { JSX } from "preact";
import { background } from "../../engine/background.ts";
import type { CrawlerTable, PurposeSummary } from "../../generated/types";
import { t } from "../../labels.ts";
import { lang } from "../../state/preferences.ts";
import { reading } from "../../state/question.ts";
import { Card } from "../../ui/card.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LineLink, Sentence } from "../../ui/sentence.tsx";
import { Answered } from "../../ui/states.tsx";
import { COVERAGE_LOOKS } from "./coverage.tsx";
import { Grid } from "./grid.tsx";
import { List } from "./list.tsx";

const table = background("crawlers", () => [reading.value, lang.value]);

/** The purposes that most owners decide about. The list's filter has them all. */
const HEADED = ["search", "ai-training", "ai-answers", "user-fetch"];
const STANDING_LOOKS = {
  open: COVERAGE_LOOKS.all,
  mixed: { tone: "warning", icon: "part" },
  refused: COVERAGE_LOOKS.none,
  unknown: COVERAGE_LOOKS.unknown,
} as const;

export function Crawlers(): JSX.Element {
  return (
    <Answered progress={table.value}>
      {(table) => (
        <>
          <div class="purposes">
            {table.purposes
              .filter(({ purpose }) => HEADED.includes(purpose))
              .map((summary) => (
                <Purpose summary={summary} />
              ))}
          </div>
          <Signals table={table} />
          <Grid table={table} />
          <List table={table} />
        </>
      )}
    </Answered>
  );
}

function Purpose({ summary }: { summary: PurposeSummary }): JSX.Element {
  const { tone, icon } = STANDING_LOOKS[summary.standing ?? "unknown"];
  return (
    <section class="card purpose" id={`purpose-${summary.purpose}`} data-standing={summary.standing}>
      <header>
        <h2>{summary.name}</h2>
        <span class={`tag ${tone}`}>
          <Icon name={icon} />
          {summary.label}
        </span>
      </header>
      <div class="shares">
        {(["all", "part", "none"] as const).map(
          (share) => summary[share] > 0 && <span class={`share-${share}`} style={{ flexGrow: summary[share] }} />,
        )}
      </div>
      <p>
        <Sentence text={summary.message ?? summary.about} />
      </p>
    </section>
  );
}

function Signals({ table }: { table: CrawlerTable }): JSX.Element | null {
  if (table.signals.length === 0) return null;
  return (
    <Card id="signals" title={t("signals-title")} guide="directives">
      {table.signals.map(({ key, line, message, fault, audience }) => (
        <div class="stack tight">
          <p>
            <code>{key}</code> <LineLink line={line} />
          </p>
          <p>
            <Sentence text={[message, fault ?? "", audience].join(" ")} />
          </p>
        </div>
      ))}
      <small>
        <Sentence text={table.signals_note} />
      </small>
    </Card>
  );
}
