// A run of calls to the server that the user starts, and may stop. It holds the state, and none of the answers.

import { signal } from "@preact/signals";
import { ApiError, type Call } from "../api.ts";
import { type FetchedFile, fetchFile } from "./file.ts";

export class Errand {
  readonly isRunning = signal(false);
  /** How many seconds the server still asks for. */
  readonly wait = signal(0);
  readonly error = signal<ApiError | null>(null);
  private controller: AbortController | undefined;

  /** Stops the run before, if there is one. */
  async run(work: (call: Call) => Promise<void>): Promise<void> {
    this.stop();
    this.controller = new AbortController();
    const { signal } = this.controller;
    const onWait = (seconds: number) => {
      this.wait.value = seconds;
    };
    this.isRunning.value = true;
    try {
      await work({ signal, onWait });
      if (!signal.aborted) this.stop();
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      if (!(error instanceof ApiError)) throw error;
      this.error.value = error;
    }
  }

  stop(): void {
    this.controller?.abort();
    this.isRunning.value = false;
    this.wait.value = 0;
    this.error.value = null;
  }
}

/** Fewer than a browser's six connections to a host, so that the rest of the page can still load. */
const LANES = 4;

/** Passes on each origin's file as it comes. An origin that the server finds invalid gets none. */
export async function fetchFiles(
  origins: string[],
  call: Call,
  each: (origin: string, file: FetchedFile) => void,
): Promise<void> {
  const left = origins.values();
  const lane = async () => {
    for (const origin of left) {
      const file = await fetchFile(origin, call).catch(unlessBadUrl);
      if (file) each(origin, file);
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

/** One invalid address must not end a run. */
export function unlessBadUrl(error: unknown): null {
  if (error instanceof ApiError && error.code === "bad-url") return null;
  throw error;
}
