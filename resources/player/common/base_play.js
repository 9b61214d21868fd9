// What the page asks of a game. Each game's folder has a subclass, which it lists in GAMES.
/* global say */
/* exported GAMES, Play */
"use strict";

/** @typedef {Direction | "A"} Control A direction, or the game's one action. */
/** @typedef {"keys" | "touch" | "gamepad"} Device */
/** @typedef {[tick: number, action: string, x?: number, y?: number]} TimedInput */
/** @typedef {{mode: string, rules: number, inputs: TimedInput[], endTick: number}} Replay */
/** @typedef {{outcome: "playing" | "won" | "died", tick: number, score: number, merit: number}} Summary */
/** @typedef {{id: string, sprite: string, title: string, text: string}} Figure */
/** @typedef {{text: string, command: string}} Choice A button under the board. */
/** @typedef {Record<string, any> & {name?: string, description?: string, theme?: Theme}} Level */
/**
 * @typedef {object} PlayContext
 * @property {RulesModule} rules
 * @property {Level} level
 * @property {string} id Stands for the level in what is stored.
 * @property {HTMLCanvasElement} canvas
 * @property {SpriteSheet} sheet
 * @property {any} figures What the game's art needs besides sprites.
 * @property {Controls} controls
 * @property {(sound: string) => void} playSound
 */

/** @type {Record<string, {new (context: PlayContext): Play} & Pick<typeof Play, "holdsInputs" | "scoreText">>} */
const GAMES = {};

class Play {
  /** Whether an input of a replay lasts until the next. */
  static holdsInputs = false;
  /** @type {"steps" | "run" | "stick"} Which pad it has under the thumbs. */
  pad = "steps";
  /** The word on the pad's action button, if it has one. */
  actionTitle = "";
  hasUndo = false;
  /** Whether a run that is left goes on when its level is next opened. */
  keepsRun = false;
  /** @type {number | undefined} When a run that was kept had its first input, by `Date.now`. */
  keptSince;
  /** Whether any press after a death starts again. */
  retriesOnAnyPress = true;
  /** @type {Ghost | undefined} */
  ghost;
  /** @type {TimedInput[]} */
  inputs = [];
  /** @type {Summary} */
  summary = { outcome: "playing", tick: 0, score: 0, merit: 0 };

  /** @param {PlayContext} context @param {any} setup What the module says of the level. */
  constructor(context, setup) {
    this.context = context;
    this.setup = setup;
    /** @type {Set<string>} Those that the level has, alone or as a part of a thing on a floor. */
    this.tiles = new Set();
    for (const row of context.level.grid ?? []) for (const tile of row) this.tiles.add(tile);
    for (const tile of this.tiles) for (const part of tile.split("+")) this.tiles.add(part);
    this.tickMs = 1000 / setup.ticksPerSecond;
  }

  get name() {
    return this.context.level.name ?? "";
  }

  /** Before the run takes inputs: the seconds that are left. */
  get countdown() {
    return 0;
  }

  /** Whether no tick is due, however much time goes by. */
  get isClockHeld() {
    return false;
  }

  /** When the run's end will have been seen. */
  get endsAt() {
    return -Infinity;
  }

  get canUndo() {
    return false;
  }

  get canRedo() {
    return false;
  }

  /** Whether it undid where that tells a secret, so that its run is not ranked. */
  get usedUndo() {
    return false;
  }

  /** @returns {Replay} */
  get replay() {
    return { mode: this.setup.mode, rules: this.setup.rules, inputs: this.inputs, endTick: this.summary.tick };
  }

  restart() {}

  /** Plays one tick of the clock. */
  tick() {}

  /** Whether the countdown gives the player nothing, so that the run may start without it. */
  get isCountdownNeedless() {
    return false;
  }

  skipCountdown() {}

  /** Whether that did anything. */
  undo() {
    return false;
  }

  redo() {
    return false;
  }

  /** Called when the run is paused or left. */
  suspend() {}

  /** @param {Control} _control */
  press(_control) {}

  /** @param {string} _command A digit, or that of a Choice. */
  choose(_command) {}

  /** @param {"down" | "move" | "up"} _phase @param {Point} _point On the board, in the window's coordinates. */
  pointer(_phase, _point) {}

  /** @param {number} _now @param {number} _sinceTick */
  draw(_now, _sinceTick) {}

  /** @returns {Figure[]} */
  figures() {
    return [];
  }

  /** @returns {Choice[]} */
  choices(/** @type {Device} */ _device) {
    return [];
  }

  /** The line under the board. After a death, its cause. */
  message(/** @type {Device} */ _device) {
    return "";
  }

  /** @returns {[sprite: string, text: string][]} What a player must know of this level. */
  legend() {
    return [];
  }

  /** @returns {string[][]} What each control does. */
  help(/** @type {Device} */ _device) {
    return [];
  }

  facts() {
    const { difficulty, grid } = this.context.level;
    /** @type {Record<string, string>} */
    const titles = { easy: say("Easy"), medium: say("Medium"), hard: say("Hard") };
    return [titles[difficulty] ?? say("Custom"), `${grid[0].length}×${grid.length}`];
  }

  /** @returns {string[][]} The parts of a win's score. */
  breakdown() {
    return [];
  }

  /**
   * The figures of the keys in hand, for the colours that the level has.
   * @param {number[]} counts
   * @returns {Figure[]}
   */
  keyFigures(counts) {
    return [["keyRed", say("Red keys")], ["keyBlue", say("Blue keys")], ["keyGreen", say("Green keys")]]
      .map(([tile, title], colour) => ({ id: `keys-${colour}`, sprite: tile, title, text: `${counts[colour]}` }))
      .filter(({ sprite }) => this.tiles.has(sprite))
      .map((figure) => ({ ...figure, sprite: this.spriteOf(figure.sprite) }));
  }

  /** @param {string} tile */
  spriteOf(tile) {
    return this.context.sheet.spriteOf(this.setup.mode, tile);
  }

  /**
   * Those of the entries whose tiles the level has.
   * @param {[tiles: string, sprite: string, text: string][]} entries
   * @returns {[string, string][]}
   */
  legendOf(entries) {
    return entries
      .filter(([tiles]) => tiles.split(" ").some((tile) => this.tiles.has(tile)))
      .map(([, sprite, text]) => [this.spriteOf(sprite), text]);
  }

  /** @param {Pick<Summary, "score" | "tick">} result @param {any} _setup */
  static scoreText(result, _setup) {
    return `${result.score}`;
  }

  /** @param {Summary} summary */
  scoreText(summary) {
    return /** @type {typeof Play} */ (this.constructor).scoreText(summary, this.setup);
  }

  /**
   * Notes the input of the tick that was just played, for a game whose inputs hold.
   * @param {[action: string, x?: number, y?: number]} input
   */
  record(input) {
    if (`${input}` !== `${this.inputs.at(-1)?.slice(1)}`) this.inputs.push([this.summary.tick, ...input]);
  }
}
