// Starts the real server and a real Chromium. WHYBOT_BIN and CHROMIUM name other programs than the usual ones.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const WHYBOT = process.env.WHYBOT_BIN ?? fileURLToPath(new URL("../../../target/debug/whybot", import.meta.url));

export async function startServer(flags = ["--allow-private", "--rate-limit", "10000"]) {
  const child = spawn(WHYBOT, ["serve", "--listen", "127.0.0.1:0", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => child.kill());
  const [line] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    once(child, "exit").then(() => [`${WHYBOT} ended: build it with cargo build`]),
  ]);
  const url = line.match(/http:\/\/[\d.:]+/)?.[0];
  if (!url) throw new Error(line);
  return { url, stop: () => child.kill() };
}

export function startBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH: install it, or name it in CHROMIUM");
  // Playwright already turns off Chromium's own background requests.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
