// Accessibility: axe-core on every view and state, the keyboard, and a narrow screen.

import assert from "node:assert/strict";
import { audit } from "./harness/audit.js";
import { startSite } from "./harness/site.js";
import { inEachLanguage } from "./harness/tester.js";

for (const width of [1280, 360]) {
  inEachLanguage(`axe-core finds nothing in any view at ${width} px`, async ({ open }) => {
    const tester = await open("", { viewport: { width, height: 800 } });
    const { page } = tester;
    await page.locator(".brief-findings").waitFor();
    await audit(tester, "the first screen");
    await tester.openView("issues");
    await page.click("[aria-busy=false] .fix > .row .button");
    for (const id of await page.$$eval(".tabs nav button", (tabs) => tabs.map((tab) => tab.id))) {
      await page.click(`#${id}`);
      await audit(tester, id);
    }
    await tester.openView("url");
    await tester.press("example-503");
    await page.click("#agent");
    await page.getByRole("option", { name: "GPTBot" }).waitFor();
    await audit(tester, "an outage, and the list of crawlers");
  });
}

inEachLanguage("the main flow works by keyboard alone", async ({ open, context }) => {
  const file = "User-agent: *\nDisallow: cart/\n\nUser-agent: GPTBot\nDisallow: /\n";
  const [site, tester] = await Promise.all([startSite(context, file), open()]);
  const { page } = tester;
  const { keyboard } = page;
  const tabTo = async (selector, key = "Tab") => {
    const target = page.locator(selector).first();
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((it) => it.matches(":focus"))); presses++) {
      assert.ok(presses < 60, `${selector} cannot be reached`);
      await keyboard.press(key);
    }
  };
  await tabTo("#url");
  await keyboard.type(`${site.url}/cart/1\n`);
  await tester.sees("#hops", site.url);
  await tester.seesVerdict("allowed");

  await tabTo("#agent");
  await keyboard.type("gptb");
  for (const key of ["ArrowDown", "Enter"]) await keyboard.press(key);
  await tester.seesVerdict("blocked", 5);
  await tabTo("#verdict .line-link");
  await keyboard.press("Enter");
  await tester.seesAll(".cm-line.has-cursor", ["Disallow: /"]);
  await keyboard.press("End");
  await keyboard.type("x");
  await tester.seesVerdict("allowed");

  await tabTo("#tab-issues", "Shift+Tab");
  await keyboard.press("Enter");
  await tabTo("[aria-busy=false] [data-code=missing-slash] .fix > .row .button");
  await keyboard.press("Enter");
  await tester.sees(".cm-content", "Disallow: /cart/");
});
