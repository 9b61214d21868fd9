// A PostgreSQL server of our own, in one folder, that listens on loopback and asks for a password.
import { execFile, execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { promisify } from "node:util";

const oldestVersion = 15;

// Runs a program and interrupts it when standard input closes, so that it ends with us even if we are killed.
export const tether = 'exec 3<&0; (read -r _ <&3; kill -INT $$) 2>/dev/null & exec "$@"';

/**
 * The path of one of PostgreSQL's programs. Debian keeps most of them off PATH.
 * @param {string} name
 * @param {string} [version] The major version that made the data, if there is any.
 */
export function postgresProgram(name, version) {
  const debian = "/usr/lib/postgresql";
  const installed = fs.existsSync(debian) ? fs.readdirSync(debian) : [];
  const versions = installed.filter((it) => (version ? it === version : Number(it) >= oldestVersion));
  const folders = process.env.LEVELCRAFTER_POSTGRES_BIN
    ? [process.env.LEVELCRAFTER_POSTGRES_BIN]
    : [
        ...versions.sort((a, b) => Number(b) - Number(a)).map((it) => path.join(debian, it, "bin")),
        ...(process.env.PATH ?? "").split(path.delimiter),
      ];
  const folder = folders.find((it) => fs.existsSync(path.join(it, "initdb")));
  if (!folder) {
    throw new Error(`Install PostgreSQL ${oldestVersion} or later, or name its folder in LEVELCRAFTER_POSTGRES_BIN.`);
  }
  return path.join(folder, name);
}

/** PostgreSQL refuses to run as root, so root lends it the account that its package made. */
function serverAccount() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (/** @type {string} */ flag) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {net.AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * A secret that lasts as long as the folder.
 * @param {string} file
 */
export function keptSecret(file) {
  if (!fs.existsSync(file)) fs.writeFileSync(file, randomBytes(32).toString("hex"), { mode: 0o600 });
  return fs.readFileSync(file, "utf8");
}

export class Cluster {
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #server;
  #account = serverAccount();
  #folder;
  #data;
  #durable;
  #password = "";
  #port = 0;

  /**
   * @param {string} folder
   * @param {boolean} durable Whether commits wait for the disk.
   */
  constructor(folder, durable) {
    this.#folder = folder;
    this.#data = path.join(folder, "postgres");
    this.#durable = durable;
  }

  get url() {
    return `postgres://postgres:${this.#password}@127.0.0.1:${this.#port}/postgres`;
  }

  async start() {
    await this.#prepare();
    for (let triesLeft = 5; ; --triesLeft) {
      this.#port = await freePort();
      try {
        return await this.#listen();
      } catch (error) {
        // Another program can take the port between our look and the server's start.
        if (triesLeft === 0 || !String(error).includes("could not bind")) throw error;
      }
    }
  }

  async stop() {
    const server = this.#server;
    this.#server = undefined;
    if (!server || server.exitCode !== null || server.signalCode !== null) return;
    server.stdin?.end();
    await once(server, "exit");
  }

  get #options() {
    return { ...this.#account, cwd: "/", env: { PATH: process.env.PATH, LC_ALL: "C" } };
  }

  async #prepare() {
    fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const passwordFile = path.join(this.#folder, "password");
    if (!fs.existsSync(passwordFile) && fs.readdirSync(this.#folder).length > 0) {
      throw new Error(`${this.#folder} holds other files. Name an empty or a new folder.`);
    }
    this.#password = keptSecret(passwordFile);
    if (fs.existsSync(path.join(this.#data, "PG_VERSION"))) return;

    const account = this.#account;
    if (account) [this.#folder, passwordFile].forEach((file) => fs.chownSync(file, account.uid, account.gid));
    const flags = ["-D", this.#data, "-U", "postgres", "-E", "UTF8", "-A", "scram-sha-256", "--pwfile", passwordFile];
    await promisify(execFile)(postgresProgram("initdb"), [...flags, "--no-sync"], this.#options);
  }

  /** @returns {Promise<void>} */
  #listen() {
    const version = fs.readFileSync(path.join(this.#data, "PG_VERSION"), "utf8").trim();
    const settings = {
      listen_addresses: "127.0.0.1",
      port: this.#port,
      unix_socket_directories: "",
      timezone: "UTC",
      fsync: this.#durable,
    };
    const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
    const command = [postgresProgram("postgres", version), "-D", this.#data, ...flags];
    const server = spawn("/bin/sh", ["-c", tether, "sh", ...command], {
      ...this.#options,
      stdio: ["pipe", "ignore", "pipe"],
    });
    this.#server = server;
    return new Promise((resolve, reject) => {
      let log = "";
      const read = (/** @type {Buffer} */ text) => {
        log += text;
        if (!log.includes("ready to accept connections")) return;
        server.stderr.off("data", read).resume();
        resolve();
      };
      server.stderr.on("data", read);
      server.on("error", reject).on("close", () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
    });
  }
}
