// The Page check view.

import assert from "node:assert/strict";
import { audit } from "./harness/audit.js";
import { SHOP_RULES, startShop } from "./harness/shop.js";
import { eventually, inEachLanguage, inLanguage, withFile } from "./harness/tester.js";

async function check(tester, url) {
  await tester.page.fill("#url", url);
  await tester.press("page-send");
  await tester.sees("#page-result code", url);
}

/** Waits for exactly these findings: each one's code and URLs, and whether its line is a link. */
function seesFindings({ page }, wanted) {
  const outline = (cards) =>
    cards.map((card) => [
      card.dataset.code,
      ...[...card.querySelectorAll("li")].map((item) => item.textContent),
      card.querySelector(".line-link") !== null,
    ]);
  return eventually(async () => assert.deepEqual(await page.$$eval(".page-finding", outline), wanted));
}

inEachLanguage("a page check finds each hidden noindex and blocked script, and no more", async ({ open, context }) => {
  const [{ shop, cdn }, tester] = await Promise.all([startShop(context), open()]);
  await tester.openView("page");
  await tester.sees("#page-ask", tester.label("page-needs-url"));
  await tester.enter(`${shop.url}/`);
  await tester.sees("#page-ask .page-send code", shop.url);
  assert.deepEqual(tester.calls, [{ site: shop.url }]);

  await check(tester, `${shop.url}/`);
  await seesFindings(tester, [["blocked-resource", `${cdn.url}/js/app.js`, false]]);
  await tester.sees(".page-finding", "Disallow: /js/", `${cdn.url}/robots.txt`);
  assert.deepEqual(cdn.requests, ["/robots.txt"]);
  await audit(tester, "a blocked script");

  await check(tester, `${shop.url}/private/open`);
  await tester.page.locator("#page-result.allowed").waitFor();
  await seesFindings(tester, []);
  for (const [path, where] of Object.entries({ tag: "meta", header: "X-Robots-Tag" })) {
    await check(tester, `${shop.url}/private/${path}`);
    await seesFindings(tester, [["noindex-hidden", `${shop.url}/private/${path}`, true]]);
    await tester.sees(".page-finding", where, "Disallow: /private/");
  }

  const calls = tester.calls.length;
  await tester.append("Allow: /private/header\n");
  await tester.page.locator("#page-result.allowed").waitFor();
  assert.equal(tester.calls.length, calls);
  await tester.press("reset");
  await tester.page.setViewportSize({ width: 360, height: 800 });
  await tester.page.locator("#page-result.error").waitFor();
  await audit(tester, "a hidden noindex at 360 px");
});

inLanguage("en", "a pasted file judges the page's origin, and a missing page is no pass", async ({ open, context }) => {
  const { shop, cdn } = await startShop(context);
  const tester = await open(withFile(`${SHOP_RULES}Disallow: /js/own\n`));
  await tester.openView("page");
  await check(tester, `${shop.url}/`);
  await seesFindings(tester, [
    ["blocked-resource", `${cdn.url}/js/app.js`, false],
    ["blocked-resource", `${shop.url}/js/own.js`, true],
  ]);
  assert.deepEqual(shop.requests, ["/"]);
  await check(tester, `${shop.url}/gone`);
  await tester.page.locator("#page-result.unknown").waitFor();
  await tester.sees("#page-untold", "404");
});
