import { test as base, expect, type Page } from "@playwright/test";

import { LAST_GAP } from "./support/boards";
import { relayTo } from "./support/relay";

const EVERYTHING = /./;
const NOTHING = /$^/;

// A lost network fills the console with errors, so these tests do without the usual check on it.
const test = base.extend<{ relay: Awaited<ReturnType<typeof relayTo>> }>({
  relay: async ({ baseURL, page }, use) => {
    const relay = await relayTo(baseURL ?? "");
    await page.goto(`${relay.origin}/offline`);
    await expect(page.getByRole("status")).toContainText("Nothing is kept");
    await page.getByRole("button", { name: "Keep on this device" }).click();
    await expect(page.getByRole("status")).toContainText("Kept.", { timeout: 30_000 });
    await use(relay);
    relay.close();
  },
});

/** Opens a page, waits until it is live, and gives the releases that its HTML and its code came from. */
async function open(page: Page, url: string) {
  await page.goto(url);
  await expect(page.locator(".island.live").first()).toBeVisible();
  const urls = await page.evaluate(() => [
    document.head.innerHTML,
    ...performance.getEntriesByType("resource").map(({ name }) => name),
  ]);
  return [...new Set(urls.join().match(/(?<=assets\/)\d/g))];
}

/** Has the browser look for an upgrade, and gives what became of it. */
function update(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    const isSettled = () => ["activated", "redundant"].includes(worker?.state ?? "");
    while (!isSettled()) await new Promise((changed) => worker?.addEventListener("statechange", changed));
    return worker?.state;
  });
}

test.describe("a kept site", { tag: "@phone" }, () => {
  test.slow();

  test("has lessons, the lab, practice, puzzles and play with no network, until it is removed", async ({ page, relay }) => {
    relay.network.fails = EVERYTHING;
    await open(page, `${relay.origin}/lessons/seeds`);

    await open(page, `${relay.origin}/lab?board=${LAST_GAP}&tab=ahead&moves=1`);
    await expect(page.getByLabel("R4C3", { exact: false }).first()).toHaveValue("128");
    await expect(page.getByRole("main")).toContainText("1/10");

    await open(page, `${relay.origin}/practice?kind=points&dir=left&board=2,2,4,4`);
    await expect(page.getByRole("main")).toContainText("Left");

    await open(page, `${relay.origin}/puzzles?puzzle=1`);
    await page.getByRole("button", { name: "Slide Right" }).click();
    await expect(page.getByRole("main")).toContainText("Right is best.");

    await open(page, `${relay.origin}/play?seed=42`);
    for (const key of ["Right", "Up", "Left"]) await page.keyboard.press(`Arrow${key}`);
    await expect(page).toHaveURL(/seed=42.*m=3\./);

    await page.goto(`${relay.origin}/leaders`);
    await expect(page.getByText("This page needs the server")).toBeVisible();
    await page.getByRole("button", { name: "Remove from this device" }).click();
    await expect(page.getByRole("status")).toContainText("Removed");
    expect(await page.evaluate(() => caches.keys())).toEqual([]);

    relay.network.fails = NOTHING;
    await page.goto(`${relay.origin}/offline`);
    for (const [name, outcome] of [[/^Keep/, "Kept."], [/^Remove/, "Removed"], [/^Keep/, "Kept."]] as const) {
      await page.getByRole("button", { name }).click();
      await expect(page.getByRole("status")).toContainText(outcome, { timeout: 30_000 });
    }
    relay.network.fails = EVERYTHING;
    await open(page, `${relay.origin}/lessons/seeds`);
  });

  test("never mixes the pages and the code of two releases", async ({ page, relay: { origin, network } }) => {
    const lesson = `${origin}/lessons/last-gap`;
    // The upgrade shows at once, and its download breaks off part way.
    Object.assign(network, { release: 2, fails: /glossary/ });
    expect(await open(page, lesson)).toEqual(["2"]);
    expect(await update(page)).toBe("redundant");
    network.fails = EVERYTHING;
    expect(await open(page, lesson)).toEqual(["1"]);

    network.fails = NOTHING;
    expect(await update(page)).toBe("activated");
    network.fails = EVERYTHING;
    expect(await open(page, lesson)).toEqual(["2"]);
  });
});
