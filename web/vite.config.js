// Builds the page into the server's crate. `cargo xtask web` runs it once the WebAssembly is there.

import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import * as engine from "./src/engine/engine.ts";
import { EXAMPLES, exampleFile, FIRST_EXAMPLE } from "./src/examples.ts";

export default defineConfig({
  plugins: [preview()],
  build: {
    outDir: "../crates/server/page",
    emptyOutDir: true,
    // The oldest browsers with `light-dark()`.
    target: ["chrome123", "firefox120", "safari17.5"],
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  worker: { format: "es" },
});

/** `virtual:preview`: the engine's answer for the first example, which the page shows before the engine arrives. */
function preview() {
  return {
    name: "preview",
    resolveId: (id) => (id === "virtual:preview" ? "\0preview" : null),
    async load(id) {
      if (id !== "\0preview") return null;
      await engine.start(readFileSync(new URL("src/generated/whybot_bg.wasm", import.meta.url)));
      const { url, agent } = EXAMPLES[FIRST_EXAMPLE];
      const file = engine.open(exampleFile(FIRST_EXAMPLE));
      const reader = engine.read(file, agent, "auto");
      const answer = (lang) => ({
        overview: engine.overview(file, false, lang),
        groups: engine.groups(reader, lang),
        story: engine.story(reader, url, lang),
      });
      return `export default ${JSON.stringify({ en: answer("en"), tr: answer("tr") })}`;
    },
  };
}
