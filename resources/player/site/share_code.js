// Share codes to and from level JSON. The module checks a level that was read as it does any other.
/* global CodeReader, RulesRefusal, bytesOf, framedCode, varint */
/* exported readShareCode, shareCodeOf */
"use strict";

/** @typedef {{mode: string, codeNumber: number, numberKeys: string[], tiles: string[]}} GameFormat */

/** In the place of a game's number: the rest is the JSON of a board, such as a maze. */
const BOARD_CODE = 0;
const LARGEST_SIDE = 512;
const WIDE_TILES = 4;
const CODE_DIFFICULTIES = ["easy", "medium", "hard", "custom"];

function newerCode() {
  return new RulesRefusal({ code: RulesRefusal.NEWER_RULES, message: "Newer.", key: "", input: 0, tick: 0 });
}

/**
 * The level of the first code in a text, if it has one. Throws if that is damaged.
 * @param {string} text @param {GameFormat[]} games
 * @returns {Promise<Level | undefined>}
 */
async function readShareCode(text, games) {
  const [, version, rest] = text.split(/(?<![A-Za-z\d])LC(\d{1,4})-(.*)/s);
  if (rest === undefined) {
    const [webCode] = /ey[JA][\w+/-]+/.exec(text) ?? [];
    return webCode && JSON.parse(new TextDecoder().decode(bytesOf(webCode)));
  }
  if (version !== "1") throw newerCode();
  const code = await CodeReader.ofFrame(rest);
  const number = code.number();
  if (number === BOARD_CODE) return JSON.parse(code.text(code.rest.length));
  const [rules, flags, width, height, keyCount] = Array.from({ length: 5 }, () => code.number());
  const game = games.find(({ codeNumber }) => codeNumber === number);
  if (!game || keyCount > game.numberKeys.length || flags > 7) throw newerCode();
  if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_SIDE) throw new RangeError("Too large.");
  const keys = Object.fromEntries(game.numberKeys.slice(0, keyCount).map((key) => [key, code.number()]));
  const name = code.text();
  const bytes = code.take(flags & WIDE_TILES ? width * height : Math.ceil((width * height) / 2));
  /** @param {number} at */
  const tileAt = (at) => game.tiles[flags & WIDE_TILES ? bytes[at] : (bytes[at >> 1] >> (at % 2 ? 0 : 4)) & 15];
  const rowAt = (/** @type {number} */ y) => Array.from({ length: width }, (_, x) => tileAt(y * width + x));
  const grid = Array.from({ length: height }, (_, y) => rowAt(y));
  if (grid.some((row) => row.some((tile) => tile === undefined))) throw newerCode();
  const others = JSON.parse(code.text(code.rest.length) || "{}");
  const difficulty = CODE_DIFFICULTIES[flags & 3];
  return { ...others, ...keys, version: 1, mode: game.mode, rules, name, difficulty, grid };
}

/** @param {Level} level The editor's, which has no keys but its game's numbers. @param {GameFormat[]} games */
async function shareCodeOf(level, games) {
  const { codeNumber, numberKeys, tiles: names } = games.filter(({ mode }) => mode === level.mode)[0];
  /** @type {number[]} */
  const tiles = level.grid.flat().map((/** @type {string} */ name) => names.indexOf(name));
  const isWide = tiles.some((tile) => tile > 15);
  const packed = isWide ? tiles : tiles.flatMap((tile, at) => (at % 2 ? [] : [(tile << 4) | (tiles[at + 1] ?? 0)]));
  const flags = CODE_DIFFICULTIES.indexOf(level.difficulty) | (isWide ? WIDE_TILES : 0);
  const name = new TextEncoder().encode(level.name);
  const numbers = [codeNumber, level.rules, flags, level.grid[0].length, level.grid.length, numberKeys.length,
    ...numberKeys.map((key) => level[key]), name.length];
  return `LC1-${await framedCode(Uint8Array.from([...numbers.flatMap(varint), ...name, ...packed]))}`;
}
