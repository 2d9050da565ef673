// Copies a link to the page's state. A file that is too large for one is offered as a download.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../labels.ts";
import { current } from "../state/file.ts";
import { snapshot } from "../state/history.ts";
import { writeLink } from "../state/link.ts";
import { copy, download } from "../ui/export.ts";
import { Icon } from "../ui/icon.tsx";

export function ShareButton(): JSX.Element {
  const tooLarge = useRef<HTMLDialogElement>(null);
  const share = async () => {
    const { fragment, isWhole } = await writeLink(snapshot.value);
    if (!isWhole) return tooLarge.current?.showModal();
    history.replaceState(snapshot.value, "", fragment);
    await copy(location.href, "link-copied", "link-in-address-bar");
  };
  const close = () => tooLarge.current?.close();
  const save = () => {
    if (current.value) download("robots.txt", current.value.bytes);
    close();
  };
  return (
    <>
      <button type="button" id="share" class="button quiet" aria-label={t("share")} onClick={share}>
        <Icon name="link" />
        <span>{t("share")}</span>
      </button>
      <dialog ref={tooLarge} aria-labelledby="too-large">
        <div class="stack">
          <h2 id="too-large">{t("link-too-large-title")}</h2>
          <p>{t("link-too-large-text")}</p>
          <div class="row">
            <button type="button" class="button primary" onClick={save}>
              <Icon name="download" />
              {t("download")}
            </button>
            <button type="button" class="button" onClick={close}>
              {t("close")}
            </button>
          </div>
        </div>
      </dialog>
    </>
  );
}
