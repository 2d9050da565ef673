// Verdicts, severities and rules as small parts. A tag always has its icon and its word, never colour alone.

import type { JSX } from "preact";
import type { RuleRef, Severity, Verdict } from "../generated/types";
import { t } from "../labels.ts";
import { Icon } from "./icon.tsx";

export function VerdictTag({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <span class={`tag ${verdict}`}>
      <Icon name={verdict} />
      {t(`verdict-${verdict}`)}
    </span>
  );
}

export function SeverityTag({ severity }: { severity: Severity }): JSX.Element {
  return (
    <span class={`tag ${severity}`}>
      <Icon name={severity} />
      {t(`severity-${severity}`)}
    </span>
  );
}

export function RuleText({ rule }: { rule: RuleRef }): JSX.Element {
  const isAllow = rule.kind === "allow";
  return (
    <code class={`rule ${isAllow ? "allowed" : "blocked"}`}>
      <b>{isAllow ? "Allow" : "Disallow"}:</b> {rule.pattern}
    </code>
  );
}
