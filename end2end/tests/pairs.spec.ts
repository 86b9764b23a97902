import { expect, test } from "./support/fixtures";
import { expectMarked } from "./support/form";

test("the pair check lists all 24 pairs and what the new tile decides", async ({ site, lab }) => {
  await site.open("/lab");
  const start = lab.root.locator(".pairs").getByRole("table", { name: "Starting board" });
  await expectMarked(start, "equal to", ["R1C1"]);
  await expect(start).toContainText("equal to R1C2");
  const every = lab.root.getByText("Every pair").first();
  await every.click();
  const pairs = every.locator("..").getByRole("listitem");
  await expect(pairs).toHaveCount(24);
  await expect(pairs.filter({ hasText: "both" })).toHaveText(["R1C1–R1C2: both 2"]);

  await expect(lab.root.getByText(/only gap is R1C4.*22 pairs.*2 comparisons/)).toBeVisible();
  await expect(lab.root.getByText(/^R1C4 and the/)).toHaveText([/16 at R1C3: never/, /4 at R2C4: equal if.* 4/]);
});
