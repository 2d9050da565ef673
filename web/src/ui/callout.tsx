// A tinted remark: an icon, its text, and perhaps buttons.

import "./callout.css";
import type { ComponentChildren, JSX } from "preact";
import type { Severity } from "../generated/types";
import { Icon } from "./icon.tsx";

export function Callout(props: {
  tone: Severity;
  actions?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`callout ${props.tone}`}>
      <Icon name={props.tone} />
      <div class="stack tight">
        <p role={props.tone === "error" ? "alert" : "status"}>{props.children}</p>
        {props.actions && <div class="row">{props.actions}</div>}
      </div>
    </div>
  );
}
