// Drives wrk with a list of requests, which it sends round and round.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** @typedef {{ requests: number, perSecond: number, p99: number, failed: number, statuses: Record<string, number> }} Load */

// Reading each status slows wrk, so that is done only on request.
const SCRIPT = `
local requests, at, threads = {}, 0, {}
statuses = {}
function setup(thread) table.insert(threads, thread) end
function init(args)
  local all, from = io.open(args[1], "rb"):read("*a"), 1
  while from <= #all do
    local stop = all:find("\\0", from, true)
    table.insert(requests, all:sub(from, stop - 1))
    from = stop + 1
  end
  if args[2] then response = function(status) statuses[status] = (statuses[status] or 0) + 1 end end
end
function request() at = at % #requests + 1 return requests[at] end
function done(summary, latency)
  local counts, errors = {}, summary.errors
  for status, count in pairs(threads[1]:get("statuses")) do table.insert(counts, ('"%d":%d'):format(status, count)) end
  print(('{"requests":%d,"perSecond":%f,"p99":%f,"failed":%d,"statuses":{%s}}'):format(
    summary.requests, summary.requests / summary.duration * 1e6, latency:percentile(99) / 1000,
    errors.connect + errors.read + errors.write + errors.timeout + errors.status, table.concat(counts, ",")))
end`;

/**
 * A request as a browser would send it: a POST if it has a body.
 * @param {string} path @param {string} [body] @param {string} [type]
 */
export function asSent(path, body, type = "application/x-www-form-urlencoded") {
  const head = `${body ? "POST" : "GET"} ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\naccept-encoding: gzip, br\r\n`;
  return body ? `${head}content-type: ${type}\r\ncontent-length: ${body.length}\r\n\r\n${body}` : `${head}\r\n`;
}

/**
 * @param {string} origin
 * @param {string[]} requests
 * @param {{ connections: number, seconds: number, countStatuses?: boolean }} options
 * @returns {Promise<Load>}
 */
export async function wrk(origin, requests, { connections, seconds, countStatuses }) {
  const folder = mkdtempSync(join(tmpdir(), "tilelab-wrk-"));
  writeFileSync(join(folder, "send.lua"), SCRIPT);
  writeFileSync(join(folder, "requests"), requests.join("\0") + "\0");
  const flags = ["-t1", `-c${connections}`, `-d${seconds}s`, "--timeout=60s", "-s", "send.lua", origin];
  try {
    const more = countStatuses ? ["count"] : [];
    const { stdout } = await promisify(execFile)("wrk", [...flags, "--", "requests", ...more], { cwd: folder });
    return JSON.parse(stdout.slice(stdout.indexOf("{")));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
