// The main thread's work for one edit: script, style, layout and paint.
//
// The typed cell is timed through the key's events and the frame after them, and the results through
// the frame after that. Each frame ends when it is handed to the compositor. So the waits for vsync
// are left out, and so is rasterising, which other threads do.

import { hydrated } from "./site.js";

const EDITS = 200;
const BUDGETS_MS = { cell: 8, results: 16 };
/** Edits go to R2C4 and cycle through these, so that each makes a different board. */
const TILES = ["8", "4", "16", "2"];
/** Means that say where the time goes. Unlike the clock, they leave out waiting for a busy core. */
const CPU_METRICS = { "in all": "TaskDuration", style: "RecalcStyleDuration", layout: "LayoutDuration" };

const SPARSE_6X6 = "2,2,0,0,0,0/0,0,0,2,0,0" + "/0,0,0,0,0,0".repeat(4);
const CASES = [
  { where: "/lab", path: "/lab", budgets: BUDGETS_MS },
  { where: "/lessons/four-slides", path: "/lessons/four-slides", figure: "four", budgets: BUDGETS_MS },
  { where: "/lab, 6×6, all 68 ledger rows", path: `/lab?board=${SPARSE_6X6}&dir=left&row=all` },
  { where: "/lab, CPU 4× slower", path: "/lab", slowdown: 4 },
];

/** @type {import("./site.js").Measurement} */
export async function* repaint({ newPage }) {
  for (const { where, path, figure, slowdown, budgets } of CASES) {
    const page = await newPage();
    await page.goto(path);
    await hydrated(page);
    if (figure) await page.getByLabel("Show the whole lesson").check();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown ?? 1 });
    const form = page.locator(figure ? `.island:has(input[id^="${figure}"])` : ".island");
    await form.evaluate((element) => element.scrollIntoView());
    const cell = form.getByRole("textbox", { name: "R2C4", exact: true });
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const times = await cell.evaluate(timeEdits, { count: EDITS, tiles: TILES });
    const { metrics } = await devtools.send("Performance.getMetrics");
    await page.close();

    for (const drawn of /** @type {const} */ (["cell", "results"])) {
      const sorted = times.map((edit) => edit[drawn]).sort((a, b) => a - b);
      for (const [name, share] of Object.entries({ median: 0.5, p95: 0.95 })) {
        const value = sorted[Math.ceil(share * sorted.length) - 1];
        const what = `Repainting the ${drawn}, ${name} of ${EDITS}`;
        yield { what, where, value, unit: "ms", budget: budgets?.[drawn] };
      }
    }
    if (!budgets) continue;
    for (const [part, metric] of Object.entries(CPU_METRICS)) {
      const seconds = metrics.find(({ name }) => name === metric)?.value ?? NaN;
      yield { what: `CPU time an edit, ${part}`, where, value: (1000 * seconds) / EDITS, unit: "ms" };
    }
  }
}

/**
 * Runs in the page. Returns the milliseconds of each edit, including the first, cold ones.
 * @param {HTMLInputElement} cell
 * @param {{ count: number, tiles: string[] }} edits
 */
async function timeEdits(cell, { count, tiles }) {
  const results = cell.closest(".island")?.querySelector(".latest");
  if (!results) throw new Error("The form has no results.");
  /** Resolves to the length of the coming frame, if it is called before any other asks for that frame. */
  const frame = (/** @type {() => void} */ atStart = () => {}) =>
    /** @type {Promise<number>} */ (
      new Promise((resolve) => {
        requestAnimationFrame(() => {
          const start = performance.now();
          atStart();
          const channel = new MessageChannel();
          channel.port1.onmessage = () => resolve(performance.now() - start);
          channel.port2.postMessage(null);
        });
      })
    );

  const times = [];
  cell.focus();
  for (let edit = 0; edit < count; edit++) {
    cell.select();
    await frame();
    await frame();
    const [text, look] = [results.textContent, cell.parentElement?.className];
    /** @type {Promise<number> | undefined} */
    let second;
    const first = frame(() => (second = frame()));
    const start = performance.now();
    // Unlike setting the value, this edits the text and fires events as a key does.
    document.execCommand("insertText", false, tiles[edit % tiles.length]);
    await Promise.resolve();
    const key = performance.now() - start;
    if (cell.parentElement?.className === look) throw new Error(`Edit ${edit} did not restyle its cell.`);
    times.push({ cell: key + (await first), results: (await second) ?? NaN });
    if (results.textContent === text || cell.ariaInvalid) throw new Error(`Edit ${edit} drew no new results.`);
  }
  return times;
}
