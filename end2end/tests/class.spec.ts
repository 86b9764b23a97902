// A teacher and three pupils, one without JavaScript, through a lesson and a homework.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { type Browser, type BrowserContextOptions, expect, type Page, test } from "@playwright/test";

import { serve } from "../serve.js";
import { expectAccessible } from "./support/accessible";
import { OWN_SET_FILE } from "./support/homework";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const NAMES = ["Zoë O’Neill", "Ben Jones", "Cy Ng"];
/** A page waits up to 3 s before it tries the server again. */
const AFTER_A_BREAK = { timeout: 15_000 };

/** By the keyboard, since a quick second click in one place is dropped as a double tap. */
const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).first().press("Enter");
const follow = (page: Page, name: string) => page.getByRole("main").getByRole("link", { name, exact: true }).first().click();
const main = (page: Page) => page.getByRole("main");
const live = (page: Page) => expect(page.locator("body.live")).toBeAttached();

/** An accessibility scan leaves every fold open. */
async function unfold(page: Page, name: string) {
  const summary = page.locator("summary", { hasText: name });
  if ((await summary.locator("..").getAttribute("open")) === null) await summary.click();
}

async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await download.path(), "utf8");
}

function people(browser: Browser, baseURL: string) {
  const [errors, sent]: string[][] = [[], []];
  const person = async (options: BrowserContextOptions) => {
    const context = await browser.newContext({ baseURL, reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("request", (request) => sent.push(decodeURIComponent(request.url() + (request.method() === "POST" ? request.postData() : ""))));
    return context.newPage();
  };
  return { errors, sent, person };
}

test("a class has a lesson and a homework, across a restart", { tag: "@desktop" }, async ({ browser }) => {
  test.setTimeout(240_000);
  const server = await serve();
  const { errors, sent, person } = people(browser, server.origin);
  const teacher = await person({ timezoneId: "Asia/Tokyo" });
  const [zoe, ben, cy] = [await person(PHONE), await person({}), await person({ javaScriptEnabled: false })];
  const projector = await teacher.context().newPage();

  await test.step("the teacher makes slips from the register, and the pupils join", async () => {
    await teacher.goto("/class");
    await press(teacher, "Make a class");
    await follow(teacher, "Pupils");
    await live(teacher);
    await teacher.getByLabel(/Paste the register/).fill(NAMES.join("\n"));
    await press(teacher, "Make seats and slips");
    await expect(teacher.locator(".slip .owner")).toHaveText(NAMES);
    const codes = await teacher.locator(".slip-code").allTextContents();
    expect(await downloaded(teacher, () => press(teacher, "Save the register"))).toContain("2,Ben Jones,");
    for (const [index, pupil] of [zoe, ben, cy].entries()) {
      await pupil.goto("/join");
      await pupil.getByRole("textbox").fill(codes[index].toLowerCase());
      await press(pupil, "Join");
      await expect(main(pupil)).toContainText("You are in.");
    }
    await follow(teacher, "Back to the class");
    await follow(teacher, "Live");
    await projector.goto(teacher.url().replace("live", "projector"));
  });

  await test.step("a vote, with the server killed in the middle of it", async () => {
    await teacher.getByLabel("What to run").selectOption("lesson:last-gap");
    await press(teacher, "Start");
    await zoe.getByLabel("Yes, it is full").tap();
    await zoe.getByRole("button", { name: "Send my answer" }).tap();
    await expect(teacher.locator(".habits")).toContainText(/full board to be game over.*Zoë O’Neill/);
    await ben.getByLabel("No", { exact: true }).check();
    await Promise.all([server.killAndRestart(), press(ben, "Send my answer")]);
    await follow(cy, "Refresh");
    await cy.getByLabel("No", { exact: true }).check();
    await press(cy, "Send my answer");
    await expect(main(projector)).toContainText("3 of 3 have answered.", AFTER_A_BREAK);
    await expect(projector.locator(".votes")).toHaveCount(0);
    await projector.keyboard.press("ArrowDown");
    await expect(projector.locator(".votes strong")).toHaveText(["1", "0", "2"]);
    await expect(teacher.locator("#reveal")).toHaveText("Show the answer", AFTER_A_BREAK);
    await press(teacher, "Show the answer");
    await expect(main(zoe)).toContainText("A merge frees a cell", AFTER_A_BREAK);
    await expect(main(projector)).not.toContainText("Zoë");
    await Promise.all([expectAccessible(teacher, 0), expectAccessible(zoe, 1)]);
  });

  await test.step("taps on a board, a figure, and a pooled experiment", async () => {
    await press(teacher, "Next");
    for (const cell of ["R2C3", "R3C3"]) await zoe.getByRole("button", { name: `Choose ${cell}` }).tap();
    await expect(zoe.locator(".join")).toHaveCount(2);
    await press(teacher, "Next");
    await expect(ben.locator(".island.live")).toBeVisible(AFTER_A_BREAK);
    await press(teacher, "Next");
    await expect(main(teacher)).toContainText("0 of 3 have predicted");
    await follow(cy, "Refresh");
    for (const pupil of [zoe, ben, cy]) {
      await pupil.getByLabel(/Predict first/).fill("50");
      await pupil.keyboard.press("Enter");
      await press(pupil, "Draw the rest");
    }
    await press(teacher, "Show the results");
    await expect(main(projector)).toContainText(/hits: \d+ of 30/);
    await expect(main(projector)).not.toContainText("9/10");
    await press(teacher, "Show the answer");
    await expect(main(projector)).toContainText("P(stuck) = 9/10");
    await expectAccessible(projector, 1);
    await press(teacher, "Pause");
    await expect(main(ben)).toContainText("Paused.");
    await unfold(teacher, "End the lesson");
    await press(teacher, "Yes, end it");
  });

  await test.step("homework, handed in with and without a network", async () => {
    await expect(main(teacher)).toContainText("Earlier lessons");
    await follow(teacher, "Homework");
    await teacher.getByLabel("What to assign").selectOption("own-set");
    await teacher.getByLabel("Or its file").setInputFiles(OWN_SET_FILE);
    await expect(teacher.getByLabel("Time zone")).toHaveValue("Asia/Tokyo");
    await press(teacher, "Assign");
    await expect(main(teacher)).toContainText("23:59 JST");
    await follow(teacher, "Spinners and trains");
    await follow(cy, "Refresh");
    const tool = Promise.all([zoe, ben].map((pupil) => pupil.waitForResponse(/(hand-in|whole)_bg\.wasm/).then((it) => it.finished())));
    for (const pupil of [zoe, ben, cy]) await follow(pupil, "Spinners and trains");
    await tool;

    await cy.getByLabel("More than 1/10").check();
    await press(cy, "Hand in");
    await press(cy, "Hand in anyway");
    await expect(main(cy)).toContainText("Your teacher has your work.");

    // What a released page left unsent.
    const { searchParams } = new URL(zoe.url());
    const unsent = readFileSync(join(OWN_SET_FILE, "../outbox-v1.json"), "utf8")
      .replaceAll("CLASS", searchParams.get("class") ?? "")
      .replaceAll("ACTIVITY", searchParams.get("activity") ?? "");
    await zoe.evaluate(([key, text]) => localStorage.setItem(key, text), [`tilelab-outbox-${searchParams.get("class")}-1`, unsent]);
    for (const pupil of [zoe, ben]) {
      await pupil.context().setOffline(true);
      await pupil.getByLabel("Exactly 1/10").check();
      await press(pupil, "Hand in");
      await expect(pupil.locator("#hand-in-code")).toContainText("TLCODE");
      await expect(main(pupil)).not.toContainText("Your teacher has your work.");
    }
    await press(ben, "I have not finished");
    await expect(ben.getByLabel("Exactly 1/10")).toBeEnabled();
    expect(await ben.evaluate(() => JSON.stringify(localStorage))).not.toContain("hand-in");
    await press(ben, "Hand in");
    // Zoë closes the page, and later opens only her list of homework.
    await zoe.goto("about:blank");
    await zoe.context().setOffline(false);
    await zoe.goto(`/join/seat?class=${searchParams.get("class")}`);
    await expect(main(zoe)).toContainText("Handed in", AFTER_A_BREAK);
    await follow(zoe, "Spinners and trains");
    await expect(main(zoe)).toContainText("You scored 1 of 11 marks.");
    expect(await zoe.evaluate(() => Object.keys(localStorage))).toEqual([]);
    await unfold(teacher, "Add hand-in codes");
    await teacher.getByLabel(/^Codes/).fill(`Ben Jones: ${await ben.locator("#hand-in-code").textContent()}`);
    await press(teacher, "Add");
    await expect(teacher.getByRole("row", { name: /Ben Jones/ })).toContainText(/1\s*By code/);
  });

  await test.step("the teacher marks, fills a gradebook and takes the markbook", async () => {
    await teacher.getByRole("group", { name: NAMES[0] }).getByLabel("2").check();
    await expect(main(teacher)).toContainText("Still to mark: 0.");
    await unfold(teacher, "Fill a Moodle");
    const buffer = Buffer.from("First name,Last name\nZoe,O'Neill\nBen,Jones\nDi,Fox\n");
    await teacher.getByLabel(/gradebook that you exported/).setInputFiles({ name: "grades.csv", mimeType: "text/csv", buffer });
    const filled = await downloaded(teacher, () => teacher.getByRole("button", { name: "Download it filled in" }).click());
    expect(filled).toContain("Zoe,O'Neill,3\r\nBen,Jones,1\r\nDi,Fox,\r\n");
    await expect(teacher.locator("#gradebook-result")).toContainText(/Cy Ng.*Di Fox/);
    await expectAccessible(teacher, 1);
    await follow(teacher, "Markbook");
    await live(teacher);
    expect(await downloaded(teacher, () => follow(teacher, "Download as CSV"))).toContain("3,Cy Ng,0,Handed in");
    await expectAccessible(teacher, 0);
    await follow(teacher, "Pupils");
    await expectAccessible(teacher, 1);
    await teacher.locator("#name-3").fill(NAMES[1]);
    await teacher.getByLabel("Move the work of").selectOption({ label: "Ben Jones (3)" });
    await teacher.getByLabel("To the seat of").selectOption({ label: "Ben Jones (2)" });
    await press(teacher, "Merge them");
    await expect(teacher.locator(".seat-list summary bdi")).toHaveText(NAMES.slice(0, 2));
  });

  expect(sent.filter((request) => /Neill|Jones|Fox/.test(request))).toEqual([]);
  expect(errors).toEqual([]);
  await Promise.all([teacher, zoe, ben, cy].map((page) => page.context().close()));
  server.stop();
});
