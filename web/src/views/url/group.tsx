// Which group the crawler reads: the way from its token over any fallback to `*`, and every group's fate.

import type { JSX } from "preact";
import type { GroupSpan, Groups, RouteStep } from "../../generated/types";
import { t } from "../../labels.ts";
import { TourNote } from "../../shell/tour.tsx";
import { Card } from "../../ui/card.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LineLink, Sentence } from "../../ui/sentence.tsx";

export function GroupCard({ groups: { story, unlisted } }: { groups: Groups }): JSX.Element {
  return (
    <Card id="about-group" title={t("group-title")} guide="groups">
      <TourNote number={3} />
      <ol class="route" id="route" aria-label={t("route")}>
        {story.route.map((step) => (
          <Stop step={step} />
        ))}
      </ol>
      <div class="stack tight" id="group-why">
        {[story.read.join(" "), ...story.ignored].map((text, at) => (
          <p class={at > 0 ? "muted" : ""}>
            <Sentence text={text} />
          </p>
        ))}
      </div>
      {story.groups.length > 0 && (
        <ul class="groups" id="groups">
          {story.groups.map((group) => (
            <Group group={group} />
          ))}
          {unlisted > 0 && <li class="muted">{t("groups-more", { count: unlisted })}</li>}
        </ul>
      )}
    </Card>
  );
}

function Stop({ step: { token, via, found } }: { step: RouteStep }): JSX.Element {
  const state = found === null ? "unreached" : found ? "found" : "missing";
  return (
    <li data-state={state}>
      <Icon name="arrow" />
      <div>
        <small>{t(`route-${via}`)}</small>
        <code>{token}</code>
        <span>
          {found !== null && <Icon name={found ? "allowed" : "blocked"} />}
          {t(`route-${state}`)}
        </span>
      </div>
    </li>
  );
}

function Group({ group }: { group: GroupSpan }): JSX.Element {
  return (
    <li class={group.ignored ? "muted" : "is-read"}>
      <code>
        User-agent: {group.agent}
        {group.agents > 1 && ` +${group.agents - 1}`}
      </code>
      <span>{t(`fate-${group.ignored ?? "read"}`)}</span>
      <LineLink line={group.first_line} />
    </li>
  );
}
