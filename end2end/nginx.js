// Runs a real nginx on a free loopback port, with everything it writes kept in one folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * @param {string} folder
 * @param {(address: string) => string} http What goes in the `http` block, given where to listen.
 */
export async function startNginx(folder, http) {
  const port = await freePort();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `${process.getuid?.() === 0 ? "user root;" : ""} daemon off; pid nginx.pid; worker_processes auto; events {}
     http { access_log off; ${temporary.join(" ")} ${http(`127.0.0.1:${port}`)} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const stop = () => void nginx.kill();
  process.once("exit", stop);
  await once(nginx, "spawn");
  while (nginx.exitCode === null) {
    const socket = connect(port, "127.0.0.1");
    const isUp = await once(socket, "connect").then(Boolean, () => false);
    socket.destroy();
    if (isUp) return { address: `127.0.0.1:${port}`, stop };
    await setTimeout(20);
  }
  throw new Error("nginx did not start.");
}
