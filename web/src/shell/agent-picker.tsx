// The crawler field: any token or User-Agent header can be typed, and the known crawlers are offered.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { term } from "../engine/engine.ts";
import { t } from "../labels.ts";
import { lang } from "../state/preferences.ts";
import { agent, DEFAULT_AGENT, vocabulary } from "../state/question.ts";
import { Icon } from "../ui/icon.tsx";

export function AgentPicker(): JSX.Element {
  // Null while the list is closed. It filters only by what was typed since it opened.
  const [filter, setFilter] = useState<string | null>(null);
  const [active, setActive] = useState(-1);
  const known = filter === null ? [] : (vocabulary.value?.crawlers ?? []);
  const options = known.filter((it) => `${it.token} ${it.operator}`.toLowerCase().includes(filter ?? ""));
  const isOpen = options.length > 0;

  const show = (next: string | null) => {
    setFilter(next);
    setActive(-1);
  };
  const choose = (token: string) => {
    agent.value = token;
    show(null);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      if (isOpen) setActive((Math.max(active, -step) + step + options.length) % options.length);
      else show("");
    } else if (event.key === "Enter" && options[active]) {
      event.preventDefault();
      choose(options[active].token);
    } else if (event.key === "Enter" || event.key === "Escape") {
      show(null);
    }
  };
  useEffect(() => document.getElementById(`agent-${active}`)?.scrollIntoView({ block: "nearest" }), [active]);

  return (
    <div class="ask-field ask-agent">
      <label for="agent">{t("agent-label")}</label>
      <input
        id="agent"
        role="combobox"
        aria-autocomplete="list"
        aria-controls="agents"
        aria-expanded={isOpen}
        aria-activedescendant={options[active] && `agent-${active}`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        placeholder={DEFAULT_AGENT}
        value={agent.value}
        onInput={(event) => {
          agent.value = event.currentTarget.value;
          show(agent.value.trim().toLowerCase());
        }}
        onFocus={(event) => event.currentTarget.select()}
        onClick={() => show(isOpen ? null : "")}
        onBlur={() => show(null)}
        onKeyDown={onKeyDown}
      />
      <Icon name="down" />
      {/* The focus stays in the field while the list is pressed. */}
      <div
        id="agents"
        role="listbox"
        tabIndex={-1}
        aria-label={t("agent-list")}
        hidden={!isOpen}
        onMouseDown={(event) => event.preventDefault()}
      >
        {options.map(({ token, operator, purpose }, at) => (
          <div
            id={`agent-${at}`}
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            onMouseDown={() => choose(token)}
          >
            <b>{token}</b>
            <small>
              {operator} · {term("purpose", purpose, lang.value)}
            </small>
          </div>
        ))}
      </div>
    </div>
  );
}
