// The page as a user drives it. A test fails on any error in the page, and on any request to another origin.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { LANGS, labelsOf } from "./labels.js";
import { startBrowser, startServer } from "./launch.js";

/** Far longer than anything takes: it ends a test that has already failed. */
const PATIENCE_MS = 30_000;

let server;
let browser;
before(async () => {
  [server, browser] = await Promise.all([startServer(), startBrowser()]);
});
after(async () => {
  await browser?.close();
  server?.stop();
});

/** Declares a test once for each language. `open(fragment, options)` gives a tester in a new browser profile. */
export function inEachLanguage(name, run) {
  for (const lang of LANGS) inLanguage(lang, name, run);
}

export function inLanguage(lang, name, run) {
  test(`${name} (${lang})`, async (context) => {
    const faults = [];
    const open = async (fragment = "", { at = server.url, prepare, ...options } = {}) => {
      const profile = await browser.newContext({
        locale: lang,
        viewport: { width: 1280, height: 900 },
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      context.after(() => profile.close());
      const tester = new Tester(await profile.newPage(), lang, at, faults);
      await prepare?.(tester.page);
      await tester.page.goto(`${at}/${fragment}`, { waitUntil: "commit" });
      return tester;
    };
    await run({ open, lang, context });
    assert.deepEqual(faults, []);
  });
}

/** Repeats a check until it holds. */
export async function eventually(check) {
  for (const start = Date.now(); ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() - start > PATIENCE_MS) throw error;
    }
  }
}

/** The fragment that opens a file, as the guide writes it. */
export function withFile(text, keys = {}) {
  return `#${new URLSearchParams({ ...keys, text })}`;
}

class Tester {
  /** The body of each call to the server that could make it fetch. */
  calls = [];

  constructor(page, lang, origin, faults) {
    this.page = page;
    this.label = labelsOf(lang);
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== origin) faults.push(`request to ${request.url()}`);
      if (request.method() === "POST") this.calls.push(request.postDataJSON());
    });
  }

  /** Types a URL and presses Enter. */
  async enter(url) {
    await this.page.fill("#url", url);
    await this.page.press("#url", "Enter");
  }

  async chooseAgent(token) {
    await this.page.fill("#agent", token);
    await this.page.press("#agent", "Escape");
  }

  openView(id) {
    return this.page.click(`#tab-${id}`);
  }

  /** Presses the first button with this label. */
  press(id, args) {
    return this.page
      .getByRole("button", { name: this.label(id, args), exact: true })
      .first()
      .click();
  }

  /** Waits until the first element that fits holds each of these texts or patterns. */
  sees(selector, ...wanted) {
    return eventually(async () => {
      const text = (await this.page.locator(selector).first().innerText()).replace(/\s+/g, " ");
      for (const it of wanted) {
        assert.ok(it instanceof RegExp ? it.test(text) : text.includes(it), `${selector} lacks ${it}: ${text}`);
      }
    });
  }

  /** Waits until the elements that fit have exactly these texts. */
  seesAll(selector, wanted) {
    return eventually(async () => assert.deepEqual(await this.page.locator(selector).allTextContents(), wanted));
  }

  async seesVerdict(verdict, line) {
    await this.sees(`#verdict[data-verdict=${verdict}]`, this.label(`verdict-${verdict}`));
    if (line) await this.sees("#step-decision strong", new RegExp(` ${line}$`));
  }

  /** Types at the end of the file. */
  async append(text) {
    await this.page.click(".cm-content");
    await this.page.keyboard.press("Control+End");
    await this.page.keyboard.insertText(text);
  }

  async drop(selector, name, content) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], name));
        return data;
      },
      [name, [...Buffer.from(content)]],
    );
    await this.page.dispatchEvent(selector, "drop", { dataTransfer });
  }

  async download(button = "#file-download") {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.click(button)]);
    return readFile(await download.path());
  }
}
