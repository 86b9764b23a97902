import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

import { expectNoSidewaysScroll, unfold } from "./views";

async function violations(page: Page, only?: string[]) {
  // With no frames to visit, the legacy mode saves opening a second page for each scan.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  });
  const { violations } = await (only ? axe.withRules(only) : axe).analyze();
  return violations.map(({ id, nodes }) => ({
    id,
    count: nodes.length,
    first: nodes.slice(0, 3).map(({ html, failureSummary }) => `${html} ${failureSummary}`),
  }));
}

/** Contrast is most of a scan's time, and the dark scheme changes only colours. So the views take turns. */
export async function expectAccessible(page: Page, turn: number) {
  const [first, second] = turn % 2 ? (["dark", "light"] as const) : (["light", "dark"] as const);
  await unfold(page);
  await page.emulateMedia({ colorScheme: first });
  expect.soft(await violations(page), `in ${first}`).toEqual([]);
  if (process.env.TILELAB_EVERY_SCREEN) {
    await page.emulateMedia({ colorScheme: second });
    expect(await violations(page, ["color-contrast", "link-in-text-block"]), `in ${second}`).toEqual([]);
  }
  await expectNoSidewaysScroll(page);
}
