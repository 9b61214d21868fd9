// The Edge Function under Deno, as the build has put it together, behind the API's /functions/v1/.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { tether } from "./cluster.mjs";

const name = "verify-runs";

export const builtFunction = path.join(
  process.env.LEVELCRAFTER_SERVER ?? fileURLToPath(new URL("../../../build/server", import.meta.url)),
  "supabase/functions",
  name,
);

/** The program itself. The package's command is a script that would stand between us and its process. */
export const denoProgram = () => createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
/** Nothing is fetched, and no project file is read. */
export const denoFlags = ["--no-remote", "--no-npm", "--no-config", "--no-lock", "--no-prompt"];

export class FunctionHost {
  #cache;
  #environment;
  /** @type {{process: import("node:child_process").ChildProcess, url: Promise<string>} | undefined} */
  #running;

  /**
   * @param {string} cache A folder for Deno.
   * @param {() => Record<string, string>} environment What the platform gives a function.
   */
  constructor(cache, environment) {
    this.#cache = cache;
    this.#environment = environment;
  }

  /** Of the process, while there is one. */
  get pid() {
    return this.#running?.process.pid;
  }

  /** Gives the function's own address. As on the platform, a process that has died is replaced at the next call. */
  start() {
    this.#running ??= this.#spawn();
    return this.#running.url;
  }

  async stop() {
    const running = this.#running?.process;
    this.#running = undefined;
    if (running?.kill("SIGKILL")) await once(running, "close");
  }

  /**
   * @param {Request} request
   * @param {boolean} isDeployed
   */
  async fetch(request, isDeployed) {
    if (!isDeployed || new URL(request.url).pathname !== `/functions/v1/${name}`) {
      return Response.json({ code: "NOT_FOUND", message: "Requested function was not found" }, { status: 404 });
    }
    const body = request.body ? await request.arrayBuffer() : undefined;
    const headers = [...request.headers].filter(([header]) => /^(apikey|authorization|content-type)$/.test(header));
    let url;
    try {
      url = await this.start();
    } catch (error) {
      return Response.json({ code: "BOOT_ERROR", message: String(error) }, { status: 503 });
    }
    try {
      const response = await fetch(url + name, { method: request.method, headers, body });
      return Response.json(await response.json(), { status: response.status });
    } catch {
      return Response.json({ code: "WORKER_LIMIT", message: "The function ended before it answered" }, { status: 546 });
    }
  }

  #spawn() {
    const flags = [...denoFlags, "--allow-net=127.0.0.1", "--allow-env=SUPABASE_*"];
    const command = [denoProgram(), "run", ...flags, path.join(builtFunction, "index.mjs")];
    const child = spawn("/bin/sh", ["-c", tether, "sh", ...command], {
      env: {
        ...this.#environment(),
        DENO_DIR: this.#cache,
        DENO_NO_UPDATE_CHECK: "1",
        DENO_SERVE_ADDRESS: "tcp:127.0.0.1:0",
        NO_COLOR: "1",
      },
      stdio: ["pipe", "ignore", "pipe"],
    });
    child.on("exit", () => {
      if (this.#running?.process === child) this.#running = undefined;
    });
    /** @type {Promise<string>} */
    const url = new Promise((resolve, reject) => {
      let log = "";
      const read = (/** @type {Buffer} */ text) => {
        const address = (log += text).match(/Listening on (http:\S+\/)\s/)?.[1];
        if (!address) return;
        child.stderr.off("data", read).on("data", (line) => console.error(String(line).trimEnd()));
        resolve(address);
      };
      child.stderr.on("data", read);
      const fail = () => reject(new Error(`The function did not start. "./dev wasm" builds it.\n${log}`));
      child.on("error", reject).on("close", fail);
    });
    return { process: child, url };
  }
}
