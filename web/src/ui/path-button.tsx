// An example path, which a click puts to the test.

import type { JSX } from "preact";
import { t } from "../labels.ts";
import { testUrl } from "../state/actions.ts";

export function PathButton({ path, agent }: { path: string; agent?: string | undefined }): JSX.Element {
  return (
    <button type="button" class="path" title={t("test-this")} onClick={() => testUrl({ path, agent })}>
      {path}
    </button>
  );
}
