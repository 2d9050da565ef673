// A link to another site. Only http and https addresses become links.

import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.tsx";

export function OutsideLink({ url, children }: { url: string | null; children: ComponentChildren }): JSX.Element {
  if (!url || !/^https?:\/\//i.test(url)) return <span>{children}</span>;
  return (
    <a class="outside" href={url} target="_blank" rel="noreferrer">
      {children}
      <Icon name="external" />
    </a>
  );
}
