// The page's WebAssembly beside robots-parser, in one tab: parse a file, then judge 10,000 URLs.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const COUNT = 10_000;
const SITE = "https://site.example";

export async function compare(browser, url, robotsPath, urlsPath) {
  const text = readFileSync(robotsPath, "utf8");
  const paths = urlsPath ? listed(readFileSync(urlsPath, "utf8")) : madeFrom(text);
  const urls = Array.from({ length: COUNT }, (_, at) => SITE + paths[at % paths.length]);
  const assets = readdirSync(new URL("../../crates/server/page/assets/", import.meta.url));
  const peer = readFileSync(createRequire(import.meta.url).resolve("robots-parser/Robots.js"), "utf8");

  const page = await browser.newPage();
  const glue = fileURLToPath(new URL("../src/generated/whybot.js", import.meta.url));
  await page.route("**/glue.js", (route) => route.fulfill({ path: glue }));
  await page.route("**/peer.js", (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: `const module = {};\n${peer}\nexport default module.exports;`,
    }),
  );
  await page.goto(`${url}/healthz`);
  const wasm = `/assets/${assets.find((name) => /^whybot.*\.wasm$/.test(name))}`;
  return page.evaluate(race, { text, urls, wasm, site: SITE });
}

function listed(list) {
  const urls = list.split(/\r?\n/).filter(Boolean);
  return urls.map((url) => url.replace(/^https?:\/\/[^/]*\/?/, "/"));
}

/** One path that each rule may match, and one that it may not. */
function madeFrom(text) {
  const patterns = text.match(/(?<=allow:\s*)\/[^\s#$]*/gi) ?? ["/"];
  const spread = patterns.filter((_, at) => at % Math.ceil((2 * patterns.length) / COUNT) === 0);
  return spread.flatMap((pattern, at) => [pattern.replaceAll("*", "x"), `/articles/${at}/a-page.html`]);
}

/** Runs in the tab. Each contestant has five rounds, or as many as fit in ten seconds. */
async function race({ text, urls, wasm, site }) {
  const [whybot, { default: Peer }] = await Promise.all([import("/glue.js"), import("/peer.js")]);
  await whybot.default({ module_or_path: wasm });
  const contestants = {
    whybot() {
      const file = whybot.RobotsFile.given("robots.txt", new TextEncoder().encode(text));
      const reader = new whybot.Reader(file, "Googlebot", "auto");
      const verdicts = reader.allowsEach(urls.join("\n"));
      reader.free();
      file.free();
      return verdicts;
    },
    "robots-parser"() {
      const robots = new Peer(`${site}/robots.txt`, text);
      return urls.map((url) => Number(robots.isAllowed(url, "Googlebot")));
    },
  };
  const ours = contestants.whybot();
  return Object.entries(contestants).map(([name, run]) => {
    const times = [];
    let verdicts;
    for (const begin = performance.now(); times.length < 5 && performance.now() - begin < 10_000; ) {
      const start = performance.now();
      verdicts = run();
      times.push(performance.now() - start);
    }
    return {
      name,
      "median ms": Math.round(10 * times.sort((a, b) => a - b)[times.length >> 1]) / 10,
      allowed: verdicts.filter(Boolean).length,
      "differs from whybot": verdicts.filter((verdict, at) => verdict !== ours[at]).length,
    };
  });
}
