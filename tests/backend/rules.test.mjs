// The puzzle's rules in SQL, against the recorded cases and against the C++ rules in levelcrafter-cli.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { largestRun, withCommunity } from "./community.mjs";
import { randomRun } from "./random_runs.mjs";

const root = new URL("../../", import.meta.url);
const read = (/** @type {string} */ path) => fs.readFileSync(new URL(path, root), "utf8");
const cli = process.env.LEVELCRAFTER_CLI ?? fileURLToPath(new URL("build/bin/levelcrafter-cli", root));

/** @typedef {{level: any, replay: any}} Run */

/**
 * @param {string} command
 * @param {object} input
 */
function runCli(command, input) {
  const { error, stdout, stderr } = spawnSync(cli, [command, "--json", "-"], {
    input: JSON.stringify(input),
    encoding: "utf8",
  });
  assert.ifError(error);
  if (stdout) return JSON.parse(stdout);
  assert.match(stderr, /Input \d+/);
  return { outcome: "illegal", input: stderr.match(/Input (\d+)/)?.[1] };
}

const playInCpp = (/** @type {Run} */ { level, replay }) => runCli("replay", { ...replay, level });

test("rules", (t) =>
  withCommunity(async (community) => {
    const { sql, guest } = community;

    /**
     * @param {Run} run
     * @returns {Promise<Record<string, unknown>>}
     */
    async function playInSql({ level, replay }) {
      try {
        const [result] = await sql`
          select outcome, tick, moves, coins, seconds, score, x, y
          from private.board_of(private.checked_level(${sql.json(level)})) board,
            private.checked_replay(board, ${sql.json(replay)}) replay, private.play(board, replay)`;
        return { ...result };
      } catch (error) {
        const input = String(error).match(/illegal_replay Input (\d+)/)?.[1];
        if (!input) throw error;
        return { outcome: "illegal", input };
      }
    }

    await t.test("every recorded run has its recorded result", async () => {
      const lines = read("tests/data/puzzle/runs.jsonl").trim().split("\n");
      assert.equal(lines.length, 300);
      for (const [index, line] of lines.entries()) {
        const { level, inputs, expected } = JSON.parse(line);
        const result = await playInSql({ level, replay: { inputs } });
        // These records are from before a result had the hero's cell.
        delete result.x;
        delete result.y;
        assert.deepEqual(result, expected, `line ${index + 1}`);
      }
    });

    await t.test("1,000 random runs come out as in C++", async () => {
      /** @type {Record<string, number>} */
      const seen = { won: 0, died: 0, playing: 0, illegal: 0, "won by a vent": 0 };
      for (let seed = 1; seed <= 1000; ++seed) {
        const run = randomRun(seed);
        const { crates = [], ...expected } = playInCpp(run);
        assert.deepEqual(crates, []);
        assert.deepEqual(await playInSql(run), expected, `seed ${seed}`);
        ++seen[expected.outcome];
        const jumped = run.replay.inputs.some(([tick, action]) => action === "V" && tick < expected.tick);
        if (jumped && expected.outcome === "won") ++seen["won by a vent"];
      }
      t.diagnostic(JSON.stringify(seen));
      for (const [kind, count] of Object.entries(seen)) assert.ok(count >= 20, `only ${count} runs: ${kind}`);
    });

    await t.test("the largest legal run is published, and scored as in C++", async () => {
      const run = largestRun();
      assert.equal(run.level.grid.flat().filter((/** @type {string} */ tile) => tile.startsWith("enemy")).length, 200);
      const { score, moves, coins, seconds } = playInCpp(run);
      const player = await community.player();
      const answer = await player.win(await player.publish(run.level, run.replay), run.replay);
      assert.deepEqual(answer, { score, moves, coins, seconds, bestScore: score });
    });

    /** @param {string} folder */
    const levelsIn = (folder) =>
      fs
        .readdirSync(new URL(folder, root))
        .filter((file) => file.endsWith(".json"))
        .sort()
        .map((file) => JSON.parse(read(`${folder}/${file}`)));

    await t.test("the platformer's campaigns are built in too, and are not featured", async () => {
      const levels = ["athletic", "classic", "gadgets"].flatMap((folder) => levelsIn(`resources/levels/${folder}`));
      const seeded = await sql`select id from public.levels where built_in and mode = 'platformer'`;
      assert.equal(seeded.length, levels.length);
      for (const level of levels) {
        const page = await guest.call("get_level", { level_id: level.id });
        assert.deepEqual([page.level, page.revision, page.builtIn, page.featured], [level, 1, true, false]);
      }
    });

    await t.test("the built-in dungeons are those of resources/levels", async () => {
      const levels = levelsIn("resources/levels/dungeons");
      const seeded = await sql`select id from public.levels where built_in and mode = 'dungeon'`;
      assert.equal(seeded.length, levels.length);
      for (const level of levels) {
        const page = await guest.call("get_level", { level_id: level.id });
        assert.deepEqual([page.level, page.revision, page.builtIn, page.featured], [level, 1, true, false]);
      }
    });

    await t.test("the built-in puzzles are those of resources/levels, with the same boards", async () => {
      const folders = fs.readdirSync(new URL("resources/levels", root)).filter((name) => !name.includes("."));
      const levels = ["", ...folders]
        .flatMap((folder) => levelsIn(`resources/levels/${folder}`))
        .filter((level) => level.mode === "puzzle");
      const seeded = await sql`select id from public.levels where built_in and mode = 'puzzle'`;
      assert.deepEqual(seeded.map((row) => row.id).sort(), levels.map((level) => level.id).sort());
      for (const level of levels) {
        const page = await guest.call("get_level", { level_id: level.id });
        assert.deepEqual([page.level, page.revision, page.builtIn, page.featured], [level, 1, true, true]);
      }
    });

    await t.test("the solver's runs win the first world", async () => {
      const levels = levelsIn("resources/levels");
      const player = await community.player();
      let total = 0;
      for (const level of levels) {
        const { replay, score } = runCli("solve", level);
        assert.equal((await player.win(level.id, replay)).score, score, level.id);
        total += score;
      }
      const profile = await player.call("my_profile");
      const standing = { rank: 1, score: total, levels: levels.length };
      assert.deepEqual([profile.global, profile.featured], [standing, standing]);
    });
  }));
