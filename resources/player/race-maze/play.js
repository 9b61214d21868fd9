// The maze: a push becomes a stick, through the studio's steering assist. The clock starts with the first push.
/* global GAMES, MazeDrag, MazeView, Play, between, clockText, directionsOf, mazeHelp, samePoint, say */
"use strict";

class MazePlay extends Play {
  static holdsInputs = true;
  /** @type {Play["pad"]} */
  pad = "stick";
  /** @type {any} The module's state now, and a tick ago. */
  #now;
  /** @type {any} */
  #before;
  /** @type {Direction} */
  #facing = "D";
  #drag = new MazeDrag();
  #view;

  /** @param {PlayContext} context */
  constructor(context) {
    super(context, context.rules.loadLevel(context.level));
    this.#view = new MazeView(context, this.setup.size, this.setup.walls);
    this.restart();
  }

  get name() {
    return this.context.level.name ?? say("Maze %1×%1", this.setup.size);
  }

  restart() {
    this.inputs = [];
    this.#facing = "D";
    this.#view.visited.fill(0);
    this.#take(this.context.rules.restart());
    this.#before = this.#now;
  }

  tick() {
    const { rules, controls, playSound } = this.context;
    const { x, y } = rules.view(controls.push);
    const before = (this.#before = this.#now);
    if ((this.summary.tick === 0 && x === 0 && y === 0) || this.summary.tick >= this.setup.lastTick) return;
    this.#take(rules.step(["S", x, y]));
    this.record(["S", x, y]);
    [this.#facing = this.#facing] = directionsOf(x, y);
    if (this.summary.outcome === "won") playSound("win");
    else if (before.column !== this.#now.column || before.row !== this.#now.row) playSound("step");
  }

  /** @param {"down" | "move" | "up"} phase @param {Point} point */
  pointer(phase, point) {
    this.context.controls.tilt("board", this.#drag.push(phase, point));
  }

  /** @param {number} now @param {number} sinceTick */
  draw(now, sinceTick) {
    const { ghost } = this;
    const placeOf = (/** @type {Point} */ from, /** @type {Point} */ to) => {
      const { x, y } = between(from, to, sinceTick / this.tickMs);
      return { x: x / this.setup.cellUnits, y: y / this.setup.cellUnits };
    };
    const isMoving = this.summary.outcome === "playing" && !samePoint(this.#before, this.#now);
    const others = ghost ? [{ name: ghost.name, ...placeOf(ghost.before, ghost.now) }] : [];
    this.#view.draw(now, { facing: this.#facing, isMoving, ...placeOf(this.#before, this.#now) }, others);
  }

  figures() {
    const text = clockText(this.summary.tick / this.setup.ticksPerSecond);
    return [{ id: "time", sprite: "clock", title: say("Time"), text }];
  }

  /** @param {Device} device */
  message(device) {
    return this.summary.tick > 0 ? say("Lighter ground is where you have been.") : this.help(device)[0].join(": ");
  }

  /** @returns {[string, string][]} */
  legend() {
    return [["race-maze-flag", say("Reach the flag in the bottom right corner")]];
  }

  /** @param {Device} device */
  help(device) {
    return mazeHelp(device);
  }

  facts() {
    return [say("seed %1", this.context.level.seed ?? 0)];
  }

  /** @param {Pick<Summary, "score" | "tick">} result @param {any} setup */
  static scoreText({ tick }, { ticksPerSecond }) {
    const seconds = tick / ticksPerSecond;
    const hundredths = Math.floor((tick * 100) / ticksPerSecond) % 100;
    return `${clockText(seconds)}.${String(hundredths).padStart(2, "0")}`;
  }

  /** @param {any} state */
  #take(state) {
    this.#now = state;
    this.summary = state;
    this.#view.visited[state.row * this.setup.size + state.column] = 1;
  }
}

GAMES["race-maze"] = MazePlay;
