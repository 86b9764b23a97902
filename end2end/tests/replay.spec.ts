// The replay page and its review, and the WebAssembly engine against the native one.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

import { BINARY } from "../serve.js";
import { expect, test } from "./support/fixtures";
import { expectBoard } from "./support/form";

const AFTER_12 = "16,4,0,0/8,0,0,0/2,0,0,2/2,0,0,0";
const file = (text: string) => ({ name: "log.json", mimeType: "application/json", buffer: Buffer.from(text) });

for (const tag of ["@desktop", "@no-js"]) {
  test(`a game is typed, stepped, saved and loaded ${tag}`, async ({ page, site, lab }) => {
    const load = async (text: string) => {
      await page.getByLabel("Or load a log").setInputFiles(file(text));
      if (!site.mode.isLive) await lab.press("Load the file");
    };
    await site.open("/replay");
    await expect(page.getByText("1925393290 mod 16 = 10")).toBeVisible();
    await lab.field("Moves").fill("rull dlrl rlul");
    await lab.press("Replay it");
    await page.getByRole("slider").fill("11");
    await lab.press("Next");
    await expectBoard(lab.table("After Left"), AFTER_12);

    const [download] = await Promise.all([page.waitForEvent("download"), lab.button("Download the log").click()]);
    await site.open("/replay?seed=1&pick=scale&rules=doubling");
    await load('[{"d":"L"},{"d":"X"}]');
    await expect(page.locator(".problem")).toContainText('entry 2: "X"');
    await load(readFileSync(await download.path(), "utf8"));
    await expect(page.getByText("Classic 2048, seed 42. It")).toBeVisible();
    await lab.press("End");
    await expect(lab.table("After Left").locator("td", { hasText: "16" })).toBeInViewport();
    await expect(page.getByRole("link", { name: "Open this board in the lab" })).toHaveAttribute("href", `/lab?board=${AFTER_12}&rules=classic`);
    await site.follow("Play on from here");
    await expect(page.locator("#score")).toHaveText("56");
  });
}

test("keys and autoplay move through a log of 16 MiB @desktop", async ({ page, site, lab }) => {
  await site.open("/replay");
  const [slider, chooser] = [page.getByRole("slider"), page.getByLabel("Or load a log")];
  const log = JSON.stringify({ seed: 7, moves: "LDRU".repeat(25_000) }).padEnd(16 << 20);
  await chooser.setInputFiles(file(`${log} `));
  await expect(page.locator(".problem")).toContainText("larger than 16 MB");
  await chooser.setInputFiles(file(log));
  await expect(slider).toHaveAttribute("max", "100000");

  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "Alt+ArrowRight"]) await page.keyboard.press(key);
  await expect(slider).toHaveValue("1");
  await lab.choose("Speed", "500 a second");
  await lab.press("Play");
  await expect(slider).not.toHaveValue("1");
  await lab.press("Pause");
  await slider.fill("99900");
  await lab.press("Play");
  await expect(lab.status).toContainText("is blocked");
  await site.reload();
  await expect(slider).toHaveValue("100000");
});

test("a poor choice opens in the replay, the lab and the builder @phone", async ({ page, site, lab }) => {
  const path = "/replay?seed=42&board=2,2,8,16/8,16,32,2/16,32,64,8/32,64,128,16&moves=R&review=on&ahead=1";
  await site.open(path);
  await expect(page.getByRole("heading", { name: "A poor choice ended this game" })).toBeInViewport();
  await expect(page.locator(".turn")).toContainText("chance 1/10. Left would have given 9/10");
  await lab.button("Replay from move 1").last().tap();
  await expect(lab.table("Starting board")).toBeInViewport();
  for (const [name, expected] of [
    ["See why in the lab", "Left is best"],
    ["Try it as a question", "highest chance of surviving 1 move"],
    ["Add it to an exercise set", "highest chance of surviving 1 move"],
  ]) {
    const href = await page.getByRole("link", { name }).first().getAttribute("href");
    expect(await (await page.request.get(href ?? "")).text()).toContain(expected);
  }
});

test("WebAssembly and native code agree over 2,000 whole games @desktop", async ({ page, site }, info) => {
  // Lehmer's generator, so that the presses are the same on every run.
  let state = 1;
  const next = () => (state = (state * 48271) % 2147483647);
  const games = Array.from({ length: 2000 }, (_, index) => ({
    seed: String(index % 2 ? 0xffffffff - next() : next()),
    pick: index % 4 < 2 ? "modulo" : "scale",
    moves: Array.from({ length: 600 }, () => "LRUD"[next() % 4]).join(""),
  }));

  const cwd = info.outputPath("logs");
  mkdirSync(cwd);
  games.forEach((game, index) => writeFileSync(resolve(cwd, String(index)), JSON.stringify(game)));
  const printed = execFileSync(BINARY, ["replay", "--json", "--file", ...Object.keys(games)], { cwd, maxBuffer: 1 << 24 });
  const native = String(printed).trim().split("\n").map((line) => JSON.parse(line) as Record<string, unknown>);
  expect(native.filter((game) => game.over)).toHaveLength(2000);

  // Each game reaches the shipped viewer as a step in the browser's history, and is read off the page.
  await site.open("/replay");
  const shown = await page.evaluate(async (states) => {
    const [figures, channel] = [[] as string[], new MessageChannel()];
    // Nothing needs to be laid out or painted.
    document.body.hidden = true;
    for (const state of states) {
      // A real entry would cost a trip to the browser's process for each game.
      Object.defineProperty(history, "state", { value: state, configurable: true });
      dispatchEvent(new PopStateEvent("popstate"));
      await new Promise((drawn) => {
        channel.port1.onmessage = drawn;
        channel.port2.postMessage(null);
      });
      figures.push([...document.querySelectorAll(".figures .value")].map((it) => it.textContent).join());
    }
    return figures;
  }, games.map((game) => new URLSearchParams({ ...game, at: "600" }).toString()));
  expect(shown).toEqual(native.map((game) => [game.score, game.max_tile, game.merges, game.moves].join()));
});
