// Waiting, empty and error states. Each says what is going on and what to do next.

import type { ComponentChildren, JSX } from "preact";
import type { Progress } from "../engine/background.ts";
import { t } from "../labels.ts";
import { Icon, type IconName } from "./icon.tsx";

interface StateProps {
  /** With none, a spinner. */
  icon?: IconName;
  tone?: "allowed" | "error" | "warning";
  title: ComponentChildren;
  children?: ComponentChildren;
}

export function State({ icon, tone, title, children }: StateProps): JSX.Element {
  return (
    <div class={`state ${tone ?? ""}`} role="status">
      <span class="disc">{icon ? <Icon name={icon} /> : <span class="spinner" />}</span>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Working(): JSX.Element {
  return <State title={t("working")} />;
}

/** The server asked for a pause. */
export function Waiting({ seconds }: { seconds: number }): JSX.Element {
  return (
    <State icon="clock" tone="warning" title={t("busy-title")}>
      <p role="timer" aria-live="off">
        {t("busy-text", { seconds })}
      </p>
    </State>
  );
}

/** A part of the page could not be loaded or run. */
export function Broken(): JSX.Element {
  return (
    <State icon="error" tone="error" title={t("broken-title")}>
      <p>{t("broken-text")}</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        {t("reload")}
      </button>
    </State>
  );
}

/** Shows the worker's last answer, marked as busy while a newer one is on its way. */
export function Answered<Value>(props: {
  progress: Progress<Value>;
  children: (value: Value) => ComponentChildren;
}): JSX.Element {
  const { value, stale, failed } = props.progress;
  if (value === null) return failed ? <Broken /> : <Working />;
  return (
    <div class="stack" aria-busy={stale}>
      {props.children(value)}
    </div>
  );
}
