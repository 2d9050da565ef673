// The four numbered notes that explain the first example, until the user does anything.

import type { JSX } from "preact";
import { t } from "../labels.ts";
import { FIRST_VIEW, view } from "../state/layout.ts";
import { isUntouched } from "../state/question.ts";

export function TourNote({ number }: { number: 1 | 2 | 3 | 4 }): JSX.Element | null {
  if (!isUntouched.value || view.value !== FIRST_VIEW) return null;
  return (
    <p class="tour">
      <b>{number}</b>
      {t(`tour-${number}`)}
    </p>
  );
}
