import { FOUR_WINS } from "./support/boards";
import { expect, labPath, test } from "./support/fixtures";
import { column } from "./support/form";

test("the results are absent until the reader commits to a guess", async ({ site, lab }) => {
  await site.open("/lab");
  await lab.press("Predict first");
  const results = lab.root.locator("#results table").filter({ hasNotText: /^Start/ });
  await expect(results).toHaveCount(0);
  await expect(lab.root).not.toContainText(/Left and Right|4 points/);
  await lab.press("Check my guess");
  await expect(lab.root.getByText(/at least one question/).first()).toBeVisible();
  await expect(results).toHaveCount(0);

  await lab.tick(/Which directions/, "Left", "Right");
  await lab.field(/most points/).fill("8");
  await lab.menu(/end the game/).selectOption("stuck");
  await lab.press("Check my guess");
  await expect(column(lab.table("Your prediction"), "Result")).toHaveText([/^Correct/, /^Not quite.* 4/, /^Correct/]);
  await expect(lab.stuck).toContainText("9/10");

  await lab.enter("R2C4", "2");
  await expect(results).toHaveCount(0);
});

test("the server sends no results with a link that asks for a prediction", { tag: "@no-js" }, async ({ request }) => {
  const served = async (predict: string) =>
    (await request.get(labPath(FOUR_WINS, { rules: "doubling", predict }))).text();
  expect(await served("")).toContain("128 points");
  expect(await served("on")).not.toContain("128 points");
});
