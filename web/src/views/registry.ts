// The views, in the order of their tabs. To add one: a file with a default export, a line here, and a label `view-ID`.

import type { ComponentType } from "preact";
import { lazy } from "../ui/lazy.tsx";
import { DraftBadge, IssuesBadge } from "./badges.tsx";
import UrlTest from "./url/index.tsx";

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
  { id: "issues", Body: lazy(() => import("./issues.tsx")), Badge: IssuesBadge },
  { id: "crawlers", Body: lazy(() => import("./crawlers/index.tsx")) },
  { id: "changes", Body: lazy(() => import("./changes.tsx")), Badge: DraftBadge },
  { id: "many", Body: lazy(() => import("./many/index.tsx")) },
  { id: "page", Body: lazy(() => import("./page-check.tsx")) },
  { id: "generator", Body: lazy(() => import("./generator/index.tsx")), alone: true },
];
