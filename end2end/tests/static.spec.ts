// The site that `tilelab export` writes: on a plain file server under a sub-path, and on disk.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import type { Page } from "@playwright/test";

import { BINARY } from "../serve.js";
import { files, listen } from "./support/file-server";
import { expect, test } from "./support/fixtures";
import { column, readBoard } from "./support/form";
import { OWN_SET } from "./support/homework";

const BASE = "/school/maths";
const OFF = /The buttons and fields are off/;
const SET = `version = 1
title = "Week <b>1</b>"

[[question]]
kind = "points"
dir = "left"
board = "2,2,4,4"
`;

async function expectReadOnly(page: Page) {
  await expect(page.getByText(OFF)).toBeVisible();
  await expect(page.locator("button:visible, :is(input, select, textarea):enabled:visible")).toHaveCount(0);
  await expect(page.getByRole("contentinfo").getByText(/sends/).filter({ visible: true })).toHaveCount(0);
}

test.describe("an exported site", { tag: "@desktop" }, () => {
  test.describe.configure({ mode: "default" });
  let folder: string, home: string, close: () => void;

  test.beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "tilelab-"));
    writeFileSync(join(folder, "week-1.toml"), SET);
    execFileSync(BINARY, ["export", "--out", "site", "--set", "week-1.toml"], { cwd: folder });
    const server = await listen(files(join(folder, "site"), BASE));
    [home, close] = [`${server.origin}${BASE}/`, server.close];
  });

  test.afterAll(() => {
    close();
    rmSync(folder, { recursive: true });
  });

  test("the pupil's page opens any set's link", async ({ page, site }) => {
    await site.open(`${home}set/?s=${OWN_SET}&variant=3`);
    const question = page.getByRole("group", { name: "Question 1 " });
    await question.getByRole("radio", { name: "Exactly 1/10" }).check();
    await question.getByRole("button", { name: /^Check/ }).click();
    await expect(question).toContainText("It always is.");
  });

  test("a lesson's figure works, and leads to its board in the lab", async ({ page, site, lab }) => {
    await site.open(home);
    await expect(page.getByText(OFF)).toBeHidden();
    await expect(page.getByRole("navigation", { name: "Site" })).not.toContainText("Teach");
    await site.figure("idea").enter("R1C1", "1024");
    const board = await readBoard(site.figure("idea").editor);
    expect(board).toMatch(/^1024,/);
    await site.follow("Open in the lab");
    await lab.expectBoard(board);
  });

  test("the lab opens any link, and its worker runs", async ({ page, site, lab }) => {
    await site.open(`${home}lab/?board=16,2,8/8,64,4/2,32,32&tab=ahead&moves=2`);
    await expect(column(lab.table("Chance of surviving 2 moves"), "Value").first()).toHaveText("91/100 (91%)");
    await expect(page.locator(".needs-server:visible, .embed-code")).toHaveCount(0);
  });

  test("a puzzle can be played", async ({ page, site, lab }) => {
    await site.open(`${home}puzzles/?puzzle=1`);
    await lab.press("Slide Right");
    await expect(page.getByRole("main")).toContainText("Right is best.");
  });

  test("practice has fresh questions, and its links lead on", async ({ page, site, lab }) => {
    const seen = new Set<string | null>();
    for (let visit = 0; visit < 4 && seen.size < 2; visit++) {
      await site.open(`${home}practice/`);
      seen.add(await page.getByRole("link", { name: "Link to this question" }).getAttribute("href"));
    }
    expect(seen.size).toBe(2);
    await site.open(`${home}practice/?skill=ledger`);
    await lab.press("Next question");
    await site.follow("Read the lesson");
    await expect(page).toHaveURL(`${home}lessons/last-gap/index.html`);
  });

  test("a lab board is played on, unranked, and comes back", async ({ page, site, lab }) => {
    await site.open(`${home}lab/?board=2,2/4,8`);
    await site.follow("Play on from here");
    await lab.press(/Left$/);
    await expect(page.locator("#score")).toHaveText("4");
    await expect(page.getByRole("heading", { name: "Ranked runs" })).toHaveCount(0);
    await site.follow("Open this position in the lab");
    await expect(lab.field("R1C1")).toHaveValue("4");
  });

  test("a pupil answers a set and hands it in", async ({ page, site, lab }) => {
    await site.open(`${home}sets/`);
    await site.follow("Week <b>1</b>");
    await lab.field(/^Points/).fill("12");
    await site.reload();
    await lab.press("Hand in");
    await expect(page.getByText(/You scored 1 of 1/)).toBeVisible();
    await expect(page.locator("#code")).not.toBeEmpty();
  });

  test("lessons read from disk, with styles, answers and links", async ({ page, site }) => {
    await page.goto(pathToFileURL(join(folder, "site/index.html")).href);
    await page.getByRole("link", { name: /^Learn/ }).click();
    await page.getByRole("link", { name: "Four slides from one board" }).first().click();
    await expect(page.getByRole("banner")).toHaveCSS("display", "flex");
    await expectReadOnly(page);
    await site.reveal("guess");
    await page.getByRole("link", { name: /^Next/ }).click();
    await expect(page).toHaveURL(/lessons\/equal-chances\/index\.html$/);
  });

  test.describe("without JavaScript", () => {
    test.use({ javaScriptEnabled: false });

    test("no control is dead", async ({ page }) => {
      for (const path of ["lessons/last-gap/", "lab/", "practice/", "play/", "sets/week-1/"]) {
        await page.goto(home + path);
        await expectReadOnly(page);
      }
    });
  });
});
