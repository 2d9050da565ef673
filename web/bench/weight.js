// How many compressed bytes the first screen and the whole tester take.

export async function weigh(browser, url) {
  const first = await bytesOf(browser, async (page) => {
    await page.route(/\.wasm$|editor-/, () => {});
    await page.goto(url, { waitUntil: "commit" });
    await page.locator("#verdict").waitFor();
  });
  const whole = await bytesOf(browser, async (page) => {
    await page.goto(url);
    await page.locator(".cm-line.has-finding").first().waitFor();
    for (const tab of await page.locator(".tabs nav button").all()) {
      await tab.click();
      await page.locator(".spinner").waitFor({ state: "detached" });
    }
  });
  return [
    { measure: "first screen, KB", value: Math.round(first / 100) / 10, budget: 60 },
    { measure: "whole tester, KB", value: Math.round(whole / 100) / 10, budget: 450 },
  ];
}

async function bytesOf(browser, visit) {
  const profile = await browser.newContext();
  const lengths = new Map();
  profile.on("response", (response) => lengths.set(response.url(), Number(response.headers()["content-length"])));
  await visit(await profile.newPage());
  await profile.close();
  return [...lengths.values()].reduce((sum, length) => sum + length);
}
