// Takes files from the user: chosen with a button, or dropped on the page.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";

type Open = (file: File) => unknown;

export function FileButton(props: { id: string; label: string; quiet?: boolean; open: Open }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    if (field.files?.[0]) props.open(field.files[0]);
    // So that the same file can be chosen again.
    field.value = "";
  };
  return (
    <>
      <button type="button" class={`button ${props.quiet ? "quiet" : ""}`} onClick={() => chooser.current?.click()}>
        <Icon name="upload" />
        {props.label}
      </button>
      <input id={props.id} type="file" hidden ref={chooser} onChange={onChange} />
    </>
  );
}

/** Who would get the file that is being dragged. */
const taker = signal<Open | null>(null);

/**
 * Opens files that are dropped on the elements that fit `area`, and says whether one is being dragged there.
 * Where areas overlap, the innermost has the file.
 */
export function useDrops(area: string, open: Open): boolean {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      taker.value = event.type === "dragover" ? open : null;
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) open(file);
    };
    for (const element of document.querySelectorAll<HTMLElement>(area)) {
      for (const type of ["dragover", "dragleave", "drop"] as const) {
        element.addEventListener(type, handle, { signal: listening.signal });
      }
    }
    return () => listening.abort();
  }, [area, open]);
  return taker.value === open;
}
