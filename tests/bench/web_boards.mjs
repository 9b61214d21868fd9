// What the web benchmark exports. Each large board is won to the left of its start, and played to the right.
import fs from "node:fs";
import path from "node:path";
import { root } from "../player/browsers.mjs";

const SIDE = 512;
const START = 40;

/** @param {string} mode @param {(x: number, y: number) => string} tileAt */
function largest(mode, tileAt, keys = {}) {
  const grid = Array.from({ length: SIDE }, (_row, y) => Array.from({ length: SIDE }, (_cell, x) => tileAt(x, y)));
  return { mode, name: "Largest", difficulty: "custom", grid, ...keys };
}

/** Walls, coins and 200 patrols round an open row. @param {number} x @param {number} y */
function puzzleTile(x, y) {
  if (y === SIDE / 2) return { [START]: "player", [START - 1]: "exit" }[x] ?? (x % 3 ? "empty" : "coin");
  if (Math.abs(y - SIDE / 2) === 3 && x % 5 === 2 && x < 500) return "enemyHorizontal";
  return (x + 2 * y) % 7 === 0 ? "wall" : (x + y) % 5 === 0 ? "coin" : "empty";
}

/** A floor under ledges, with monsters on the lowest. @param {number} x @param {number} y */
function platformerTile(x, y) {
  const height = SIDE - 1 - y;
  if (height === 1) return { [START]: "player", [START - 3]: "coin" }[x] ?? "empty";
  if (height === 6 && (x + 5) % 9 === 2) return "monster";
  return height === 0 || (height % 5 === 0 && (x + height) % 9 < 5) ? "wall" : "empty";
}

/** A hall of pillars and enemies. @param {number} x @param {number} y */
function dungeonTile(x, y) {
  if (y !== SIDE / 2) return x % 4 === 0 && y % 4 === 2 ? "wall" : x % 8 === 2 && y % 8 === 3 ? "monster3" : "empty";
  if (x >= START) return x === START ? "player" : "empty";
  return x === 0 ? "boss" : x % 2 ? "weapon" : "armour";
}

/** The first five built-in levels of each game, and a maze. */
function mixedPack() {
  const levels = ["crates", "athletic", "dungeons"].flatMap((world) => {
    const folder = path.join(root, "resources/levels", world);
    const files = fs.readdirSync(folder).sort().slice(0, 5);
    return files.map((file) => JSON.parse(fs.readFileSync(path.join(folder, file), "utf8")));
  });
  const maze = { mode: "race-maze", size: 15, seed: 1 };
  return { format: "levelcrafter-pack", version: 1, name: "Mixed", levels: [...levels, maze] };
}

/** @type {Record<string, {title: string, content: () => object, keys?: import("puppeteer-core").KeyInput[]}>} */
export const pages = {
  pack: { title: "A pack of 16 levels, of all four games", content: mixedPack },
  puzzle: {
    title: "A puzzle of 512 × 512",
    content: () => largest("puzzle", puzzleTile, { bombPreviewSeconds: 3 }),
    keys: ["ArrowRight"],
  },
  platformer: {
    title: "A platformer of 512 × 512",
    content: () => largest("platformer", platformerTile),
    keys: ["ArrowRight"],
  },
  dungeon: {
    title: "A dungeon of 512 × 512",
    content: () => largest("dungeon", dungeonTile, { seed: 1 }),
    keys: ["ArrowRight"],
  },
  maze: {
    title: "A maze of 255 × 255",
    content: () => ({ mode: "race-maze", size: 255, seed: 1 }),
    keys: ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowDown"],
  },
};
