// Fetches a class's page from the server and shows it. Requests go one at a time, so that an older
// copy never replaces a newer one.

import { morph } from "./class-morph.js";

/** How long a request may take, in milliseconds. A lost network often gives no error. */
const PATIENCE = 12_000;

/** @typedef {{ status: number, url: string, page: Document, root: HTMLElement }} Copy */

/** The fields that have been typed in since their form was last sent. @type {WeakSet<Element>} */
export const typedIn = new WeakSet();

export const hooks = {
  /** Each is given the page before it is shown. @type {((root: HTMLElement) => void)[]} */
  before: [],
  /** @type {(() => void)[]} */
  after: [],
};

/** @param {string} id */
export const byId = (id) => document.getElementById(id);

export const root = () => byId("class") ?? document.body;

/** This page's address, without what belongs to one visit. */
export function ownUrl() {
  const url = new URL(location.href);
  url.hash = "";
  url.searchParams.delete("notice");
  return url.href;
}

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** @template T @param {() => Promise<T>} work */
export function inTurn(work) {
  const done = turn.then(work);
  turn = done.catch(() => {});
  return done;
}

/**
 * Undefined if there is no network, or if something else answered, such as a proxy or a hotel's login.
 * @param {string} url @param {URLSearchParams} [form] @returns {Promise<Copy | undefined>}
 */
export async function fetchCopy(url, form) {
  try {
    const sending = form ? { method: "POST", body: form } : {};
    const response = await fetch(url, { ...sending, signal: AbortSignal.timeout(PATIENCE) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const root = page.getElementById("class");
    return root ? { status: response.status, url: response.url, page, root } : undefined;
  } catch {
    return undefined;
  }
}

/** Whether asking again may work. @param {Copy | undefined} copy */
export const hasFailed = (copy) => !copy || copy.status >= 500 || copy.status === 429;

/** @param {Copy | undefined} copy */
export const problemIn = (copy) => copy?.page.getElementById("problem")?.textContent ?? undefined;

/** The line that says what is wrong with the connection. It takes a sentence, or the name of one of its own.
 * @param {string} trouble */
export function showConnection(trouble) {
  const line = byId("connection");
  const text = line?.dataset[trouble] ?? trouble;
  if (line && line.textContent !== text) line.textContent = text;
  document.body.classList.toggle("offline", trouble !== "");
}

/** @param {string} words */
export function say(words) {
  const status = byId("said");
  // A screen reader says nothing of text that has not changed.
  if (status && words) status.textContent = status.textContent === words ? `${words} ` : words;
}

/** @param {Copy} copy @param {boolean} isAnswer Whether it answers a form, and is not merely fresh. */
export function show({ page, root: fresh, status }, isAnswer) {
  const live = root();
  const isSameScreen = fresh.dataset["name"] === live.dataset["name"] && fresh.className === live.className;
  // A figure needs its WebAssembly, which comes with a whole page.
  if (!isSameScreen && status === 200 && fresh.querySelector("leptos-island")) {
    history.scrollRestoration = "manual";
    return location.replace(ownUrl());
  }
  for (const hook of hooks.before) hook(fresh);
  const [said, focused] = [fresh.dataset["said"] ?? "", document.activeElement];
  if (isSameScreen) {
    morph(live, fresh, { isAhead: (field) => typedIn.has(field), keepsMessages: !isAnswer });
  } else {
    live.replaceWith(fresh);
    document.title = page.title;
    scrollTo(0, 0);
  }
  if (focused && focused !== document.body && !focused.isConnected) {
    (byId(focused.id) ?? root()).focus({ preventScroll: true });
  }
  if (isAnswer) document.querySelector("[data-lasting], #ending .notice")?.scrollIntoView({ block: "nearest" });
  say(said || (isSameScreen ? "" : (root().querySelector(".paused, .progress, h1")?.textContent ?? "")));
  for (const hook of hooks.after) hook();
}
