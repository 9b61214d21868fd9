// A short level of each game.
import { levelOf } from "./exported_page.mjs";

const PLATFORMER_TILES = { ".": "empty", "#": "wall", "@": "player", "+": "lava", o: "coin" };
const DUNGEON_TILES = {
  ".": "empty", "#": "wall", "@": "player", w: "weapon", a: "armour", s: "monster2", r: "keyRed", R: "doorRed",
  D: "boss",
};

export const SMALL_LEVELS = {
  puzzle: levelOf(["@o..#", "x#$o.", "...#.", ".#t..", "...#E"]),
  // The lava can only be crossed by running and jumping at once.
  platformer: levelOf([
    "..............",
    "..............",
    "..............",
    "..............",
    "..............",
    "..............",
    "..............",
    ".@..........o.",
    "#####++#######",
  ], { mode: "platformer", physics: "classic", bombPreviewSeconds: undefined }, PLATFORMER_TILES),
  dungeon: levelOf([
    "############",
    "#@wwwwwwwww#",
    "##########w#",
    "#aaaaaaaaww#",
    "#a##########",
    "#aaasrRD####",
    "############",
  ], { mode: "dungeon", rules: 2, seed: 1, bombPreviewSeconds: undefined }, DUNGEON_TILES),
  maze: { mode: "race-maze", size: 5, seed: 7 },
};
