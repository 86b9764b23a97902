import { expectAccessible } from "./support/accessible";
import { expect, test } from "./support/fixtures";
import { VIEWS } from "./support/views";

// axe is a script, so it needs JavaScript on.
test.describe("axe finds no violation, and nothing scrolls sideways at 320 px", { tag: "@js" }, () => {
  test.use({ colorScheme: "light", contextOptions: { reducedMotion: "reduce" } });
  test.slow();

  for (const [turn, { name, path, prepare, restacks }] of VIEWS.entries()) {
    // A scan is slow, so the phone repeats only those whose layout it changes most.
    test(`in ${name}`, { tag: restacks ? "@wide" : "@desktop" }, async ({ page, site, lab }) => {
      await site.open(path);
      await prepare?.(lab);
      await expectAccessible(page, turn);
    });
  }

  test("in the lab before hydration", { tag: "@desktop" }, async ({ page }) => {
    await page.route(/boot\b.*\.js/, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await page.goto("/lab");
    await expect(page.locator(".island:not(.live)")).toBeVisible();
    await expectAccessible(page, 0);
  });
});
