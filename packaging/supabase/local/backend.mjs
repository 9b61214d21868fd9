// The local backend: PostgreSQL with the migrations applied, the API in front of it, and the Edge Function. For
// development and tests.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import postgres from "postgres";
import { publicKey, startApi } from "./api.mjs";
import { Cluster, keptSecret } from "./cluster.mjs";
import { FunctionHost } from "./functions.mjs";
import { migrate } from "./migrate.mjs";

/**
 * @typedef {Omit<import("./api.mjs").ApiSettings, "databaseUrl" | "secret" | "secretKey" | "serveFunction">} ApiChoices
 * @typedef {Partial<ApiChoices & {lastMigration: string, hasFunction: boolean}>} Settings The two more are for a server
 *   whose operator has left out a step.
 */

export class Backend {
  key = publicKey;
  secretKey = "";
  url = "";
  functions;
  #folder;
  #throwaway;
  #cluster;
  #settings = {
    ...{ port: 0, confirm: false, tokenSeconds: 3600, onMail: (/** @type {any} */ mail) => void mail },
    ...{ lastMigration: "", hasFunction: true },
  };
  /** @type {postgres.Sql | undefined} */
  #sql;
  /** @type {Awaited<ReturnType<typeof startApi>> | undefined} */
  #api;

  /**
   * @param {{folder?: string, durable?: boolean}} where Without a folder, the data is thrown away at the end.
   */
  constructor({ folder, durable = folder !== undefined } = {}) {
    this.#throwaway = folder === undefined;
    this.#folder = folder ?? fs.mkdtempSync(path.join(os.tmpdir(), "levelcrafter-backend-"));
    this.#cluster = new Cluster(this.#folder, durable);
    this.functions = new FunctionHost(path.join(this.#folder, "deno"), () => ({
      SUPABASE_URL: this.url,
      SUPABASE_SECRET_KEYS: JSON.stringify({ default: this.secretKey }),
    }));
  }

  get databaseUrl() {
    return this.#cluster.url;
  }

  /** The database, with every right. */
  get sql() {
    if (!this.#sql) throw new Error("The backend has not started.");
    return this.#sql;
  }

  /** @param {Settings} settings */
  async start(settings = {}) {
    try {
      await this.#cluster.start();
      this.#sql = postgres(this.databaseUrl, { max: 24, onnotice() {} });
      await this.restartApi(settings);
    } catch (error) {
      await this.stop();
      throw error;
    }
    return this;
  }

  /**
   * The port, the data and the sessions stay, and so does any setting that is not given.
   * @param {Settings} settings
   */
  async restartApi(settings = {}) {
    await this.stopApi();
    Object.assign(this.#settings, settings);
    const secret = keptSecret(path.join(this.#folder, "token-secret"));
    this.secretKey = `sb_secret_${keptSecret(path.join(this.#folder, "secret-key"))}`;
    const { lastMigration, hasFunction, ...chosen } = this.#settings;
    const serveFunction = (/** @type {Request} */ request) => this.functions.fetch(request, hasFunction);
    const all = { ...chosen, secret, secretKey: this.secretKey, databaseUrl: this.databaseUrl, serveFunction };
    this.#api = await startApi(all, () => migrate(this.sql, lastMigration));
    this.#settings.port = this.#api.port;
    this.url = this.#api.url;
  }

  async stopApi() {
    await this.functions.stop();
    await this.#api?.stop();
    this.#api = undefined;
  }

  async stop() {
    await this.stopApi();
    await this.#sql?.end({ timeout: 0 });
    await this.#cluster.stop();
    if (this.#throwaway) fs.rmSync(this.#folder, { recursive: true, force: true });
  }
}

/** Resolves when the process is asked to end, which it then does not do by itself. */
export function interrupted() {
  return new Promise((resolve) => ["SIGINT", "SIGTERM", "SIGHUP"].forEach((signal) => process.on(signal, resolve)));
}
