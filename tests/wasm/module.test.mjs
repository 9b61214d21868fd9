// The rules' WebAssembly module, as a page or a server uses it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { loadRules, moduleBytes } from "./rules_module.mjs";

const root = new URL("../../", import.meta.url);
const read = (path) => fs.readFileSync(new URL(path, root), "utf8");
const cli = process.env.LEVELCRAFTER_CLI ?? fileURLToPath(new URL("build/bin/levelcrafter-cli", root));
const runCli = (command, input) => JSON.parse(execFileSync(cli, command.split(" "), { input: JSON.stringify(input) }));

const CODES = { newerRules: 1, unknownGame: 2, badLevel: 3, noStart: 4, badReplay: 5, otherGame: 6, unknownAction: 8,
  tooEarly: 9, outOfOrder: 10, illegalMove: 11, tooLong: 12 };
const vents = { difficulty: "custom", grid: [["player", "vent", "wall", "vent", "exit"]] };
const released = (name) => JSON.parse(read(`tests/data/releases/four-games/${name}.json`));
const rules = await loadRules();

test("it imports nothing", () => {
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(moduleBytes)), []);
});

test("every recorded puzzle run has its recorded result", () => {
  const lines = read("tests/data/puzzle/runs.jsonl").trim().split("\n");
  assert.equal(lines.length, 300);
  for (const [index, line] of lines.entries()) {
    const { level, inputs, expected } = JSON.parse(line);
    rules.loadLevel(level);
    const { outcome, tick, moves, coins, seconds, score } = rules.playReplay({ inputs });
    assert.deepEqual({ outcome, tick, moves, coins, seconds, score }, expected, `line ${index + 1}`);
  }
});

test("a wait is a tick with a short reply, and a slide has an event for each cell", () => {
  const setup = rules.loadLevel({ difficulty: "custom", grid: [["player", "ice", "ice", "pit", "exit"]] });
  for (let tick = 1; tick < setup.firstInputTick; tick += 1) {
    const summary = rules.wait();
    assert.deepEqual([summary.tick, summary.outcome, summary.crates], [tick, "playing", undefined]);
  }
  const { events, eventCells, killer } = rules.advance(["R"]);
  assert.deepEqual(events, ["step", "slide", "slide"]);
  assert.deepEqual(eventCells, [[1, 0, 0, 0], [2, 0, 1, 0], [3, 0, 2, 0]]);
  assert.equal(setup.causesOfDeath[killer], "You fell into a pit.");
});

test("released files, and levels that leave out defaults, end as in the command line", () => {
  const runs = ["puzzle", "platformer", "dungeon"].map((game) => [released(game), released(`${game}.replay`)]);
  for (const folder of ["athletic", "classic", "gadgets"]) {
    for (const name of fs.readdirSync(new URL(`resources/levels/${folder}`, root))) {
      runs.push([`resources/levels/${folder}`, "tests/data/platformer"].map((it) => JSON.parse(read(`${it}/${name}`))));
    }
  }
  for (const [level, replay] of runs) {
    rules.loadLevel(level);
    const played = rules.playReplay(replay);
    const { score, tick } = runCli("replay - --json", { ...replay, level });
    assert.deepEqual([played.outcome, played.score, played.tick], ["won", score, tick], level.name);
  }
});

test("an illegal replay gets its code, and names its input", () => {
  rules.loadLevel(vents);
  assert.equal(rules.playReplay({ inputs: [[60, "R"], [61, "V", 3, 0], [62, "R"], [63, "V", 9, 9]] }).outcome, "won");
  for (const [replay, code, input] of [
    [{ inputs: [[59, "R"]] }, CODES.tooEarly, 1],
    [{ inputs: [[60, "R"], [60, "L"]] }, CODES.outOfOrder, 2],
    [{ inputs: [[60, "V", 3, 0]] }, CODES.illegalMove, 1],
    [{ inputs: [[60, "R"], [61, "V", 1, 0]] }, CODES.illegalMove, 2],
    [{ inputs: [[60, "R"], [61, "V", 4, 0]] }, CODES.illegalMove, 2],
    [{ inputs: [[60, "R"], [61, "V", -1, 2147483647]] }, CODES.illegalMove, 2],
    [{ inputs: [[60, "X"]] }, CODES.unknownAction, 1],
    [{ inputs: [[60.0001, "R"]] }, CODES.badReplay, 1],
    [{ inputs: [[144001, "R"]] }, CODES.tooLong, 0],
    [{ inputs: [], endTick: 1e300 }, CODES.badReplay, 0],
    [{ inputs: [], mode: "dungeon" }, CODES.otherGame, 0],
    [[], CODES.badReplay, 0],
  ]) {
    assert.throws(() => rules.playReplay(replay), { code, input }, JSON.stringify(replay));
  }
});

