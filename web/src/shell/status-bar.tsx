// The headline above every view: what the file's status means for the whole site.

import type { JSX } from "preact";
import type { Access, Overview } from "../generated/types";
import { t } from "../labels.ts";
import { openSiteInField } from "../state/actions.ts";
import { draft, fetchAgain, source } from "../state/file.ts";
import { otherSite } from "../state/question.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Sentence } from "../ui/sentence.tsx";
import { TourNote } from "./tour.tsx";

const LOOKS: Record<Access, [tone: string, icon: IconName]> = {
  rules: ["", "file"],
  absent: ["note", "note"],
  unreachable: ["error", "error"],
  "no-such-host": ["warning", "warning"],
  "not-fetched": ["warning", "warning"],
};

export function StatusBar({ overview: { report, status } }: { overview: Overview }): JSX.Element {
  const [tone, icon] = draft.value ? (["warning", "edit"] as const) : LOOKS[report.access];
  const from = source.value;
  return (
    <div class={`status ${tone}`} id="status" data-access={report.access}>
      <Icon name={icon} />
      <p role="status">
        <strong>{draft.value ? t("draft-headline") : <Sentence text={status.headline} />}</strong>{" "}
        <span>{draft.value ? t("draft-cause") : <Sentence text={status.cause} />}</span>
      </p>
      {from.kind === "site" && (
        <button type="button" class="button quiet" onClick={fetchAgain}>
          <Icon name="reset" />
          {t("fetch-again")}
        </button>
      )}
      {from.kind === "given" && otherSite.value && (
        <button type="button" class="button quiet" onClick={openSiteInField}>
          <Icon name="globe" />
          {t("fetch-instead")}
        </button>
      )}
      {from.kind === "example" && <span class="tag">{t("example-tag")}</span>}
      <TourNote number={1} />
    </div>
  );
}
