// The player that `site` writes, on a web host.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { cli } from "./browsers.mjs";

/** Writes a site and serves it until the test ends. Gives its address. */
export async function hostSite(t, ...options) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "levelcrafter-site-"));
  execFileSync(cli, ["site", folder, ...options]);
  const page = fs.readFileSync(path.join(folder, "index.html"));
  fs.rmSync(folder, { recursive: true });
  const host = http.createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(page));
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close().closeAllConnections());
  return `http://127.0.0.1:${host.address().port}/play/`;
}
