// A puzzle run as the page sees it. The rules' module plays it; this only unpacks what that reports.
/* exported Run, neighbour, samePoint */
"use strict";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {"U" | "D" | "L" | "R"} Direction */
/** @typedef {Direction | Point} Move A step, or the vent to jump to. */
/** @typedef {"step" | "bump" | "vent" | "coin"} RunEvent */
/** @typedef {Point & {tile: string, from: Point}} Danger */
/**
 * @typedef {object} Level
 * @property {string} name
 * @property {string} [description]
 * @property {"easy" | "medium" | "hard" | "custom"} difficulty
 * @property {number} bombPreviewSeconds
 * @property {string[][]} grid
 */

/** Which way each direction points on the screen. @type {Record<Direction, Point>} */
const STEPS = { U: { x: 0, y: -1 }, D: { x: 0, y: 1 }, L: { x: -1, y: 0 }, R: { x: 1, y: 0 } };

/** @param {Point} a @param {Point} b */
function samePoint(a, b) {
  return a.x === b.x && a.y === b.y;
}

/** @param {Point} cell @param {Direction} direction */
function neighbour(cell, direction) {
  return { x: cell.x + STEPS[direction].x, y: cell.y + STEPS[direction].y };
}

/** @param {Move | undefined} move */
function inputOf(move) {
  if (move === undefined) return null;
  return typeof move === "string" ? [move] : ["V", move.x, move.y];
}

class Run {
  /** @type {"playing" | "won" | "died"} */
  outcome = "playing";
  tick = 0;
  moves = 0;
  coins = 0;
  seconds = 0;
  /** Whether the next tick may carry an input. */
  takesInput = false;
  isOnVent = false;
  hero = { x: 0, y: 0 };
  /** @type {Danger[]} */
  dangers = [];
  /** What a win scored, and its parts. */
  score = { base: 0, coins: 0, moves: 0, seconds: 0, difficultyPercent: 0, previewPercent: 0, total: 0 };
  #rules;
  /** @type {string[]} By number. */
  #tileNames;
  #solidTiles;
  #firstTiles;
  /** @type {string[][]} */
  #tiles = [];

  /** @param {RulesModule} rules @param {Level} level */
  constructor(rules, level) {
    const setup = rules.loadLevel(level);
    const named = (/** @type {number[]} */ tiles) => new Set(tiles.map((tile) => setup.tiles[tile]));
    const moving = named(setup.movingTiles);
    this.#rules = rules;
    this.#tileNames = setup.tiles;
    this.#solidTiles = named(setup.solidTiles);
    this.#firstTiles = level.grid.map((row) => row.map((tile) => (moving.has(tile) ? "empty" : tile)));
    /** Shown only in the preview and after the end. */
    this.secretTiles = named(setup.secretTiles);
    /** Drawn joined to their neighbours. */
    this.joiningTiles = named(setup.joiningTiles);
    this.level = level;
    this.width = level.grid[0].length;
    this.height = level.grid.length;
    /** @type {number} */
    this.ticksPerSecond = setup.ticksPerSecond;
    this.tickMs = 1000 / setup.ticksPerSecond;
    /** @type {number} Dangers step once in so many ticks. */
    this.ticksPerPhase = setup.ticksPerPhase;
    /** @type {number} */
    this.firstInputTick = setup.firstInputTick;
    /** @type {number} No run goes on past it. */
    this.lastTick = setup.lastTick;
    /** @type {number} */
    this.coinsInLevel = setup.coinCount;
    /** @type {Point[]} In reading order. */
    this.vents = setup.vents.map((/** @type {number[]} */ [x, y]) => ({ x, y }));
    this.restart();
  }

  restart() {
    this.#tiles = this.#firstTiles.map((row) => [...row]);
    this.#readState(this.#rules.restart());
  }

  get isOver() {
    return this.outcome !== "playing";
  }

  /**
   * What lies still on a cell now. Outside the board, that is nothing.
   * @param {number} x @param {number} y
   */
  tileAt(x, y) {
    return this.#tiles[y]?.[x] ?? "";
  }

  /** @param {Point} cell */
  isSolid({ x, y }) {
    const tile = this.tileAt(x, y);
    return tile === "" || this.#solidTiles.has(tile);
  }

  /** @param {Move} move */
  allows(move) {
    return this.#rules.allows(inputOf(move));
  }

  /**
   * Plays one tick. A move that is not allowed is a wait.
   * @param {Move} [move]
   * @returns {RunEvent[]}
   */
  advance(move) {
    if (this.tick >= this.lastTick) return [];
    const state = this.#rules.advance(inputOf(move));
    this.#readState(state);
    return state.events;
  }

  /** @param {any} state */
  #readState(state) {
    const { outcome, tick, moves, coins, seconds } = state;
    Object.assign(this, { outcome, tick, moves, coins, seconds });
    this.takesInput = Boolean(state.takesInput);
    this.isOnVent = Boolean(state.isOnVent);
    this.hero = { x: state.column, y: state.row };
    this.dangers = state.dangers.map((/** @type {number[]} */ [tile, x, y, fromX, fromY]) => (
      { tile: this.#tileNames[tile], x, y, from: { x: fromX, y: fromY } }));
    for (const [x, y, tile] of state.changedTiles) this.#tiles[y][x] = this.#tileNames[tile];
    const [base, forCoins, forMoves, forSeconds, difficultyPercent, previewPercent] = state.scoreParts;
    this.score = {
      base, coins: forCoins, moves: forMoves, seconds: forSeconds, difficultyPercent, previewPercent,
      total: state.score,
    };
  }
}
