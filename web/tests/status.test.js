// What each kind of answer means for the whole site, and that the terminal says the same.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { startServer, WHYBOT } from "./harness/launch.js";
import { closedPort, redirects, startSite, status } from "./harness/site.js";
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

const FAILURES = {
  timeout: { en: "did not answer in time", tr: "zamanında yanıt vermedi" },
  refused: { en: "refused the connection", tr: "bağlantıyı reddetti" },
  tls: { en: "secure connection failed", tr: "Güvenli bağlantı kurulamadı" },
};

inEachLanguage("a time-out, a refused connection and a TLS failure are told apart", async ({ open, lang, context }) => {
  const server = await startServer(["--allow-private", "--timeout", "1"]);
  context.after(server.stop);
  const [silent, plain, tester] = await Promise.all([
    startSite(context, () => {}),
    startSite(context, CLOSED),
    open("", { at: server.url }),
  ]);
  const sites = { timeout: silent.url, refused: await closedPort(context), tls: plain.url.replace("http:", "https:") };
  for (const [failure, site] of Object.entries(sites)) {
    await tester.enter(`${site}/page`);
    await tester.sees("#hops", site, tester.label("hop-failed"));
    await tester.sees("#status[data-access=unreachable]", MEANINGS.unreachable[lang], FAILURES[failure][lang]);
    await tester.sees("#step-fetch", tester.label("step-no-answer"));
    await tester.seesVerdict("blocked");
    assert.equal(await tester.page.locator("#outage li").count(), 4, failure);
  }
  assert.deepEqual([silent.requests, plain.requests], [["/robots.txt"], []]);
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

inEachLanguage("a refusal is worded from its code, in the page's language", async ({ open, context }) => {
  const [site, tester] = await Promise.all([startSite(context, CLOSED), open()]);
  const refuse = (path, code) =>
    tester.page.route(path, (route) =>
      route.fulfill({ status: 403, json: { error: { code, message: "For callers" } } }),
    );
  await tester.seesVerdict("allowed");
  await refuse("**/api/robots", "unknown-host");
  await tester.enter(site.url);
  await tester.sees(".state", tester.label("refusal-unknown-host", { flag: "--host 127.0.0.1" }));
  await refuse("**/api/robots", "a-later-code");
  await tester.press("try-again");
  await tester.sees(".state", tester.label("refusal-other", { code: "a-later-code" }));
  await tester.page.unrouteAll();
  await tester.press("try-again");

  await refuse("**/api/page", "too-slow");
  await tester.openView("page");
  await tester.press("page-send");
  const said = [`${tester.label("refused-title")}.`, tester.label("refusal-too-slow"), tester.label("errand-failed")];
  await tester.seesAll("[role=alert]", [said.join(" ")]);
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
