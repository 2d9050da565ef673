// A short message at the foot of the window, which leaves by itself.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../labels.ts";
import { notice } from "../state/layout.ts";

export function Notice(): JSX.Element {
  const shown = notice.value;
  const text = shown ? t(shown.id, shown.args) : "";
  useEffect(() => {
    if (!shown) return;
    const close = () => {
      notice.value = null;
    };
    // Long enough for a slow reader.
    const timer = setTimeout(close, 2000 + 90 * text.length);
    return () => clearTimeout(timer);
  }, [shown, text]);
  return (
    <div class="notice" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}
