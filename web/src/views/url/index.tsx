// The URL test: the verdict first, then the four steps to it, then each step's detail.

import "./url.css";
import type { JSX } from "preact";
import type { Story } from "../../generated/types";
import { t } from "../../labels.ts";
import { openSiteInField } from "../../state/actions.ts";
import { groups, overview, story } from "../../state/answer.ts";
import { address, otherSite } from "../../state/question.ts";
import { Icon } from "../../ui/icon.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Sentence } from "../../ui/sentence.tsx";
import { State } from "../../ui/states.tsx";
import { DecisionCard } from "./decision.tsx";
import { FetchCard } from "./fetch.tsx";
import { GroupCard } from "./group.tsx";
import { ReadCard } from "./read.tsx";
import { Steps } from "./steps.tsx";

export function UrlTest(): JSX.Element | null {
  const [file, chosen, told] = [overview.value, groups.value, story.value];
  if (!file || !chosen) return null;
  if (!told) return <NoUrl />;
  const hasRules = file.report.access === "rules";
  // Where the fetch or the size is the story, it is told first.
  const isCut = hasRules && file.cut_line !== null;
  const isFetchFirst = !hasRules || file.status.notes.length > 0;
  return (
    <>
      <div class={`answer ${told.result.verdict}`}>
        <Verdict story={told} />
        <Steps overview={file} groups={chosen} story={told} />
      </div>
      {isFetchFirst && <FetchCard overview={file} />}
      {isCut && <ReadCard overview={file} />}
      {hasRules && <DecisionCard story={told} />}
      {hasRules && <GroupCard groups={chosen} />}
      {hasRules && !isCut && <ReadCard overview={file} />}
      {!isFetchFirst && <FetchCard overview={file} />}
    </>
  );
}

function Verdict({ story }: { story: Story }): JSX.Element {
  const { verdict } = story.result;
  return (
    <div class="verdict" id="verdict" data-verdict={verdict}>
      <span class="verdict-disc">
        <Icon name={verdict} />
      </span>
      <div role="status">
        <p class="verdict-word">{t(`verdict-${verdict}`)}</p>
        <h2>
          <Sentence text={story.headline} />
        </h2>
      </div>
      <p class="verdict-why">
        <Sentence text={story.decision} />
      </p>
      <Notes notes={story.notes} />
    </div>
  );
}

function NoUrl(): JSX.Element {
  if (address.value?.kind === "invalid") {
    return (
      <State icon="edit" title={t("no-url-title")}>
        <p>
          <Sentence text={address.value.message} />
        </p>
      </State>
    );
  }
  return (
    <State icon="enter" title={t("other-site-title")}>
      <p>
        <code>{otherSite.value?.site}/robots.txt</code>
      </p>
      <p>{t("other-site-text")}</p>
      <button type="button" class="button primary" onClick={openSiteInField}>
        {t("other-site-fetch")}
      </button>
    </State>
  );
}
