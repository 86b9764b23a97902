// Loads the page's WebAssembly and wakes each island. Until then, and if that fails, the page's
// forms work on their own.

/** @typedef {{ default(): Promise<unknown>, hydrate(): void }} Entry */
/** @typedef {Entry & Record<string, (island: HTMLElement) => void>} Bundle */

// The words come first, so the download waits for the first paint. A hidden tab never paints.
await new Promise((resolve) => {
  new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
  setTimeout(resolve, 500);
});

/** @type {Bundle} */
const bundle = await import(`./${document.documentElement.dataset["bundle"]}.js`);
await bundle.default();
bundle.hydrate();

for (const island of document.querySelectorAll("leptos-island")) {
  if (!(island instanceof HTMLElement)) continue;
  // A task for each island keeps the page responsive on a slow phone.
  await new Promise((resolve) => setTimeout(resolve));
  try {
    const wake = bundle[island.dataset["component"] ?? ""];
    if (!wake) throw new Error(`no island called ${island.dataset["component"]}`);
    wake(island);
  } catch (error) {
    // One broken island must not stop the others.
    console.error(error);
  }
}

export {};
