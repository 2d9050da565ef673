// Editing: the draft, its findings, fixes and changes, and the generator.

import assert from "node:assert/strict";
import { startSite } from "./harness/site.js";
import { inEachLanguage, inLanguage, withFile } from "./harness/tester.js";

inEachLanguage("an edit updates verdict, findings and changes, and a fix mends its line", async ({ open, context }) => {
  const file = "User-agent: *\nDisallow: /cart/\n";
  const [site, tester] = await Promise.all([startSite(context, file), open()]);
  await tester.enter(`${site.url}/old/page`);
  await tester.seesVerdict("allowed");
  await tester.sees("#hops", site.url);
  await tester.openView("issues");
  await tester.sees("#view-issues", tester.label("issues-none-title"));

  await tester.append("Disallow: old/");
  await tester.sees("#status", tester.label("draft-headline"));
  await tester.sees("[data-code=missing-slash]", tester.label("line", { line: "3" }), "Disallow: /old/");
  await tester.seesAll(".cm-line.has-error", ["Disallow: old/"]);
  await tester.sees("[data-code=missing-slash] .effect", "/old/");
  assert.match(await tester.page.getAttribute(".issue a", "href"), /^\/guide\/(en|tr)\/findings\/#missing-slash$/);
  await tester.openView("changes");
  await tester.sees("#view-changes", tester.label("changes-proved"));

  await tester.openView("issues");
  await tester.page.click("[aria-busy=false] [data-code=missing-slash] .fix > .row .button");
  await tester.sees("#view-issues", tester.label("issues-none-title"));
  await tester.seesAll(".cm-line", ["User-agent: *", "Disallow: /cart/", "Disallow: /old/"]);
  await tester.openView("changes");
  await tester.sees(".change-side[data-verdict=blocked]", "Disallow: /old/");
  await tester.openView("url");
  await tester.seesVerdict("blocked", 3);
  assert.equal(String(await tester.download()), `${file}Disallow: /old/`);

  await tester.press("reset");
  await tester.seesVerdict("allowed");
  assert.equal(String(await tester.download()), file);
  assert.deepEqual(tester.calls, [{ site: site.url }]);
});

inLanguage("en", "a fix's effect never stands under the finding that takes its place", async ({ open }) => {
  const tester = await open(
    withFile("User-agent: *\nDisallow: old/\nSitemap: /map.xml\nDisallow: /a b\n", { view: "issues" }),
  );
  const { page } = tester;
  await tester.sees(".issue[data-code=missing-slash] .effect", "/old/");
  assert.equal(await page.getAttribute(".issue", "data-code"), "missing-slash");
  const strays = await page.evaluateHandle(() => {
    const strays = [];
    const look = () => {
      const effects = document.querySelectorAll(".issue:not([data-code=missing-slash]) .effect");
      strays.push(...Array.from(effects, (it) => it.textContent).filter((text) => text.includes("/old/")));
    };
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    return strays;
  });
  await page.click(".fix > .row .button");
  await tester.seesAll("[data-code=missing-slash]", []);
  await page.locator(".effect").first().waitFor();
  assert.deepEqual(await strays.jsonValue(), []);
});

inEachLanguage("lines and bytes hold with CRLF, lone CR, a BOM and Turkish text", async ({ open, context }) => {
  const bytes = (end) =>
    Buffer.concat([
      Buffer.from("\ufeff# Şirket 😀 "),
      Buffer.from([0xfd]),
      Buffer.from(`\r\nUser-agent: *\rDisallow: /çöp/\n\r\nDisallow: /ığ${end}\rAllow: /son\r\n`),
    ]);
  const [site, tester] = await Promise.all([startSite(context, bytes("")), open()]);
  await tester.enter(`${site.url}/ığüş`);
  await tester.seesVerdict("blocked", 5);
  await tester.seesAll(".cm-line.is-deciding", ["Disallow: /ığ"]);
  await tester.press("line", { line: "5" });
  await tester.seesAll(".cm-line.has-cursor", ["Disallow: /ığ"]);
  await tester.page.keyboard.press("End");
  await tester.page.keyboard.insertText("ü/");
  await tester.page.keyboard.press("Enter");
  await tester.page.keyboard.insertText("Allow: /ığüş");
  await tester.seesVerdict("allowed", 6);
  await tester.seesAll(".cm-line.is-deciding", ["Allow: /ığüş"]);
  assert.deepEqual(await tester.download(), bytes("ü/\r\nAllow: /ığüş"));
});

inLanguage("en", "a file can be written with completion, pasted, chosen or dropped", async ({ open }) => {
  const tester = await open();
  const { page } = tester;
  await tester.press("paste-file");
  await page.locator(".cm-focused .cm-placeholder").waitFor();
  for (const [typed, offered] of [
    ["User-a", "User-agent"],
    ["Googlebot-Ima", "Googlebot-Image"],
  ]) {
    await page.keyboard.type(typed);
    await page
      .locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)")
      .getByRole("option", { name: offered })
      .click();
  }
  await tester.seesAll(".cm-line", ["User-agent: Googlebot-Image"]);

  await tester.press("paste-file");
  await page.locator(".cm-focused .cm-placeholder").waitFor();
  await page.evaluate(() => navigator.clipboard.writeText("User-agent: *\nDisallow: /"));
  await page.keyboard.press("Control+V");
  await tester.seesVerdict("blocked", 2);
  assert.equal(await page.locator(".is-draft").count(), 0);

  const choose = (buffer) => page.setInputFiles("#robots-file", { name: "mine.txt", mimeType: "text/plain", buffer });
  await choose(Buffer.from("User-agent: *\n\nDisallow: /"));
  await tester.seesVerdict("blocked", 3);
  await choose(Buffer.alloc(8 * 1024 * 1024 + 1));
  await tester.sees(".notice", "8 MiB");

  await tester.drop("h1", "dropped.txt", "User-agent: *\n\n\nDisallow: /");
  await tester.seesVerdict("blocked", 4);
});

