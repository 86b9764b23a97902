// The server and the browser that every measurement shares.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { chromium } from "@playwright/test";

import { launchOptions } from "../chromium.js";

/**
 * @typedef {import("@playwright/test").Page} Page
 *
 * @typedef {object} Site
 * @property {import("@playwright/test").Browser} browser
 * @property {(width?: number) => Promise<Page>} newPage A page with an empty cache.
 * @property {string[]} lessons The path of every lesson that the site lists.
 *
 * @typedef {object} Row
 * @property {string} what
 * @property {string} where
 * @property {number} value
 * @property {string} [unit]
 * @property {number} [budget] The most that is allowed. Without one, the row is for information.
 *
 * @typedef {(site: Site) => AsyncGenerator<Row>} Measurement
 */

/**
 * Runs `use` against `binary` on a free loopback port, then stops the server and the browser.
 * @param {string} binary
 * @param {(site: Site) => Promise<void>} use
 */
export async function withSite(binary, use) {
  const server = spawn(binary, ["serve", "--addr", "127.0.0.1:0", "--no-leaderboard"], {
    env: { ...process.env, TILELAB_BASE_PATH: undefined },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => server.kill());
  /** @type {Site["browser"] | undefined} */
  let opened;
  try {
    await once(server, "spawn");
    const baseURL = await announcedUrl(server.stdout);
    const browser = (opened = await chromium.launch(launchOptions));
    const newPage = (width = 1280) => browser.newPage({ baseURL, viewport: { width, height: 800 } });
    await use({ browser, newPage, lessons: await listLessons(await newPage()) });
  } finally {
    server.kill();
    await opened?.close();
  }
}

/** @param {import("node:stream").Readable} output */
async function announcedUrl(output) {
  for await (const line of createInterface(output)) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (url) return url[0];
  }
  throw new Error("The server stopped before it was ready.");
}

/** @param {Page} page */
async function listLessons(page) {
  await page.goto("/lessons");
  const paths = await page
    .locator('.lessons > li > a')
    .evaluateAll((links) => links.map((link) => link.getAttribute("href") ?? ""));
  await page.close();
  if (paths.length === 0) throw new Error("/lessons lists no lesson.");
  return paths;
}

/** @param {Page} page */
export async function hydrated(page) {
  await page.waitForFunction(() => !document.querySelector(".island:not(.live)"));
}
