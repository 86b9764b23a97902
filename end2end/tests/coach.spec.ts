// The coach in the lab, in play and in a review, and the puzzles.

import { execFileSync } from "node:child_process";

import { BINARY } from "../serve.js";
import { expect, labPath, test } from "./support/fixtures";

const CORNERED = "2,64,128,512/0,0,4,16/0,0,0,0/2,0,0,2";
interface Printed {
  ahead: number;
  link: string;
  review: { mistakes: { move: number; played: string; best: string[] }[] };
}
const cli = (...words: string[]) =>
  JSON.parse(execFileSync(BINARY, [...words, "--json"], { encoding: "utf8" })) as Printed;

test("the lab gives an opinion where the exact question cannot choose", async ({ page, site, lab }) => {
  await site.open(labPath(CORNERED));
  await lab.press("Look ahead");
  await expect(page.locator(".ill-advised")).toContainText("Down pulls the 512 out of its corner.");
  await expect(page.getByText("so this question cannot tell them apart")).toBeVisible();
  await expect(page.locator(".best")).toHaveCount(0);
  if (site.mode.isLive) await expect(page.getByText(`looked up to ${cli("advise", CORNERED).ahead} moves`)).toBeVisible();
});

test("a hint goes with its board", async ({ page, site, lab }) => {
  await site.open(`/play?seed=1&board=${CORNERED}`);
  await lab.press("Hint");
  await expect(page.locator(".advised-move")).toContainText("keeps the largest tile, 512, in a corner");
  await expect(page.locator(".pad .primary")).toHaveCount(1);
  await lab.press("Down");
  await expect(page.locator(".advised-move")).toHaveCount(0);
});

test("the review names the command's mistakes, and sets them again", async ({ page, site, lab }) => {
  const { review, link } = cli("replay", "--seed", "5", "--moves", "LDRU".repeat(40), "--review");
  await site.open(link.replace("&review=on", ""));
  await lab.press("Review this game");
  await expect(page.getByText("These 3 moves cost you most.")).toBeVisible();
  await expect(page.locator(".costliest h3")).toHaveText(review.mistakes.map((it) => new RegExp(`Move ${it.move}:`)));
  await lab.press("Learn from your mistakes");
  await lab.press(new RegExp(`Slide ${review.mistakes[0].played}`, "i"));
  await expect(page.locator("#coach")).toContainText("is what you played");
  await lab.press(new RegExp(`Slide ${review.mistakes[0].best[0]}`, "i"));
  await expect(page.locator("#coach")).toContainText("and then the coach plays on");
  await lab.press("Next mistake");
  await expect(page.locator("#coach")).toContainText("Mistake 2 of 3");
  await page.goBack();
  await expect(page.locator("#coach")).toContainText("Mistake 1 of 3");
  // By the keyboard, since a quick second tap in one place is dropped.
  for (const name of ["Next mistake", "Show me", "Next mistake", "Show me", "Finish"]) {
    await page.getByRole("button", { name, exact: true }).press("Enter");
  }
  await expect(page.locator("#coach")).toContainText("You found a better move for 1 of 3.");
});

test("a puzzle is played to its end, survives a reload and goes into a set", async ({ page, site, lab }) => {
  await site.open("/puzzles?puzzle=1");
  await expect(page.getByRole("heading", { name: "Make 512 within 2 moves" })).toBeVisible();
  await lab.press("Slide Down");
  await expect(page.locator(".mark.wrong")).toContainText("Down succeeds 0% of the time. With Right it is 100%.");
  await page.reload();
  await expect(page.locator("#why")).toContainText("Start the chain");
  await page.getByText("Tile by tile: why Right").click();
  await expect(page.locator(".outcome caption").first()).toBeVisible();
  await site.follow("Add this puzzle to an exercise set");
  await expect(page.getByRole("main")).toContainText("512");
});
