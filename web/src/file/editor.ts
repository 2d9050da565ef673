// CodeMirror over the open file. The file's bytes are the truth: each edit is spliced into them by the engine.

import { history, historyKeymap, isolateHistory, standardKeymap } from "@codemirror/commands";
import { Annotation, Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { batch, effect, untracked } from "@preact/signals";
import { type Bytes, edited, type FileData } from "../engine/engine.ts";
import type { Place, TextEdit } from "../generated/types";
import { t } from "../labels.ts";
import { file, story } from "../state/answer.ts";
import { current, draft, original, setDraft, setSource, source } from "../state/file.ts";
import { cursorLine, jump } from "../state/layout.ts";
import { completion } from "./completion.ts";
import { marks, showMarks } from "./marks.ts";
import { look } from "./theme.ts";

/** Marks a change that the bytes already have. */
const fromBytes = Annotation.define<true>();
const labels = new Compartment();

/** Puts an editor in an element, and gives back the function that removes it. */
export function mount(host: HTMLElement): () => void {
  // In a shadow root CodeMirror adopts its style sheets, which the Content-Security-Policy allows.
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const view = new EditorView({ root, parent: root });
  let shown: { original: FileData | null; bytes: Bytes | undefined } = { original: null, bytes: undefined };
  let isTyping = false;

  const onUpdate = EditorView.updateListener.of((update) => {
    const { doc, selection } = update.state;
    cursorLine.value = update.view.hasFocus ? doc.lineAt(selection.main.head).number : null;
    if (!update.docChanged || update.transactions.some((it) => it.annotation(fromBytes))) return;
    isTyping = true;
    batch(() => {
      keep(update);
      shown = { original: original.value, bytes: current.value?.bytes };
    });
    isTyping = false;
  });

  const stops = [
    effect(() => {
      const [parsed, next] = [file.value, { original: original.value, bytes: current.value?.bytes }];
      if (!parsed || (next.original === shown.original && next.bytes === shown.bytes)) return;
      const isSameFile = next.original === shown.original;
      shown = next;
      untracked(() => {
        if (isSameFile) replaceText(view, parsed.text());
        else view.setState(EditorState.create({ doc: parsed.text(), extensions: [extensions(), onUpdate] }));
      });
    }),
    effect(() => view.dispatch({ effects: labels.reconfigure(labelled()) })),
    showMarks(view),
    effect(() => {
      const line = story.value?.result.rule?.line;
      if (line && !isTyping && !view.hasFocus) reveal(view, line);
    }),
    effect(() => {
      const line = jump.value;
      // By the next frame the panel is shown and the text is in place.
      if (line) requestAnimationFrame(() => goTo(view, line));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

function extensions(): Extension {
  return [
    marks,
    lineNumbers(),
    history(),
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u2060]/ }),
    completion,
    keymap.of([...standardKeymap, ...historyKeymap]),
    // A dropped file is opened by the page, not inserted.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    EditorView.lineWrapping,
    labels.of(labelled()),
    look,
  ];
}

function labelled(): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-label": t("editor-label"), tabindex: "0" }),
    EditorState.phrases.of({ Completions: t("editor-completions"), "Control character": t("editor-hidden-character") }),
    placeholder(t("editor-placeholder")),
  ];
}

/** Carries the editor's changes over to the file. */
function keep(update: ViewUpdate): void {
  if (!file.value) return;
  const { doc } = update.startState;
  const edits: TextEdit[] = [];
  update.changes.iterChanges((from, to, _from, _to, text) => {
    edits.push({ from: place(doc, from), to: place(doc, to), text: text.toString().toWellFormed() });
  });
  const [bytes, from] = [edited(file.value, edits), source.value];
  const isPaste = update.transactions.some((it) => it.isUserEvent("input.paste"));
  // What is pasted into an empty editor is the file itself, which later edits are compared with.
  if (isPaste && from.kind === "given" && from.bytes.length === 0 && !draft.value) setSource({ ...from, bytes });
  else setDraft(bytes);
}

function place(doc: Text, at: number): Place {
  const line = doc.lineAt(at);
  return { line: line.number, column: at - line.from };
}

/** Replaces only the stretch that differs, so that the scroll position stays and Undo takes it back. */
function replaceText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  // Whole lines, so that no character is cut in two.
  head = view.state.doc.lineAt(head).from;
  while (tail < shorter - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  tail = old.length - view.state.doc.lineAt(old.length - tail).to;
  const changes = { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
  view.dispatch({ changes, annotations: [fromBytes.of(true), isolateHistory.of("full")] });
}

function lineStart(view: EditorView, line: number): number {
  return view.state.doc.line(Math.min(line, view.state.doc.lines)).from;
}

/** Scrolls the editor, and never the page, until a line is in sight. */
function reveal(view: EditorView, line: number): void {
  view.requestMeasure({
    read: () => ({ top: view.lineBlockAt(lineStart(view, line)).top, height: view.scrollDOM.clientHeight }),
    write: ({ top, height }) => {
      const below = top - view.scrollDOM.scrollTop;
      if (below < 0 || below > height - 48) view.scrollDOM.scrollTop = top - height / 2;
    },
  });
}

function goTo(view: EditorView, line: number): void {
  jump.value = null;
  const anchor = lineStart(view, line);
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "nearest", yMargin: 160 }) });
  view.focus();
}
