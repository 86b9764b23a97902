// Prints measurements as a Markdown table, and fails the run if one misses its target.

import { cpus } from "node:os";

/**
 * @typedef {object} Row Without a budget or a floor, it is for information.
 * @property {string} what
 * @property {string} where
 * @property {number} value
 * @property {string} [unit]
 * @property {number} [budget] The most that is allowed.
 * @property {number} [floor] The least that is allowed.
 */

/**
 * Runs the measurements that the command line names, or all of them.
 * @template Subject
 * @param {string} tool
 * @param {Record<string, (subject: Subject) => AsyncGenerator<Row>>} measurements
 * @param {Subject} subject
 */
export async function tabulate(tool, measurements, subject) {
  const [known, named] = [Object.keys(measurements), process.argv.slice(2)];
  const unknown = named.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no "${unknown}". Choose among ${known.join(", ")}.`);
  console.log(`${tool} on ${cpus().length} × ${cpus()[0]?.model}.\n`);
  console.log("| Measurement | Where | Result | Target | Verdict |\n|---|---|--:|--:|---|");
  for (const name of named.length ? named : known) {
    for await (const { what, where, value, unit = "", budget, floor } of measurements[name](subject)) {
      // Written so that NaN is a miss.
      const isMet = value <= (budget ?? Infinity) && value >= (floor ?? -Infinity);
      if (!isMet) process.exitCode = 1;
      const target = budget ?? floor;
      const limit = target === undefined ? "" : `${target === budget ? "≤" : "≥"} ${target} ${unit}`;
      const verdict = limit && (isMet ? "met" : "**missed**");
      const result = value >= 1000 ? Math.round(value) : Number(value.toPrecision(3));
      console.log(`| ${what} | ${where} | ${result} ${unit} | ${limit} | ${verdict} |`);
    }
  }
}
