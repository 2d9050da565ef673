// The engine's side remarks, as a list.

import type { JSX } from "preact";
import { Icon } from "./icon.tsx";
import { Sentence } from "./sentence.tsx";

export function Notes({ notes }: { notes: string[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  return (
    <ul class="notes">
      {notes.map((note) => (
        <li>
          <Icon name="note" />
          <p>
            <Sentence text={note} />
          </p>
        </li>
      ))}
    </ul>
  );
}
