// Runs one job at a time, on the files that it was last sent.

import { open, start } from "./engine.ts";
import { type Files, jobs, type Order } from "./jobs.ts";

const files: Partial<Files> = {};

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  // A rejection would not reach the page; a reported error does.
  run(data).catch(reportError);
});

async function run(order: Order): Promise<void> {
  if (order.module) await start(order.module);
  for (const key of ["original", "current"] as const) {
    const data = order[key];
    if (!data) continue;
    files[key]?.free();
    files[key] = open(data);
  }
  postMessage(Reflect.apply(jobs[order.name], undefined, [files, ...order.args]));
}
