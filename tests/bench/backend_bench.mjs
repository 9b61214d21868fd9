// `./dev bench backend [checking] [database]`: the Edge Function; and the leaderboards at two sizes and the replaying
// of puzzles in SQL, measured by pgbench.
// docs/hosting.md has the method and the figures. It ends with 1 if a target is missed.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import { promisify } from "node:util";
import { Backend, interrupted } from "../../packaging/supabase/local/backend.mjs";
import { postgresProgram } from "../../packaging/supabase/local/cluster.mjs";
import { largestRun } from "../backend/community.mjs";
import { measureChecking } from "./backend_checking.mjs";

const sizes = [100_000, 1_000_000];
const scoresEach = 20;
const rounds = 5;

const summed = `
  select b.user_id, sum(b.score) as total from public.best_scores b group by b.user_id`;
const me = "md5('player' || :player)::uuid";

/** What is timed, and as whom. */
const readings = {
  "Level, top 50, guest": { role: "anon", query: "select public.level_leaderboard('builtin-09')" },
  "Level, top 50 and own row": { role: "authenticated", query: "select public.level_leaderboard('builtin-09')" },
  "Global, top 50, guest": { role: "anon", query: "select public.global_leaderboard()" },
  "Global, top 50 and own row": { role: "authenticated", query: "select public.global_leaderboard()" },
  "Own ranks": { role: "authenticated", query: "select public.my_profile()" },
  "Top 50 by summing": { role: "postgres", query: `${summed} order by total desc limit 50` },
  "Own rank by summing": {
    role: "postgres",
    query: `select 1 + count(*) from (${summed}) totals
            where total > (select sum(score) from public.best_scores where user_id = ${me})`,
  },
};

const literal = (/** @type {unknown} */ json) => `'${JSON.stringify(json).replaceAll("'", "''")}'`;
const median = (/** @type {number[]} */ values) => [...values].sort((a, b) => a - b)[values.length >> 1];

class Site {
  backend = new Backend({ durable: true });

  /** @param {number} scores */
  constructor(scores) {
    this.scores = scores;
    this.players = scores / scoresEach;
  }

  async fill() {
    await this.backend.start();
    await this.backend.stopApi();
    const script = fs.readFileSync(new URL("backend_data.sql", import.meta.url), "utf8");
    const { sql } = this.backend;
    await sql.begin((it) => it.unsafe(script.replaceAll(":players", String(this.players))));
    await sql`vacuum analyze`;
    await sql`checkpoint`;
    assert.equal(await this.count("best_scores"), this.scores);
  }

  /** @param {string} table */
  async count(table) {
    return (await this.backend.sql`select count(*)::int from ${this.backend.sql(table)}`)[0].count;
  }

  /**
   * Runs a query as the API would: in a transaction, under a role, for a player chosen at random.
   * @param {{role: string, query: string}} call
   * @param {string[]} flags
   */
  async pgbench({ role, query }, flags) {
    const caller = role === "anon" ? "''" : `${me}::text`;
    const script = `\\set player random(1, ${this.players})
      begin;
      select set_config('role', '${role}', true), set_config('request.jwt.claim.sub', ${caller}, true);
      ${query};
      commit;`;
    const args = ["--no-vacuum", "--random-seed=1", "--file=-", ...flags, this.backend.databaseUrl];
    const running = promisify(execFile)(postgresProgram("pgbench"), args, { env: { ...process.env, LC_ALL: "C" } });
    running.child.stdin?.end(script);
    const { stdout } = await running;
    const figure = (/** @type {RegExp} */ pattern) => Number(stdout.match(pattern)?.[1] ?? assert.fail(stdout));
    return { calls: figure(/actually processed: (\d+)/), perSecond: figure(/tps = ([\d.]+)/) };
  }

  /**
   * Runs recorded a second. A refusal is quick too, so the stored runs are counted.
   * @param {string} level
   * @param {object} replay
   * @param {string[]} flags
   */
  async record(level, replay, flags) {
    const before = await this.count("play_sessions");
    const query = `select public.record_completed_run(gen_random_uuid(), '${level}', 1, ${literal(replay)})`;
    const { calls, perSecond } = await this.pgbench({ role: "authenticated", query }, flags);
    assert.equal(await this.count("play_sessions"), before + calls);
    return perSecond;
  }
}

