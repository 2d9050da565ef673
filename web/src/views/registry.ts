// The views, in the order of their tabs. To add one: a line here and in later.ts, and a label `view-ID`.

import type { ComponentType } from "preact";
import { lazy } from "../ui/lazy.tsx";
import { DraftBadge, IssuesBadge } from "./badges.tsx";
import { UrlTest } from "./url/index.tsx";

export interface View {
  /** Share links hold it, so it never changes. */
  id: string;
  Body: ComponentType;
  /** Stands after the tab's label. */
  Badge?: ComponentType;
  /** Whether it takes the whole width, with no file beside it. */
  alone?: boolean;
}

export const VIEWS: [View, ...View[]] = [
  { id: "url", Body: UrlTest },
  { id: "issues", Body: later("Issues"), Badge: IssuesBadge },
  { id: "crawlers", Body: later("Crawlers") },
  { id: "changes", Body: later("Changes"), Badge: DraftBadge },
  { id: "many", Body: later("Many") },
  { id: "page", Body: later("PageCheck") },
  { id: "generator", Body: later("Generator"), alone: true },
];

function later(name: keyof typeof import("./later.ts")): ComponentType {
  return lazy(async () => (await import("./later.ts"))[name]);
}