test("newer rules need a newer LevelCrafter, in every game", () => {
  const newer = { code: CODES.newerRules, message: /needs a newer LevelCrafter/ };
  const maze = { mode: "race-maze", size: 3, seed: 1 };
  for (const level of [released("puzzle"), released("platformer"), released("dungeon"), maze]) {
    assert.throws(() => rules.loadLevel({ ...level, rules: 99 }), newer);
    assert.equal(rules.loadLevel(level).rules, 1);
    assert.throws(() => rules.playReplay({ mode: level.mode, rules: 99, inputs: [] }), newer);
  }
});

test("a bad level gets its code and its key, and leaves nothing to play", () => {
  const platformer = released("platformer");
  const deep = JSON.parse(`${"[".repeat(3000)}${"]".repeat(3000)}`);
  for (const [level, code, key] of [
    [null, CODES.badLevel, ""],
    [{ ...vents, mode: "chess" }, CODES.unknownGame, "mode"],
    [{ ...vents, difficulty: "cruel" }, CODES.badLevel, "difficulty"],
    [{ ...vents, bombPreviewSeconds: 0 }, CODES.badLevel, "bombPreviewSeconds"],
    [{ ...vents, grid: [["player"], []] }, CODES.badLevel, "grid"],
    [{ ...vents, grid: [["player", "lava"]] }, CODES.badLevel, "grid"],
    [{ ...vents, grid: [Array(513).fill("empty")] }, CODES.badLevel, "grid"],
    [{ ...vents, grid: Array(101).fill(Array(100).fill("enemyVertical")) }, CODES.badLevel, "grid"],
    [{ ...vents, grid: [["exit"]] }, CODES.noStart, ""],
    [{ ...vents, deep }, CODES.badLevel, ""],
    [{ ...vents, name: "x".repeat(2 ** 25 + 1) }, CODES.badLevel, ""],
    [{ ...platformer, platforms: [{ x: 1e9, y: 0, width: 1, height: 1 }] }, CODES.badLevel, "platforms"],
    [{ ...released("dungeon"), seed: -1 }, CODES.badLevel, "seed"],
    [{ mode: "race-maze", size: 2, walls: [[0, 0], [0, 0]] }, CODES.badLevel, "walls"],
  ]) {
    assert.throws(() => rules.loadLevel(level), { code, key });
    assert.throws(() => rules.advance(null), { code: CODES.badLevel });
  }
});

test("no damage to a level or a replay makes it trap", () => {
  let seed = 1;
  const roll = (below) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * below);
  const oddValues = [null, true, 0, -1, 0.001, 1, 5000, 16384, -16384, 2 ** 31 - 1, 2 ** 31, -1e300, "", "wall", "path",
    "circular", [], {}];
  const damaged = (value) => {
    const keys = value && typeof value === "object" ? Object.keys(value) : [];
    if (keys.length === 0 || roll(12) === 0) return oddValues[roll(oddValues.length)];
    const key = keys[roll(keys.length)];
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: damaged(value[key]) });
  };
  const fairground = ["resources/levels/athletic", "tests/data/platformer"].map((folder) =>
    JSON.parse(read(`${folder}/03-fairground.json`)));
  const maze = [
    runCli("generate race-maze --seed 1 --size 4"),
    { mode: "race-maze", inputs: [[1, "S", 70, 70]], endTick: 99 },
  ];
  const seen = { played: 0, refused: 0 };
  for (const [level, replay] of [[released("puzzle"), released("puzzle.replay")], fairground, maze,
    [released("dungeon"), released("dungeon.replay")]]) {
    for (let round = 0; round < 400; ++round) {
      try {
        rules.loadLevel(round % 4 === 0 ? level : damaged(level));
        rules.playReplay(round % 4 === 0 ? damaged(replay) : replay);
        ++seen.played;
      } catch (error) {
        assert.ok(error.code >= 1, String(error));
        ++seen.refused;
      }
    }
  }
  assert.ok(seen.played > 200 && seen.refused > 200, JSON.stringify(seen));
});
