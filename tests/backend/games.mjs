// A small level of each game that the Edge Function checks, with runs on it, and what the native rules make of them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { drawn } from "./community.mjs";

const cli = process.env.LEVELCRAFTER_CLI ?? fileURLToPath(new URL("../../build/bin/levelcrafter-cli", import.meta.url));

/**
 * What levelcrafter-cli answers.
 * @param {string[]} args
 * @param {object} [input]
 */
export function native(args, input) {
  const { error, stdout, stderr } = spawnSync(cli, args, { input: JSON.stringify(input), encoding: "utf8" });
  assert.ifError(error);
  return JSON.parse(stdout || assert.fail(stderr));
}

export const played = (/** @type {object} */ level, /** @type {object} */ replay) =>
  native(["replay", "--json", "-"], { ...replay, level });

/** @type {(mode: string, inputs: unknown[][], keys?: object) => Record<string, any>} */
export const replayOf = (mode, inputs, keys) => ({ format: "levelcrafter-replay", version: 1, mode, inputs, ...keys });

/** @type {(mode: string, letters: string, firstTick: number, keys?: object) => Record<string, any>} */
export const steps = (mode, letters, firstTick, keys) =>
  replayOf(mode, [...letters].map((letter, index) => [firstTick + index, letter]), keys);

/** @type {(rows: string[], tiles: Record<string, string>, keys: object) => Record<string, any>} */
function levelOf(rows, tiles, keys) {
  const grid = drawn(rows).grid.map((/** @type {string[]} */ row) => row.map((sign) => tiles[sign] ?? sign));
  return { name: "Drawn", difficulty: "custom", grid, ...keys };
}

/**
 * @typedef {object} Game
 * @property {Record<string, any>} level
 * @property {Record<string, any>} revised Another board, which the same runs win.
 * @property {Record<string, any>} win
 * @property {Record<string, any>} slowWin It scores less.
 * @property {Record<string, any>} death
 * @property {Record<string, any>} cheat Two inputs that win nothing, and claim 999,999 points.
 */

const claim = (/** @type {number} */ tick) => ({ result: { outcome: "won", tick, score: 999_999 } });

/** @type {(rows: string[], keys?: object) => Record<string, any>} */
export const platformerOf = (rows, keys) =>
  levelOf(rows, { "+": "lava", M: "monster" }, { mode: "platformer", ...keys });

/** @type {Game} */
export const platformer = {
  level: platformerOf([".......", ".......", "+.P..o.", "#######"]),
  revised: platformerOf(["......#", ".......", "+.P..o.", "#######"]),
  win: replayOf("platformer", [[1, "R"]], { endTick: 60 }),
  slowWin: replayOf("platformer", [[130, "R"]], { endTick: 200 }),
  death: replayOf("platformer", [[1, "L"]], { endTick: 60 }),
  cheat: replayOf("platformer", [[1, "J"], [2, ""]], claim(2)),
};

const dungeonOf = (/** @type {number} */ seed) =>
  levelOf(
    [`#.P${"wa".repeat(18)}B`, "##O".padEnd(40, "#"), "#".repeat(40)],
    { B: "boss", w: "weapon", a: "armour", O: "monster3" },
    { mode: "dungeon", seed },
  );

/** @type {Game} */
export const dungeon = {
  level: dungeonOf(1),
  revised: dungeonOf(2),
  win: steps("dungeon", "R".repeat(60), 1),
  slowWin: steps("dungeon", `LR${"R".repeat(60)}`, 1),
  death: steps("dungeon", "D".repeat(30), 1),
  cheat: steps("dungeon", "LL", 1, claim(2)),
};

/** It has no exit, and does not say that it is of rules 2. */
const cratesOf = (/** @type {number} */ bombPreviewSeconds) =>
  levelOf(
    ["P$.t.", "x....", "..*..", ".....", "....."],
    { $: "crate", t: "target", "*": "crate+target" },
    { mode: "puzzle", difficulty: "easy", bombPreviewSeconds },
  );

/** @type {Game} */
export const crates = {
  level: cratesOf(10),
  revised: cratesOf(9),
  win: steps("puzzle", "RR", 200, { rules: 2 }),
  slowWin: steps("puzzle", "URR", 200, { rules: 2 }),
  death: steps("puzzle", "D", 200, { rules: 2 }),
  cheat: steps("puzzle", "UU", 200, { rules: 2, ...claim(201) }),
};

/** Neither does this. Its coin is behind a door, at the top of a ladder. */
const piecesOf = (/** @type {string} */ top) =>
  levelOf(
    [top, "....DH.", "....DH.", "^.PkDH#", "#######"],
    { "^": "spikes", k: "keyRed", D: "doorRed", H: "ladder", c: "coin" },
    { mode: "platformer" },
  );

/** @type {(first: number) => Record<string, any>} */
const climb = (first) => replayOf("platformer", [[first, "R"], [first + 40, "U"]], { rules: 2, endTick: first + 100 });

/** @type {Game} */
export const pieces = {
  level: piecesOf("....#c."),
  revised: piecesOf("#...#c."),
  win: climb(1),
  slowWin: climb(130),
  death: replayOf("platformer", [[1, "L"]], { rules: 2, endTick: 60 }),
  cheat: replayOf("platformer", [[1, "J"], [2, ""]], { rules: 2, ...claim(2) }),
};

/** Nor this. Its gear is behind a door. */
const vaultOf = (/** @type {number} */ seed) =>
  levelOf(
    [`#.PkD${"wa".repeat(18)}B`, "##O".padEnd(42, "#"), "#".repeat(42)],
    { B: "boss", w: "weapon", a: "armour", O: "monster3", k: "keyRed", D: "doorRed" },
    { mode: "dungeon", seed },
  );

/** @type {Game} */
const vault = {
  level: vaultOf(1),
  revised: vaultOf(2),
  win: steps("dungeon", "R".repeat(60), 1, { rules: 2 }),
  slowWin: steps("dungeon", `LR${"R".repeat(60)}`, 1, { rules: 2 }),
  death: steps("dungeon", "D".repeat(30), 1, { rules: 2 }),
  cheat: steps("dungeon", "LL", 1, { rules: 2, ...claim(2) }),
};

/** @type {Record<string, Game>} */
export const games = {
  platformer,
  dungeon,
  "puzzle of rules 2": crates,
  "platformer of rules 2": pieces,
  "dungeon of rules 2": vault,
};

/** The arguments that record a run. */
export const runOf = (/** @type {string} */ level, /** @type {object} */ replay, revision = 1) => ({
  run_id: String(randomUUID()),
  level_id: level,
  revision,
  replay,
});

/**
 * A platformer whose monsters wait under the floor. Each takes its share of every tick.
 * @param {number} monsters
 */
export function crowdedPlatformer(monsters) {
  const cellar = Array.from({ length: 20 }, (_, y) => "M".repeat(Math.max(0, Math.min(500, monsters - 500 * y))));
  const rows = ["", "", "..P..o", "#".repeat(500), "", ...cellar];
  return platformerOf(rows.map((row) => row.padEnd(500, ".")));
}

/** Ten minutes of standing still, and then a walk to the coin. */
export const longestWait = replayOf("platformer", [[35_940, "R"]], { endTick: 36_000 });
