// Both languages have every label, and the page asks for no label that is missing.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { FluentResource } from "@fluent/bundle";
import { LANGS, labelSource } from "./harness/labels.js";

/** Each message's id with the variables that it prints. */
function outline(lang) {
  const printed = (pattern) =>
    [pattern].flat().flatMap((part) => {
      if (part.type === "select") return part.variants.flatMap((variant) => printed(variant.value));
      return part.type === "var" ? [part.name] : [];
    });
  const { body } = new FluentResource(labelSource(lang));
  return body.map(({ id, value }) => [id, ...new Set(printed(value).sort())].join(" ")).sort();
}

test("every language has the same labels, with the same variables", () => {
  for (const lang of LANGS.slice(1)) assert.deepEqual(outline(lang), outline(LANGS[0]));
});

test("every label parses, and none is given twice", () => {
  for (const lang of LANGS) {
    const parsed = new Set(new FluentResource(labelSource(lang)).body.map(({ id }) => id));
    assert.deepEqual([...parsed], labelSource(lang).match(/^[\w-]+(?= =)/gm));
  }
});

test("every label that the source names is there", () => {
  const folder = new URL("../src/", import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const named = files.flatMap((name) => readFileSync(new URL(name, folder), "utf8").match(/(?<=\bt\(")[\w-]+/g) ?? []);
  const known = outline("en").map((entry) => entry.split(" ")[0]);
  assert.notEqual(named.length, 0);
  assert.deepEqual(
    named.filter((id) => !known.includes(id)),
    [],
  );
});

test("every code of the server's refusals has a label, and no other has", () => {
  const source = readFileSync(new URL("../../crates/server/src/refusal.rs", import.meta.url), "utf8");
  const codes = Array.from(source.matchAll(/(?:StatusCode::\w+|status\(\)),\s*"([a-z-]+)"/g), (match) => match[1]);
  const worded = labelSource("en").match(/(?<=^refusal-)[\w-]+/gm);
  assert.deepEqual(new Set(worded), new Set([...codes, "offline", "other"]));
});
