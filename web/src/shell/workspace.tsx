// The tabs, the open view and the file; or what stands in their place until there is a file.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { engineState } from "../engine/loading.ts";
import { FilePanel } from "../file/panel.tsx";
import { t } from "../labels.ts";
import { openBlank, openView } from "../state/actions.ts";
import { overview } from "../state/answer.ts";
import { fetchAgain, fetching, origin } from "../state/file.ts";
import { FILE_VIEW, isWide, view } from "../state/layout.ts";
import { RefusalCause, refusalTitle } from "../ui/refusal.tsx";
import { Broken, State, Waiting, Working } from "../ui/states.tsx";
import { VIEWS, type View } from "../views/registry.ts";
import { ShareButton } from "./share.tsx";
import { StatusBar } from "./status-bar.tsx";

export function Workspace(): JSX.Element {
  if (!overview.value) {
    return (
      <div class="before-file">
        <NoFile />
      </div>
    );
  }
  const isFileOnly = view.value === FILE_VIEW && !isWide.value;
  const open = VIEWS.find((it) => it.id === view.value) ?? VIEWS[0];
  const hasFile = isFileOnly || (isWide.value && !open.alone);
  const tabs = isWide.value ? VIEWS : [VIEWS[0], { id: FILE_VIEW }, ...VIEWS.slice(1)];
  return (
    <>
      <StatusBar overview={overview.value} />
      <div class="tabs">
        <nav aria-label={t("views")}>
          {tabs.map((tab) => (
            <Tab key={tab.id} tab={tab} isOpen={tab.id === (isFileOnly ? FILE_VIEW : open.id)} />
          ))}
        </nav>
        <ShareButton />
      </div>
      <div class={`workspace ${hasFile && !isFileOnly ? "split" : ""}`}>
        {!isFileOnly && (
          <div class="view stack" id={`view-${open.id}`}>
            <open.Body key={open.id} />
          </div>
        )}
        <FilePanel hidden={!hasFile} />
      </div>
    </>
  );
}

function Tab({ tab, isOpen }: { tab: Pick<View, "id" | "Badge">; isOpen: boolean }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  // On a narrow screen the tabs scroll sideways.
  useEffect(() => {
    const own = button.current;
    if (isOpen && own) own.parentElement?.scrollTo({ left: own.offsetLeft - 96 });
  }, [isOpen]);
  return (
    <button
      type="button"
      ref={button}
      id={`tab-${tab.id}`}
      aria-current={isOpen && "page"}
      onClick={() => openView(tab.id)}
    >
      {t(`view-${tab.id}`)}
      {tab.Badge && <tab.Badge />}
    </button>
  );
}

function NoFile(): JSX.Element {
  const fetch = fetching.value;
  if (engineState.value === "failed") return <Broken />;
  if (fetch?.state === "failed") {
    return (
      <State icon="error" tone="error" title={refusalTitle(fetch.error)}>
        <p>
          <RefusalCause error={fetch.error} />
        </p>
        <p>{t("fetch-failed-text")}</p>
        <div class="row">
          <button type="button" class="button primary" onClick={fetchAgain}>
            {t("try-again")}
          </button>
          <button type="button" class="button" onClick={openBlank}>
            {t("paste-file")}
          </button>
        </div>
      </State>
    );
  }
  if (fetch?.state !== "fetching") return <Working />;
  if (fetch.wait > 0) return <Waiting seconds={fetch.wait} />;
  return (
    <State title={t("fetching-title")}>
      <p>
        <code>{origin.value}/robots.txt</code>
      </p>
      <p>{t("fetching-text")}</p>
    </State>
  );
}
