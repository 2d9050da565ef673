// Takes the README's screenshot, docs/screenshot.png, from the built page.

import { fileURLToPath } from "node:url";
import { startBrowser, startServer } from "../tests/harness/launch.js";

const [server, browser] = await Promise.all([startServer(), startBrowser()]);
const page = await browser.newPage({ viewport: { width: 1280, height: 940 }, deviceScaleFactor: 1.5, locale: "en" });
await page.goto(server.url);
await page.locator(".cm-line.has-finding").first().waitFor();
await page.getByText("known crawlers are allowed").waitFor();
await page.screenshot({ path: fileURLToPath(new URL("../../docs/screenshot.png", import.meta.url)) });
await browser.close();
server.stop();
