// Lighthouse's scores with its mobile settings. It is fetched on demand, since the tests do not need it.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

import { launchOptions } from "../chromium.js";

const PAGES = ["/", "/lessons/last-gap", "/lab", "/play"];
const FLOORS = { performance: 98, accessibility: 100, "best-practices": 100 };
const RUNS = 3;

/** @param {string} url @returns {Promise<Record<string, { score: number }>>} */
async function audit(url) {
  const rootOnly = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const flags = ["--headless", ...rootOnly, ...(launchOptions.args ?? []).filter((flag) => !flag.includes(" "))];
  const { stdout } = await promisify(execFile)(
    "npx",
    [
      ...["--yes", "lighthouse@12", url, "--quiet", "--output=json", "--no-enable-error-reporting"],
      ...[`--only-categories=${Object.keys(FLOORS).join()}`, `--chrome-flags=${flags.join(" ")}`],
    ],
    { env: { ...process.env, CHROME_PATH: launchOptions.executablePath }, maxBuffer: 1 << 26 },
  );
  return JSON.parse(stdout).categories;
}

/** @type {import("./site.js").Measurement} */
export async function* lighthouse({ baseURL }) {
  for (const where of PAGES) {
    const audits = [];
    for (let run = 0; run < RUNS; run++) audits.push(await audit(baseURL + where));
    for (const [category, floor] of Object.entries(FLOORS)) {
      const scores = audits.map((scored) => Math.round(100 * scored[category].score)).sort((a, b) => a - b);
      yield { what: `Lighthouse, ${category}, median of ${RUNS}`, where, value: scores[RUNS >> 1], floor };
    }
  }
}
