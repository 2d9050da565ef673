// The file's findings by severity, each with what to do and a button for its fix.

import "./issues.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { background } from "../engine/background.ts";
import type { Issue } from "../generated/types";
import { guideUrl, number, t } from "../labels.ts";
import { applyFix } from "../state/actions.ts";
import { issues, overview } from "../state/answer.ts";
import { lang } from "../state/preferences.ts";
import { Card } from "../ui/card.tsx";
import { Effect } from "../ui/effect.tsx";
import { SizeGauge } from "../ui/gauge.tsx";
import { Icon } from "../ui/icon.tsx";
import { LineLink, Sentence } from "../ui/sentence.tsx";
import { Answered, State } from "../ui/states.tsx";
import { SeverityTag } from "../ui/verdict.tsx";

export function Issues(): JSX.Element {
  return (
    <>
      <Answered progress={issues.value}>{(found) => <Found found={found} />}</Answered>
      {overview.value?.report.access === "rules" && (
        <Card title={t("issues-size")} guide="size-limit">
          <SizeGauge overview={overview.value} />
        </Card>
      )}
    </>
  );
}

function Found({ found }: { found: Issue[] }): JSX.Element {
  if (found.length === 0) {
    const hasFile = overview.value?.report.access === "rules";
    return (
      <State
        icon={hasFile ? "allowed" : "unknown"}
        tone={hasFile ? "allowed" : "warning"}
        title={t(hasFile ? "issues-none-title" : "issues-no-file-title")}
      >
        <p>{t(hasFile ? "issues-none-text" : "issues-no-file-text")}</p>
      </State>
    );
  }
  return (
    <>
      <ul class="severities" id="severities" tabIndex={-1}>
        {(["error", "warning", "note"] as const).map((severity) => {
          const count = found.filter((issue) => issue.severity === severity).length;
          return (
            <li class={count > 0 ? severity : ""}>
              <p>
                <Icon name={severity} />
                <b>{number(count)}</b> {t(`issues-${severity}`, { count })}
              </p>
              <small>{t(`issues-${severity}-about`)}</small>
            </li>
          );
        })}
      </ul>
      {found.map((issue, index) => (
        // The key keeps one finding's effect from standing under the next that takes its place.
        <Finding key={index + issue.title} issue={issue} index={index} />
      ))}
    </>
  );
}

function Finding({ issue, index }: { issue: Issue; index: number }): JSX.Element {
  const { code, severity, line, also } = issue;
  return (
    <article class="card issue" data-code={code}>
      <header>
        <div class="row">
          <SeverityTag severity={severity} />
          <h2>
            <Sentence text={issue.title} />
          </h2>
        </div>
        {line && <LineLink line={line} />}
      </header>
      <p>
        <Sentence text={`${issue.message} ${also ?? ""}`} />
      </p>
      <p class="muted">
        <Sentence text={issue.help} />{" "}
        <a class="more" href={`${guideUrl("findings")}#${code}`}>
          {t("issues-more")}
          <span class="for-readers"> ({code})</span>
          <Icon name="arrow" />
        </a>
      </p>
      <Fix issue={issue} index={index} />
    </article>
  );
}

function Fix({ issue: { fix, removed, added }, index }: { issue: Issue; index: number }): JSX.Element | null {
  const effect = useMemo(() => background("fixEffect", () => [index, lang.value]), [index]);
  if (!fix) return null;
  const apply = () => {
    // The button goes with its finding, and the keyboard needs somewhere to be.
    document.getElementById("severities")?.focus({ preventScroll: true });
    applyFix(fix.edits);
  };
  return (
    <div class="fix">
      <div class="fix-lines">
        {removed.map((text) => (
          <del>{text}</del>
        ))}
        {added.map((text) => (
          <ins>{text}</ins>
        ))}
      </div>
      {effect.value.value && <Effect report={effect.value.value} />}
      <p class="row">
        <button type="button" class="button" onClick={apply}>
          <span>
            <Sentence text={fix.title} />
          </span>
        </button>
        <small>{t(`fix-${fix.grade}`)}</small>
      </p>
    </div>
  );
}
