// The editor's look. It lives in a shadow root, which the page's tokens reach but its style sheets do not.

import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

const dot = (colour: string) => ({ "--finding": `var(${colour})` });

export const look: Extension = EditorView.theme({
  "&": { height: "100%", fontSize: "13px", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "24px" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--ink)" },
  ".cm-gutters": { background: "transparent", border: "none", color: "var(--faint)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "42px", padding: "0 10px 0 8px" },
  ".cm-line": { position: "relative", padding: "0 32px 0 12px" },
  ".cm-placeholder": { color: "var(--faint)", fontFamily: "var(--sans)" },
  ".cm-specialChar": { color: "var(--blocked)" },

  ".token-key": { color: "var(--accent-ink)" },
  ".token-allow": { color: "var(--allowed)" },
  ".token-disallow": { color: "var(--blocked)" },
  ".token-comment": { color: "var(--faint)" },
  ".is-read": { background: "var(--accent-wash)", boxShadow: "inset 3px 0 var(--accent)" },
  ".is-ignored, .is-ignored [class^=token]": { color: "var(--faint)" },
  ".is-deciding": { fontWeight: "700" },
  ".is-allowed": { background: "var(--allowed-mark)", boxShadow: "inset 3px 0 var(--allowed)" },
  ".is-blocked": { background: "var(--blocked-mark)", boxShadow: "inset 3px 0 var(--blocked)" },
  ".has-cursor": { outline: "1px solid var(--line-strong)", outlineOffset: "-1px" },

  ".has-error": { ...dot("--blocked"), "--sign": '"×"' },
  ".has-warning": { ...dot("--warning"), "--sign": '"!"' },
  ".has-note": { ...dot("--faint"), "--sign": '"i"' },
  ".has-error, .has-warning": { textDecoration: "underline wavy var(--finding) 1px", textUnderlineOffset: "4px" },
  ".has-finding::before": {
    content: "var(--sign)",
    position: "absolute",
    top: "4px",
    right: "10px",
    width: "16px",
    borderRadius: "50%",
    background: "var(--finding)",
    color: "var(--surface)",
    font: "700 11px/16px var(--sans)",
    textAlign: "center",
  },
  "[data-cut]::after": {
    content: "attr(data-cut)",
    display: "inline-block",
    boxSizing: "border-box",
    width: "calc(100% + 44px)",
    margin: "0 -32px 0 -12px",
    verticalAlign: "top",
    padding: "2px 12px",
    borderTop: "2px dashed var(--blocked)",
    background: "var(--blocked-wash)",
    color: "var(--blocked)",
    font: "600 12px/22px var(--sans)",
  },

  ".cm-tooltip": {
    overflow: "hidden",
    border: "1px solid var(--line)",
    borderRadius: "8px",
    background: "var(--surface)",
    boxShadow: "var(--shadow-raised)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "5px 10px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent-wash)", color: "var(--ink)" },
  ".cm-completionDetail": { color: "var(--muted)", fontFamily: "var(--sans)", fontStyle: "normal" },
});
