// Measures the page's budgets and views in Chromium, and the engine against npm's robots-parser.
//
//   npm run bench -- [ROBOTS_TXT [URL_LIST]]
//
// ROBOTS_TXT is needed for the comparison. Without a list, the URLs are made from its rules.

import { resolve } from "node:path";
import { startBrowser, startServer } from "../tests/harness/launch.js";
import { compare } from "./compare.js";
import { editing, typing } from "./latency.js";
import { views } from "./views.js";
import { weigh } from "./weight.js";

// npm runs a script in web/, and the paths are meant from where it was called.
const [robots, urls] = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? ".", path));
const [server, browser] = await Promise.all([startServer(), startBrowser()]);
try {
  console.log(`Chromium ${browser.version()}`);
  const rows = [];
  for (const measure of [weigh, typing, editing]) rows.push(...(await measure(browser, server.url)));
  print(rows);
  print(await views(browser, server.url));
  if (robots) print(await compare(browser, server.url, robots, urls));
} finally {
  await browser.close();
  server.stop();
}

/** As a Markdown table, headed by the rows' keys. */
function print(rows) {
  const heads = Object.keys(rows[0]);
  const lines = [heads, heads.map(() => "---"), ...rows.map(Object.values)];
  console.log(`\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
