// The runs that backend_checking.mjs times: ordinary ones, long ones, and the costliest that the server takes in.
import fs from "node:fs";
import { crowdedPlatformer, longestWait, native, platformer, replayOf, steps } from "../backend/games.mjs";

/** @typedef {{level: Record<string, any>, replay: Record<string, any>}} Run */

const read = (/** @type {string} */ file) => fs.readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
const lines = (/** @type {string} */ file) => read(file).trim().split("\n").map((line) => JSON.parse(line));

/** @type {(campaign: string, name: string) => Run} */
const builtIn = (campaign, name) => ({
  level: JSON.parse(read(`resources/levels/${campaign}/${name}.json`)),
  replay: JSON.parse(read(`tests/data/platformer/${name}.json`)),
});

function generatedDungeon() {
  const [{ difficulty, seed, moves }] = lines("tests/data/dungeon_golden.jsonl");
  const level = native(["generate", "dungeon", "--difficulty", difficulty, "--seed", String(seed)]);
  return { level, replay: steps("dungeon", moves, 1) };
}

function longestRecordedPuzzle() {
  const wins = lines("tests/data/puzzle/mechanics-runs.jsonl").filter(
    (it) => it.expected.outcome === "won" && it.level.rules === 2,
  );
  const [{ level, inputs }] = wins.sort((a, b) => b.expected.moves - a.expected.moves);
  return { level: { ...level, mode: "puzzle" }, replay: replayOf("puzzle", inputs, { rules: 2 }) };
}

/** @returns {Record<string, Run>} */
export const ordinaryRuns = () => ({
  "Athletic platformer": builtIn("athletic", "03-fairground"),
  "Classic platformer": builtIn("classic", "03-the-foundry"),
  "Generated dungeon": generatedDungeon(),
  "Puzzle of rules 2": longestRecordedPuzzle(),
});

/** @type {(count: number, item: (index: number) => any) => any[]} */
const many = (count, item) => Array.from({ length: count }, (_, index) => item(index));

/**
 * A puzzle of 64×64 whose hero paces in a corner for ten minutes, and then takes the exit.
 * @param {(x: number, y: number) => string} tileAt For the rows below the wall.
 */
function pacedPuzzle(tileAt) {
  const grid = many(64, (y) => many(64, (x) => (y > 1 ? tileAt(x, y) : "wall")));
  grid[0].splice(0, 3, "empty", "player", "exit");
  return {
    level: { name: "Paced", mode: "puzzle", rules: 2, difficulty: "custom", bombPreviewSeconds: 1, grid },
    replay: steps("puzzle", `${"LR".repeat(5990)}R`, 20, { rules: 2 }),
  };
}

const patrolAt = (/** @type {number} */ n) => ["enemyHorizontal", "enemyVertical", "chaser"][n % 3];

/** Where the rules take nearly all the time, and reading little. */
export const longRuns = () => ({
  "10 minutes among 300 monsters": { level: crowdedPlatformer(300), replay: longestWait },
  "10 minutes among 1,000 dangers": pacedPuzzle((x, y) => ((x + 2 * y) % 4 ? "ice" : patrolAt(x * y))),
});

/** A hero who rides one belt through the whole board on every tick. */
function endlessBelt() {
  /** @type {(x: number, y: number) => string} */
  function tileAt(x, y) {
    if (x === 0) return y === 0 ? "player" : "beltUp";
    if (y % 2 === 0) return x === 63 ? "beltDown" : "beltRight";
    return x === 1 && y < 63 ? "beltDown" : "beltLeft";
  }
  const { level } = pacedPuzzle(tileAt);
  const grid = many(64, (y) => many(64, (x) => tileAt(x, y)));
  return { level: { ...level, grid }, replay: steps("puzzle", "R".repeat(11_980), 20, { rules: 2 }) };
}

/** Each goes to the limits of size, or past the budget of work, which bounds whatever is accepted. */
export function costliestRuns() {
  const busy = replayOf("platformer", many(36_000, (n) => [n + 1, n % 2 ? "J" : ""]));
  const circling = (/** @type {number} */ n) => ({
    ...{ x: 80, y: 120, width: 8, height: 2 },
    movement: { type: "circular", distance: 5, speed: 50 + (n % 99) },
  });
  const cavern = many(335, (y) => many(335, (x) => (x % 12 === 5 && y > 0 ? "health" : "empty")));
  cavern[0][0] = "player";
  cavern[334][334] = "boss";
  return {
    "9,000 monsters, an input a tick": { level: crowdedPlatformer(9000), replay: busy },
    "6,000 moving platforms in one spot": {
      level: { ...platformer.level, movingPlatforms: many(6000, circling) },
      replay: busy,
    },
    "A dungeon of 335×335, 12,000 turns": {
      level: { name: "Cavern", mode: "dungeon", difficulty: "custom", grid: cavern },
      replay: steps("dungeon", "RL".repeat(6000), 1),
    },
    "3,000 dangers and lasers": pacedPuzzle((x, y) =>
      x === 0 ? "laserRight" : (x + y) % 4 ? patrolAt(x * y) : "plate",
    ),
    "A belt of 4,095 cells, ridden each tick": endlessBelt(),
  };
}
