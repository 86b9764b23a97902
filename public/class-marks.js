// The marks with names on them: the markbook's CSV, an LMS's gradebook, and codes from outside.

import { readRegister } from "./class-register.js";
import { byId, root } from "./class-screen.js";
import { reportIn, runTask, saveCsv } from "./class-tools.js";

/** @typedef {{ index: number | null, label: string, out_of: string }} Column */

/** @type {Column[]} */
let columns = [];

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));
const marks = () => JSON.parse(byId("gradebook")?.dataset["marks"] ?? "{}");
const chosenColumn = () => columns[Number(field("gradebook-column").value)];

/** @param {HTMLAnchorElement} link */
export async function downloadMarks(link) {
  try {
    const response = await fetch(link.href);
    if (!response.ok) throw new Error(response.statusText);
    const { csv } = await runTask({ task: "name-marks", register: readRegister() }, await response.blob());
    saveCsv(`class-${root().dataset["register"]}-marks.csv`, csv);
  } catch {
    // The server's own file has seats in place of names, or says what is wrong.
    location.assign(link.href);
  }
}

async function offerColumns() {
  byId("gradebook-choices")?.toggleAttribute("hidden", true);
  ({ columns } = await runTask({ task: "list-columns", marks: marks() }, field("gradebook-file").files?.[0]));
  byId("gradebook-column")?.replaceChildren(...columns.map(({ label }, place) => new Option(label, String(place))));
  field("gradebook-out-of").value = chosenColumn()?.out_of ?? "";
  byId("gradebook-choices")?.toggleAttribute("hidden", false);
  return [];
}

export const fillGradebook = () =>
  reportIn("gradebook-result", async () => {
    const [file, column] = [field("gradebook-file").files?.[0], chosenColumn()?.index];
    const task = { task: "fill-gradebook", register: readRegister(), marks: marks(), column, out_of: field("gradebook-out-of").value };
    const { csv, notes } = await runTask(task, file);
    saveCsv(`${file?.name.replace(/\.[^.]*$/, "")}-filled.csv`, csv);
    return notes;
  });

/**
 * Sends only the codes that it can give a seat, and no name or message. The rest stay in the box.
 * @param {URLSearchParams} form @param {(form: URLSearchParams) => Promise<boolean>} send
 */
export const addCodes = (form, send) =>
  reportIn("codes-unplaced", async () => {
    const task = { task: "place-codes", register: readRegister(), seat: Number(form.get("owner")) || null };
    const { placed, unplaced, notes } = await runTask(task, form.get("codes") ?? "");
    form.set("codes", placed);
    form.delete("owner");
    if (placed && !(await send(form))) return [];
    field("codes").value = unplaced;
    field("codes").dispatchEvent(new Event("input", { bubbles: true }));
    return notes;
  });

export function startMarks() {
  addEventListener("change", ({ target }) => {
    if (target === byId("gradebook-file")) void reportIn("gradebook-result", offerColumns);
    if (target === byId("gradebook-column")) field("gradebook-out-of").value = chosenColumn()?.out_of ?? "";
  });
}
