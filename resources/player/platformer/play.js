// The platformer: held controls become the keys of each tick. The clock starts with the first of them.
/* global GAMES, LevelView, Play, between, clockText, platformerLegend, say */
"use strict";

/** @type {Record<string, string>} By the names of events. */
const PLATFORMER_SOUNDS = {
  jump: "jump", bump: "bump", collect: "coin", boostBegin: "powerUp", stomp: "stomp", goalOpen: "go", die: "defeat",
  win: "win", spring: "spring", bounce: "stomp", crumbleBegin: "crumble", key: "key", door: "door", switch: "switch",
  checkpoint: "checkpoint", respawn: "hurt", fire: "shot", teleport: "teleport", walkerLost: "fall", ladder: "climb",
};
/** @type {Record<string, string>} */
const PLATFORMER_BURSTS = { collect: "sparkle", key: "sparkle", win: "sparkle", teleport: "sparkle", die: "explosion" };
/** In tiles. */
const PLAYER_SIZE = { x: 0.8, y: 1.5 };
const SIGN_REACH = 2;

class PlatformerPlay extends Play {
  static holdsInputs = true;
  /** @type {Play["pad"]} */
  pad = "run";
  actionTitle = say("Jump");
  /** @type {any} What the module says of the player now, and a tick ago. */
  #now;
  /** @type {any} */
  #before;
  /** @type {any} Its summary, with the game's own figures. */
  #figures;
  /** @type {Set<Control>} Presses since the last tick, which count even if they are over. */
  #taps = new Set();
  #upJumps = false;
  #wasJumping = false;
  /** @type {{tick: number, now: any, before: any} | undefined} */
  #ghostSeen;
  #view;

  /** @param {PlayContext} context */
  constructor(context) {
    super(context, context.rules.loadLevel(context.level));
    this.#view = new LevelView(context, this.setup.unitsPerTile);
    this.restart();
  }

  restart() {
    this.inputs = [];
    this.#taps.clear();
    this.#wasJumping = false;
    this.summary = this.#figures = this.context.rules.restart();
    this.#before = this.#now = this.context.rules.view({});
  }

  /** @param {Control} control */
  press(control) {
    this.#taps.add(control);
    // On a keyboard Up jumps, but not at a ladder. A pad has a button for that.
    if (control === "U") this.#upJumps = this.context.controls.device === "keys" && !this.#now.isAtLadder;
  }

  tick() {
    const { rules, playSound } = this.context;
    const action = this.#nextAction();
    this.#before = this.#now;
    if ((this.summary.tick === 0 && !action) || this.summary.tick >= this.setup.lastTick) return;
    const state = rules.step([action]);
    this.summary = this.#figures = state;
    this.record([action]);
    this.#now = rules.view({});
    for (const name of new Set(/** @type {string[]} */ (state.events))) {
      if (name in PLATFORMER_SOUNDS) playSound(PLATFORMER_SOUNDS[name]);
      if (!(name in PLATFORMER_BURSTS)) continue;
      const { x, y } = this.#feetOf(this.#now, this.#now, 1);
      const start = performance.now();
      this.#view.bursts.push({ name: PLATFORMER_BURSTS[name], x, y: y - (name === "die" ? 0 : 0.5), start });
    }
  }

  /** @param {number} now @param {number} sinceTick */
  draw(now, sinceTick) {
    const isLive = this.summary.tick > 0 && this.summary.outcome === "playing";
    const share = isLive ? Math.min(1, sinceTick / this.tickMs) : 1;
    /** @param {any} before @param {any} seen @param {number} tick */
    const heroOf = (before, seen, tick) => ({
      ...this.#feetOf(before, seen, share), facing: seen.facing, pose: seen.pose, opacity: seen.safeTicks > 0 ? 0.6 : 1,
      frame: seen.pose === 1 ? tick / 4 : seen.pose === 6 ? Math.abs(seen.y) / (this.setup.unitsPerTile / 2) : 0,
    });
    const { ghost } = this;
    if (ghost && this.#ghostSeen?.tick !== ghost.now.tick) {
      const seen = ghost.rules.view({});
      this.#ghostSeen = { tick: ghost.now.tick, now: seen, before: this.#ghostSeen?.now ?? seen };
    }
    const last = this.#ghostSeen;
    const rival = ghost && last && {
      ...heroOf(ghost.before === ghost.now ? last.now : last.before, last.now, last.tick), name: ghost.name,
    };
    this.#view.draw(now, 1 - share, heroOf(this.#before, this.#now, this.summary.tick), rival);
  }

