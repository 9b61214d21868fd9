// A real `levelcrafter-cli serve` on a free port.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/**
 * Runs until the test ends.
 * @param {import("node:test").TestContext} context @param {string[]} options
 * @returns {Promise<{server: import("node:child_process").ChildProcess, url: string, page: string}>}
 */
export async function serve(context, ...options) {
  const program = process.env.LEVELCRAFTER_CLI ?? "build/bin/levelcrafter-cli";
  const server = spawn(program, ["serve", "--listen", "127.0.0.1:0", "--json", ...options], {
    stdio: ["ignore", "pipe", 2],
  });
  context.after(() => server.kill());
  assert.ok(server.stdout);
  const [line] = await once(createInterface(server.stdout), "line");
  return { server, ...JSON.parse(line) };
}
