// The hydrated pages have the same check in accessibility.spec.ts.

import { test } from "./support/fixtures";
import { expectNoSidewaysScroll, unfold, VIEWS } from "./support/views";

for (const { name, path, prepare } of VIEWS) {
  test(`no sideways scroll at 320 px in ${name}`, { tag: "@no-js" }, async ({ page, site, lab }) => {
    await site.open(path);
    await prepare?.(lab);
    await unfold(page);
    await expectNoSidewaysScroll(page);
  });
}