/**
 * @param {string} what
 * @param {number} value
 * @param {{most?: number, least?: number}} target
 */
function judge(what, value, { most = Infinity, least = 0 }) {
  const met = value >= least && value <= most;
  if (!met) process.exitCode = 1;
  const target = least ? `at least ${least}` : `at most ${most}`;
  console.log(`${what}: ${value.toFixed(2)} (${target}: ${met ? "met" : "MISSED"})`);
}

/** @param {Site[]} sites */
async function measureReading(sites) {
  /** @type {Record<string, number[]>} */
  const times = {};
  console.log(`\n${"Milliseconds, at best scores:".padEnd(30)}${sizes.map((it) => String(it).padStart(10)).join("")}`);
  for (const [name, call] of Object.entries(readings)) {
    const samples = sites.map(() => /** @type {number[]} */ ([]));
    // The sizes take turns, so that whatever else the machine does falls on both.
    for (let round = 0; round < rounds; ++round) {
      for (const [index, site] of sites.entries()) {
        const flags = [call.role === "postgres" ? "--transactions=3" : "--time=1"];
        samples[index].push(1000 / (await site.pgbench(call, flags)).perSecond);
      }
    }
    times[name] = samples.map(median);
    console.log(name.padEnd(30) + times[name].map((it) => it.toFixed(2).padStart(10)).join(""));
  }

  console.log();
  for (const [name, [small, large]] of Object.entries(times)) {
    if (name.includes(", top 50")) judge(`${name}, large over small`, large / small, { most: 2 });
  }
  for (const [name, slow] of [
    ["Global, top 50 and own row", "Top 50 by summing"],
    ["Own ranks", "Own rank by summing"],
  ]) {
    judge(`${name}, times faster than summing`, times[slow][1] / times[name][1], { least: 10 });
  }
}

/** @param {Site} site */
async function measureVerifying(site) {
  const { sql } = site.backend;
  const usual = JSON.parse(fs.readFileSync(new URL("backend_run.json", import.meta.url), "utf8"));
  console.log();
  for (const clients of [1, 4]) {
    const perSecond = await site.record("builtin-12", usual, ["--time=5", `--client=${clients}`]);
    console.log(`Runs of ${usual.inputs.length} inputs stored a second, ${clients} at a time: ${perSecond.toFixed(0)}`);
  }

  const { level, replay } = largestRun();
  await sql`select private.seed_level('largest', ${sql.json(level)})`;
  const seconds = [];
  for (let round = 0; round < rounds; ++round) seconds.push(1 / (await site.record("largest", replay, ["-t", "1"])));
  judge(`The largest legal run, seconds, slowest of ${rounds}`, Math.max(...seconds), { most: 2 });
}

/** @param {Site[]} sites */
async function measure(sites) {
  for (const site of sites) {
    console.error(`Making ${site.scores} best scores`);
    await site.fill();
  }
  const [{ server_version: version }] = await sites[0].backend.sql`show server_version`;
  console.log(`PostgreSQL ${version}; ${os.availableParallelism()} cores of ${os.cpus()[0].model}`);
  await measureReading(sites);
  await measureVerifying(sites[1]);
}

const sites = sizes.map((scores) => new Site(scores));
const checked = new Backend({ durable: true });
/** @type {Record<string, () => Promise<void>>} */
const parts = { checking: () => measureChecking(checked, judge), database: () => measure(sites) };

async function measureChosen() {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
  for (const name of chosen) assert.ok(Object.hasOwn(parts, name), `The parts are: ${Object.keys(parts).join(", ")}.`);
  for (const name of chosen) await parts[name]();
}

await Promise.race([measureChosen(), interrupted().then(() => (process.exitCode = 130))]).finally(() =>
  Promise.all([checked, ...sites.map((site) => site.backend)].map((backend) => backend.stop())),
);
process.exit();
