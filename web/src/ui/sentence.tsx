// Draws the engine's sentences. Their text is never taken for markup; only the engine's two marks count.

import type { JSX } from "preact";
import { t } from "../labels.ts";
import { jumpTo } from "../state/actions.ts";

const CODE = "\u0001";
const LINE = "\u0002";

/** A sentence in `Style::Marked`: code is set as code, and each line number jumps to the editor. */
export function Sentence({ text }: { text: string }): JSX.Element {
  const withLines = (part: string) =>
    part.split(LINE).map((piece, at) => (at % 2 ? <LineLink line={Number(piece)} bare /> : piece));
  return <>{text.split(CODE).map((part, at) => (at % 2 ? <code>{part}</code> : withLines(part)))}</>;
}

/** Marks a site's text as code in a label that `Sentence` draws. The text can bring no marks of its own. */
export function asCode(text: string): string {
  return CODE + text.replace(/\p{Cc}/gu, " ") + CODE;
}

/** The same sentence where only text will do. */
export function plain(text: string): string {
  return text.replaceAll(CODE, "").replaceAll(LINE, "");
}

/** "Line 7" as a jump to the editor; `bare` shows the number alone. */
export function LineLink({ line, bare }: { line: number; bare?: boolean }): JSX.Element {
  const label = t("line", { line: String(line) });
  return (
    <button type="button" class="line-link" aria-label={label} title={t("line-jump")} onClick={() => jumpTo(line)}>
      {bare ? line : label}
    </button>
  );
}

/** A line of any file. Only the open file's lines are in the editor to jump to. */
export function LineNumber({ line, isOpen }: { line: number; isOpen?: boolean }): JSX.Element {
  return isOpen ? <LineLink line={line} /> : <small>{t("line", { line: String(line) })}</small>;
}
