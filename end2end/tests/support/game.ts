// Reading the play page.

import type { Page } from "@playwright/test";

/** The board as a link writes it, leaving out the tiles that are only drawn in passing. */
export async function boardOf(page: Page) {
  const rows = await page.locator(".game tbody tr").all();
  const cells = rows.map((row) => row.locator("td > span:not([aria-hidden])").allTextContents());
  return (await Promise.all(cells)).join("/").replaceAll("gap", "0");
}

export async function pressKeys(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}
