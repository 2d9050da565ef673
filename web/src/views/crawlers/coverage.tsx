// How all, part or none of a site is drawn.

import type { JSX } from "preact";
import type { Coverage } from "../../generated/types";
import { t } from "../../labels.ts";
import { Icon, type IconName } from "../../ui/icon.tsx";

export const COVERAGE_LOOKS: Record<Coverage, { tone: string; icon: IconName }> = {
  all: { tone: "allowed", icon: "allowed" },
  part: { tone: "note", icon: "part" },
  none: { tone: "blocked", icon: "blocked" },
  unknown: { tone: "", icon: "unknown" },
};

export function CoverageTag({ coverage }: { coverage: Coverage }): JSX.Element {
  const { tone, icon } = COVERAGE_LOOKS[coverage];
  return (
    <span class={`tag plain ${tone}`}>
      <Icon name={icon} />
      {t(`coverage-${coverage}`)}
    </span>
  );
}
