import { expect, labPath, test } from "./support/fixtures";
import { column } from "./support/form";

test("Doubling Tiles refuses a 128, says why, and spawns only 2s", async ({ site, lab }) => {
  await site.open("/lab");
  await lab.choose("Rules", "Doubling Tiles");
  await expect(lab.field("R4C3")).toHaveAttribute("aria-invalid", "true");
  await expect(lab.root.getByText(/128 wins.*up to 64/)).toBeVisible();
  await expect(lab.button(/^Put 128/)).toHaveCount(0);
  await expect(lab.summary).toBeHidden();

  await lab.enter("R4C3", "2");
  await expect(lab.ledger).toHaveAccessibleName(/row 1 of 1/);
  await expect(lab.stuck).toContainText("1 (100%)");
});

test("custom rules take any exact chance of a 4", async ({ site, lab }) => {
  await site.open("/lab");
  await lab.choose("Rules", "Custom rules");
  await lab.enter("Chance of a 4", "1/3");
  await expect(column(lab.summary, "Chance of being stuck").first()).toHaveText("2/3");

  await lab.enter("Chance of a 4", "3/2");
  await expect(lab.field("Chance of a 4")).toHaveAttribute("aria-invalid", "true");
  await expect(lab.field("Chance of a 4")).toHaveValue("3/2");
  await expect(lab.summary).toBeHidden();
});

test("custom rules choose the target and what happens there", async ({ site, lab }) => {
  await site.open(labPath("8,8/2,4", { rules: "custom" }));
  await lab.enter("Target", "16");
  await expect(lab.slide("Left")).toContainText("Target reached");
  await lab.choose("At the target", "End round");
  await expect(lab.slide("Left")).toContainText("Round won");
  await expect(lab.ledger).toHaveCount(0);
});
