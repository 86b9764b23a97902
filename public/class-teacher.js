// The teacher's forms and buttons.

import { addCodes, downloadMarks, fillGradebook, startMarks } from "./class-marks.js";
import { isField } from "./class-morph.js";
import { addPupils, forgetRegister, mergeNames, nameSeat, saveRegister, startRegister } from "./class-register.js";
import { fetchCopy, hasFailed, hooks, inTurn, ownUrl, problemIn, root, show, showConnection, typedIn } from "./class-screen.js";

/** @type {Record<string, (pressed: HTMLElement) => unknown>} */
const TASKS = {
  "add-pupils": addPupils,
  "save-register": () => saveRegister().catch((/** @type {Error} */ error) => showConnection(error.message)),
  "fill-gradebook": fillGradebook,
  "download-marks": (link) => link instanceof HTMLAnchorElement && downloadMarks(link),
  print: () => print(),
};

/** Returns whether the server did it. @param {HTMLFormElement} form @param {URLSearchParams} fields */
const send = (form, fields) =>
  inTurn(async () => {
    const copy = await fetchCopy(ownUrl(), fields);
    if (!copy || hasFailed(copy)) {
      showConnection(problemIn(copy) ?? "That did not reach the server. Try it again.");
      return false;
    }
    for (const field of form.elements) {
      const isAsSent = isField(field) && (field.type === "radio" || fields.get(field.name) === field.value);
      if (isAsSent || field.matches("select, textarea")) typedIn.delete(field);
    }
    showConnection("");
    show(copy, true);
    return copy.status === 200;
  });

/** @param {SubmitEvent} event */
function submit(event) {
  const [form, button] = [event.target, event.submitter];
  const command = button?.getAttribute("value") ?? "";
  if (command === "forget" || command === "delete-class") forgetRegister();
  if (!(form instanceof HTMLFormElement) || form.dataset["sending"] !== "in-place") return;
  if (button?.closest("leptos-island") || document.activeElement?.matches("leptos-island input")) return;
  event.preventDefault();
  if (button?.hasAttribute("aria-disabled")) return;
  button?.closest(".guarded details")?.removeAttribute("open");
  const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  fields.set("do", command);
  if (command === "add-codes") return void addCodes(fields, (placed) => send(form, placed));
  void send(form, fields).then((isDone) => {
    if (isDone && /^remove-\d/.test(command)) nameSeat(Number(command.slice("remove-".length)), "");
    if (isDone && command === "merge") mergeNames(Number(fields.get("gone")), Number(fields.get("kept")));
  });
}

/** A clicker sends the arrows or the page keys. @param {KeyboardEvent} event */
function pressByKey(event) {
  const isTaken = event.target instanceof Element && event.target.closest("leptos-island");
  if (!root().matches(".projected") || isTaken || event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
  const button = root().querySelector(`[aria-keyshortcuts~="${CSS.escape(event.key)}"]`);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.click();
}

/** @param {HTMLElement} page */
function guessTimeZone(page) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const unchosen = page.querySelector("#field-zone > [value=''][selected]");
  const own = page.querySelector(`#field-zone > [value="${CSS.escape(timeZone)}"]`);
  if (unchosen && own) own.toggleAttribute("selected", !unchosen.toggleAttribute("selected"));
}

export function startTeacher() {
  startRegister();
  startMarks();
  hooks.before.push(guessTimeZone);
  guessTimeZone(root());
  addEventListener("submit", submit);
  addEventListener("keydown", pressByKey);
  addEventListener("input", ({ target }) => isField(target) && typedIn.add(target));
  addEventListener("change", ({ target }) => {
    const saving = isField(target) && target.form?.querySelector("button.on-change");
    if (saving instanceof HTMLButtonElement) saving.form?.requestSubmit(saving);
  });
  addEventListener("click", (event) => {
    const pressed = event.target instanceof HTMLElement ? event.target : undefined;
    const task = TASKS[pressed?.dataset["task"] ?? ""];
    if (!pressed || !task) return;
    event.preventDefault();
    task(pressed);
  });
}
