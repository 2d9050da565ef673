// How a line of the file is shaded, from what the engine said of it.

import type { Groups, Overview, Story } from "../generated/types";

export function lineClass(line: number, overview: Overview | null, groups: Groups | null, story: Story | null): string {
  const stretch = groups?.stretches.find(([, last]) => line <= last);
  const classes = stretch && stretch[0] <= line ? [stretch[2] ? "is-read" : "is-ignored"] : [];
  if (line === story?.result.rule?.line) classes.push(`is-deciding is-${story.result.verdict}`);
  if (line === story?.rival?.line) classes.push("is-beaten");
  if (overview?.cut_line && line > overview.cut_line) classes.push("is-ignored");
  return classes.join(" ");
}
