// The page's frame: the question on top, then the file's status, and the open view beside the file.

import type { JSX } from "preact";
import { t } from "../labels.ts";
import { openFile } from "../state/actions.ts";
import { Icon } from "../ui/icon.tsx";
import { useDrops } from "../ui/import.tsx";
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
        <DropHint />
      </main>
      <Footer />
    </>
  );
}

/** A file that is dropped anywhere is a robots.txt, unless a view takes it. */
function DropHint(): JSX.Element | null {
  if (!useDrops("html", openFile)) return null;
  return (
    <p class="drop-hint">
      <Icon name="upload" />
      {t("drop-hint")}
    </p>
  );
}
