// Draws the first screen, and only then asks for the engine.

import "./styles/base.css";
import "./styles/shell.css";
import "./styles/parts.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { loadEngine } from "./engine/loading.ts";
import { t } from "./labels.ts";
import { App } from "./shell/app.tsx";
import { startHistory } from "./state/history.ts";
import { lang, theme } from "./state/preferences.ts";

effect(() => {
  document.documentElement.lang = lang.value;
  document.documentElement.dataset.theme = theme.value;
  document.title = t("page-title");
});
render(<App />, document.getElementById("app") as HTMLElement);
void startHistory();
void loadEngine();
