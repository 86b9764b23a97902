import { FOUR_SLIDES, NO_POINTS } from "./support/boards";
import { expect, labPath, test } from "./support/fixtures";
import { column, rows } from "./support/form";

test("E + m − 1 is worked for each direction that moves", async ({ site, lab }) => {
  await site.open(labPath(FOUR_SLIDES));
  const sums = rows(lab.table(/^Gaps/));
  await expect(sums).toContainText(["6 + 4 − 1 = 9", "6 + 4 − 1 = 9", "6 + 1 − 1 = 6", "6 + 1 − 1 = 6"]);
  await site.open(labPath(NO_POINTS));
  await expect(sums).toContainText(["10: blocked", "10 + 0 − 1 = 9", "10 + 0 − 1 = 9", "10: blocked"]);
});

test("the reader's own counts are checked", async ({ site, lab }) => {
  await site.open(labPath(FOUR_SLIDES));
  await lab.press("Let me count");
  await expect(lab.table(/^Gaps/)).toHaveCount(0);
  await expect(column(lab.summary, "Merges")).toHaveText(["?", "?", "?", "?"]);

  const check = async (...answers: string[]) => {
    for (const [index, label] of [/at the start/, /^Merges/, /after the slide/, /whole move/].entries()) {
      await lab.field(label).fill(answers[index]);
    }
    await lab.press("Check my counts");
  };
  await check("6", "3", "9", "");
  await expect(lab.marks).toHaveText([/^Correct/, /^Not quite/, /follows/, /Not answered/]);
  await check("6", "4", "10", "9");
  await expect(lab.marks).toHaveText(Array<RegExp>(4).fill(/^Correct/));
});
