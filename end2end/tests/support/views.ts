// The pages and the lab's main states, for checks that apply to them all.

import { expect, type Page } from "@playwright/test";

import { AFTER_A_2, FOUR_WINS, LAST_GAP, NO_POINTS, WIDEST } from "./boards";
import { labPath } from "./fixtures";
import type { Form } from "./form";
import { CODES, HOMEWORK, OWN_CODE, OWN_SET } from "./homework";

interface View {
  name: string;
  path: string;
  /** Whether it stands for a kind of table that turns into cards on a narrow screen. */
  restacks?: boolean;
  /** What to do once the page is open. */
  prepare?: (lab: Form) => Promise<void>;
}

export const LESSONS = [
  ...["four-slides", "equal-chances", "last-gap", "many-gaps", "either-or", "without-replacement", "given-survival"],
  ...["simulate-or-calculate", "invariants", "looking-ahead", "whole-game", "game-length", "seeds"],
].map((slug) => `/lessons/${slug}`);

/** A recipe of each kind, then a ledger of 12 rows and a slide on a 6×6 board. */
export const PAPER_SET =
  "1.339.lVJBjsMgDPzJsg8ggtCoyoXjPsQBN4tCIAIabX-_Tip1t4dW5GTLnhl7DMUVj_prxXT7nFyw7IJoBzCThtLEYJCtkByEkvVJskxN3bIRAyYoMVH-sbF09s4i87ii1wj5xtLVY9bGQ87OsBnSlB_gJTrSq0WPsFRjrUtoiovhgPqMTST7tQSPdqxHm2_YbliLjsG6bX3wtRT8Wcgx2lr8gLk0Mxk-4mCkEwU8eCF6C0ovhQ0RktWKK95zKXrenrnknaBwUpRJQeHc8VZR-63w_ZNtutflWXUnt1J1D_m9ov6GUEX9H0Q8JRRVd8LeEEp2PVXkvftqlV83db3e126";