  figures() {
    const { collected, total, seconds } = this.#figures;
    const { ticksLeft, keys } = this.#now;
    const time = ticksLeft < 0 ? seconds : Math.ceil(ticksLeft / this.setup.ticksPerSecond);
    return [
      { id: "time", sprite: "clock", title: ticksLeft < 0 ? say("Time") : say("Time left"), text: clockText(time) },
      ...(total > 0 ? [{ id: "coins", sprite: "coin", title: say("Collected"), text: `${collected}/${total}` }] : []),
      ...this.keyFigures(keys),
    ];
  }

  /** @param {Device} device */
  message(device) {
    const causes = [
      "", say("Lava burns."), say("An enemy got you."), say("You were crushed."), say("You fell."), say("Time is up."),
      say("Spikes are sharp."), say("A shot got you."),
    ];
    if (this.summary.outcome === "died") return causes[this.#now.death];
    const { x, y } = this.#feetOf(this.#now, this.#now, 1);
    const sign = this.#view.signs.find((it) => Math.max(Math.abs(it.x - x), Math.abs(it.y - y + 0.5)) < SIGN_REACH);
    const instruction = this.context.level.ui?.instructionText;
    if (sign || this.summary.tick > 5 * this.setup.ticksPerSecond) return sign?.text ?? "";
    if (typeof instruction === "string") return instruction;
    return this.help(device).slice(0, 2).map((row) => row.join(": ")).join(" · ");
  }

  legend() {
    const { completionTrigger: goal, physics } = this.context.level;
    /** @type {[string, string][]} */
    const aims = [];
    if (goal?.requireAllCollectibles ?? !goal?.width) aims.push(["coin", say("Collect everything")]);
    if (goal?.width) aims.push(["platformer-goal", say("Reach the goal")]);
    if (physics === "athletic") aims.push(["boot", say("Jump twice more in the air")]);
    return [...aims, ...this.legendOf(platformerLegend())];
  }

  /** @param {Device} device */
  help(device) {
    const [run, jump, climb] = {
      keys: ["← →, A D", say("Space, ↑ or W"), "↑ ↓, W S"],
      gamepad: [say("Stick or cross"), "A", "↑ ↓"],
      touch: ["← →", say("The round button"), "↑ ↓"],
    }[device];
    return [[say("Run"), run], [say("Jump"), jump], ...(this.tiles.has("ladder") ? [[say("Climb"), climb]] : [])];
  }

  breakdown() {
    const { collected, total } = this.#figures;
    return [
      [say("Collected"), `${collected}/${total} (+${this.#now.value})`],
      [say("Time"), `${(this.summary.tick / this.setup.ticksPerSecond).toFixed(2)} s`],
    ];
  }

  #nextAction() {
    const controls = [...this.context.controls.held, ...this.#taps];
    const isFresh = this.#taps.has("A") || (this.#taps.has("U") && this.#upJumps);
    this.#taps.clear();
    // The rules know a fresh press only by a tick without the key before it.
    if (isFresh && this.#wasJumping) this.#taps.add("A");
    if (this.#now.pose === 6) this.#upJumps = false;
    const isHeld = controls.includes("A") || (controls.includes("U") && this.#upJumps);
    this.#wasJumping = isFresh ? !this.#wasJumping : isHeld;
    const climbs = this.tiles.has("ladder") ? ["U", "D"].filter((way) => controls.some((held) => held === way)) : [];
    return [controls.findLast((held) => held === "L" || held === "R"), this.#wasJumping ? "J" : "", ...climbs].join("");
  }

  /**
   * In tiles. The hero does not glide to a portal's partner or back to a checkpoint.
   * @param {Point} from @param {Point} to @param {number} share
   */
  #feetOf(from, to, share) {
    const units = this.setup.unitsPerTile;
    const isFar = Math.abs(to.x - from.x) > units || Math.abs(to.y - from.y) > 2 * units;
    const { x, y } = between(from, to, isFar ? 1 : share);
    return { x: x / units + PLAYER_SIZE.x / 2, y: y / units + PLAYER_SIZE.y };
  }
}

GAMES.platformer = PlatformerPlay;
