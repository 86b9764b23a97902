// A proxy in front of the server under test, which can lose the network or stand for an upgrade.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const FINGERPRINT = /(?<=assets\/)[0-9a-f]{12}/g;

export async function relayTo(server: string) {
  const [real] = (await (await fetch(server)).text()).match(FINGERPRINT) ?? [""];
  /** Each release has a fingerprint of its own, and serves no other's code. `fails` matches what is lost. */
  const network = { release: 1, fails: /$^/ };
  const http = createServer((request, response) => {
    const [url, ours] = [request.url ?? "", String(network.release).repeat(12)];
    if (network.fails.test(url)) return void request.socket.destroy();
    if (url.includes("/assets/") && !url.includes(ours)) return void response.writeHead(404).end();
    void fetch(server + url.replace(ours, real)).then(async (answer) => {
      const type = answer.headers.get("content-type") ?? "";
      const policy = answer.headers.get("content-security-policy") ?? "";
      const body = type.startsWith("text/")
        ? (await answer.text()).replaceAll(real, ours).replace('"version":"', `"version":"${ours}`)
        : Buffer.from(await answer.arrayBuffer());
      const headers = { "content-type": type, "content-security-policy": policy, "cache-control": "no-store" };
      response.writeHead(answer.status, headers).end(body);
    });
  });
  await new Promise<void>((listening) => http.listen(0, "127.0.0.1", listening));
  const close = () => void http.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${(http.address() as AddressInfo).port}`, network, close };
}
