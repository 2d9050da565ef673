// Shows a long list a part at a time, so that drawing it never holds up typing.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../labels.ts";

export function Paged<Item>(props: {
  items: Item[];
  step: number;
  children: (shown: Item[]) => ComponentChildren;
}): JSX.Element {
  const [count, setCount] = useState(props.step);
  const left = props.items.length - count;
  return (
    <>
      {props.children(props.items.slice(0, count))}
      {left > 0 && (
        <button type="button" class="button show-more" onClick={() => setCount(count + props.step)}>
          {t("show-more", { count: left })}
        </button>
      )}
    </>
  );
}
