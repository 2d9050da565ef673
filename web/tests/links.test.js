// Share links, links written by hand, Back and reload.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { deflateRawSync } from "node:zlib";
import { startSite } from "./harness/site.js";
import { eventually, inEachLanguage, inLanguage } from "./harness/tester.js";

const FILE = "User-agent: *\r\nDisallow: /a\r\n";

inEachLanguage("a share link opens the same state in a new browser", async ({ open, lang, context }) => {
  const [site, first] = await Promise.all([startSite(context, FILE), open()]);
  await first.enter(`${site.url}/çanta?a=1&b=%2B`);
  await first.seesVerdict("allowed");
  await first.chooseAgent("bingbot");
  await first.page.selectOption("#reading", "google");
  await first.append("Disallow: /çanta");
  await first.openView("changes");
  await first.press("share");
  await first.sees(".notice", first.label("link-copied"));
  const link = new URL(await first.page.evaluate(() => navigator.clipboard.readText()));

  const second = await open(link.hash, { locale: "de" });
  await second.sees("#view-changes", "Disallow: /çanta");
  assert.equal(await second.page.getAttribute("html", "lang"), lang);
  assert.equal(await second.page.inputValue("#url"), `${site.url}/çanta?a=1&b=%2B`);
  assert.equal(String(await second.download()), `${FILE}Disallow: /çanta`);
  await second.openView("url");
  await second.seesVerdict("blocked", 3);
  await second.sees("#verdict", "bingbot");
  assert.equal(await second.page.inputValue("#reading"), "google");
});

inLanguage("en", "a link of version 1 keeps opening", async ({ open }) => {
  const tester = await open(
    "#v=1&url=%2Fb&agent=GPTBot&reading=google&view=changes&lang=tr&file=Cy1OLdJNTE_NK7FS0OLlcsksTszJyS-3UtBP5OUCAA&draft=Cy1OLdJNTE_NK7FS0OLlcsksTszJyS-3UtBPROEl8XIBAA",
  );
  await tester.sees("#view-changes", "Taslakta", "Disallow: /b");
  assert.equal(String(await tester.download()), `${FILE}Disallow: /b\r\n`);
  await tester.openView("url");
  await tester.sees("#verdict", "Engelleniyor", "GPTBot");
});

inLanguage("en", "links can be written by hand", async ({ open, context }) => {
  const tester = await open("#url=%2Fa%2Bb&agent=bingbot&lang=tr&text=User-agent%3A%20*%0ADisallow%3A%20%2Fa%2B");
  await tester.sees("#verdict", "Engelleniyor", "bingbot", "Disallow: /a+");
  await (await open("#example=staging")).seesVerdict("blocked", 4);
  const site = await startSite(context, FILE);
  await (await open(`#url=${site.url}/a`)).seesVerdict("blocked", 2);
});

inLanguage("en", "a damaged, later or bottomless link is refused", async ({ open }) => {
  const bottomless = deflateRawSync(Buffer.alloc(9 * 1024 * 1024)).toString("base64url");
  for (const fragment of ["#v=2", "#v=1&file=*", "#v=1&file=AAAA", "#example=none", `#v=1&file=${bottomless}`]) {
    const tester = await open(fragment);
    await tester.sees(".notice", tester.label("link-damaged"));
    await tester.seesVerdict("allowed", 10);
  }
});

inEachLanguage("too large a draft is offered as a download, and Back and reload keep it", async ({ open }) => {
  const tester = await open("#example=staging");
  await tester.seesVerdict("blocked", 4);
  const added = `Allow: /pricing\n# ${randomBytes(12_000).toString("base64")}`;
  await tester.append(added);
  await tester.press("share");
  assert.ok(String(await tester.download("dialog .primary")).endsWith(added));

  await tester.press("example-503");
  await tester.seesVerdict("blocked");
  await tester.page.goBack();
  await tester.seesVerdict("allowed", 7);
  await tester.chooseAgent("bingbot");
  await eventually(() => assert.match(tester.page.url(), /bingbot/));
  await tester.page.reload();
  await tester.seesVerdict("allowed", 7);
  await tester.sees("#verdict", "bingbot");
});

inLanguage("en", "on a narrow screen a line number opens the file, and Back returns", async ({ open }) => {
  const tester = await open("#example=staging", { viewport: { width: 360, height: 800 } });
  await tester.seesVerdict("blocked", 4);
  await tester.press("line", { line: "4" });
  await tester.seesAll(".cm-line.has-cursor", ["Disallow: /"]);
  await tester.page.goBack();
  await tester.seesVerdict("blocked", 4);
});
