// Starts a server of one's own, for the benchmarks and for tests that need other flags.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const BINARY = resolve(
  process.env.TILELAB_BIN ?? resolve(import.meta.dirname, "../target/release/tilelab"),
);

/**
 * Serves on a free loopback port, with a data folder that is removed afterwards.
 * @param {string[]} flags
 */
export async function serve(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "tilelab-"));
  const server = spawn(BINARY, ["serve", "--addr", "127.0.0.1:0", "--data", join(folder, "data"), ...flags], {
    cwd: folder,
    env: { ...process.env, TILELAB_BASE_PATH: undefined },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const stop = () => {
    server.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  };
  process.once("exit", stop);
  await once(server, "spawn");
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (url) return { origin: url[0], pid: server.pid, folder, stop };
  }
  throw new Error("The server stopped before it was ready.");
}
