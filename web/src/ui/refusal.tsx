// Words a failed call to the server from its code. The server's own message is English, and meant for API callers.

import type { JSX } from "preact";
import type { ApiError } from "../api.ts";
import { hasLabel, t } from "../labels.ts";
import { asCode, Sentence } from "./sentence.tsx";

export function refusalTitle({ code }: ApiError): string {
  return t(code === "offline" ? "offline-title" : "refused-title");
}

/** The cause, and what to do about it. A newer server may have codes that this page has no words for. */
export function RefusalCause({ error: { code } }: { error: ApiError }): JSX.Element {
  const args = { code: asCode(code), flag: asCode(`--host ${location.hostname}`) };
  return <Sentence text={t(hasLabel(`refusal-${code}`) ? `refusal-${code}` : "refusal-other", args)} />;
}
