// The Many URLs view.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { workbook, zip } from "./harness/archives.js";
import { audit } from "./harness/audit.js";
import { SHOP_RULES, sitemap, startShop } from "./harness/shop.js";
import { startSite, status } from "./harness/site.js";
import { eventually, inEachLanguage, inLanguage, withFile } from "./harness/tester.js";

const URLS = ["/", "/private/a", "/private/open", "/shoes?sort=1,2", "/private/çağ"].map(
  (it) => `https://a.example${it}`,
);

async function openMany(open, options) {
  const tester = await open(withFile(SHOP_RULES), options);
  await tester.openView("many");
  await tester.page.locator("#many-text").waitFor();
  return tester;
}

async function drop(tester, name, content) {
  await tester.drop("#many-source", name, content);
  await tester.sees(".many-name", name);
}

/** Waits for exactly these rows, each as its status and its text. */
function seesRows({ page }, wanted) {
  const outline = (rows) => rows.map((row) => `${row.dataset.status} ${row.firstChild.textContent}`);
  return eventually(async () =>
    assert.deepEqual(await page.$$eval("[aria-busy=false] .many-frame li", outline), wanted),
  );
}

async function csv(tester) {
  await tester.page.locator("#many-results[aria-busy=false]").waitFor();
  return (await tester.download("#many-download")).toString();
}

inEachLanguage("a site's sitemaps are each read once, and judged by the draft", async ({ open, context }) => {
  const [{ shop }, tester] = await Promise.all([startShop(context), open()]);
  await tester.enter(shop.url);
  await tester.sees("#hops", shop.url);
  await tester.openView("many");
  await tester.press("many-sitemaps");
  const rows = [
    "allowed /",
    "blocked /private/tag",
    "allowed /private/open",
    "blocked /private/header",
    "allowed /shoes",
  ];
  await seesRows(tester, rows);
  await tester.seesAll(".many-count", ["2", "2", "1"]);
  await tester.seesAll("#many-account > *", []);
  assert.deepEqual(shop.requests.toSorted(), ["/a.xml.gz", "/b.xml", "/index.xml.gz", "/robots.txt"]);
  await tester.page.click(".many-cause");
  await seesRows(tester, [rows[1], rows[3]]);
  await audit(tester, "a filtered list");

  await tester.append("Allow: /private/tag\n\nUser-agent: GPTBot\nDisallow: /\n");
  await seesRows(tester, [rows[3]]);
  await tester.press("many-clear-filters");
  await tester.chooseAgent("GPTBot");
  await tester.seesAll(".many-statuses .blocked b", ["5"]);
  await tester.page.setViewportSize({ width: 360, height: 800 });
  await audit(tester, "a list at 360 px");
  await tester.page.click(".many-url >> text=/shoes");
  await tester.seesVerdict("blocked");
});

inLanguage("en", "every kind of export gives the pasted list's result, and no call", async ({ open }) => {
  const requested = [];
  const prepare = (page) => page.context().on("request", (request) => requested.push(request.url()));
  const tester = await openMany(open, { prepare });
  const readers = () => requested.filter((url) => /lists_bg.*\.wasm/.test(url)).length;
  await audit(tester, "the empty view");
  assert.equal(readers(), 0);
  await tester.page.fill("#many-text", URLS.join("\n"));
  const statuses = ["allowed", "blocked", "allowed", "blocked", "blocked"];
  await seesRows(
    tester,
    URLS.map((url, at) => `${statuses[at]} ${url}`),
  );
  assert.equal(readers(), 1);
  const pasted = await csv(tester);
  assert.match(pasted, /^https:\/\/a.example\/private\/a,Googlebot,blocked,rule,2,Disallow: \/private\/,\*,google$/m);

  const exports = {
    "excel.csv": Buffer.from(`\ufeffAdres;Durum\r\n${URLS.map((url) => `${url};200\r\n`).join("")}`, "utf16le"),
    "console.zip": zip({
      "Grafik.csv": "Tarih,Sayfalar\n2026-01-02,5",
      "Tablo.csv": `URL,Son tarama\n${URLS.map((url) => `"${url}",2026-01-02`).join("\n")}`,
    }),
    "crawl.xlsx": workbook([["Address", "Status"], ...URLS.map((url) => [url, "OK"])]),
    "sitemap.xml.gz": gzipSync(sitemap("urlset", "url", URLS)),
  };
  for (const [name, content] of Object.entries(exports)) {
    await tester.press("many-clear");
    await drop(tester, name, content);
    assert.equal(await csv(tester), pasted, name);
  }
  assert.deepEqual(tester.calls, []);
});

inEachLanguage("a list's faults are told, and an ambiguous column is asked for", async ({ open }) => {
  const tester = await openMany(open);
  await drop(tester, "links.csv", "Old,New\nhttps://a.example/x,https://a.example/private/y\n");
  await tester.sees("#many-account", tester.label("many-which-column"));
  await audit(tester, "the column picker");
  await tester.page.getByRole("button", { name: "New", exact: true }).click();
  await seesRows(tester, ["blocked https://a.example/private/y"]);

  await drop(tester, "mixed.txt", "/a\n/b\n/c\n=1+1\nhttps://a.example:port/\n");
  await seesRows(tester, ["allowed /a", "allowed /b", "allowed /c"]);
  await tester.sees("#many-account", tester.label("many-partial"), /\b4\b/, "https://a.example:port/");
  await drop(tester, "broken.zip", zip({ "a.csv": "/a" }).subarray(0, 40));
  await tester.sees("#many-account .error", "ZIP");
  await tester.seesAll("#many-results", []);
});

