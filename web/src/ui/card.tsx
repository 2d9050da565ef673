// A titled section of a view, with a way into the guide.

import type { ComponentChildren, JSX } from "preact";
import { guideUrl, t } from "../labels.ts";
import { Icon } from "./icon.tsx";

interface CardProps {
  title: string;
  id?: string;
  /** The slug of the guide's page on this subject. Its link is labelled `guide-SLUG`. */
  guide?: string;
  children: ComponentChildren;
}

export function Card({ title, id, guide, children }: CardProps): JSX.Element {
  return (
    <section class="card" id={id} tabIndex={id ? -1 : undefined}>
      <header>
        <h2>{title}</h2>
        {guide && <GuideLink slug={guide} />}
      </header>
      {children}
    </section>
  );
}

function GuideLink({ slug }: { slug: string }): JSX.Element {
  return (
    <a class="more" href={guideUrl(slug)}>
      {t(`guide-${slug}`)}
      <Icon name="arrow" />
    </a>
  );
}
