// Makes a class's page live. Without this, its forms and a Refresh link do the same.

import "./second-tap.js";
import { hasUnsent, startOutbox } from "./class-outbox.js";
import { byId, root, say } from "./class-screen.js";
import { followUpdates } from "./class-updates.js";

/** On plain HTTP there is no clipboard to write to, so a selection is copied instead.
 * @param {HTMLElement} button @param {HTMLElement} source */
async function copy(button, source) {
  const viaSelection = () => {
    source.closest("details")?.setAttribute("open", "");
    getSelection()?.selectAllChildren(source);
    return document.execCommand("copy");
  };
  const isCopied = await navigator.clipboard?.writeText(source.textContent ?? "").then(() => true, () => false);
  button.dataset["done"] = isCopied || viaSelection() ? "Copied" : "Press Ctrl+C";
  say(button.dataset["done"]);
  setTimeout(() => delete button.dataset["done"], 2_000);
}

addEventListener("click", ({ target }) => {
  const [task, id] = (target instanceof HTMLElement && target.dataset["task"]?.split(" ")) || [];
  const source = byId(id ?? "");
  if (target instanceof HTMLElement && task === "copy" && source) void copy(target, source);
});

if (root().matches(".seated")) startOutbox();
if (root().matches(".teaching, .projected")) (await import("./class-teacher.js")).startTeacher();
followUpdates(hasUnsent);
document.body.classList.add("live");