export const VIEWS: View[] = [
  ...["/", "/lessons", "/method", "/glossary", "/curriculum", "/offline", "/class", "/join", "/lessons/last-gap/notes"].map((path) => ({ name: path, path })),
  ...LESSONS.map((path) => ({ name: path, path, restacks: path.endsWith("last-gap") })),
  { name: "/lab", path: "/lab", restacks: true },
  {
    name: "marked questions with open hints",
    path: "/lessons/four-slides?guess.a_board_R1C1=8&guess.checked=a&guess.hints-a=2&count.a_start=2&count.a_merges=x&count.checked=a",
  },
  {
    name: "a practice ledger with its solution and a tally",
    path: `/practice?kind=ledger&dir=left&board=${LAST_GAP}&tally=directions.12.10.1`,
    prepare: (form) => form.press("Show the answer"),
  },
  {
    name: "a marked tree with its solution",
    path: "/practice?kind=tree&bag=red:3,blue:2&draws=2&event=same&answer_d1=2/5&answer_d2=3/5&checked=answer",
    prepare: (form) => form.press("Show the answer"),
  },
  { name: "a game with a bad seed", path: "/play?seed=x" },
  { name: "a finished game", path: "/play?seed=1&board=1024,1024,8/16,32,64&m=1.AA" },
  { name: "a replay with its review", path: "/replay?review=on&at=0" },
  { name: "a mistake tried again", path: "/replay?review=on&retry=0&shown=on" },
  { name: "a puzzle with its answer", path: "/puzzles?puzzle=2&shown=on" },
  { name: "a worksheet", path: `/set/print?s=${PAPER_SET}&variant=1` },
  { name: "a key", path: `/set/key?s=${PAPER_SET}&variant=1` },
  { name: "a projected ledger", path: `/set/show?s=${PAPER_SET}&question=6&step=99` },
  { name: "a hard practice board", path: "/practice?skill=game-over&level=hard" },
  { name: "the embedded lab", path: `/embed/lab?board=${LAST_GAP}` },
  { name: "an embedded question", path: "/embed/question?kind=points&dir=left&board=2,2,4,4&solution=on" },
  {
    name: "a set's export",
    path: "/set/export?s=1.244.lZBLDsIwDERvQnqBSnzWPgUL1iYZitXUqexQwe0JggOEnSW_sWemSs2gc5YEH1jTEO-sER5EvdojVinqdCk2D0WHlVdYuAHpynEmrmNpcNjYhLU6nfbB25IOYYLCuBZr824WTeSfHyFjQyawv4I9MpxiZneJYWGbnY4_eOLVe9kkhq_P_usLxrK1KJ2CjDT1098Ku-miST72OfdK8FxbYqRe_gqv49IC_5NgahVpj-IN2227aca0&variants=2",
  },
  { name: "a pupil's page", path: `/set?s=${HOMEWORK}&variant=2&q2_board_R1C1=3&stage=warned` },
  { name: "a pupil's code and marks", path: `/set?s=${HOMEWORK}&variant=2&stage=handed-in` },
  { name: "a class's marks", path: `/teach/mark?s=${HOMEWORK}&codes=${CODES.join()},TLCODE1&open=1` },
  { name: "the builder's start", path: "/teach" },
  { name: "the builder's gallery", path: "/teach?gallery=new-set" },
  { name: "the builder with a question of one's own", path: `/teach?s=${OWN_SET}` },
  { name: "a pupil's page of own questions", path: `/set?s=${OWN_SET}&variant=3` },
  { name: "first answers and written ones to mark", path: `/teach/mark?s=${OWN_SET}&codes=${OWN_CODE}&open=0` },
  { name: "the builder with a fault", path: "/teach?add=on&board=2,3/4,4&rules=custom&four=1/3" },
  { name: "/leaders", path: "/leaders" },
  { name: "the 404 page", path: `/${"no-such-page".repeat(8)}` },
  { name: "a bad cell", path: labPath("2,3/4,4") },
  { name: "game over", path: labPath(AFTER_A_2) },
  { name: "a won round", path: labPath(FOUR_WINS, { rules: "doubling" }) },
  { name: "a hidden prediction", path: labPath(LAST_GAP, { predict: "on" }) },
  {
    name: "a marked prediction and marked counts",
    path: labPath(NO_POINTS, { predict: "on", counting: "on" }),
    restacks: true,
    prepare: async (lab) => {
      await lab.tick(/Which directions/, "Left");
      await lab.field(/most points/).fill("0");
      await lab.press("Check my guess");
      await lab.field(/at the start/).fill("9");
      await lab.field(/^Merges/).fill("0");
      await lab.field(/after the slide/).fill("9");
      await lab.press("Check my counts");
    },
  },
  {
    name: "a conditional event over two spawns",
    path: labPath("2,2,0/4,8,16", { tab: "events", then: "down", event: "second-merge", given: "not-four" }),
  },
  {
    name: "perfect play and an open tree",
    path: labPath("2,2/0,4", { tab: "ahead", goal: "points", path: "left.1" }),
    restacks: true,
  },
  { name: "draws and a race", path: labPath(LAST_GAP, { tab: "simulate", drawn: "500" }) },
  {
    name: "a trail",
    path: labPath("2,2/4,8"),
    prepare: (lab) => lab.press(/^Continue/),
  },
  {
    name: "6×6 with ten-digit tiles, custom rules and every ledger row",
    path: labPath(WIDEST, { rules: "custom", four: "123456/1000003", row: "all" }),
  },
];

export async function expectNoSidewaysScroll(page: Page) {
  await page.setViewportSize({ width: 320, height: 640 });
  // A phone widens its viewport to fit the page, so the viewport is no yardstick.
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
}

/** Opens every answer and list, so that their contents are checked too. */
export async function unfold(page: Page) {
  await page
    .locator("details")
    .evaluateAll((all: HTMLDetailsElement[]) => all.forEach((details) => (details.open = true)));
}
