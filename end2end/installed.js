// Checks that the binary in TILELAB_BIN, run from an empty folder, serves a lab that hydrates.

import { expect } from "@playwright/test";

import { hydrated, withSite } from "./bench/site.js";

await withSite(async ({ newPage }) => {
  const page = await newPage();
  await page.goto("/lab?board=2,2,0,0");
  await hydrated(page);
  // With no network, only WebAssembly can work out the points.
  await page.context().setOffline(true);
  for (const name of ["R1C1", "R1C2"]) await page.getByRole("textbox", { name, exact: true }).fill("512");
  await expect(page.getByRole("region", { name: "Results" })).toContainText("1024 points");
});
