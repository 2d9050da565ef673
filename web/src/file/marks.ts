// Draws what the engine said onto the editor's visible lines. Nothing here reads the file's meaning.

import { type Extension, type Range, StateEffect } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { computed, effect } from "@preact/signals";
import { tokens } from "../engine/engine.ts";
import { size, t } from "../labels.ts";
import { file, findingsByLine, groups, overview, story } from "../state/answer.ts";
import { cursorLine } from "../state/layout.ts";
import { plain } from "../ui/sentence.tsx";
import { lineClass } from "./line-class.ts";

const said = computed(() => ({
  file: file.value,
  overview: overview.value,
  groups: groups.value,
  story: story.value,
  findings: findingsByLine.value,
  cursor: cursorLine.value,
}));

const refresh = StateEffect.define<null>();

export const marks: Extension = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update(update: ViewUpdate) {
      // The engine sees an edit only after the editor has made it, and a refresh follows.
      if (update.docChanged) this.decorations = this.decorations.map(update.changes);
      else if (update.viewportChanged || update.transactions.some((it) => it.effects.some((e) => e.is(refresh)))) {
        this.decorations = decorate(update.view);
      }
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

/** Redraws the marks whenever the engine says something new, until the returned function is called. */
export function showMarks(view: EditorView): () => void {
  return effect(() => {
    if (said.value) queueMicrotask(() => view.dispatch({ effects: refresh.of(null) }));
  });
}

function decorate(view: EditorView): DecorationSet {
  const { file, overview, groups, story, findings, cursor } = said.peek();
  const { doc } = view.state;
  const [first, last] = [doc.lineAt(view.viewport.from).number, doc.lineAt(view.viewport.to).number];
  const ranges: Range<Decoration>[] = [];
  for (let number = first; number <= last; number++) {
    const finding = findings.get(number)?.[0];
    const classes = [lineClass(number, overview, groups, story), number === cursor ? "has-cursor" : ""];
    const attributes: Record<string, string> = {};
    if (finding) {
      classes.push(`has-finding has-${finding.severity}`);
      attributes.title = plain(finding.line === number ? finding.message : finding.title);
    }
    if (number === overview?.cut_line) attributes["data-cut"] = t("editor-cut", { size: size(overview.size_limit) });
    ranges.push(Decoration.line({ class: classes.join(" "), attributes }).range(doc.line(number).from));
  }
  for (const { line, from, to, kind } of file ? tokens(file, first, last) : []) {
    const { from: start, length } = doc.line(line);
    if (to <= length) ranges.push(Decoration.mark({ class: `token-${kind}` }).range(start + from, start + to));
  }
  return Decoration.set(ranges, true);
}
