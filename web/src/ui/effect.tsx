// What an edit would change, in brief: the count, and the first examples.

import type { JSX } from "preact";
import type { DiffReport } from "../generated/types";
import { Icon } from "./icon.tsx";
import { Paged } from "./paged.tsx";
import { Sentence } from "./sentence.tsx";
import { VerdictTag } from "./verdict.tsx";

export function Effect({ report }: { report: DiffReport }): JSX.Element {
  return (
    <div class="effect stack tight">
      <p>
        <Sentence text={report.message} />
      </p>
      <Paged items={report.changes} step={3}>
        {(shown) =>
          shown.map(({ path, before, after, message }) => (
            <p class="row">
              <code>{path}</code>
              <span class="row">
                <VerdictTag verdict={before.verdict} />
                <Icon name="arrow" />
                <VerdictTag verdict={after.verdict} />
              </span>
              <span class="audience">
                <Sentence text={message} />
              </span>
            </p>
          ))
        }
      </Paged>
    </div>
  );
}
