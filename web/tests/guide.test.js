// The guide: readable with no JavaScript, in step with the tester, and accessible.

import assert from "node:assert/strict";
import axe from "axe-core";
import { inEachLanguage, inLanguage } from "./harness/tester.js";

const NARROW = { width: 360, height: 740 };

/** The address of every page, from the navigation of the open one. */
async function everyPage(page) {
  await page.waitForLoadState();
  const addresses = await page.locator(".pages a").evaluateAll((links) => links.map((link) => link.href));
  assert.ok(addresses.length > 15);
  return addresses;
}

inEachLanguage("the guide is read with no JavaScript", async ({ open, lang }) => {
  const { page } = await open("guide/", { javaScriptEnabled: false });
  await page.click(`.cards [lang=${lang}] a`);
  await page.click(".cards a[href$='/groups/']");
  await page.click("a[rel=next]");
  await page.waitForURL(`**/guide/${lang}/longest-match/`);
  assert.equal(await page.getAttribute("html", "lang"), lang);
  assert.equal(await page.title(), `${await page.innerText("h1")} · whybot`);
  assert.equal(await page.getAttribute("meta[name=description]", "content"), await page.innerText("h1 + p"));
  const lengths = page.locator(".example", { hasText: "/dağ" }).locator(".length b");
  assert.deepEqual(await lengths.allTextContents(), ["9", "7"]);

  await page.click(".masthead a[hreflang]");
  await page.waitForURL(`**/guide/${lang === "en" ? "tr" : "en"}/longest-match/`);
});

inEachLanguage("every check's link shows the same verdict in the tester", async ({ open, lang }) => {
  const tester = await open(`guide/${lang}/groups/`, { locale: "de" });
  const { page } = tester;
  const addresses = await everyPage(page);
  await page.locator(".example .open").first().click();
  await tester.seesVerdict("allowed");

  const reader = (await open("guide/")).page;
  let count = 0;
  for (const address of addresses) {
    await reader.goto(address);
    for (const check of await reader.locator(".checks > li").all()) {
      const [link, agent] = [check.locator(".asked a"), await check.locator(".asked b").innerText()];
      await page.goto(new URL(await link.getAttribute("href"), address).href);
      await tester.sees("#verdict", encodeURI(await link.innerText()).replaceAll("%25", "%"));
      if (!agent.startsWith("__")) await tester.sees("#verdict", agent);
      await tester.seesVerdict(await check.getAttribute("data-verdict"));
      count += 1;
    }
  }
  assert.ok(count > 50);
});

inEachLanguage("a finding's example opens among the tester's issues", async ({ open, lang }) => {
  const tester = await open(`guide/${lang}/findings/#missing-slash`);
  const title = await tester.page.innerText(":target h2");
  await tester.page.click(":target .open");
  await tester.sees("#view-issues", title);
});

inLanguage("en", "the guide takes the theme that was chosen in the tester", async ({ open }) => {
  const tester = await open("", { colorScheme: "light" });
  await tester.press("theme-dark");
  await tester.page.click(".masthead-link");
  await tester.page.waitForURL("**/guide/en/");
  assert.equal(await tester.page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "dark");
});

inEachLanguage("axe-core finds nothing in the guide, and no page scrolls sideways", async ({ open, lang }) => {
  const { page } = await open(`guide/${lang}/`);
  const wide = page.viewportSize();
  for (const address of [...(await everyPage(page)), new URL("/guide/", page.url()).href]) {
    await page.goto(address);
    await page.evaluate(axe.source);
    for (const [colorScheme, viewport] of Object.entries({ light: wide, dark: NARROW })) {
      await Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize(viewport)]);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
      assert.deepEqual(found, [], `${address} (${colorScheme})`);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), address);
    }
  }
});
