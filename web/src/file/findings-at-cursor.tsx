// Under the editor: what was found on the line that the cursor is in.

import type { JSX } from "preact";
import { findingsByLine } from "../state/answer.ts";
import { cursorLine } from "../state/layout.ts";
import { Icon } from "../ui/icon.tsx";
import { plain } from "../ui/sentence.tsx";

export function FindingsAtCursor(): JSX.Element {
  const line = cursorLine.value;
  const found = (line && findingsByLine.value.get(line)) || [];
  return (
    <div role="status">
      {found.slice(0, 2).map((issue) => (
        <p class={`file-note at-cursor ${issue.severity}`}>
          <Icon name={issue.severity} />
          <span>
            <b>{plain(issue.title)}.</b> {issue.line === line && plain(issue.message)}
          </span>
        </p>
      ))}
    </div>
  );
}
