// One page, fetched on a click: a noindex that robots.txt hides, and the resources that it blocks.

import "./page-check.css";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { post } from "../api.ts";
import { background, type Progress } from "../engine/background.ts";
import { type FileData, originsNeeded } from "../engine/engine.ts";
import type { AuditGroup, AuditReport, PageFacts } from "../generated/types";
import { t } from "../labels.ts";
import { overview } from "../state/answer.ts";
import { Errand, fetchFiles } from "../state/errand.ts";
import { origin, type Source, source } from "../state/file.ts";
import { lang } from "../state/preferences.ts";
import { address, agentName, reading, url } from "../state/question.ts";
import { Callout } from "../ui/callout.tsx";
import { Card } from "../ui/card.tsx";
import { ErrandLine } from "../ui/errand.tsx";
import { Icon } from "../ui/icon.tsx";
import { Notes } from "../ui/notes.tsx";
import { OutsideLink } from "../ui/outside-link.tsx";
import { Paged } from "../ui/paged.tsx";
import { asCode, LineLink, Sentence } from "../ui/sentence.tsx";
import { Answered } from "../ui/states.tsx";
import { SeverityTag } from "../ui/verdict.tsx";

interface Visited {
  page: PageFacts;
  /** The file that was open, and the origin that it stands for. */
  from: Source;
  own: string;
  others: [string, FileData][];
  /** Each visit has its own, so that one page's findings never stand under another's URL. */
  audit: ReadonlySignal<Progress<AuditReport>>;
}

const checking = new Errand();
const lastVisit = signal<Visited | null>(null);
const visited = computed(() => (lastVisit.value?.from === source.value ? lastVisit.value : null));

/** The full URL in the field. Null where it names no real site. */
const pageUrl = computed((): string | null => {
  const [named, typed] = [address.value, url.value.trim()];
  const site = named?.kind === "site" ? named.site : named?.kind === "path" ? origin.value : null;
  if (!site || (source.value.kind === "example" && site === origin.value)) return null;
  return named?.kind !== "site" ? site + (typed || "/") : named.bare ? `https://${typed}` : typed;
});

function check(asked: string): void {
  const [from, open] = [source.value, origin.value];
  lastVisit.value = null;
  void checking.run(async (call) => {
    const page = await post<PageFacts>("/api/page", { url: asked }, call);
    // A supplied file stands for the site that the page turns out to be on.
    const own = open ?? new URL(URL.canParse(page.final_url) ? page.final_url : asked).origin;
    const others: Visited["others"] = [];
    const needed = originsNeeded(page).filter((origin) => origin !== own);
    await fetchFiles(needed, call, (origin, file) => others.push([origin, file]));
    const audit = background("pageCheck", () => [page, own, others, agentName.value, reading.value, lang.value]);
    lastVisit.value = { page, from, own, others, audit };
  });
}

export function PageCheck(): JSX.Element {
  const [asked, seen] = [pageUrl.value, visited.value];
  return (
    <>
      <Card title={t("page-check-title")} id="page-ask" guide="noindex">
        {!seen && (
          <ul class="page-looks">
            {(["noindex", "resources"] as const).map((what) => (
              <li>
                <b>{t(`page-look-${what}`)}</b>
                <p class="muted">{t(`page-look-${what}-text`)}</p>
              </li>
            ))}
          </ul>
        )}
        {asked ? (
          <div class="stack tight page-send">
            <code>{asked}</code>
            <button type="button" class="button primary" id="page-check" onClick={() => check(asked)}>
              <Icon name="globe" />
              {t("page-send")}
            </button>
            <small>{t("page-send-text")}</small>
          </div>
        ) : (
          <Callout tone="note">{t("page-needs-url")}</Callout>
        )}
        <ErrandLine errand={checking} doing={t("page-checking")} />
      </Card>
      {seen && <Answered progress={seen.audit.value}>{(report) => <Report report={report} seen={seen} />}</Answered>}
    </>
  );
}

function Report({ report, seen }: { report: AuditReport; seen: Visited }): JSX.Element {
  const { groups, untold } = report;
  const tone = groups[0]?.severity ?? (untold.length > 0 ? "unknown" : "allowed");
  return (
    <>
      <div class={`card page-result ${tone}`} id="page-result" role="status">
        <span class="disc">
          <Icon name={tone} />
        </span>
        <div>
          <h2 class="lead">{report.message}</h2>
          <p>
            <code>{seen.page.final_url}</code>
          </p>
          <p class="muted">{report.scope}</p>
        </div>
      </div>
      <Paged items={groups} step={20}>
        {(shown) => shown.map((group) => <Finding group={group} />)}
      </Paged>
      {untold.length > 0 && (
        <Card title={t("page-untold")} id="page-untold">
          <Notes notes={untold} />
        </Card>
      )}
      {seen.page.status !== null && <Facts seen={seen} notes={report.notes} />}
    </>
  );
}

function Finding({ group }: { group: AuditGroup }): JSX.Element {
  const { code, severity, rule, source, urls } = group;
  return (
    <article class="card page-finding" data-code={code}>
      <header>
        <h2 class="row">
          <SeverityTag severity={severity} />
          {t(`page-${code}`, { count: group.count })}
        </h2>
        {rule && source === overview.value?.report.source && <LineLink line={rule.line} />}
      </header>
      <p>
        <Sentence text={group.message} />
      </p>
      <Paged items={urls} step={5}>
        {(shown) => (
          <ul class="page-urls">
            {shown.map((url) => (
              <li>
                <OutsideLink url={url}>{url}</OutsideLink>
              </li>
            ))}
          </ul>
        )}
      </Paged>
      <p class="muted">
        <Sentence text={group.help} />
      </p>
    </article>
  );
}

/** What the result rests on. */
function Facts({ seen: { page, own, others }, notes }: { seen: Visited; notes: string[] }): JSX.Element {
  const tags = page.robots_tags.map((tag) =>
    asCode(tag.kind === "meta" ? `<meta name="${tag.name}" content="${tag.content}">` : `X-Robots-Tag: ${tag.value}`),
  );
  const facts = [
    page.redirects.length > 0 && t("page-redirected", { from: asCode(page.url), to: asCode(page.final_url) }),
    tags.length > 0 && t("page-tags", { tags: tags.join(", ") }),
    source.value.kind !== "example" && t("page-own-file", { origin: asCode(own) }),
    others.length > 0 && t("page-other-files", { origins: others.map(([origin]) => asCode(origin)).join(", ") }),
    t("page-no-scripts"),
  ];
  return (
    <Card title={t("page-facts")} id="page-facts">
      <Notes notes={[...notes, ...facts.filter((fact) => fact !== false)]} />
    </Card>
  );
}
