import { LAST_GAP } from "./support/boards";
import { expect, labPath, test } from "./support/fixtures";
import { column, expectBoard } from "./support/form";

const CLOSE_CALL = "16,2,8/8,64,4/2,32,32";
const OPEN = "2,0,0,0/0,4,0,0/0,0,0,0/0,0,0,2";

test("each question has four exact answers and all its best moves", async ({ site, lab }) => {
  await site.open(labPath(CLOSE_CALL));
  await lab.press("Look ahead");
  await lab.enter("Moves", "2");
  const survive = lab.table("Chance of surviving 2 moves");
  await expect(column(survive, "Value")).toHaveText(["91/100 (91%)", "9/10 (90%)", "Blocked", "Blocked"]);
  await expect(column(survive, "Verdict")).toHaveText(["Best", "", "", ""]);

  await lab.choose("Goal", "Earn the most points");
  await lab.enter("Moves", "1");
  await expect(column(lab.table("Expected points over 1 move"), "Verdict")).toHaveText(["Tied", "Tied", "", ""]);

  await lab.choose("Goal", "Reach a tile");
  await lab.enter("Tile", "100");
  await expect(lab.root.getByText(/^Tile: 100 is not a tile/).first()).toBeVisible();
  await expect(lab.field("Tile")).toHaveValue("100");
});

test("the tree opens level by level, and a reload keeps the place", async ({ site, lab }) => {
  await site.open(labPath(LAST_GAP, { tab: "ahead", moves: "2" }));
  const outcomes = lab.table("What can follow Left, with 1 move to go");
  await expect(column(outcomes, "Best reply")).toHaveText(["Game over", /^Up/]);
  await lab.press("Open outcome 2");
  await site.reload();
  await expectBoard(lab.table("The board at this level"), "4,8,16,4/8,16,32,4/16,32,64,8/32,64,128,16");
  await expect(lab.table("Chance of surviving 1 move")).toBeVisible();
  await lab.press("Back up to Starting board");
  await expect(outcomes).toBeVisible();
});

test("a small board shows true values, long ones as decimals", async ({ site, lab }) => {
  await site.open(labPath("2,2/0,0", { tab: "ahead" }));
  const left = column(lab.table("Expected points to the end of the game"), "Value").first();
  await expect(left).toContainText(/^\s*about 6\d\.\d{6}/);
  await left.getByText("Exact value").click();
  await expect(left.getByText(/^\d{12,}\/\d{12,}$/)).toBeVisible();
});

test("past the budget it says so and gives the deepest horizon", { tag: "@no-js" }, async ({ site, lab }) => {
  await site.open(labPath(OPEN, { tab: "ahead", goal: "points", moves: "40" }));
  await expect(lab.root.getByText(/Looking 40 moves ahead needs more than the work budget/)).toBeVisible();
  await expect(lab.table(/^Expected points over \d moves$/)).toBeVisible();
});

test("the worker loads only when needed, and its failure is explained", { tag: "@js" }, async ({ page, site, lab }) => {
  await site.open("/lab");
  await lab.press("Events");
  await lab.enter("R2C4", "2");
  expect(page.workers()).toEqual([]);
  await page.context().route(/worker\.js$/, (route) => route.fulfill({ contentType: "text/javascript", body: "postMessage(null)" }));
  await lab.press("Look ahead");
  await expect(lab.status).toContainText("could not run this");
});
