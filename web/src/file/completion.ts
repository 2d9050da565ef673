// Offers keys at the start of a line, and crawlers' tokens after User-agent.

import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { vocabulary } from "../state/question.ts";

export const completion: Extension = autocompletion({ override: [complete], icons: false });

function complete(context: CompletionContext): CompletionResult | null {
  const [known, word] = [vocabulary.value, context.matchBefore(/[\w-]*/)];
  if (!known || !word || (word.from === word.to && !context.explicit)) return null;
  const line = context.state.doc.lineAt(word.from);
  const before = context.state.sliceDoc(line.from, word.from).trim().toLowerCase();
  if (before === "" && context.pos === line.to) {
    return { from: word.from, options: known.keys.map((key) => ({ label: key, apply: `${key}: ` })) };
  }
  if (before !== "user-agent:") return null;
  return {
    from: word.from,
    options: known.crawlers.map(({ token, operator }) => ({ label: token, detail: operator })),
  };
}
