// How long the page takes over a keystroke: in the URL field, and in the editor with a file of 500 KiB.

const KEY_DELAY_MS = 80;

/** A file just under 500 KiB: rules with and without wildcards, in twenty groups. */
function largeFile() {
  let text = "";
  for (let at = 0; text.length < 511_000; at++) {
    if (at % 800 === 0) text += `\nUser-agent: ${["Googlebot", "*", "bingbot"][at / 800] ?? `bot${at}`}\n`;
    text += at % 5 ? `Disallow: /catalog/${at % 97}/item-${at}\n` : `Allow: /catalog/*/item-${at}?page=\n`;
  }
  return { name: "robots.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
}

async function openLarge(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, locale: "en" });
  await page.goto(url);
  await page.locator(".cm-content").waitFor();
  await page.setInputFiles("#robots-file", largeFile());
  await page.getByText("Your file").waitFor();
  await page.getByText("known crawlers are allowed").waitFor();
  return page;
}

/** From the input event until the new verdict is in the document and laid out. */
export async function typing(browser, url) {
  const page = await openLarge(browser, url);
  await page.fill("#url", "/");
  await page.evaluate(() => {
    let start;
    window.times = [];
    addEventListener(
      "input",
      () => {
        start = performance.now();
      },
      true,
    );
    const heading = document.querySelector("#verdict h2");
    new MutationObserver(() => {
      heading.getBoundingClientRect();
      window.times.push(performance.now() - start);
    }).observe(heading, { subtree: true, characterData: true, childList: true });
  });
  await page.keyboard.type("catalog/5/item-5?page=2&sort=price-ascending", { delay: KEY_DELAY_MS });
  const times = (await page.evaluate(() => window.times)).sort((a, b) => a - b);
  await page.close();
  return [
    { measure: "keystroke to verdict, median ms", value: round(times[times.length >> 1]), budget: 16.7 },
    { measure: "keystroke to verdict, worst ms", value: round(times.at(-1)), budget: 16.7 },
  ];
}

/** The longest that the main thread was unable to run a timer, with each view open in turn. */
export async function editing(browser, url) {
  const page = await openLarge(browser, url);
  await page.evaluate(() => {
    let last = performance.now();
    setInterval(() => {
      window.longest = Math.max(window.longest ?? 0, performance.now() - last);
      last = performance.now();
    }, 1);
  });
  const rows = [];
  for (const view of ["url", "issues", "crawlers", "changes"]) {
    await page.click(`#tab-${view}`);
    await page.locator(".spinner").waitFor({ state: "detached" });
    await page.locator(".cm-line").nth(4).click();
    await page.keyboard.press("End");
    await page.evaluate(() => {
      window.longest = 0;
    });
    await page.keyboard.type("\nDisallow: /new/*.pdf$", { delay: KEY_DELAY_MS });
    const longest = await page.evaluate(() => window.longest);
    rows.push({ measure: `editing 500 KiB beside ${view}, longest block ms`, value: round(longest), budget: 50 });
  }
  await page.close();
  return rows;
}

function round(value) {
  return Math.round(value * 10) / 10;
}
