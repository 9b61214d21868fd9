// A throwaway backend for one file of tests, and the people who call it over HTTP.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { Backend } from "../../packaging/supabase/local/backend.mjs";

export const password = "correct horse";

export class Caller {
  /**
   * @param {{url: string, key: string}} server
   * @param {{id?: string, token?: string, name?: string}} account Nothing for a guest.
   */
  constructor(server, { id = "", token = "", name = "" } = {}) {
    this.server = server;
    this.id = id;
    this.token = token;
    this.name = name;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @param {Record<string, string>} [headers]
   * @returns {Promise<{status: number, body: any}>}
   */
  async send(method, path, body, headers = {}) {
    const response = await fetch(this.server.url + path, {
      method,
      headers: {
        apikey: this.server.key,
        "content-type": "application/json",
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, body: text && JSON.parse(text) };
  }

  /**
   * @param {string} name
   * @param {Record<string, unknown>} args Named without their `p_`.
   */
  post(name, args = {}) {
    const named = Object.entries(args).map(([key, value]) => [`p_${key}`, value]);
    return this.send("POST", `/rest/v1/rpc/${name}`, Object.fromEntries(named));
  }

  /**
   * The answer to a call that must succeed.
   * @param {string} name
   * @param {Record<string, unknown>} [args]
   */
  async call(name, args) {
    const { status, body } = await this.post(name, args);
    assert.ok(status === 200 && !body.refused, `${name}: ${status} ${JSON.stringify(body).slice(0, 500)}`);
    return body;
  }

  /**
   * @param {string} code
   * @param {string} name
   * @param {Record<string, unknown>} [args]
   */
  async refused(code, name, args) {
    const { status, body } = await this.post(name, args);
    const context = `${name} ${JSON.stringify(args)?.slice(0, 300)}: ${JSON.stringify(body).slice(0, 300)}`;
    assert.deepEqual([status, body.refused, typeof body.message], [200, code, "string"], context);
  }

  /**
   * Every row of a list.
   * @param {string} name
   * @param {Record<string, unknown>} [args]
   * @returns {Promise<any[]>}
   */
  async list(name, args = {}) {
    const rows = [];
    let cursor = null;
    do {
      const page = await this.call(name, { limit: 100, ...args, cursor });
      rows.push(...page.rows);
      cursor = page.next;
    } while (cursor !== null);
    return rows;
  }

  /** @returns {Promise<string>} */
  async publish(level = corridor(), replay = walk()) {
    return (await this.call("publish_level", { level, replay })).id;
  }

  /** Calls the Edge Function until nothing is left. */
  async verify() {
    for (let calls = 0; calls < 100; ++calls) {
      const { status, body } = await this.send("POST", "/functions/v1/verify-runs", {});
      assert.equal(status, 200, JSON.stringify(body));
      if (body.left === 0) return;
    }
    assert.fail("The queue does not empty.");
  }

  /** @param {string} level */
  win(level, replay = walk(), revision = 1, run = randomUUID()) {
    return this.call("record_completed_run", { run_id: run, level_id: level, revision, replay });
  }
}

/**
 * Runs the tests with a backend of their own.
 * @param {(community: Community) => Promise<void>} tests
 * @param {import("../../packaging/supabase/local/backend.mjs").Settings} [settings]
 */
export async function withCommunity(tests, settings) {
  // The API logs each database error that it answers with, and the tests ask for hundreds.
  console.error = () => {};
  const backend = await new Backend().start(settings);
  try {
    await tests(new Community(backend));
  } finally {
    await backend.stop();
  }
}

export class Community {
  #count = 0;

  /** @param {Backend} backend */
  constructor(backend) {
    this.backend = backend;
    this.sql = backend.sql;
    this.guest = new Caller(backend);
    this.service = new Caller({ url: backend.url, key: backend.secretKey });
  }

  /** @param {unknown} username */
  signUp(username, email = `person${++this.#count}@example.com`) {
    return this.guest.send("POST", "/auth/v1/signup", { email, password, data: { username } });
  }

  async player(name = `Player ${this.#count + 1}`) {
    const { status, body } = await this.signUp(name);
    assert.equal(status, 200, JSON.stringify(body));
    return new Caller(this.backend, { id: body.user.id, token: body.access_token, name });
  }

  /**
   * Accounts called PREFIX1 and so on, that nobody logs in to.
   * @param {string} prefix
   * @param {number} count
   */
  async crowd(prefix, count) {
    await this.sql`
      insert into auth.users (id, email, raw_user_meta_data)
      select gen_random_uuid(), ${prefix} || n || '@example.com', jsonb_build_object('username', ${prefix} || n)
      from generate_series(1, ${count}::int) n`;
  }
}

/** @type {Record<string, string>} */
const tileNames = {
  ".": "empty",
  "#": "wall",
  o: "coin",
  x: "hazard",
  v: "vent",
  P: "player",
  E: "exit",
  "-": "enemyHorizontal",
  "|": "enemyVertical",
};

/**
 * @param {string[]} rows
 * @param {object} [keys]
 * @returns {Record<string, any>}
 */
export function drawn(rows, keys) {
  const grid = rows.map((row) => [...row].map((sign) => tileNames[sign] ?? sign));
  return { name: "Drawn", difficulty: "custom", bombPreviewSeconds: 10, grid, ...keys };
}

/**
 * An easy puzzle. Four steps right win it with 1,080, and a step down is a bomb.
 * @param {object} [keys]
 */
export function corridor(keys) {
  return drawn(["P.o.E", "x.o..", ".....", ".....", "....."], { name: "Corridor", difficulty: "easy", ...keys });
}

/**
 * Steps after a preview of ten seconds.
 * @returns {Record<string, any>}
 */
export function walk(steps = "RRRR", ticksApart = 1) {
  const inputs = [...steps].map((step, index) => [200 + index * ticksApart, step]);
  return { format: "levelcrafter-replay", version: 1, mode: "puzzle", inputs };
}

/** The most work that a legal run can be: 200 dangers that cross each other, and an input on every tick to the last. */
export function largestRun() {
  const rows = Array.from({ length: 64 }, () => Array(64).fill("."));
  rows[0].splice(0, 2, "P", "E");
  rows[1].fill("#");
  for (let n = 0; n < 200; ++n) rows[2 + (n % 62)][(n * 37) % 64] = n % 3 ? "-" : "|";
  const inputs = Array.from({ length: 12000 - 19 }, (_, n) => [20 + n, n + 20 === 12000 ? "R" : "U"]);
  return {
    level: drawn(
      rows.map((row) => row.join("")),
      { bombPreviewSeconds: 1 },
    ),
    replay: { ...walk(), inputs },
  };
}
