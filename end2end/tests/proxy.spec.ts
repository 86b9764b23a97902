// The site under a base path, behind a real nginx with TLS and the configuration that we publish.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { launchOptions } from "../chromium.js";
import { startNginx } from "../nginx.js";
import { serve } from "../serve.js";
import { LAST_GAP } from "./support/boards";
import { expect, test as base } from "./support/fixtures";
import { HOMEWORK } from "./support/homework";

const test = base.extend<{ root: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  root: async ({}, use) => {
    const server = await serve("--base-path", "/maths", "--trust-proxy", "127.0.0.1");
    const selfSigned = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out certificate.pem";
    execFileSync("openssl", selfSigned.split(" "), { cwd: server.folder, stdio: "ignore" });
    const nginx = await startNginx(server.folder, (address) =>
      readFileSync(join(import.meta.dirname, "../../deploy/nginx.conf"), "utf8")
        .replace("127.0.0.1:3000", new URL(server.origin).host)
        .replace("listen 443", `listen ${address}`)
        .replaceAll("/etc/ssl/tilelab", server.folder),
    );
    await use(`https://${nginx.address}/maths`);
    nginx.stop();
    server.stop();
  },
});

// A service worker needs the browser itself to accept the certificate.
const args = [...(launchOptions.args ?? []), "--ignore-certificate-errors"];
test.use({ ignoreHTTPSErrors: true, launchOptions: { ...launchOptions, args } });
test.slow();

test("every part works behind nginx", { tag: "@desktop" }, async ({ page, site, lab, context, root }) => {
  await site.open(root);
  for (const name of ["Lessons", "Practice", "Lab", "Play", "Teach"]) {
    await page.getByRole("navigation", { name: "Site" }).getByRole("link", { name }).click();
    await expect(page).toHaveURL(new RegExp(`^${root}/${name}`, "i"));
    await site.ready();
  }

  const neighbour = await context.request.get(`${root}-club/`);
  expect(await neighbour.text(), "another site's path is not passed on").not.toContain("Tilelab");

  await test.step("the lab's worker, and links that name the public address", async () => {
    await site.open(`${root}/lab?board=${LAST_GAP}`);
    await lab.press("Look ahead");
    await expect(page.getByRole("region", { name: "Results" })).toContainText("1/10");
    expect(await page.content()).toContain(`${root}/embed/lab`);
    await site.open(`${root}/set?s=${HOMEWORK}&variant=1`);
  });

  await test.step("a long form sent without JavaScript, and the long address it leads to", async () => {
    const text = "2; ".repeat(1500);
    const sent = await context.request.post(`${root}/lab`, { form: { was: "", text, do: "update" } });
    expect([sent.status(), sent.url().startsWith(`${root}/lab?`), sent.url().length > 7500]).toEqual([400, true, true]);
    const longer = await context.request.get(`${sent.url()}&unused=${"a".repeat(6000)}`);
    expect(await longer.text()).toContain(text.trim());
  });

  await test.step("a ranked run, its replay and a new name", async () => {
    const answer = await page.evaluate(async (api) => {
      const post = (name: string, body: object) =>
        fetch(`${api}/${name}`, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
      const { token } = (await (await post("start", {})).json()) as { token: string };
      return (await (await post("submit", { token, moves: [], score: 0 })).json()) as unknown;
    }, `${root}/api/run`);
    expect(answer).toMatchObject({ validated: "ok" });
    expect(await context.cookies()).toMatchObject([{ path: expect.stringMatching(/^\/maths/), secure: true, httpOnly: true }]);
    await site.open(`${root}/leaders`);
    await page.getByRole("textbox").fill("Behind nginx");
    await page.getByRole("textbox").press("Enter");
    await expect(page.getByRole("row", { name: /Behind nginx/ }).first()).toBeVisible();
    await site.follow(/replay/i);
    await expect(page).toHaveURL(new RegExp(`^${root}/replay`));
  });

  await test.step("a class, whose events are not held back", async () => {
    await page.goto(`${root}/class`);
    const listening = page.waitForResponse(/class\/events/);
    await page.getByRole("button", { name: "Make a class" }).click();
    await expect(page.locator(".invitation")).toContainText(`${root.replace("https://", "")}/join`);
    await listening;
    await context.request.post(`${root}/join`, { form: { code: (await page.locator(".join-code").textContent()) ?? "" } });
    await expect(page.locator(".invitation")).toContainText("Pupils in the class: 1");
  });

  await site.open(`${root}/offline`);
  await page.getByRole("button", { name: "Keep on this device" }).click();
  await expect(page.getByRole("status")).toContainText("Kept.", { timeout: 30_000 });
});
