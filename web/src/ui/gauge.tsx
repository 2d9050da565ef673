// A file's size, drawn against the size at which crawlers stop reading.

import type { JSX } from "preact";
import type { Overview } from "../generated/types";
import { size, t } from "../labels.ts";
import { LineLink } from "./sentence.tsx";

export function SizeGauge({ overview }: { overview: Overview }): JSX.Element {
  const { report, size_limit: limit, cut_line: cut } = overview;
  const share = (bytes: number) => `${(100 * bytes) / Math.max(limit, report.bytes)}%`;
  const read = report.bytes - report.ignored_bytes;
  return (
    <div class="gauge">
      <div class="gauge-track">
        <span class="gauge-read" style={{ width: share(read) }} />
        {report.ignored_bytes > 0 && <span class="gauge-lost" style={{ width: share(report.ignored_bytes) }} />}
      </div>
      <p>
        <span>{t("gauge-read", { size: size(read) })}</span>
        {report.ignored_bytes > 0 ? (
          <strong class="blocked">
            {t(report.at_least ? "gauge-lost-at-least" : "gauge-lost", { size: size(report.ignored_bytes) })}{" "}
            {cut && <LineLink line={cut} />}
          </strong>
        ) : (
          <span>{t("gauge-limit", { size: size(limit) })}</span>
        )}
      </p>
    </div>
  );
}
