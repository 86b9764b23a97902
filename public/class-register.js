// The register: pupils' names, which this browser keeps and puts on the seats that the server draws.

import { byId, fetchCopy, hooks, ownUrl, problemIn, root } from "./class-screen.js";
import { reportIn, runTask, saveCsv } from "./class-tools.js";
import { unlessRefused } from "./lesson-record.js";

/** @typedef {{ seat: number, name: string, ids: string[] }} Pupil */
/** @typedef {{ version: number, pupils: Pupil[] }} Register */

const classId = () => root().dataset["register"];
const key = () => `tilelab-register-${classId()}`;

/** @returns {Register} */
export function readRegister() {
  const stored = unlessRefused(() => JSON.parse(localStorage.getItem(key()) ?? "null"));
  return Array.isArray(stored?.pupils) ? stored : { version: 1, pupils: [] };
}

/** @param {Register} register */
function writeRegister(register) {
  try {
    localStorage.setItem(key(), JSON.stringify(register));
  } catch {
    throw new Error("This browser will not keep the register. Allow this site to store data, or make seats without names.");
  }
  nameSeats(root());
}

export const forgetRegister = () => unlessRefused(() => localStorage.removeItem(key()));

/** @param {HTMLElement} page */
function nameSeats(page) {
  if (!page.dataset["register"]) return;
  const names = new Map(readRegister().pupils.map(({ seat, name }) => [String(seat), name]));
  const all = [...names.values()].map((name) => name.toLowerCase());
  const namesakes = [...names].filter(([, name]) => all.indexOf(name.toLowerCase()) !== all.lastIndexOf(name.toLowerCase()));
  const labels = new Map(names);
  for (const [seat, name] of namesakes) labels.set(seat, `${name} (${seat})`);
  for (const label of page.querySelectorAll("[data-seat]")) {
    if (!label.hasAttribute("data-unnamed")) label.setAttribute("data-unnamed", label.textContent ?? "");
    label.textContent = labels.get(label.getAttribute("data-seat") ?? "") ?? label.getAttribute("data-unnamed");
  }
  for (const field of page.querySelectorAll("[data-names]")) {
    field.setAttribute("value", names.get(field.getAttribute("data-names") ?? "") ?? "");
  }
  for (const { seat, ids } of readRegister().pupils) page.querySelector(`[data-ids="${Number(seat)}"]`)?.setAttribute("value", ids.join(" "));
  page.toggleAttribute("data-has-names", names.size > 0);
}

/** With no name, it takes the seat out of the register. @param {number} seat @param {string} name */
export function nameSeat(seat, name) {
  const register = readRegister();
  const ids = register.pupils.find((it) => it.seat === seat)?.ids ?? [];
  const others = register.pupils.filter((it) => it.seat !== seat);
  writeRegister({ ...register, pupils: name.trim() ? [...others, { seat, name: name.trim(), ids }] : others });
}

/** A seat with no name is called by its id. @param {number} seat @param {string} typed */
function identifySeat(seat, typed) {
  const [register, ids] = [readRegister(), typed.split(/[\s,;]+/).filter(Boolean)];
  const own = register.pupils.find((it) => it.seat === seat);
  const name = own && own.name !== own.ids[0] ? own.name : ids[0];
  const others = register.pupils.filter((it) => it !== own);
  writeRegister({ ...register, pupils: name ? [...others, { seat, name, ids }] : others });
}

/** The seat that stays keeps its own name, if it has one. @param {number} gone @param {number} kept */
export function mergeNames(gone, kept) {
  const register = readRegister();
  const isNamed = register.pupils.some((it) => it.seat === kept);
  const pupils = register.pupils.flatMap((it) => (it.seat !== gone ? [it] : isNamed ? [] : [{ ...it, seat: kept }]));
  writeRegister({ ...register, pupils });
}

/** The pasted list, or else the chosen file, read against the seats that the class still has.
 * @returns {Promise<{ register: Register, newcomers: Pupil[], notes: string[] }>} */
function readList() {
  const [text, file] = [byId("register-text"), byId("register-file")];
  const typed = text instanceof HTMLTextAreaElement ? text.value.trim() : "";
  const chosen = file instanceof HTMLInputElement ? file.files?.[0] : undefined;
  if (!typed && !chosen) throw new Error("Paste the names, or open a file.");
  const register = readRegister();
  register.pupils = register.pupils.filter(({ seat }) => byId(`seat-${seat}`));
  return runTask({ task: "read-register", register }, typed || chosen);
}

/** A saved register needs no seats, so opening it is enough. */
const preview = () =>
  reportIn("register-result", async () => {
    const { register, newcomers, notes } = await readList();
    if (newcomers.length === 0) writeRegister(register);
    return notes;
  });

let isAdding = false;

async function makeSeats() {
  const { register, newcomers, notes } = await readList();
  writeRegister(register);
  if (newcomers.length === 0) return notes;
  const form = new URLSearchParams({ do: "add-seats", count: String(newcomers.length) });
  for (const name of ["token", "nonce"]) form.set(name, root().querySelector(`[name=${name}]`)?.getAttribute("value") ?? "");
  const copy = await fetchCopy(ownUrl(), form);
  if (copy?.status !== 200) throw new Error(problemIn(copy) ?? "The server cannot be reached. Try again.");
  const first = Number(new URL(copy.url).searchParams.get("from"));
  register.pupils.push(...newcomers.map((pupil, index) => ({ ...pupil, seat: first + index })));
  writeRegister(register);
  location.assign(copy.url);
  return [];
}

export async function addPupils() {
  if (isAdding) return;
  isAdding = true;
  await reportIn("register-result", makeSeats);
  isAdding = false;
}

export async function saveRegister() {
  const { csv } = await runTask({ task: "write-register", register: readRegister() });
  saveCsv(`class-${classId()}-register.csv`, csv);
}

export function startRegister() {
  hooks.before.push(nameSeats);
  nameSeats(root());
  addEventListener("storage", () => nameSeats(root()));
  addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
    if (target.dataset["names"]) nameSeat(Number(target.dataset["names"]), target.value);
    if (target.dataset["ids"]) identifySeat(Number(target.dataset["ids"]), target.value);
    if (target.id === "register-file" || (target.id === "register-text" && target.value.trim())) void preview();
  });
}
