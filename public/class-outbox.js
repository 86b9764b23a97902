// A pupil's changes, on their way to the server. Each waits in the browser's storage until the server
// has it, and has an id, so that sending it again does no harm. `docs/classes.md` gives the format.

import { isField } from "./class-morph.js";
import { byId, fetchCopy, hasFailed, hooks, inTurn, ownUrl, problemIn, root, show, showConnection, typedIn } from "./class-screen.js";
import { loadTools } from "./class-tools.js";
import { unlessRefused } from "./lesson-record.js";

/** @typedef {{ id: string, url: string, activity: string, step: string, command: string, edits: Record<string, string> }} Change */

/** In milliseconds. */
const TYPING_PAUSE = 700;
const BETWEEN_TRIES = 3_000;

/** It stands in where storage is refused. @type {Change[]} */
let inMemory = [];
let [key, token] = ["", ""];
let [typingTimer, retryTimer] = [0, 0];
let isStuck = false;
/** What has been typed since the last change was queued, and where. @type {Change | undefined} */
let typing;

/** @returns {Change[]} */
function read() {
  const stored = unlessRefused(() => JSON.parse(localStorage.getItem(key) ?? "null"));
  /** @type {Change[]} */
  const changes = stored?.version === 1 && Array.isArray(stored.changes) ? stored.changes : [];
  return [...changes, ...inMemory];
}

/** @param {Change[]} changes */
function write(changes) {
  const isStored = unlessRefused(() => {
    localStorage.removeItem(key);
    if (changes.length > 0) localStorage.setItem(key, JSON.stringify({ version: 1, changes }));
    return true;
  });
  inMemory = isStored ? [] : changes;
}

export const hasUnsent = () => read().length > 0;

const form = () => /** @type {HTMLFormElement | null} */ (document.querySelector("form[data-sending=queued]"));

/** What the form would send for a control. A ticked box follows its hidden twin. @param {string} name */
function valueOf(name) {
  const fields = [...document.getElementsByName(name)].filter(isField);
  return fields.findLast((it) => it.matches(":checked, :not([type=radio], [type=checkbox])"))?.value ?? "";
}

const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((it) => it.toString(36)).join("");

/** @returns {Change} */
function blankChange() {
  const url = ownUrl().slice(location.origin.length);
  return { id: newId(), url, activity: valueOf("activity"), step: valueOf("step"), command: "save", edits: {} };
}

/** Queues what has been typed, with a command. @param {string} [command] */
function queue(command) {
  clearTimeout(typingTimer);
  const change = command ? { ...blankChange(), command, edits: typing?.edits ?? {} } : typing;
  typing = undefined;
  if (!change) return;
  write([...read(), change]);
  void inTurn(sendAll);
}

/** With no network a tap shows nothing, so it must not act later. Nor can a warning be answered.
 * @param {Change} change */
function forLater(change) {
  if (/^(tap|hint)-/.test(change.command)) return { ...change, command: "save" };
  return change.command === "hand-in" ? { ...change, id: newId(), command: "hand-in-anyway" } : change;
}

async function sendAll() {
  clearTimeout(retryTimer);
  let isStale = false;
  for (let change = read()[0]; change; change = read()[0]) {
    const { id, url, activity, step, command, edits } = change;
    const copy = await fetchCopy(url, new URLSearchParams({ ...edits, token, activity, step, change: id, do: command }));
    isStuck = hasFailed(copy);
    if (!copy || isStuck) {
      write(read().map(forLater));
      showConnection(problemIn(copy) ?? "unsent");
      retryTimer = setTimeout(() => void inTurn(sendAll), BETWEEN_TRIES * (0.5 + Math.random()));
      return showUnsent();
    }
    // A pupil who has been signed out may come back with a new slip, so their changes stay.
    if (copy.status === 403) return show(copy, true);
    write(read().filter((it) => it.id !== id));
    showConnection(copy.status === 400 ? (problemIn(copy) ?? "") : "");
    isStale = location.origin + url !== ownUrl();
    if (copy.status !== 400 && !isStale) show(copy, true);
  }
  const copy = isStale ? await fetchCopy(ownUrl()) : undefined;
  if (copy && !hasFailed(copy)) show(copy, false);
}

/** The changes to this page's activity that the server has not seen. */
const ahead = () => [...read(), ...(typing ? [typing] : [])].filter((it) => it.activity === valueOf("activity"));

function markUnsentFields() {
  const names = new Set(ahead().flatMap((it) => Object.keys(it.edits)));
  for (const field of form()?.elements ?? []) {
    if (isField(field) && names.has(field.name)) typedIn.add(field);
    else typedIn.delete(field);
  }
}

