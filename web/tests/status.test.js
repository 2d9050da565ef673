// What each kind of answer means for the whole site, and that the terminal says the same.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { WHYBOT } from "./harness/launch.js";
import { redirects, startSite, status } from "./harness/site.js";
import { inEachLanguage, inLanguage } from "./harness/tester.js";

const CLOSED = "User-agent: *\nDisallow: /\n";

const MEANINGS = {
  rules: { en: /its rules decide/, tr: /kuralları verir/ },
  absent: { en: /every URL of the site may be crawled/, tr: /taranabilir/ },
  unreachable: { en: /the whole site is closed/, tr: /kapalı/ },
  "no-such-host": { en: /no such site/, tr: /[Bb]öyle bir site yok/ },
};

const ROWS = [
  ["200", CLOSED, "rules", "blocked", 1],
  ["five redirects", redirects(5, CLOSED), "rules", "blocked", 6],
  ["six redirects", redirects(6, CLOSED), "absent", "allowed", 7],
  ["a loop", status(302, { location: "/robots.txt" }), "absent", "allowed"],
  ["404", status(404), "absent", "allowed", 1],
  ["403", status(403), "absent", "allowed", 1],
  ["429", status(429), "unreachable", "blocked", 1],
  ["503", status(503), "unreachable", "blocked", 1],
  ["a reset", (request) => request.socket.destroy(), "unreachable", "blocked", 1],
  ["no such name", null, "no-such-host", "unknown", 1],
];

function terminal(url, lang) {
  return new Promise((resolve) => {
    const env = { PATH: process.env.PATH };
    execFile(WHYBOT, ["check", url, "--lang", lang], { env }, (_, out) => resolve(letters(out)));
  });
}

/** The terminal wraps lines and quotes code in its own way. */
function letters(text) {
  return text.replace(/[\s`]/g, "");
}

inEachLanguage("each status says what it means for the whole site", async ({ open, lang, context }) => {
  const tester = await open();
  for (const [name, answer, access, verdict, hops] of ROWS) {
    const site = answer ? (await startSite(context, answer)).url : "https://nowhere.invalid";
    await tester.enter(`${site}/page`);
    await tester.sees("#hops", site);
    await tester.sees(`#status[data-access=${access}]`, MEANINGS[access][lang]);
    await tester.seesVerdict(verdict);
    if (hops) assert.equal(await tester.page.locator("#hops li").count(), hops, name);
    assert.equal(await tester.page.locator("#outage li").count(), access === "unreachable" ? 4 : 0, name);

    const printed = await terminal(`${site}/page`, lang);
    const said = await tester.page.locator("#status strong, #verdict h2, #about-fetch .notes p").allInnerTexts();
    for (const sentence of said) assert.ok(printed.includes(letters(sentence)), `${name}: ${sentence}`);
  }
});

inEachLanguage("a Disallow in the last 140 of 640 KiB protects nothing", async ({ open, lang, context }) => {
  const [head, tail] = ["User-agent: *\nDisallow: /early/\n", "\nDisallow: /late/\n"];
  const file = head.padEnd(640 * 1024 - tail.length, `#${"-".repeat(78)}\n`) + tail;
  const [site, tester] = await Promise.all([startSite(context, file), open()]);
  await tester.enter(`${site.url}/late/page`);
  await tester.seesVerdict("allowed");
  await tester.sees("#about-fetch", "640 KiB", "140 KiB", { en: "protects nothing", tr: /korumaz/ }[lang]);
  await tester.sees(".gauge", tester.label("gauge-lost", { size: "140 KiB" }));
  await tester.page.click(".gauge .line-link");
  await tester.page.locator(".cm-line[data-cut]").waitFor();
  await tester.page.fill("#url", "/early/page");
  await tester.seesVerdict("blocked", 2);
});

inEachLanguage("a busy server is waited for, and a silent one can be asked again", async ({ open, context }) => {
  const [site, tester] = await Promise.all([startSite(context, CLOSED), open()]);
  await tester.seesVerdict("allowed");
  await tester.page.route("**/api/robots", (route) => route.abort());
  await tester.enter(site.url);
  await tester.sees(".state", tester.label("offline-title"));

  const json = { error: { code: "rate-limited", message: "" } };
  await tester.page.route("**/api/robots", (route) =>
    route.fulfill({ status: 429, headers: { "retry-after": "1" }, json }),
  );
  await tester.press("try-again");
  await tester.sees(".state", tester.label("busy-title"));
  await tester.page.unrouteAll();
  await tester.seesVerdict("blocked", 2);
});

inLanguage("en", "Enter asks again where a site was down, or another was opened since", async ({ open, context }) => {
  let code = 503;
  const [site, tester] = await Promise.all([startSite(context, (...call) => status(code)(...call)), open()]);
  await tester.enter(site.url);
  await tester.sees("#status", "503");
  code = 404;
  await tester.enter(site.url);
  await tester.sees("#status", "404");
  await tester.press("example-503");
  code = 410;
  await tester.enter(site.url);
  await tester.sees("#status", "410");
  assert.equal(site.requests.length, 3);
});