inLanguage(
  "en",
  "a file that is dropped on the editor is a robots.txt, and leaves the list alone",
  async ({ open }) => {
    const tester = await openMany(open);
    await tester.page.fill("#many-text", "/a");
    await seesRows(tester, ["allowed /a"]);
    await tester.drop(".cm-content", "new.txt", "User-agent: *\nDisallow: /\n");
    await tester.seesVerdict("blocked", 2);
    await tester.openView("many");
    await seesRows(tester, ["blocked /a"]);
  },
);

inLanguage("en", "a cell that a spreadsheet would run is text in the download", async ({ open }) => {
  const tester = await openMany(open);
  await tester.page.fill("#many-text", "/a\n-2.example/+cmd|calc");
  await seesRows(tester, ["allowed /a", "allowed -2.example/+cmd|calc"]);
  assert.match(await csv(tester), /^'-2\.example\/\+cmd\|calc,/m);
});

inEachLanguage("another origin waits for a click, and for the server's pause", async ({ open, context }) => {
  const [{ shop, cdn }, down, tester] = await Promise.all([
    startShop(context),
    startSite(context, status(503)),
    open(),
  ]);
  await tester.enter(shop.url);
  await tester.sees("#hops", shop.url);
  await tester.openView("many");
  const urls = [`${shop.url.toUpperCase()}/private/a`, `${cdn.url}/private/a`, `${cdn.url}/js/a`, `${down.url}/a`];
  await tester.page.fill("#many-text", urls.join("\n"));
  const rows = (...statuses) => ["blocked /private/a", ...statuses.map((it, at) => `${it} ${urls[at + 1]}`)];
  await seesRows(tester, rows("unjudged", "unjudged", "unjudged"));
  assert.match(await csv(tester), /\/js\/a,Googlebot,unknown,not-fetched,/);
  assert.deepEqual(tester.calls, [{ site: shop.url }]);
  await audit(tester, "rows that are not judged");

  let isPaused = true;
  await tester.page.route("**/api/robots", (route) =>
    isPaused && route.request().postDataJSON().site === down.url
      ? route.fulfill({ status: 429, headers: { "retry-after": "1" }, json: { error: { code: "rate-limited" } } })
      : route.continue(),
  );
  await tester.press("many-fetch", { count: 2 });
  await seesRows(tester, rows("allowed", "blocked", "unjudged"));
  await tester.sees("#many-totals [role=timer]", tester.label("busy-title"));
  isPaused = false;
  await seesRows(tester, rows("allowed", "blocked", "blocked"));
  await tester.sees("#many-unanswered", down.url, "503");
  assert.deepEqual(cdn.requests, ["/robots.txt"]);
});

inLanguage("en", "a missing sitemap and a broken one are told apart", async ({ open, context }) => {
  const [site, tester] = await Promise.all([startSite(context, status(404)), open()]);
  await tester.enter(site.url);
  await tester.sees("#hops", site.url);
  await tester.openView("many");
  await tester.press("many-sitemaps");
  await tester.seesAll("#many-account > *", [
    tester.label("many-none-guessed", { url: `${site.url}/sitemap.xml` }).replace("\n", " "),
  ]);
  await drop(tester, "index.xml", sitemap("sitemapindex", "sitemap", [`${site.url}/gone.xml`]));
  await tester.press("many-index-load");
  await tester.sees("#many-account .notes", `${site.url}/gone.xml`, "404");
});

inEachLanguage("Stop keeps what was read, and the rest can be read later", async ({ open, context }) => {
  let hangs = true;
  const site = await startSite(context, ({ url }, response) => {
    if (url !== "/2.xml" || !hangs) response.end(sitemap("urlset", "url", [`${site.url}/page${url}`]));
  });
  const row = (number) => `allowed ${site.url}/page/${number}.xml`;
  const tester = await open(withFile([1, 2, 3].map((it) => `Sitemap: ${site.url}/${it}.xml\n`).join("")));
  await tester.openView("many");
  await tester.press("many-sitemaps");
  await tester.sees(".errand", tester.label("many-walking", { number: 2, count: 3 }));
  await eventually(() => assert.deepEqual(site.requests.toSorted(), ["/1.xml", "/2.xml", "/3.xml"]));
  await tester.press("errand-stop");
  await tester.sees("#many-account", tester.label("many-sitemaps-left", { count: 2 }));
  await seesRows(tester, [row(1)]);
  await tester.seesAll(".errand, [role=alert]", []);

  hangs = false;
  await tester.press("many-go-on");
  await seesRows(tester, [1, 2, 3].map(row));
  await tester.seesAll("#many-account > *", []);
  assert.deepEqual(site.requests.slice(3).toSorted(), ["/2.xml", "/3.xml"]);
});

inLanguage(
  "en",
  "Stop ends the fetching of other origins' files, and keeps those that came",
  async ({ open, context }) => {
    const [own, quick, silent, tester] = await Promise.all([
      ...[SHOP_RULES, SHOP_RULES, () => {}].map((answer) => startSite(context, answer)),
      open(),
    ]);
    await tester.enter(own.url);
    await tester.sees("#hops", own.url);
    await tester.openView("many");
    const urls = [`${quick.url}/private/a`, `${silent.url}/a`];
    await tester.page.fill("#many-text", urls.join("\n"));
    await tester.press("many-fetch", { count: 2 });
    await tester.sees(".errand", tester.label("many-fetching", { count: 1 }));
    await tester.press("errand-stop");
    await tester.sees("#many-totals .callout", silent.url, tester.label("many-fetch", { count: 1 }));
    await seesRows(tester, [`blocked ${urls[0]}`, `unjudged ${urls[1]}`]);
  },
);

inLanguage("en", "1,000 sitemaps are read, and the page says that there are more", async ({ open, context }) => {
  const site = await startSite(context, ({ url }, response) => {
    const children = () => Array.from({ length: 1000 }, (_, at) => `${site.url}/${at + 1}.xml`);
    const isIndex = url === "/index.xml";
    response.end(isIndex ? sitemap("sitemapindex", "sitemap", children()) : sitemap("urlset", "url", [site.url + url]));
  });
  const tester = await open(withFile(`Sitemap: ${site.url}/index.xml\n`));
  await tester.openView("many");
  await tester.press("many-sitemaps");
  // The index is one of the thousand. Each step has its own wait, since the whole takes long on a busy machine.
  for (const count of [250, 500, 750]) await eventually(() => assert.ok(site.requests.length > count));
  await tester.seesAll(".many-count", ["999"]);
  await tester.seesAll(".errand, #many-account > *", [tester.label("many-sitemap-limit", { limit: 1000 })]);
  assert.deepEqual([site.requests.length, site.requests.includes("/1000.xml")], [1000, false]);
});

inEachLanguage("an export of over 256 MiB is refused, and the list stays", async ({ open, context }) => {
  const folder = mkdtempSync(join(tmpdir(), "whybot-"));
  context.after(() => rmSync(folder, { recursive: true }));
  // It is all hole, and takes no room.
  const path = join(folder, "huge.csv");
  writeFileSync(path, "");
  truncateSync(path, 256 * 1024 * 1024 + 1);
  const tester = await openMany(open);
  await tester.page.fill("#many-text", "/a");
  await tester.page.setInputFiles("#many-file", path);
  await tester.sees(".notice", tester.label("many-too-large", { name: "huge.csv" }));
  await seesRows(tester, ["allowed /a"]);
});

// The larger one is the page's limit, and taller than a browser lets an element be.
for (const count of [100_000, 1_000_000]) {
  inLanguage("en", `${count} rows keep a small DOM, scroll to the last, and filter`, async ({ open }) => {
    const tester = await openMany(open);
    const { page } = tester;
    const isFull = count === 1_000_000;
    const paths = Array.from({ length: count }, (_, at) => `/${at % 4 ? "item" : "private"}/${at}`);
    await page.setInputFiles("#many-file", {
      name: "a.txt",
      mimeType: "text/plain",
      buffer: Buffer.from([...paths, ...(isFull ? ["/one-too-many"] : [])].join("\n")),
    });
    await tester.seesAll(
      ".many-count",
      [count / 4, (3 * count) / 4].map((it) => it.toLocaleString("en")),
    );
    await tester.seesAll("#many-account > *", isFull ? [tester.label("many-full", { count })] : []);
    await page.locator(".many-frame").press("End");
    await eventually(async () => {
      const [frame, row] = await Promise.all(
        [".many-frame", ".many-frame li:last-child"].map((it) => page.locator(it).boundingBox()),
      );
      assert.equal(await page.textContent(".many-frame li:last-child button"), paths.at(-1));
      assert.ok(Math.abs(frame.y + frame.height - row.y - row.height) < 12);
    });
    assert.ok((await page.locator("#view-many *").count()) < 600);

    await page.selectOption("#many-status", "blocked");
    await page.fill("#many-search", "E/9999");
    const kept = paths.filter((path) => path.startsWith("/private/9999"));
    await seesRows(
      tester,
      kept.map((path) => `blocked ${path}`),
    );
    assert.equal((await csv(tester)).trim().split("\n").length, 1 + kept.length);
  });
}

inLanguage("en", "a long paste is taken whole, and stays out of the field", async ({ open }) => {
  const tester = await openMany(open);
  await tester.page.fill("#many-text", "/private/typed\n");
  await tester.page.evaluate(() => navigator.clipboard.writeText("/a/pasted/path\n".repeat(20_000)));
  await tester.page.press("#many-text", "Control+V");
  await tester.sees(".many-name", tester.label("many-pasted"));
  await tester.seesAll(".many-count", ["1", "20,000"]);
});
