// The work that may take longer than a frame. It runs in the worker; `background` asks for it.

import type { Choices, Lang } from "../generated/types";
import * as engine from "./engine.ts";

/** The file as it was opened, and as it is now. They are the same unless there is a draft. */
export interface Files<File = engine.RobotsFile> {
  original: File;
  current: File;
}

export const jobs = {
  issues: ({ current }: Files, lang: Lang) => engine.issues(current, lang),
  fixEffect: ({ current }: Files, index: number, lang: Lang) => engine.fixEffect(current, index, lang),
  generate: ({ current }: Files, choices: Choices, adds: boolean, lang: Lang) =>
    engine.generate(current, choices, adds, lang),
  verdicts: ({ current }: Files, url: string, reading: engine.ReadingChoice) => engine.verdicts(current, url, reading),
  crawlers: ({ current }: Files, reading: engine.ReadingChoice, lang: Lang) => engine.crawlers(current, reading, lang),
  pageCheck: ({ current }: Files, ...asked: engine.PageQuestion) => engine.pageCheck(current, ...asked),
  changes: ({ original, current }: Files, lang: Lang) => engine.changes(original, current, lang),
};

export type JobName = keyof typeof jobs;
export type JobArgs<Name extends JobName> =
  Parameters<(typeof jobs)[Name]> extends [unknown, ...infer Args] ? Args : never;
export type JobResult<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

/** A message to the worker. It holds only the module and files that the worker does not have yet. */
export interface Order extends Partial<Files<engine.FileData | undefined>> {
  module?: WebAssembly.Module | undefined;
  name: JobName;
  args: unknown[];
}
