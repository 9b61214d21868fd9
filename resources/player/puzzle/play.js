// The puzzle: presses become moves, one a tick.
/* global BoardView, GAMES, Play, Run, StepInput, UndoHistory, clockText, directionsOf, inputOf, neighbour,
   puzzleCauseOfDeath, puzzleLegend, samePoint, say */
"use strict";

const VENTS_AT_ONCE = 9;

class PuzzlePlay extends Play {
  hasUndo = true;
  /** @type {(() => Move | undefined)[]} A vent's number means a place only once the moves before it are played. */
  #queue = [];
  /** @type {Point[]} */
  #offeredVents = [];
  #ventPage = 0;
  /** After an undo among dangers, until the next press. */
  #isClockHeld = false;
  /** @type {{anchor: Point, cell: Point, dragged?: Point, hasDragged?: boolean} | undefined} */
  #gesture;
  #run;
  #view;
  #history;
  #steps;

  /** @param {PlayContext} context */
  constructor(context) {
    const run = new Run(context.rules, context.level);
    super(context, run.setup);
    this.#run = run;
    this.#view = new BoardView(context, run);
    this.#history = new UndoHistory(run);
    this.#steps = new StepInput(context.controls);
    this.retriesOnAnyPress = run.retriesOnAnyPress;
  }

  get countdown() {
    const run = this.#run;
    return run.takesInput ? 0 : Math.max(0, Math.ceil((run.firstInputTick - 1 - run.tick) / run.ticksPerSecond));
  }

  /** It is for seeing the bombs, the dangers' ways, and the whole of a board that will scroll. */
  get isCountdownNeedless() {
    return !this.#run.holds("hazard") && this.#run.dangers.length === 0 && !this.#view.scrolls();
  }

  get isClockHeld() {
    return this.#isClockHeld;
  }

  get endsAt() {
    return this.#view.animation.endsAt;
  }

  get canUndo() {
    return this.#history.canUndo;
  }

  get canRedo() {
    return this.#history.canRedo;
  }

  get usedUndo() {
    return this.#run.wasRewound && this.#run.holds("hazard");
  }

  get replay() {
    const inputs = this.#history.made.map(({ tick, move }) => [tick, ...(inputOf(move) ?? [])]);
    return { ...super.replay, inputs: /** @type {TimedInput[]} */ (inputs) };
  }

  restart() {
    this.#run.restart();
    this.#history = new UndoHistory(this.#run);
    this.#view = new BoardView(this.context, this.#run);
    this.#isClockHeld = false;
    this.#jumped();
  }

  suspend() {
    this.#queue = [];
  }

