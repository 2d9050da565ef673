// Which view is open, and where the editor is asked to go.

import { signal } from "@preact/signals";

export const FIRST_VIEW = "url";
/** The view that the file has to itself on a narrow screen. */
export const FILE_VIEW = "file";

export const view = signal<string>(FIRST_VIEW);

// The same width as in styles/shell.css.
const wide = matchMedia("(min-width: 960px)");

/** Whether the file fits beside the view. */
export const isWide = signal(wide.matches);
wide.addEventListener("change", () => {
  isWide.value = wide.matches;
});

/** A line that the editor is yet to show. */
export const jump = signal<number | null>(null);

/** The line of the cursor, while the editor has the focus. */
export const cursorLine = signal<number | null>(null);

/** A label to show for a moment, with its arguments. */
export const notice = signal<{ id: string; args?: Record<string, string> } | null>(null);
