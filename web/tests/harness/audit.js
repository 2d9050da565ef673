// Holds the page, as it stands, to the rules of accessibility.

import assert from "node:assert/strict";
import axe from "axe-core";
import { eventually } from "./tester.js";

/** Waits for every answer, and then holds the page to axe-core in both themes and to its window's width. */
export async function audit({ page }, where) {
  await eventually(async () =>
    assert.equal(await page.locator(".spinner, [aria-busy=true], .listing:visible").count(), 0),
  );
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    });
    assert.deepEqual(faults, [], `${where}, ${colorScheme}`);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth > innerWidth), false, where);
}
