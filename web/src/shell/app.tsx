// The page's frame: the question on top, then the file's status, and the open view beside the file.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../labels.ts";
import { openFile } from "../state/actions.ts";
import { Icon } from "../ui/icon.tsx";
import { Footer } from "./footer.tsx";
import { Header } from "./header.tsx";
import { Notice } from "./notice.tsx";
import { Question } from "./question.tsx";
import { Workspace } from "./workspace.tsx";

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main class="page">
        <Question />
        <Workspace />
        <Notice />
        <DropTarget />
      </main>
      <Footer />
    </>
  );
}

/** Opens a file that is dropped anywhere. A view takes a drop for itself with `preventDefault`. */
function DropTarget(): JSX.Element | null {
  const isOver = useSignal(false);
  useEffect(() => {
    const handle = (event: DragEvent) => {
      const isOurs = !event.defaultPrevented && event.dataTransfer?.types.includes("Files") === true;
      isOver.value = isOurs && event.type === "dragover";
      if (!isOurs) return;
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (event.type === "drop" && file) void openFile(file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, handle);
  }, [isOver]);
  if (!isOver.value) return null;
  return (
    <p class="drop-hint">
      <Icon name="upload" />
      {t("drop-hint")}
    </p>
  );
}
