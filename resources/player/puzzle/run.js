// A puzzle run as the page sees it. The rules' module plays it; this only unpacks what that reports.
/* exported Run, inputOf, partsOf */
"use strict";

/** @typedef {Direction | Point} Move A step, or the vent to jump to. */
/** @typedef {{tick: number, move: Move}} Input */
/** @typedef {{name: string, cell: Point, from: Point}} RunEvent Named in core/games/puzzle/rules/events.h. */
/**
 * @typedef {object} TickReport
 * @property {boolean} hasMoved Whether a move was played. Without one, a danger can still open a gate.
 * @property {RunEvent[]} events
 * @property {Map<number, string>} replaced The old tile of each cell that changed.
 */
/** @typedef {[x: number, y: number, endX: number, endY: number]} Beam From its laser's cell. */
/** @typedef {Point & {tile: string, from: Point}} Danger */

/**
 * A tile alone, or a thing and then its floor.
 * @param {string} tile
 */
function partsOf(tile) {
  return tile.split("+");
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
  areChasersAwake = false;
  /** @type {Set<number>} By `indexOf`. */
  crates = new Set();
  openTargets = 0;
  /** @type {number[]} By colour. */
  keys = [];
  /** @type {Beam[]} */
  beams = [];
  /** @type {Set<string>} The tiles that are solid now. */
  solidTiles = new Set();
  /** After a death, the tile that killed. */
  killer = "";
  merit = 0;
  /** Whether a move has been taken back since the start. */
  wasRewound = false;
  /** What a win scored, and its parts. */
  score = { base: 0, targets: 0, coins: 0, moves: 0, seconds: 0, difficultyPercent: 0, previewPercent: 0, total: 0 };
  #rules;
  #alwaysSolidTiles;
  /** @type {Set<string>} */
  #partsInLevel;
  #changesRead = 0;
  /** @type {string[][]} */
  #firstTiles;
  /** @type {string[][]} */
  #tiles = [];

  /** @param {RulesModule} rules @param {Level} level */
  constructor(rules, level) {
    const setup = rules.loadLevel(level);
    this.#rules = rules;
    /** @type {{mode: string, rules: number, tiles: string[]}} */
    this.setup = setup;
    this.#alwaysSolidTiles = this.#named(setup.solidTiles);
    const tilesInLevel = [...new Set(/** @type {string[]} */ (level.grid.flat()))];
    this.#partsInLevel = new Set(tilesInLevel.flatMap(partsOf));
    const movers = new Set([...this.#named(setup.movingTiles), "crate", "player"]);
    const lying = new Map(tilesInLevel.map((tile) => {
      const [thing, floor = "empty"] = partsOf(tile);
      return [tile, movers.has(thing) ? floor : tile];
    }));
    // The start keeps its mark, unless that could be taken for a target.
    if (!this.holds("target")) lying.set("player", "player");
    this.#firstTiles = level.grid.map((/** @type {string[]} */ row) => row.map((tile) => lying.get(tile) ?? tile));
    /** A long solution is too much to lose to a stray press, so only the short runs of rules 1 end that way. */
    this.retriesOnAnyPress = setup.rules === 1;
    /** Shown only in the preview and after the end. */
    this.secretTiles = this.#named(setup.secretTiles);
    /** Drawn joined to their neighbours. */
    this.joiningTiles = this.#named(setup.joiningTiles);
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
    /** @type {number} */
    this.targetsInLevel = setup.targetCount;
    /** @type {Point[]} In reading order. */
    this.vents = setup.vents.map((/** @type {number[]} */ [x, y]) => ({ x, y }));
    this.restart();
  }

  restart() {
    this.wasRewound = false;
    this.#readAfresh(this.#rules.restart());
  }

  /**
   * Becomes the run that these inputs give by that tick.
   * @param {Input[]} inputs @param {number} endTick
   */
  rewindTo(inputs, endTick) {
    const { mode, rules } = this.setup;
    const timed = inputs.map(({ tick, move }) => [tick, ...(inputOf(move) ?? [])]);
    this.wasRewound = true;
    this.#readAfresh(this.#rules.playReplay({ mode, rules, inputs: timed, endTick }));
  }

  /**
   * Whether the level has this tile, alone or as a part of a thing on a floor.
   * @param {string} tile
   */
  holds(tile) {
    return this.#partsInLevel.has(tile);
  }

  /** @param {number} x @param {number} y */
  indexOf(x, y) {
    return y * this.width + x;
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
  isAlwaysSolid({ x, y }) {
    const tile = this.tileAt(x, y);
    return tile === "" || this.#alwaysSolidTiles.has(tile);
  }

  /** @param {Move} move */
  allows(move) {
    return this.#rules.allows(inputOf(move));
  }

  /**
   * Plays one tick. A move that is not allowed is a wait.
   * @param {Move} [move]
   * @returns {TickReport}
   */
  advance(move) {
    if (this.tick >= this.lastTick || (!move && this.#waitBriefly())) {
      return { hasMoved: false, events: [], replaced: new Map() };
    }
    const state = this.#rules.advance(inputOf(move));
    const events = state.events.map((/** @type {string} */ name, /** @type {number} */ index) => {
      const [x, y, fromX, fromY] = state.eventCells[index];
      return { name, cell: { x, y }, from: { x: fromX, y: fromY } };
    });
    const hasMoved = ["step", "bump", "vent"].some((name) => state.events.includes(name));
    return { hasMoved, events, replaced: this.#readState(state) };
  }

  /**
   * Plays a tick on which nothing moves, and says whether it was one. Reading every crate of a large board 20 times a
   * second would leave no time to draw.
   */
  #waitBriefly() {
    const dangersStep = this.dangers.length > 0 && (this.tick + 1) % this.ticksPerPhase === 0;
    if (dangersStep || this.tick + 2 === this.firstInputTick) return false;
    const { outcome, tick, seconds } = this.#rules.wait();
    Object.assign(this, { tick, seconds });
    // After the end no tick is played, so the caller then gets the whole state of this one.
    return outcome === "playing";
  }

  /** @param {number[]} tiles */
  #named(tiles) {
    return new Set(tiles.map((tile) => this.setup.tiles[tile]));
  }

  /** @param {any} state */
  #readAfresh(state) {
    this.#tiles = this.#firstTiles.map((row) => [...row]);
    this.#changesRead = 0;
    this.#readState(state);
  }

  /**
   * Gives the tiles that it has replaced, by `indexOf`.
   * @param {any} state
   */
  #readState(state) {
    const { outcome, tick, moves, coins, seconds, merit, openTargets, keys, beams } = state;
    const names = this.setup.tiles;
    Object.assign(this, { outcome, tick, moves, coins, seconds, merit, openTargets, keys, beams });
    this.takesInput = Boolean(state.takesInput);
    this.isOnVent = Boolean(state.isOnVent);
    this.areChasersAwake = state.firstInput > 0;
    this.hero = { x: state.column, y: state.row };
    this.dangers = state.dangers.map((/** @type {number[]} */ [tile, x, y, fromX, fromY]) => (
      { tile: names[tile], x, y, from: { x: fromX, y: fromY } }));
    this.crates = new Set(state.crates.map((/** @type {number[]} */ [x, y]) => this.indexOf(x, y)));
    this.solidTiles = this.#named(state.solidTiles);
    this.killer = names[state.killer];
    const [base, forCoins, forMoves, forSeconds, difficultyPercent, previewPercent, targets] = state.scoreParts;
    this.score = {
      base, targets, coins: forCoins, moves: forMoves, seconds: forSeconds, difficultyPercent, previewPercent,
      total: state.score,
    };

    /** @type {Map<number, string>} */
    const replaced = new Map();
    for (const [x, y, tile] of state.changedTiles.slice(this.#changesRead)) {
      if (!replaced.has(this.indexOf(x, y))) replaced.set(this.indexOf(x, y), this.#tiles[y][x]);
      this.#tiles[y][x] = names[tile];
    }
    this.#changesRead = state.changedTiles.length;
    return replaced;
  }
}
