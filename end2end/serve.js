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
  return serveIn(mkdtempSync(join(tmpdir(), "tilelab-")), "127.0.0.1:0", flags);
}

/**
 * @param {string} folder @param {string} address @param {string[]} flags
 * @returns {Promise<{ origin: string, pid: number | undefined, folder: string, stop: () => void, killAndRestart: () => Promise<unknown> }>}
 */
async function serveIn(folder, address, flags) {
  const server = spawn(BINARY, ["serve", "--addr", address, "--data", join(folder, "data"), ...flags], {
    cwd: folder,
    env: { ...process.env, TILELAB_BASE_PATH: undefined },
    stdio: ["ignore", "pipe", "inherit"],
  });
  /** @type {() => void} */
  let kill = () => void server.kill("SIGKILL");
  const stop = () => {
    kill();
    rmSync(folder, { recursive: true, force: true });
  };
  process.once("exit", stop);
  await once(server, "spawn");
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (!url) continue;
    const killAndRestart = async () => {
      kill();
      await once(server, "exit");
      kill = (await serveIn(folder, new URL(url[0]).host, flags)).stop;
    };
    return { origin: url[0], pid: server.pid, folder, stop, killAndRestart };
  }
  throw new Error("The server stopped before it was ready.");
}
