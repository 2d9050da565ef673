// What the file holds, and how much of it crawlers read.

import type { JSX } from "preact";
import type { Overview } from "../../generated/types";
import { number, t } from "../../labels.ts";
import { TourNote } from "../../shell/tour.tsx";
import { Card } from "../../ui/card.tsx";
import { SizeGauge } from "../../ui/gauge.tsx";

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
    </Card>
  );
}
