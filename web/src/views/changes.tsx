// What the draft changes against the file as it was opened.

import "./changes.css";
import type { JSX } from "preact";
import { background } from "../engine/background.ts";
import { term } from "../engine/engine.ts";
import type { ChangeReport, DiffReport, Outcome } from "../generated/types";
import { t } from "../labels.ts";
import { jumpTo } from "../state/actions.ts";
import { draft } from "../state/file.ts";
import { lang } from "../state/preferences.ts";
import { Card } from "../ui/card.tsx";
import { Icon } from "../ui/icon.tsx";
import { Paged } from "../ui/paged.tsx";
import { PathButton } from "../ui/path-button.tsx";
import { LineLink, LineNumber, Sentence } from "../ui/sentence.tsx";
import { Answered, State } from "../ui/states.tsx";
import { RuleText, VerdictTag } from "../ui/verdict.tsx";

const changes = background("changes", () => (draft.value ? [lang.value] : null));

export function Changes(): JSX.Element {
  if (draft.value) return <Answered progress={changes.value}>{(report) => <Report report={report} />}</Answered>;
  return (
    <State icon="edit" title={t("changes-empty-title")}>
      <p>{t("changes-empty-text")}</p>
      <button type="button" class="button" onClick={() => jumpTo(1)}>
        {t("changes-edit")}
      </button>
    </State>
  );
}

function Report({ report }: { report: DiffReport }): JSX.Element {
  const message = <Sentence text={report.message} />;
  return (
    <>
      {report.changes.length > 0 ? (
        <>
          <h2 class="lead">{message}</h2>
          <Paged items={report.changes} step={20}>
            {(shown) => shown.map((change) => <Change change={change} />)}
          </Paged>
        </>
      ) : (
        <State
          icon={report.equivalent ? "allowed" : "unknown"}
          tone={report.equivalent ? "allowed" : "warning"}
          title={message}
        >
          {report.equivalent && <p>{t("changes-proved")}</p>}
        </State>
      )}
      {report.directives.length > 0 && (
        <Card title={t("changes-other-lines")} guide="directives">
          <Paged items={report.directives} step={20}>
            {(shown) =>
              shown.map(({ added, line, message }) => (
                <p>
                  <Sentence text={message} /> {added && <LineLink line={line} />}
                </p>
              ))
            }
          </Paged>
        </Card>
      )}
    </>
  );
}

function Change({ change }: { change: ChangeReport }): JSX.Element {
  return (
    <article class="card change">
      <p>
        <PathButton path={change.path} agent={change.agents[0]} />{" "}
        <span class="audience">
          <Sentence text={change.message} />
        </span>
      </p>
      <div class="change-sides">
        <Side label="changes-before" outcome={change.before} />
        <Icon name="arrow" />
        <Side label="changes-after" outcome={change.after} isDraft />
      </div>
      {change.verbatim && <small>{t("changes-verbatim")}</small>}
    </article>
  );
}

function Side({
  label,
  outcome,
  isDraft = false,
}: {
  label: string;
  outcome: Outcome;
  isDraft?: boolean;
}): JSX.Element {
  const { verdict, rule, reason } = outcome;
  return (
    <div class="change-side" data-verdict={verdict}>
      <p class="row">
        <span class="eyebrow">{t(label)}</span>
        <VerdictTag verdict={verdict} />
      </p>
      {rule ? (
        <p>
          <RuleText rule={rule} /> <LineNumber line={rule.line} isOpen={isDraft} />
        </p>
      ) : (
        <p class="muted">{term("reason", reason, lang.value)}</p>
      )}
    </div>
  );
}
