// The page benchmark. Run it with `scripts/bench pages`.

import { coach } from "./coach.js";
import { frames } from "./frames.js";
import { layoutShift } from "./layout-shift.js";
import { lighthouse } from "./lighthouse.js";
import { lookAhead } from "./look-ahead.js";
import { repaint } from "./repaint.js";
import { withSite } from "./site.js";
import { tabulate } from "./table.js";
import { weight } from "./weight.js";

const MEASUREMENTS = { weight, repaint, frames, layoutShift, lookAhead, coach, lighthouse };

await withSite((site) => tabulate(`Chromium ${site.browser.version()}`, MEASUREMENTS, site));
