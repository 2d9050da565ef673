// Times every view, from the user's action to the painted result, on a usual input and on ten times that.

import { sitemap } from "../tests/harness/shop.js";
import { startSite } from "../tests/harness/site.js";
import { html, paths, revised, robots } from "./inputs.js";
import { time } from "./stopwatch.js";

const ROUNDS = 3;
const RULES = 1000;
const FRESH = "[aria-busy=false]";

/** Each has its view, its action, the usual size with its unit, and a run at any size. */
const TASKS = [
  [
    "URL test",
    "Open a file",
    RULES,
    "rules",
    (page, count) =>
      time(page, () => choose(page, "#robots-file", robots(count)), "#step-read", `${local(count)} rules`),
  ],
  [
    "URL test",
    "Type a URL",
    RULES,
    "rules",
    async (page, count) => {
      await openFile(page, robots(count), "url");
      return time(page, () => page.fill("#url", "/shop/item-1/a.pdf"), "#verdict", "a.pdf");
    },
  ],
  [
    "File",
    "Type a rule",
    RULES,
    "rules",
    async (page, count) => {
      await openFile(page, robots(count), "url");
      await pressInEditor(page, "Control+End");
      return time(page, () => page.keyboard.insertText("Disallow: /new/"), "#step-read", `${local(count + 1)} rules`);
    },
  ],
  [
    "Issues",
    "Type a mistake, and see its fix's effect",
    RULES,
    "rules",
    async (page, count) => {
      await openFile(page, robots(count), "issues");
      await pressInEditor(page, "Control+End");
      return time(page, () => page.keyboard.insertText("Disallow: new/"), "[data-code=missing-slash] .effect");
    },
  ],
  [
    "Crawlers",
    "Open the view",
    RULES,
    "rules",
    async (page, count) => {
      await openFile(page, robots(count), "url");
      return time(page, () => page.click("#tab-crawlers"), `${FRESH} #crawler-list`);
    },
  ],
  [
    "Changes",
    "Open the view, with 1% of the rules changed",
    RULES,
    "rules",
    async (page, count) => {
      await openFile(page, robots(count), "url");
      await pressInEditor(page, "Control+A");
      await page.evaluate((text) => navigator.clipboard.writeText(text), revised(robots(count)));
      await page.keyboard.press("Control+V");
      await settle(page, ".is-draft");
      return time(page, () => page.click("#tab-changes"), `${FRESH} .change`);
    },
  ],
  [
    "Many URLs",
    "Open a list",
    10_000,
    "URLs",
    async (page, count) => {
      await openMany(page, robots(RULES));
      return time(page, () => choose(page, "#many-file", paths(count).join("\n")), `${FRESH} #many-kept`, local(count));
    },
  ],
  [
    "Many URLs",
    "Search the list",
    10_000,
    "URLs",
    async (page, count) => {
      const list = paths(count);
      await openMany(page, robots(RULES));
      await choose(page, "#many-file", list.join("\n"));
      await settle(page, `#many-kept:has-text("${local(count)}")`);
      const kept = list.filter((path) => path.includes("video")).length;
      return time(page, () => page.fill("#many-search", "video"), `${FRESH} #many-kept`, `${local(kept)} of`);
    },
  ],
  [
    "Many URLs",
    "Load sitemaps of 1,000 URLs each",
    10_000,
    "URLs",
    async (page, count, site) => {
      const urls = paths(count).map((path) => site.url + path);
      const names = Array.from({ length: count / 1000 }, (_, at) => `/${at}.xml`);
      for (const name of names) site.files.set(name, sitemap("urlset", "url", urls.splice(0, 1000)));
      await openMany(page, robots(RULES) + names.map((name) => `Sitemap: ${site.url}${name}\n`).join(""));
      const load = () => page.getByRole("button", { name: "Load the site's sitemaps" }).click();
      return time(page, load, `${FRESH} #many-kept`, local(count));
    },
  ],
  [
    "Page check",
    "Check a page",
    50,
    "resources",
    async (page, count, site) => {
      site.files.set("/page", html(count));
      await openFile(page, `${robots(RULES)}\nUser-agent: Googlebot\nDisallow: /private/\n`, "page");
      await page.fill("#url", `${site.url}/page`);
      return time(page, () => page.click("#page-check"), `${FRESH} #page-result`, `${count} resources`);
    },
  ],
  [
    "Generator",
    "Add a path to the open file",
    RULES,
    "rules",
    async (page, count) => {
      await openFile(page, robots(count), "generator");
      await page.check("#start-add");
      await settle(page, "#generated .effect");
      return time(page, () => page.fill("#generator-disallow", "/new/"), `${FRESH} .effect`, "/new/");
    },
  ],
];

/** One row for each task. A time is the median of its rounds, each in a new tab. */
export async function views(browser, url) {
  const files = new Map();
  const answer = (request, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(files.get(request.url));
  const site = { ...(await startSite({ after() {} }, answer)), files };
  const measure = async (run, count) => {
    const rounds = [];
    while (rounds.length < ROUNDS) {
      const page = await openTester(browser, url);
      rounds.push(await run(page, count, site));
      await page.close();
    }
    const median = (key) => rounds.map((round) => round[key]).sort((a, b) => a - b)[ROUNDS >> 1];
    return { ms: median("ms"), block: median("block") };
  };
  const rows = [];
  try {
    for (const [view, action, count, unit, run] of TASKS) {
      const [usual, large] = [await measure(run, count), await measure(run, 10 * count)];
      rows.push({
        View: view,
        Action: action,
        "Usual input": `${local(count)} ${unit}`,
        "Usual, ms": Math.round(usual.ms),
        "Ten times, ms": Math.round(large.ms),
        Ratio: (large.ms / usual.ms).toFixed(1),
        "Longest block, ms": Math.round(Math.max(usual.block, large.block)),
      });
    }
  } finally {
    site.stop();
  }
  return rows;
}

/** The page's own code is loaded first, so that no download hides how the work grows. */
async function openTester(browser, url) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, locale: "en", permissions });
  await page.goto(`${url}/#view=issues`);
  await settle(page, ".cm-line.has-finding");
  await page.click("#tab-url");
  return page;
}

async function openFile(page, text, view) {
  await choose(page, "#robots-file", text);
  await settle(page, "#view-url:has-text('Your file'):has-text('known crawlers'):has-text('finding')");
  await page.click(`#tab-${view}`);
  await settle(page, `#view-${view}`);
}

/** A list of one URL brings the readers in. */
async function openMany(page, text) {
  await openFile(page, text, "many");
  await page.fill("#many-text", "/");
  await settle(page, "#many-kept");
}

function choose(page, field, text) {
  return page.setInputFiles(field, { name: "input.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function pressInEditor(page, key) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press(key);
}

/** Waits for an element, and until nothing is being worked out. */
async function settle(page, selector) {
  await page.locator(selector).first().waitFor();
  await page.locator(".spinner, [aria-busy=true], .fix:not(:has(.effect))").first().waitFor({ state: "detached" });
}

function local(count) {
  return count.toLocaleString("en");
}
