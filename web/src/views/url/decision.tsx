// Why the rule won: its length against its rivals', where it matches, and what else it catches.

import type { JSX } from "preact";
import type { RuleRef, Story } from "../../generated/types";
import { number, t } from "../../labels.ts";
import { TourNote } from "../../shell/tour.tsx";
import { READINGS, reading } from "../../state/question.ts";
import { Card } from "../../ui/card.tsx";
import { Paged } from "../../ui/paged.tsx";
import { PathButton } from "../../ui/path-button.tsx";
import { LineLink, Sentence } from "../../ui/sentence.tsx";
import { RuleText } from "../../ui/verdict.tsx";

export function DecisionCard({ story }: { story: Story }): JSX.Element {
  const { rule } = story.result;
  return (
    <Card id="about-decision" title={t(rule ? "decision-title" : "decision-title-none")} guide="longest-match">
      <TourNote number={2} />
      {rule && <Contest winner={rule} story={story} />}
      <dl class="facts">
        <dt>{t("compared")}</dt>
        <dd>
          <code id="compared" class={`compared ${story.result.verdict}`}>
            {story.compared.map((part) => (part.matched ? <mark>{part.text}</mark> : part.text))}
          </code>
        </dd>
        <Samples label="catches" samples={story.catches} />
        <Samples label="misses" samples={story.misses.map((path) => ({ path, overridden_by: null }))} />
        <dt>
          <label for="reading">{t("reading")}</label>
        </dt>
        <dd>
          <ReadingChoice story={story} />
        </dd>
      </dl>
    </Card>
  );
}

function Contest({ winner, story }: { winner: RuleRef; story: Story }): JSX.Element {
  const { rival, result } = story;
  // The rival comes second, however many rules of the winner's own kind are longer.
  const others = result.beaten.filter((rule) => rule.line !== rival?.line);
  return (
    <>
      <Paged items={[winner, ...(rival ? [rival] : []), ...others]} step={5}>
        {(rules) => (
          <ol class="contest" id="contest">
            {rules.map((rule) => (
              <Contender rule={rule} longest={winner.length} wins={rule === winner} />
            ))}
          </ol>
        )}
      </Paged>
      {story.contest && (
        <p id="contest-why">
          <Sentence text={story.contest} />
        </p>
      )}
    </>
  );
}

function Contender({ rule, longest, wins }: { rule: RuleRef; longest: number; wins: boolean }): JSX.Element {
  return (
    <li class={`${rule.kind === "allow" ? "allowed" : "blocked"} ${wins ? "wins" : ""}`}>
      <span class="contender">
        <RuleText rule={rule} />
        {wins && <span class="tag">{t("decides")}</span>}
      </span>
      <LineLink line={rule.line} />
      <span class="length-track">
        <span class="length-bar" style={{ width: `${(100 * rule.length) / Math.max(longest, 1)}%` }} />
      </span>
      <span class="length">
        <b>{number(rule.length)}</b> {t("octets", { count: rule.length })}
      </span>
    </li>
  );
}

function Samples({ label, samples }: { label: string; samples: Story["catches"] }): JSX.Element | null {
  if (samples.length === 0) return null;
  return (
    <>
      <dt>{t(label)}</dt>
      <dd class="row">
        {samples.map(({ path, overridden_by: rule }) => (
          <span class="sample">
            <PathButton path={path} />
            {rule && (
              <small>
                {t("overridden")} <LineLink line={rule.line} />
              </small>
            )}
          </span>
        ))}
      </dd>
    </>
  );
}

function ReadingChoice({ story }: { story: Story }): JSX.Element {
  const onChange = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    reading.value = READINGS[currentTarget.selectedIndex] ?? "auto";
  };
  const own = reading.value === "auto" ? ` (${t(`reading-${story.result.reading}`)})` : "";
  return (
    <select id="reading" class="small" value={reading.value} onChange={onChange}>
      {READINGS.map((it) => (
        <option value={it}>{t(`reading-${it}`) + (it === "auto" ? own : "")}</option>
      ))}
    </select>
  );
}
