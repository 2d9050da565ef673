// Many URLs at once: where they come from, their totals by deciding rule, and the rows.

import "./many.css";
import type { JSX } from "preact";
import { Broken, Working } from "../../ui/states.tsx";
import { Account } from "./account.tsx";
import { input } from "./input.ts";
import { answer, isBroken, isStale } from "./results.ts";
import { Rows } from "./rows.tsx";
import { Source } from "./source.tsx";
import { Totals } from "./totals.tsx";

export function Many(): JSX.Element {
  const last = answer.value;
  return (
    <>
      <Source>{last && <Account answer={last} />}</Source>
      {input.value && !last && (isBroken.value ? <Broken /> : <Working />)}
      {last && last.totals.urls > 0 && (
        <div class="stack" id="many-results" aria-busy={isStale.value}>
          <Totals answer={last} />
          <Rows answer={last} />
        </div>
      )}
    </>
  );
}
