// How long a player waits for the coach: for a hint, for its refinement, and for a review.

import { readFileSync } from "node:fs";

import { hydrated } from "./site.js";

const MIDDLE_GAME = "2,64,128,512/0,8,4,16/0,0,2,4/2,0,0,2";
const HINTS = 12;
const REVIEWED_MOVES = 1000;

/** @type {import("./site.js").Measurement} */
export async function* coach({ newPage }) {
  const page = await newPage();
  await page.goto(`/play?seed=1&board=${MIDDLE_GAME}`);
  await hydrated(page);
  const [first, ...rest] = await page.evaluate(timeHints, HINTS);
  const where = "/play";
  yield { what: "The first hint, with loading the worker", where, value: first, unit: "ms" };
  yield { what: `A hint, slowest of the next ${rest.length}`, where, value: Math.max(...rest), unit: "ms", budget: 100 };

  const [seed, moves] = readFileSync(new URL("../../benches/long-game.txt", import.meta.url), "utf8").split("\n");
  await page.goto(`/replay?seed=${seed}&moves=${moves.slice(0, REVIEWED_MOVES)}`);
  await hydrated(page);
  const start = performance.now();
  await page.getByRole("button", { name: "Review this game" }).click();
  await page.getByText(/moves? cost you most|The coach finds no move/).waitFor();
  const value = performance.now() - start;
  yield { what: `Reviewing ${REVIEWED_MOVES} moves`, where: "/replay", value, unit: "ms", budget: 10_000 };
  await page.close();
}

/**
 * Runs in the page. Asks for a hint and plays its move, again and again.
 * @param {number} count
 */
async function timeHints(count) {
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    /** @type {HTMLElement} */
    const advised = await new Promise((resolve, reject) => {
      const watch = new MutationObserver(() => {
        const button = document.querySelector(".pad .primary");
        if (!(button instanceof HTMLElement)) return;
        watch.disconnect();
        resolve(button);
      });
      watch.observe(document.body, { subtree: true, attributeFilter: ["class"] });
      setTimeout(() => reject(new Error("No hint came.")), 5000);
      /** @type {HTMLElement} */ (document.querySelector("button[value=hint]")).click();
    });
    times.push(performance.now() - start);
    // A player reads the hint, and meanwhile it is refined.
    await new Promise((resolve) => setTimeout(resolve, 700));
    advised.click();
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  return times;
}