  skipCountdown() {
    while (this.#run.tick + 2 < this.#run.firstInputTick && !this.#run.isOver) this.#run.advance();
    this.#play(undefined, false, Infinity);
  }

  tick() {
    // A held key waits for a slide to be seen, or it would carry the hero on from a place not yet shown.
    const repeated = this.#view.animation.isSliding(performance.now()) ? undefined : this.#steps.repeated();
    this.#play(this.#queue.shift()?.() ?? repeated);
  }

  undo() {
    // A press that still waits for its tick is the last move.
    if (this.#queue.pop() || !this.#history.undo()) return false;
    this.context.playSound("undo");
    this.#isClockHeld = this.#run.dangers.length > 0;
    this.#jumped();
    return true;
  }

  redo() {
    const move = this.#history.prepareRedo();
    if (!move) return false;
    this.context.playSound("redo");
    this.#jumped();
    this.#play(move, true);
    return true;
  }

  /** @param {Control} control */
  press(control) {
    if (control === "A") return;
    this.#steps.pressed();
    this.#step(control);
  }

  /** @param {string} command */
  choose(command) {
    if (command === "0") this.#offerVents(this.#ventPage + 1);
    else if (command === "more") this.#offeredVents.push(...this.#offeredVents.splice(0, 1));
    else this.#enqueue(() => this.#offeredVents[command === "first" ? 0 : Number(command) - 1]);
  }

  /** @param {"down" | "move" | "up"} phase @param {Point} point */
  pointer(phase, point) {
    if (phase === "down") {
      const cell = this.#view.cellAt(point);
      this.#gesture = { anchor: point, cell, dragged: samePoint(cell, this.#run.hero) ? cell : undefined };
      this.#releaseClock();
    }
    const gesture = this.#gesture;
    if (gesture?.dragged && phase === "move") this.#drag(gesture, gesture.dragged, point);
    // A flick from the hero may be too short to drag it, and is then a swipe.
    if (!gesture || gesture.hasDragged || (gesture.dragged && phase === "move")) return;
    const meant = this.#steps.follow(phase, point);
    if (meant === "tap") this.#tap(gesture.cell);
    else if (meant) this.#step(meant);
  }

  /** @param {number} now @param {number} sinceTick */
  draw(now, sinceTick) {
    this.#view.draw(now, sinceTick, this.#offeredVents, this.ghost);
  }

  figures() {
    const run = this.#run;
    const targets = `${run.targetsInLevel - run.openTargets}/${run.targetsInLevel}`;
    const coins = `${run.coins}/${run.coinsInLevel}`;
    return [
      { id: "moves", sprite: "boot", title: say("Moves"), text: `${run.moves}` },
      { id: "time", sprite: "clock", title: say("Time"), text: clockText(run.seconds) },
      { id: "targets", sprite: "puzzle-crate-home", title: say("Targets"), text: targets },
      { id: "coins", sprite: "coin", title: say("Coins"), text: coins },
    ].filter(({ text }) => !text.endsWith("/0")).concat(this.keyFigures(run.keys));
  }

  /** @param {Device} device */
  choices(device) {
    const choices = this.#offeredVents.map((_, place) => ({ text: `${place + 1}`, command: `${place + 1}` }));
    const hasMore = choices.length > 0 && this.#run.vents.length - 1 > VENTS_AT_ONCE;
    return hasMore ? [...choices, { text: device === "keys" ? say("0: more") : say("More"), command: "0" }] : choices;
  }

  /** @param {Device} device */
  message(device) {
    const run = this.#run;
    const touch = device === "touch";
    if (run.isOver) return puzzleCauseOfDeath(run.killer);
    if (!run.takesInput) {
      const warning = run.holds("hazard") ? say("Remember the bombs!") : say("Get ready!");
      return `${warning} ${touch ? say("Tap to skip.") : say("Press a key to skip.")}`;
    }
    if (this.#offeredVents.length > 0) {
      return device === "gamepad" ? say("A: vent 1 · X: renumber") : say("Jump to vent");
    }
    if (this.#isClockHeld) {
      return touch ? say("The clock waits for your next tap.") : say("The clock waits for your next key.");
    }
    if (device === "gamepad") return say("LB: undo · Y: retry");
    return touch ? say("Swipe, drag the hero or use the pad") : say("Arrows or WASD: move · Z: undo · R: retry");
  }

  legend() {
    return this.legendOf(puzzleLegend());
  }

  /** @param {Device} device */
  help(device) {
    const [move, undo] = {
      keys: [say("Arrows or WASD"), "Z, Y"],
      gamepad: [say("Stick or cross"), "LB, RB"],
      touch: [say("Swipe, drag the hero or use the pad"), say("The curved arrows")],
    }[device];
    return [[say("Move"), move], [say("Undo and redo; hold to rewind"), undo]];
  }

  facts() {
    const seconds = this.context.level.bombPreviewSeconds;
    const preview = this.#run.holds("hazard") ? say("bombs show for %1 s", seconds) : say("preview %1 s", seconds);
    return [...super.facts(), preview];
  }

  breakdown() {
    const run = this.#run;
    const { score } = run;
    const signed = (/** @type {number} */ points) => (points < 0 ? `−${-points}` : points > 0 ? `+${points}` : "0");
    return [
      [run.holds("exit") ? say("Exit reached") : say("Puzzle solved"), `${score.base}`],
      ...(run.targetsInLevel > 0 ? [[say("Targets: %1 × 500", run.targetsInLevel), signed(score.targets)]] : []),
      ...(run.coinsInLevel > 0 ? [[say("Coins: %1 × 100", run.coins), signed(score.coins)]] : []),
      [say("Moves: %1 × 5", run.moves), signed(score.moves)],
      [say("Seconds: %1 × 2", run.seconds), signed(score.seconds)],
      [say("Difficulty: %1", super.facts()[0]), `× ${score.difficultyPercent}%`],
      [say("Preview: %1 s", this.context.level.bombPreviewSeconds), `× ${score.previewPercent}%`],
    ];
  }

  /** After the run has gone to another tick. */
  #jumped() {
    this.#queue = [];
    this.#view.animation.reset();
    this.#offerVents(0);
    this.#summarise();
  }

  #summarise() {
    const { outcome, tick, merit, score } = this.#run;
    this.summary = { outcome, tick, merit, score: score.total };
  }