/** Puts unsent answers in their fields, and offers the code while a hand-in waits. */
function showUnsent() {
  const seat = byId("whose")?.dataset;
  if (!seat) return;
  [key, token] = [`tilelab-outbox-${seat["outbox"]}`, seat["token"] ?? ""];
  for (const [name, value] of ahead().flatMap((it) => Object.entries(it.edits))) {
    for (const field of [...document.getElementsByName(name)].filter(isField)) {
      if (field instanceof HTMLInputElement && /radio|checkbox/.test(field.type)) field.checked = field.value === value;
      else if (field.type !== "hidden" && field.value !== value) field.value = value;
    }
  }
  const [waiting, isWaiting] = [byId("waiting"), isStuck && ahead().some((it) => it.command.startsWith("hand-in"))];
  byId("controls")?.toggleAttribute("disabled", isWaiting);
  if (waiting?.hidden && isWaiting) {
    waiting.hidden = false;
    waiting.focus();
    void offerCode(waiting).then(() => waiting.scrollIntoView({ block: "nearest" }));
  }
}

/** @param {HTMLElement} waiting */
async function offerCode(waiting) {
  const typed = new URLSearchParams();
  for (const question of root().querySelectorAll("[data-controls]")) {
    for (const name of question.getAttribute("data-controls")?.split(" ") ?? []) {
      typed.append(question.getAttribute("data-question") ?? "", valueOf(name));
    }
  }
  const code = (await loadTools())?.tool_hand_in(waiting.dataset["code"] ?? "", typed.toString());
  byId("hand-in-code")?.replaceChildren(code ?? "");
}

/** @param {Event} event */
function noteTyping({ target }) {
  if (!isField(target) || target.form !== form() || target.closest("leptos-island")) return;
  typing ??= blankChange();
  typing.edits[target.name] = valueOf(target.name);
  clearTimeout(typingTimer);
  // A prediction counts only once it is sent.
  if (target.name !== "prediction") typingTimer = setTimeout(queue, TYPING_PAUSE);
}

/** @param {SubmitEvent} event */
function submit(event) {
  const [button, focused] = [event.submitter, document.activeElement];
  const command = button?.getAttribute("value") ?? "";
  const acting = command === "enter" ? focused : button;
  if (event.target !== form() || acting?.closest("leptos-island")) return;
  event.preventDefault();
  if (button?.hasAttribute("aria-disabled")) return;
  if (command.startsWith("again-")) {
    const played = button?.previousElementSibling;
    return played?.replaceWith(played.cloneNode(true));
  }
  if (command === "predict") (typing ??= blankChange()).edits["prediction"] = valueOf("prediction");
  queue(command === "enter" ? `check-${focused?.getAttribute("name")?.split("_")[0]}` : command);
}

/** A palette fills the cell that was last chosen, however it was reached. @param {FocusEvent} event */
function chooseCell({ target }) {
  const cover = target instanceof HTMLInputElement && !target.closest("leptos-island, .chosen") && target.nextElementSibling;
  if (!cover || !cover.matches("button.cover")) return;
  target.select();
  if (!isStuck) queue(cover.getAttribute("value") ?? "");
}

/** Takes back a hand-in that is waiting, and keeps its answers. @param {MouseEvent} event */
function withdraw({ target }) {
  if (!(target instanceof HTMLElement) || target.dataset["task"] !== "withdraw") return;
  const waiting = new Set(ahead().filter((it) => it.command.startsWith("hand-in")).map((it) => it.id));
  write(read().map((it) => (waiting.has(it.id) ? { ...it, command: "save" } : it)));
  byId("waiting")?.toggleAttribute("hidden", true);
  showUnsent();
  root().focus({ preventScroll: true });
}

/** Whether it differs from what the server drew. @param {Element} field */
function isEdited(field) {
  if (field instanceof HTMLInputElement && /radio|checkbox/.test(field.type)) return field.checked !== field.defaultChecked;
  return isField(field) && "defaultValue" in field && field.value !== field.defaultValue;
}

export function startOutbox() {
  addEventListener("input", noteTyping);
  addEventListener("submit", submit);
  addEventListener("click", withdraw);
  addEventListener("focusin", chooseCell);
  addEventListener("online", () => void inTurn(sendAll));
  addEventListener("pagehide", () => queue());
  document.addEventListener("visibilitychange", () => queue());
  hooks.before.push(markUnsentFields);
  hooks.after.push(showUnsent);
  const typedEarly = [...(form()?.querySelectorAll("input, textarea") ?? [])].filter(isEdited);
  showUnsent();
  // It must be here before the network goes.
  if (byId("waiting")) void loadTools();
  if (!key) return;
  void inTurn(sendAll);
  for (const field of typedEarly) field.dispatchEvent(new Event("input", { bubbles: true }));
}
