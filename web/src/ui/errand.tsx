// How a run of calls to the server is going: its progress, the server's pause, or its failure.

import type { JSX } from "preact";
import { t } from "../labels.ts";
import type { Errand } from "../state/errand.ts";
import { Callout } from "./callout.tsx";
import { RefusalCause, refusalTitle } from "./refusal.tsx";

export function ErrandLine({ errand, doing }: { errand: Errand; doing: string }): JSX.Element | null {
  const [error, seconds] = [errand.error.value, errand.wait.value];
  if (error) {
    return (
      <Callout tone="error">
        <b>{refusalTitle(error)}.</b> <RefusalCause error={error} /> {t("errand-failed")}
      </Callout>
    );
  }
  if (!errand.isRunning.value) return null;
  return (
    <div class="callout note errand">
      <span class="spinner" />
      <div>
        <p role="status">{doing}</p>
        {seconds > 0 && (
          <p role="timer">
            {t("busy-title")}. {t("busy-text", { seconds })}
          </p>
        )}
      </div>
      <button type="button" class="button" onClick={() => errand.stop()}>
        {t("errand-stop")}
      </button>
    </div>
  );
}