  /** @param {Direction} direction @param {Point} [from] With it, only if the hero is there by then. */
  #step(direction, from) {
    this.#enqueue(() => (!from || samePoint(from, this.#run.hero) ? direction : undefined));
  }

  /** @param {Point} cell */
  #tap(cell) {
    const dx = cell.x - this.#run.hero.x;
    const dy = cell.y - this.#run.hero.y;
    if (this.#run.allows(cell)) this.#enqueue(() => cell);
    else if (Math.abs(dx) + Math.abs(dy) === 1) this.#step(directionsOf(dx, dy)[0]);
  }

  /**
   * Walks after the pointer as far as walls allow. It goes by the distance dragged, as the camera may move meanwhile.
   * @param {{anchor: Point, cell: Point, dragged?: Point, hasDragged?: boolean}} gesture
   * @param {Point} from @param {Point} point
   */
  #drag(gesture, from, point) {
    const x = gesture.cell.x + (point.x - gesture.anchor.x) / this.#view.cellSize;
    const y = gesture.cell.y + (point.y - gesture.anchor.y) / this.#view.cellSize;
    // More than half a cell, so that a finger resting on an edge does not step to and fro.
    const beyond = (/** @type {number} */ offset) => (Math.abs(offset) > 0.65 ? offset : 0);
    for (let at = from; ; ) {
      const ways = directionsOf(beyond(x - at.x), beyond(y - at.y));
      const direction = ways.find((way) => !this.#run.isAlwaysSolid(neighbour(at, way)));
      if (!direction) return;
      // A slide or a shut door leaves the hero elsewhere, and the rest of the drag must not move it blindly.
      this.#step(direction, at);
      at = neighbour(at, direction);
      Object.assign(gesture, { dragged: at, hasDragged: true });
    }
  }

  /** @param {() => Move | undefined} move */
  #enqueue(move) {
    this.#releaseClock();
    this.#queue.push(move);
  }

  #releaseClock() {
    // The dangers now go on, so what was undone would no longer play the same.
    if (this.#isClockHeld) this.#history.forgetUndone();
    this.#isClockHeld = false;
  }

  /** @param {Move | undefined} move */
  #play(move, isRedone = false, countdown = this.countdown) {
    const run = this.#run;
    const { animation } = this.#view;
    const from = run.hero;
    const wereChasersAsleep = run.holds("chaser") && !run.areChasersAwake;
    if (move) animation.finish();
    const report = run.advance(move);
    if (move && report.hasMoved) this.#history.add(move, isRedone);
    animation.show(report, performance.now());
    this.#summarise();
    if (wereChasersAsleep && run.areChasersAwake) this.context.playSound("wake");
    if (!run.isOver && this.countdown !== countdown) this.context.playSound(run.takesInput ? "go" : "countdown");
    if (run.isOver || this.countdown !== countdown || !samePoint(from, run.hero)) this.#offerVents(0);
  }

  /**
   * Numbers the other vents: in reading order, or if there are many, a page at a time from the nearest.
   * @param {number} page
   */
  #offerVents(page) {
    const { hero, vents, isOnVent, takesInput } = this.#run;
    const others = takesInput && isOnVent ? vents.filter((vent) => !samePoint(vent, hero)) : [];
    const distance = (/** @type {Point} */ vent) => Math.abs(vent.x - hero.x) + Math.abs(vent.y - hero.y);
    if (others.length > VENTS_AT_ONCE) others.sort((a, b) => distance(a) - distance(b));
    this.#ventPage = page * VENTS_AT_ONCE < others.length ? page : 0;
    this.#offeredVents = others.slice(this.#ventPage * VENTS_AT_ONCE, (this.#ventPage + 1) * VENTS_AT_ONCE);
  }
}

GAMES.puzzle = PuzzlePlay;
