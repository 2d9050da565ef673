// What the file holds, and how much of it crawlers read.

import type { JSX } from "preact";
import type { Overview } from "../../generated/types";
import { number, t } from "../../labels.ts";
import { TourNote } from "../../shell/tour.tsx";
import { openView } from "../../state/actions.ts";
import { found } from "../../state/answer.ts";
import { Card } from "../../ui/card.tsx";
import { SizeGauge } from "../../ui/gauge.tsx";
import { LineLink, Sentence } from "../../ui/sentence.tsx";
import { SeverityTag } from "../../ui/verdict.tsx";

export function ReadCard({ overview }: { overview: Overview }): JSX.Element {
  return (
    <Card id="about-read" title={t("read-title")} guide="mistakes">
      <TourNote number={4} />
      <ul class="figures">
        {(["groups", "rules", "sitemaps"] as const).map((what) => (
          <li>
            <b>{number(overview[what])}</b> {t(`read-${what}`, { count: overview[what] })}
          </li>
        ))}
      </ul>
      <SizeGauge overview={overview} />
      <Findings />
    </Card>
  );
}

/** The worst few, and the way to all of them. */
function Findings(): JSX.Element | null {
  if (!found.value) return null;
  const count = found.value.length;
  if (count === 0) return <p class="muted">{t("read-findings", { count })}</p>;
  const open = () => {
    openView("issues");
    scrollTo({ top: 0 });
  };
  return (
    <>
      <ul class="brief-findings">
        {found.value.slice(0, 3).map(({ severity, title, line }) => (
          <li>
            <SeverityTag severity={severity} />
            <p>
              <Sentence text={title} />
            </p>
            {line && <LineLink line={line} />}
          </li>
        ))}
      </ul>
      <button type="button" class="button show-more" onClick={open}>
        {t("read-findings", { count })}
      </button>
    </>
  );
}
