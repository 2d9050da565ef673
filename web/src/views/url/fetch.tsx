// How the file was got: each hop, what the last answer means, and what Google does while a site fails.

import type { JSX } from "preact";
import type { FileReport, Overview, Step } from "../../generated/types";
import { t } from "../../labels.ts";
import { openBlank } from "../../state/actions.ts";
import { draft } from "../../state/file.ts";
import { Card } from "../../ui/card.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Sentence } from "../../ui/sentence.tsx";

export function FetchCard({ overview: { report, status } }: { overview: Overview }): JSX.Element {
  const isFetched = report.status !== null || report.failure !== null;
  return (
    <Card id="about-fetch" title={t("fetch-title")} guide={report.ignored_bytes > 0 ? "size-limit" : "status-codes"}>
      {isFetched ? (
        <Hops report={report} />
      ) : (
        <p>{draft.value ? t("draft-cause") : <Sentence text={status.cause} />}</p>
      )}
      <Notes notes={status.notes} />
      {status.steps.length > 0 && <Outage steps={status.steps} />}
      {report.access !== "rules" && (
        <div class="row">
          <button type="button" class="button" onClick={openBlank}>
            <Icon name="edit" />
            {t("paste-instead")}
          </button>
        </div>
      )}
    </Card>
  );
}

function Hops({ report }: { report: FileReport }): JSX.Element {
  const tone = report.access === "rules" ? "allowed" : report.access === "unreachable" ? "blocked" : "warning";
  return (
    <ol class="hops" id="hops">
      {report.redirects.map(({ url, status }) => (
        <li>
          <span class="tag">{status}</span>
          <code>{url}</code>
        </li>
      ))}
      <li>
        <span class={`tag ${tone}`}>
          {report.failure ? <Icon name="blocked" /> : report.status}
          {report.failure && <span class="for-readers">{t("hop-failed")}</span>}
        </span>
        <code>{report.final_url ?? report.source}</code>
        {report.content_type && <small>{report.content_type}</small>}
      </li>
    </ol>
  );
}

function Outage({ steps }: { steps: Step[] }): JSX.Element {
  return (
    <>
      <h3>{t("outage-title")}</h3>
      <ol class="outage" id="outage">
        {steps.map(({ when, what }) => (
          <li>
            <b>{when}</b>
            <Sentence text={what} />
          </li>
        ))}
      </ol>
    </>
  );
}