inEachLanguage("the generator refuses AI training, and leaves answers and search open", async ({ open }) => {
  const tester = await open();
  await tester.openView("generator");
  await tester.page.check("#refuse-ai-training");
  await tester.page.fill("#generator-disallow", "cart");
  await tester.sees("#generated", tester.label("generator-refused"), "/cart");
  await tester.page.fill("#generator-disallow", "/cart/");
  await tester.sees("#generated pre", "User-agent: GPTBot", "Disallow: /cart/");
  await tester.press("generator-open");
  await tester.openView("crawlers");
  for (const [purpose, standing] of Object.entries({
    "ai-training": "refused",
    "ai-answers": "open",
    search: "open",
  })) {
    await tester.page.locator(`#purpose-${purpose}[data-standing=${standing}]`).waitFor();
  }
  await tester.sees("#ai-grid .tag:has-text('GPTBot')", tester.label("coverage-none"));

  await tester.page.fill("#filter-search", "openai");
  await tester.page.selectOption("#filter-verdict", "blocked");
  await tester.seesAll(".crawler-name b", ["GPTBot"]);
  await tester.page.click(".crawler summary");
  assert.match(await tester.page.getAttribute(".crawler a", "href"), /^https:\/\//);
});

inLanguage("en", "the generator can start from the open file", async ({ open }) => {
  const file = "User-agent: *\r\nDisallow: /mine/\r\n";
  const tester = await open(withFile(file, { view: "generator", agent: "GPTBot" }));
  await tester.page.check("#start-add");
  await tester.page.check("#refuse-ai-training");
  await tester.sees("#generated pre", "/mine/", "GPTBot");
  await tester.press("generator-open");
  await tester.seesVerdict("blocked");
  assert.ok(String(await tester.download()).startsWith(file));
});

inEachLanguage("a file full of HTML and javascript: values stays text", async ({ open, context }) => {
  const tag = "<img/src=x/onerror=alert(1)>";
  const file = [
    "User-agent: *",
    `Disallow: /${tag}`,
    `Allow: /\u0001\u00029\u0002\`${tag}`,
    "Disallow: javascript:alert(2)",
    `Content-Signal: ${tag}`,
    `User-agent: ${tag}`,
    "Disallow: /<script>alert(3)</script>",
    "Sitemap: javascript:alert(4)",
    `${tag}: <a href="javascript:alert(5)">x</a>`,
    "",
  ].join("\n");
  const [site, tester] = await Promise.all([startSite(context, file), open()]);
  await tester.enter(`${site.url}/${tag}`);
  await tester.sees("#contest", tag);
  await tester.sees("#groups", tag);
  await tester.append(`Sitemap: ${tag}`);
  for (const [view, shown] of Object.entries({
    url: tag,
    issues: "javascript:alert(4)",
    crawlers: "Content-Signal",
    changes: tag,
  })) {
    await tester.openView(view);
    await tester.sees(`#view-${view}`, shown);
    assert.equal(await tester.page.locator("[onerror], body script, a[href^=javascript]").count(), 0, view);
  }
});
