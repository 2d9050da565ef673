// The four steps from the request to the verdict, each with its result. Each leads to its detail.

import type { ComponentChildren, JSX } from "preact";
import type { Groups, Overview, Story } from "../../generated/types";
import { size, t } from "../../labels.ts";
import { verdicts } from "../../state/answer.ts";
import { draft } from "../../state/file.ts";
import { Icon } from "../../ui/icon.tsx";

export function Steps({ overview, groups, story }: { overview: Overview; groups: Groups; story: Story }): JSX.Element {
  const { report } = overview;
  const { group, rule, verdict } = story.result;
  const hasRules = report.access === "rules";
  const isFetched = report.status !== null || report.failure !== null;
  const given = t(draft.value ? "draft" : "step-given");
  return (
    <ol class="steps" aria-label={t("steps")}>
      <Step name="fetch" result={report.status ? `HTTP ${report.status}` : isFetched ? t("step-no-answer") : given}>
        {isFetched ? t("step-redirects", { count: report.redirects.length }) : t("step-not-fetched")}
      </Step>
      <Step
        name="read"
        result={hasRules ? t("step-rules", { count: overview.rules }) : t("step-no-file")}
        idle={!hasRules}
      >
        {hasRules &&
          `${t("step-contents", { groups: overview.groups, maps: overview.sitemaps })}, ${size(report.bytes).replace(" ", "\u00a0")}`}
      </Step>
      <Step name="group" result={group?.token ?? t("step-no-group")} idle={!hasRules}>
        {group ? t(`via-${group.via}`) : hasRules && groups.agent}
      </Step>
      <Step
        name="decision"
        result={rule ? t("line", { line: String(rule.line) }) : t(`verdict-${verdict}`)}
        idle={!hasRules}
      >
        {verdict !== "unknown" && <Tally />}
      </Step>
    </ol>
  );
}

function Step(props: { name: string; result: string; idle?: boolean; children: ComponentChildren }): JSX.Element {
  const show = () => {
    const card = document.getElementById(`about-${props.name}`);
    card?.focus({ preventScroll: true });
    card?.scrollIntoView();
  };
  return (
    <li id={`step-${props.name}`}>
      <button type="button" disabled={props.idle} onClick={show}>
        <span class="eyebrow">
          {t(`step-${props.name}`)}
          <Icon name="arrow" />
        </span>
        <strong>{props.result}</strong>
        <small>{props.children}</small>
      </button>
    </li>
  );
}

function Tally(): JSX.Element {
  const all = verdicts.value.value;
  return <>{all && t("step-tally", { allowed: all.totals.allowed, count: all.verdicts.length })}</>;
}
