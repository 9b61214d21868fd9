// `levelcrafter-cli club` with a library of its own, worked through its standard input.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { cli } from "../player/browsers.mjs";

/** A name by which a club knows its own computer. */
export const LAN_NAME = `${os.hostname().split(".")[0].toLowerCase()}.local`;
export const PATIENCE_MS = 90_000;

export class ClubHost {
  #folder = fs.mkdtempSync(path.join(os.tmpdir(), "levelcrafter-club-"));
  #process;
  #lines;
  #port = 0;

  /** Hosts a pack until the test ends. */
  static async open(t, pack) {
    const host = new ClubHost();
    fs.writeFileSync(path.join(host.#folder, "pack.json"), JSON.stringify(pack));
    t.after(async () => {
      await host.kill();
      fs.rmSync(host.#folder, { recursive: true });
    });
    await host.start();
    return host;
  }

  /** On the same port as before, if it has run before. Gives the line that it prints once it listens. */
  async start() {
    const args = ["club", path.join(this.#folder, "pack.json"), "--listen", `127.0.0.1:${this.#port}`, "--json"];
    const env = { ...process.env, LEVELCRAFTER_DATA_DIR: path.join(this.#folder, "data") };
    this.#process = spawn(cli, args, { env, stdio: ["pipe", "pipe", "inherit"] });
    this.#lines = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
    const opened = await this.#nextLine();
    this.#port = new URL(opened.url).port;
    /** For a browser that was launched with LAN_NAME. */
    this.url = opened.url.replace("127.0.0.1", LAN_NAME);
    return opened;
  }

  /** As a crash does. */
  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async command(line) {
    this.#process.stdin.write(`${line}\n`);
    const answer = await this.#nextLine();
    assert.ok(answer.ok, `${line}: ${answer.error}`);
    return answer;
  }

  /** Waits until `partOf` the status is as expected, and gives that status. */
  async expect(partOf, expected) {
    for (const end = Date.now() + PATIENCE_MS; ; await delay(100)) {
      const status = await this.command("status");
      try {
        assert.deepEqual(partOf(status), expected);
        return status;
      } catch (error) {
        if (Date.now() > end) throw error;
      }
    }
  }

  async #nextLine() {
    const { value } = await this.#lines.next();
    assert.ok(value, "The host has stopped.");
    return JSON.parse(value);
  }
}
