// Makes the page match a fresh copy from the server, touching only what differs, so that the focus,
// open folds and half-typed text stay as they are.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/**
 * @typedef {object} Patching
 * @property {(field: Field) => boolean} isAhead Whether a field holds something that the server has not seen.
 * @property {boolean} keepsMessages Whether what answered the reader's last form stays on show.
 */

/** @param {unknown} it @returns {it is Field} */
export const isField = (it) =>
  it instanceof HTMLInputElement || it instanceof HTMLSelectElement || it instanceof HTMLTextAreaElement;

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.id : "");

/** @param {Node} live @param {Node} fresh */
const isSame = (live, fresh) => live.nodeName === fresh.nodeName && idOf(live) === idOf(fresh);

/** @param {Element} live @param {Element} fresh */
function copyAttributes(live, fresh) {
  for (const name of live.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") live.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
}

/** The server leaves a comment in the place of whatever is absent, so places line up.
 * @param {Element} live @param {Element} fresh @param {Patching} patching */
function morphChildren(live, fresh, patching) {
  let place = live.firstChild;
  for (const next of [...fresh.childNodes]) {
    const here = place;
    if (here && isSame(here, next)) {
      morph(here, next, patching);
    } else if (!here) {
      live.append(next);
      continue;
    } else if (!(patching.keepsMessages && next instanceof Comment && here instanceof Element && here.matches("[data-lasting]"))) {
      here.replaceWith(next);
      place = next.nextSibling;
      continue;
    }
    place = here.nextSibling;
  }
  while (place) {
    const spare = place;
    place = place.nextSibling;
    spare.remove();
  }
}

/** It takes `fresh` apart. @param {Node} live @param {Node} fresh @param {Patching} patching */
export function morph(live, fresh, patching) {
  if (!(live instanceof Element && fresh instanceof Element)) {
    if (live.nodeValue !== fresh.nodeValue) live.nodeValue = fresh.nodeValue;
    return;
  }
  if (live.matches("leptos-island") || (isField(live) && patching.isAhead(live))) return;
  const wanted = isField(fresh) ? { value: fresh.value, checked: fresh.matches(":checked") } : undefined;
  copyAttributes(live, fresh);
  if (!live.hasAttribute("data-own")) morphChildren(live, fresh, patching);
  if (!wanted || !isField(live) || live.type === "file") return;
  if (live.value !== wanted.value) live.value = wanted.value;
  if (live instanceof HTMLInputElement) live.checked = wanted.checked;
}
