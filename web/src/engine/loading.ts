// Brings the WebAssembly in, after the first screen is drawn.

import { signal } from "@preact/signals";
import moduleUrl from "../generated/whybot_bg.wasm?url";
import { start } from "./engine.ts";

export const engineState = signal<"loading" | "ready" | "failed">("loading");

let loading: Promise<WebAssembly.Module> | undefined;

/** Resolves, with the compiled module, once the engine can be called. */
export function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= compile();
  return loading;
}

async function compile(): Promise<WebAssembly.Module> {
  try {
    const module = await WebAssembly.compileStreaming(fetch(moduleUrl));
    await start(module);
    engineState.value = "ready";
    return module;
  } catch (error) {
    engineState.value = "failed";
    throw error;
  }
}
