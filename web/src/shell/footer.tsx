// What leaves the browser, and where to read on or write to.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { feedbackUrl } from "../api.ts";
import { guideUrl, t } from "../labels.ts";

export function Footer(): JSX.Element {
  const [feedback, setFeedback] = useState<string | null>(null);
  useEffect(() => void feedbackUrl().then(setFeedback), []);
  return (
    <footer class="colophon page">
      <p>{t("privacy")}</p>
      <a href={guideUrl("faq")}>{t("guide-faq")}</a>
      <a href={guideUrl("sources")}>{t("guide-sources")}</a>
      {feedback && (
        <a href={feedback} rel="noreferrer">
          {t("feedback")}
        </a>
      )}
    </footer>
  );
}
