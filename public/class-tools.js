// Loads the WebAssembly of `features/class_tools/`, which reads and writes every format for these scripts.

import { root } from "./class-screen.js";

/**
 * @typedef {object} Tools A page's module has one of these.
 * @property {(task: string, name: string, bytes: Uint8Array) => string} tool_register
 * @property {(code: string, typed: string) => string | undefined} tool_hand_in
 */

/** @type {Tools | undefined} */
let tools;

/** Undefined if it cannot be had at the moment. */
export async function loadTools() {
  try {
    if (!tools) {
      const code = await import(`./${root().dataset["tool"]}.js`);
      await code.default();
      tools = code;
    }
  } catch {
    // The caller says so, and the next call tries again.
  }
  return tools;
}

/**
 * Runs one of the teacher's tasks on a file or a text, and throws the sentence that says why it failed.
 * @param {object} task @param {Blob | string} input
 */
export async function runTask(task, input = "") {
  const loaded = await loadTools();
  if (!loaded) throw new Error("The code for this could not be loaded. Check the connection, and reload the page.");
  const bytes = new Uint8Array(await new Blob([input]).arrayBuffer());
  const answer = JSON.parse(loaded.tool_register(JSON.stringify(task), input instanceof File ? input.name : "The box", bytes));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** @param {string} name @param {string} text */
export function saveCsv(name, text) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Shows the sentences that `work` gives in the element with this id, or else why it failed.
 * @param {string} id @param {() => Promise<string[]>} work
 */
export async function reportIn(id, work) {
  const paragraph = (/** @type {string} */ className) => (/** @type {string} */ textContent) =>
    Object.assign(document.createElement("p"), { className, textContent });
  const lines = await work().then(
    (notes) => notes.map(paragraph("notice done")),
    (/** @type {Error} */ error) => [paragraph("problem")(error.message)],
  );
  document.getElementById(id)?.replaceChildren(...lines);
}
