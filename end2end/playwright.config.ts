// Runs the specs in tests/ against the real server: on a desktop, on a phone and without JavaScript.
//
// A test runs on the phone and without JavaScript unless it has a tag: @js needs JavaScript, @no-js
// needs it off, and @desktop and @phone run in that project alone. @wide adds the desktop.

import { resolve } from "node:path";

import { defineConfig } from "@playwright/test";

import { launchOptions } from "./chromium.js";
import { BINARY } from "./serve.js";

const WIDE = /@desktop|@wide|(editor|embed|keyboard|paper|slides)\.spec/;
// Not 3000, so that the tests can run beside scripts/serve.
const address = `127.0.0.1:${process.env.TILELAB_TEST_PORT ?? "3917"}`;
const desktop = { width: 1280, height: 800 };

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    baseURL: `http://${address}`,
    screenshot: "only-on-failure",
    // Recording traces is slow. To get one, run the failing test with `--trace on`.
    launchOptions,
  },
  projects: [
    {
      name: "desktop",
      grep: process.env.TILELAB_EVERY_SCREEN ? /./ : WIDE,
      grepInvert: /@no-js|@phone/,
      use: { viewport: desktop },
    },
    {
      name: "phone",
      grepInvert: /@no-js|@desktop/,
      use: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
    },
    {
      name: "no-js",
      grepInvert: /@js|@desktop|@phone/,
      use: { viewport: desktop, javaScriptEnabled: false },
    },
  ],
  webServer: {
    command: `"${BINARY}" serve --addr ${address}`,
    url: `http://${address}/healthz`,
    // Playwright empties this folder before it starts the server.
    env: { TILELAB_DATA: resolve(import.meta.dirname, "test-results/data") },
  },
});
