// Keeps a job's answer up to date from the worker, for as long as something shows it.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { current, original } from "../state/file.ts";
import type { FileData } from "./engine.ts";
import type { Files, JobArgs, JobName, JobResult, Order } from "./jobs.ts";
import { engineState, loadEngine } from "./loading.ts";

export interface Progress<Value> {
  /** The last answer for the open file. */
  value: Value | null;
  /** Whether the question has changed since, so that a newer answer is on its way. */
  stale: boolean;
  failed: boolean;
}

interface Question extends Files<FileData> {
  name: JobName;
  args: unknown[];
}

/** Runs a job again whenever the file or a signal that `args` reads changes. Null arguments ask nothing. */
export function background<Name extends JobName>(
  name: Name,
  args: () => NoInfer<[...JobArgs<Name>]> | null,
): ReadonlySignal<Progress<JobResult<Name>>> {
  const question = computed((): Question | null => {
    const given = engineState.value === "ready" ? args() : null;
    if (!given || !original.value || !current.value) return null;
    return { name, args: given, original: original.value, current: current.value };
  });
  let stop: (() => void) | undefined;
  const answer = signal<{ to: Question; value: JobResult<Name> | null } | null>(null, {
    watched() {
      stop = effect(() => {
        const to = question.value;
        if (!to || answer.peek()?.to === to) return;
        // An answer that comes after the next question is dropped.
        const task = { question: to, answer: (value: unknown) => accept(to, value as JobResult<Name> | null) };
        queue.add(task);
        void work();
        return () => void queue.delete(task);
      });
    },
    unwatched: () => stop?.(),
  });
  function accept(to: Question, value: JobResult<Name> | null): void {
    if (to === question.peek()) answer.value = { to, value };
  }
  return computed(() => {
    const last = answer.value?.to.original === original.value && question.value ? answer.value : null;
    const stale = last?.to !== question.value;
    return { value: last?.value ?? null, stale, failed: !stale && last?.value === null };
  });
}

const queue = new Set<{ question: Question; answer: (value: unknown) => void }>();
let isWorking = false;
let running: { worker: Worker; last: Question } | null = null;

async function work(): Promise<void> {
  if (isWorking) return;
  isWorking = true;
  const module = await loadEngine();
  for (const task of queue) {
    queue.delete(task);
    task.answer(await ask(task.question, module));
  }
  isWorking = false;
}

/** Resolves to null if the worker fails; the next question then starts a new one. */
function ask(question: Question, module: WebAssembly.Module): Promise<unknown> {
  const worker = running?.worker ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const last = running?.last;
  running = { worker, last: question };
  const order: Order = {
    ...question,
    module: last ? undefined : module,
    original: question.original === last?.original ? undefined : question.original,
    current: question.current === last?.current ? undefined : question.current,
  };
  return new Promise((resolve) => {
    worker.onmessage = (message) => resolve(message.data);
    worker.onerror = () => {
      worker.terminate();
      running = null;
      resolve(null);
    };
    worker.postMessage(order);
  });
}
