// The main flow, and the reasoning that the URL test shows.

import assert from "node:assert/strict";
import { startServer } from "./harness/launch.js";
import { startSite } from "./harness/site.js";
import { eventually, inEachLanguage, inLanguage, withFile } from "./harness/tester.js";

const GROUPS = "User-agent: *\nAllow: /\n\nUser-agent: Googlebot\nDisallow: /admin/\nAllow: /admin/report.pdf\n";

inEachLanguage("one fetch answers twenty more URLs and three more crawlers", async ({ open, context }) => {
  const [site, tester] = await Promise.all([startSite(context, GROUPS), open()]);
  await tester.page.fill("#url", `${site.url}/admin/users?secret`);
  await tester.sees("#view-url", tester.label("other-site-title"));
  assert.deepEqual(tester.calls, []);

  await tester.page.press("#url", "Enter");
  await tester.seesVerdict("blocked", 5);
  await tester.sees("#verdict", "Disallow: /admin/");
  await tester.seesAll(".cm-line.is-deciding", ["Disallow: /admin/"]);
  for (let at = 0; at < 20; at++) {
    const path = at % 2 ? `/admin/${at}` : `/shop/${at}`;
    await tester.enter(at % 3 ? site.url + path : path);
    await tester.sees(`#verdict[data-verdict=${at % 2 ? "blocked" : "allowed"}]`, path);
  }
  for (const [agent, verdict] of [
    ["GPTBot", "allowed"],
    ["Googlebot-News", "blocked"],
    ["MyBot/1.0", "allowed"],
  ]) {
    await tester.chooseAgent(agent);
    await tester.sees(`#verdict[data-verdict=${verdict}]`, agent.split("/")[0]);
  }
  assert.deepEqual(tester.calls, [{ site: site.url }]);
  assert.deepEqual(site.requests, ["/robots.txt"]);
});

inEachLanguage("without --allow-private a loopback site sees nothing", async ({ open, context }) => {
  const [site, server] = await Promise.all([startSite(context, GROUPS), startServer([])]);
  context.after(server.stop);
  const tester = await open("", { at: server.url });
  await tester.enter(site.url);
  await tester.seesVerdict("unknown");
  await tester.sees("#status", "--allow-private");
  assert.deepEqual(site.requests, []);
});

inEachLanguage("it shows which group is read, and why the others are not", async ({ open, lang }) => {
  const tester = await open(withFile(GROUPS, { url: "/admin/", agent: "Googlebot" }));
  await tester.seesAll("#route [data-state=found] code", ["Googlebot"]);
  await tester.seesAll("#route [data-state=unreached] code", ["*"]);
  await tester.sees(
    "#group-why",
    { en: "on line 1 is never read: another", tr: "1. satırdaki grup hiç okunmaz" }[lang],
  );
  await tester.seesAll(".cm-line.is-ignored", ["User-agent: *", "Allow: /"]);

  await tester.chooseAgent("GPTBot");
  await tester.seesAll("#route [data-state=found] code", ["*"]);
  await tester.seesAll(".cm-line.is-read", ["User-agent: *", "Allow: /"]);
  await tester.seesVerdict("allowed", 2);

  await tester.chooseAgent("Googlebot-Image");
  await tester.seesAll("#route [data-state=missing] code", ["Googlebot-Image"]);
  await tester.sees("#route [data-state=found]", "Googlebot", tester.label("route-fallback"));
  await tester.seesVerdict("blocked", 5);
});

inEachLanguage("17 beats 7 to scale, Allow wins a tie, and ğ is compared encoded", async ({ open, lang }) => {
  const file = `${GROUPS}Disallow: /tie\nAllow: /tie\nDisallow: /ğ\n`;
  const tester = await open(withFile(file, { url: "/admin/report.pdf" }));
  await tester.seesAll("#contest .length b", ["17", "7"]);
  await tester.seesAll(
    "#contest .line-link",
    ["6", "5"].map((line) => tester.label("line", { line })),
  );
  const [long, short] = await tester.page.$$eval(".length-bar", (bars) => bars.map((bar) => bar.offsetWidth));
  assert.equal(Math.round((17 * short) / long), 7);
  await tester.press("line", { line: "5" });
  await tester.seesAll(".cm-line.has-cursor", ["Disallow: /admin/"]);

  await tester.page.fill("#url", "/tie");
  await tester.seesVerdict("allowed", 8);
  await tester.sees("#contest-why", { en: "Allow wins a tie", tr: /[Ee]şitlikte.*Allow/ }[lang]);

  await tester.page.fill("#url", "/ğ");
  await tester.seesVerdict("blocked", 9);
  await tester.seesAll("#compared mark", ["/%C4%9F"]);
});

inEachLanguage("a bad URL gets its cause, and nothing is sent", async ({ open }) => {
  const tester = await open();
  for (const url of ["ftp://a.invalid/", "https://a.invalid:99999/", "https://999.1.1.1.1/", "about.html"]) {
    await tester.enter(url);
    await tester.sees("#view-url .state", tester.label("no-url-title"), url);
  }
  assert.deepEqual(tester.calls, []);
});

inEachLanguage("the example shows and the field works before the engine arrives", async ({ open, context }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const prepare = (page) => page.route(/\.wasm$|editor-/, (route) => held.then(() => route.continue()));
  const [site, tester] = await Promise.all([startSite(context, GROUPS), open("", { prepare })]);
  await tester.seesVerdict("allowed", 10);
  await tester.seesAll(".tour b", ["1", "2", "3", "4"]);
  await tester.seesAll(".listing .is-deciding", ["Allow: /admin/report.pdf"]);
  await tester.enter(`${site.url}/admin/`);
  release();
  await tester.seesVerdict("blocked", 5);
});

inLanguage("en", "the examples need no network", async ({ open }) => {
  const tester = await open();
  for (const [name, verdict, line] of [
    ["staging", "blocked", 4],
    ["ai-opt-out", "blocked", 12],
    ["oversize", "allowed"],
    ["503", "blocked"],
  ]) {
    await tester.press(`example-${name}`);
    await tester.seesVerdict(verdict, line);
  }
  await tester.sees("#hops", "503");
  assert.deepEqual(tester.calls, []);
});

inLanguage("tr", "the chosen language and theme outlast the visit", async ({ open }) => {
  const { page } = await open();
  await page.click("button[lang=en]");
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.reload();
  await eventually(async () => assert.equal(await page.locator("html[lang=en][data-theme=dark]").count(), 1));
});
