// The speed of the Edge Function, for backend_bench.mjs. docs/hosting.md has the method and the figures.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { builtFunction, denoFlags, denoProgram } from "../../packaging/supabase/local/functions.mjs";
import { Community } from "../backend/community.mjs";
import { runOf } from "../backend/games.mjs";
import { costliestRuns, longRuns, ordinaryRuns } from "./backend_runs.mjs";

/** @typedef {(what: string, value: number, target: {most?: number, least?: number}) => void} Judge */

const here = (/** @type {string} */ file) => fileURLToPath(new URL(file, import.meta.url));
const nativeReplays = process.env.LEVELCRAFTER_NATIVE_REPLAYS ?? here("../../build/bin/native_replays");
const functionPath = "/functions/v1/verify-runs";
const rounds = 5;

/**
 * @param {Record<string, import("./backend_runs.mjs").Run>} ordinary
 * @param {Judge} judge
 */
function compareWithNative(ordinary, judge) {
  const runs = Object.entries({ ...ordinary, ...longRuns() }).map(([name, { level, replay }]) => ({
    ...{ name, level: JSON.stringify(level), replay: JSON.stringify(replay) },
    repeats: name in ordinary ? 101 : rounds,
  }));
  /** @type {(program: string, args: string[]) => {score: number, milliseconds: number}[]} */
  const timings = (program, args) =>
    JSON.parse(execFileSync(program, args, { input: JSON.stringify(runs), encoding: "utf8" }));
  const native = timings(nativeReplays, []);
  const module = timings(denoProgram(), ["run", ...denoFlags, "-RS", here("module_replays.mjs"), builtFunction]);
  for (const [index, { name }] of runs.entries()) {
    assert.equal(module[index].score, native[index].score, name);
    const [slow, quick] = [module[index].milliseconds, native[index].milliseconds];
    judge(`${name}, ${slow.toFixed(2)} ms in the module over ${quick.toFixed(2)} natively`, slow / quick, { most: 2 });
  }
}

/**
 * @param {Community} community
 * @param {import("./backend_runs.mjs").Run[]} runs
 * @param {Judge} judge
 */
async function measureOrdinary(community, runs, judge) {
  const { sql, service, backend } = community;
  const author = await community.player();
  /** @type {string[]} */
  const ids = [];
  for (const { level, replay } of runs) ids.push(await author.publish(level, replay));
  await author.verify();

  const rates = [];
  for (let round = 0; round < rounds; ++round) {
    // New players each round, so that every run is a best score.
    await community.crowd(`round${round}-`, 125);
    const players = await sql`select id from public.users where username like ${`round${round}-%`}`;
    for (const [index, { id }] of players.entries()) {
      await sql.begin(async (as) => {
        await as`select set_config('request.jwt.claim.sub', ${id}, true)`;
        for (let n = 0; n < runs.length; ++n) {
          const which = (index + n) % runs.length;
          const replay = sql.json(runs[which].replay);
          await as`select public.record_completed_run(gen_random_uuid(), ${ids[which]}, 1, ${replay})`;
        }
      });
    }
    const clears = async () =>
      Number((await sql`select sum(clears) from public.levels where id in ${sql(ids)}`)[0].sum);
    const [before, start] = [await clears(), performance.now()];
    await service.send("POST", functionPath, {});
    const seconds = (performance.now() - start) / 1000;
    rates.push(((await clears()) - before) / seconds);
    await service.verify();
  }
  const median = rates.sort((a, b) => a - b)[rounds >> 1];
  judge(`Ordinary runs a second in one call, median of ${rounds}`, median, { least: 200 });

  const waits = [];
  for (const [index, { replay }] of runs.entries()) {
    const player = await community.player();
    await backend.functions.stop();
    const start = performance.now();
    await player.win(ids[index], replay);
    await player.verify();
    assert.ok((await player.call("level_leaderboard", { level_id: ids[index] })).me);
    waits.push((performance.now() - start) / 1000);
  }
  judge("Seconds from sending a run to its rank, with a cold start, slowest", Math.max(...waits), { most: 2 });
}

/**
 * Of all its threads. Linux counts in hundredths of a second.
 * @param {number | undefined} pid
 */
function cpuSecondsOf(pid) {
  const [user, system] = fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
  return (Number(user) + Number(system)) / 100;
}

/**
 * @param {Community} community
 * @param {Judge} judge
 */
async function measureCostliest(community, judge) {
  const { sql, backend } = community;
  const player = await community.player();
  for (const [index, [name, { level, replay }]] of Object.entries(costliestRuns()).entries()) {
    await sql`select private.seed_level(${`costly-${index}`}, ${sql.json(level)})`;
    const run = runOf(`costly-${index}`, replay);
    await player.call("record_completed_run", run);
    await backend.functions.stop();
    await player.verify();
    const { refused = "won" } = (await player.post("record_completed_run", run)).body;
    assert.ok(["won", "not_a_win", "too_costly"].includes(refused), `${name}: ${refused}`);
    judge(`${name} (${refused}), seconds of CPU in a new process`, cpuSecondsOf(backend.functions.pid), { most: 1 });
  }
}

/**
 * @param {import("../../packaging/supabase/local/backend.mjs").Backend} backend It has not been started.
 * @param {Judge} judge
 */
export async function measureChecking(backend, judge) {
  const ordinary = ordinaryRuns();
  console.log();
  compareWithNative(ordinary, judge);
  const community = new Community(await backend.start());
  await measureOrdinary(community, Object.values(ordinary), judge);
  await measureCostliest(community, judge);
}
