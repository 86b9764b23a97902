// Listens to a class's server-sent events, and fetches the page again after each. The server starts
// every stream with one, so whatever was missed while asleep or offline is caught up.

import { fetchCopy, hasFailed, hooks, inTurn, ownUrl, root, show, showConnection } from "./class-screen.js";

/** The server speaks every 15 s. A stream that has been silent for longer is dead. */
const LONGEST_SILENCE = 35_000;
/** The wait before another try. It varies, so that a school does not ask all at once. */
const retryDelay = () => 1_000 + Math.random() * 2_000;

/** @type {EventSource | undefined} */
let stream;
let streamUrl = "";
let timer = 0;
let isFetching = false;
let isStale = false;

/** @type {() => boolean} */
let isSending = () => false;

/** Changes that come during one fetch share the next. */
async function refresh() {
  isStale = true;
  if (isFetching) return;
  isFetching = true;
  while (isStale) {
    isStale = false;
    const isShown = await inTurn(async () => {
      const copy = await fetchCopy(ownUrl());
      if (!isSending()) showConnection(hasFailed(copy) ? "lost" : "");
      if (copy && !hasFailed(copy)) show(copy, false);
      return !hasFailed(copy);
    });
    if (!isShown) listenAfter(retryDelay());
    await new Promise((resolve) => setTimeout(resolve, Number(root().dataset["pace"] ?? 0)));
  }
  isFetching = false;
}

/** @param {number} delay */
function listenAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(listen, delay);
}

/** A hidden tab does not listen, since a browser has only six connections to a plain HTTP server. */
function listen() {
  stream?.close();
  clearTimeout(timer);
  streamUrl = root().dataset["events"] ?? "";
  if (!streamUrl || document.hidden) return;
  stream = new EventSource(streamUrl);
  listenAfter(LONGEST_SILENCE);
  stream.onmessage = ({ data }) => {
    listenAfter(LONGEST_SILENCE);
    if (data === "changed") void refresh();
  };
  // The page itself says why, if the seat has gone. If only streams are refused, this polls.
  stream.onerror = () => {
    stream?.close();
    clearTimeout(timer);
    timer = setTimeout(() => void refresh().then(listen), retryDelay());
  };
}

/** @param {() => boolean} hasUnsent Whether the line about the connection is someone else's to write. */
export function followUpdates(hasUnsent) {
  isSending = hasUnsent;
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("pageshow", ({ persisted }) => persisted && listen());
  addEventListener("pagehide", () => stream?.close());
  hooks.after.push(() => (root().dataset["events"] ?? "") !== streamUrl && listen());
  listen();
}
