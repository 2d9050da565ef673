// The list in sum: by verdict, and by deciding rule. Each total filters the rows.

import type { JSX } from "preact";
import { term } from "../../engine/engine.ts";
import type { ListCause, ListTotals, RowStatus } from "../../generated/types";
import { number, t } from "../../labels.ts";
import { lang } from "../../state/preferences.ts";
import { Callout } from "../../ui/callout.tsx";
import { Card } from "../../ui/card.tsx";
import { ErrandLine } from "../../ui/errand.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Paged } from "../../ui/paged.tsx";
import { asCode, LineNumber, Sentence } from "../../ui/sentence.tsx";
import { RuleText, VerdictTag } from "../../ui/verdict.tsx";
import { fetchingFiles, fetchOtherFiles, filter } from "./input.ts";
import type { Answer } from "./results.ts";

export function Totals({ answer: { totals, to } }: { answer: Answer }): JSX.Element {
  return (
    <Card title={t("many-totals", { count: totals.urls, agent: to.agent })} id="many-totals">
      <div class="many-statuses">
        {totals.statuses.map(([status, count]) => (
          <button
            type="button"
            key={status}
            class={toneOf(status)}
            data-status={status}
            aria-pressed={filter.value.status === status}
            onClick={() => {
              filter.value = { ...filter.value, cause: null, status: filter.value.status === status ? null : status };
            }}
          >
            <b>{number(count)}</b> <StatusTag status={status} />
          </button>
        ))}
      </div>
      <OtherOrigins totals={totals} />
      <div class="stack tight">
        <h3>{t("many-by-rule")}</h3>
        <Paged items={totals.causes} step={8}>
          {(shown) => (
            <ul class="many-causes">
              {shown.map((cause) => (
                <CauseTotal key={cause.key} cause={cause} all={totals.urls} />
              ))}
            </ul>
          )}
        </Paged>
      </div>
      {to.origin === null && <small>{t("many-supplied")}</small>}
    </Card>
  );
}

function CauseTotal({ cause, all }: { cause: ListCause; all: number }): JSX.Element {
  const isChosen = filter.value.cause === cause.key;
  const choose = () => {
    filter.value = { ...filter.value, status: null, cause: isChosen ? null : cause.key };
  };
  return (
    <li class={toneOf(cause.status)}>
      <button type="button" class="many-cause" aria-pressed={isChosen} title={t("many-only-these")} onClick={choose}>
        <b class="many-count">{number(cause.count)}</b>{" "}
        <span class="many-bar">
          <span style={{ width: `${(100 * cause.count) / all}%` }} />
        </span>
        <StatusTag status={cause.status} />{" "}
        <span class="many-why">
          <CauseText cause={cause} /> {cause.origin && <small>{cause.origin}</small>}
        </span>
      </button>
      {cause.rule && <LineNumber line={cause.rule.line} isOpen={!cause.origin} />}
    </li>
  );
}

function OtherOrigins({ totals: { missing, unanswered } }: { totals: ListTotals }): JSX.Element {
  const isIdle = !fetchingFiles.isRunning.value;
  const fetchButton = (label: string, origins: string[]) =>
    isIdle && (
      <button type="button" class="button" onClick={() => fetchOtherFiles(origins)}>
        <Icon name="globe" />
        {label}
      </button>
    );
  const named = missing.slice(0, 3).map(asCode).join(", ") + (missing.length > 3 ? ", …" : "");
  return (
    <>
      <ErrandLine errand={fetchingFiles} doing={t("many-fetching", { count: missing.length || unanswered.length })} />
      {missing.length > 0 && isIdle && (
        <Callout tone="note" actions={fetchButton(t("many-fetch", { count: missing.length }), missing)}>
          <Sentence text={t("many-missing", { count: missing.length, origins: named })} />
        </Callout>
      )}
      {unanswered.length > 0 && (
        <div class="stack tight" id="many-unanswered">
          <h3>{t("many-unanswered")}</h3>
          <Paged items={unanswered} step={4}>
            {(shown) => <Notes notes={shown.map(([origin, cause]) => `${asCode(origin)}: ${cause}`)} />}
          </Paged>
          <div class="row">
            {fetchButton(
              t("try-again"),
              unanswered.map(([origin]) => origin),
            )}
          </div>
        </div>
      )}
    </>
  );
}

export function StatusTag({ status }: { status: RowStatus }): JSX.Element {
  if (status !== "unjudged") return <VerdictTag verdict={status} />;
  return (
    <span class="tag unknown">
      <Icon name="clock" />
      {t("verdict-unjudged")}
    </span>
  );
}

export function CauseText({ cause: { rule, reason } }: { cause: ListCause }): JSX.Element {
  return rule ? <RuleText rule={rule} /> : <span class="muted">{term("reason", reason, lang.value)}</span>;
}

function toneOf(status: RowStatus): string {
  return status === "unjudged" ? "unknown" : status;
}
