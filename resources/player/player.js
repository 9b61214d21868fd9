// Opens the page, and plays the run on its clock.
/* global AudioPlayer, BoardView, Controls, RulesModule, RulesRefusal, Run, Screens, SpriteSheet, UndoHistory,
   VENTS_AT_ONCE, bytesOf, canvasElement, directionsOf, element, samePoint, say, translatePage */
"use strict";

/**
 * @typedef {object} Assets
 * @property {string} sheet
 * @property {Record<string, Sprite>} sprites
 * @property {Record<string, string>} sounds
 * @property {Record<string, string>} [mechanicSounds]
 * @property {string} hero
 */
/** @typedef {"ready" | "preview" | "playing" | "paused" | "died" | "won"} State */

/** A longer gap between frames means that the machine slept, and is not played. */
const LONGEST_CATCH_UP_MS = 5000;
/** Presses that were meant for a run which has just ended do not start the next. */
const RETRY_GUARD_MS = 400;
/** The hero is seen on the exit for so long before the win card covers it. */
const WIN_CARD_DELAY_MS = 450;

/** Runs the rules on a fixed clock, with the player's presses as inputs. @implements {Intents} */
class Player {
  /** @type {State} */
  #state = "ready";
  /** @type {(() => Move | undefined)[]} A vent's number means a place only once the moves before it are played. */
  #queue = [];
  /** @type {Point[]} */
  #offeredVents = [];
  #ventPage = 0;
  /** When the run's last tick was due. */
  #tickedAt = 0;
  #enteredAt = 0;
  #frame = 0;
  /** After an undo among dangers, until the next press. */
  #isClockHeld = false;

  /** @param {RulesModule} rules @param {Level} level @param {Assets} assets @param {SpriteSheet} sheet */
  constructor(rules, level, assets, sheet) {
    const run = new Run(rules, level);
    const playSound = (/** @type {string} */ name) => this.audio.play(name);
    this.newView = () => new BoardView(canvasElement("board"), sheet, assets.hero, run, playSound);
    this.view = this.newView();
    this.history = new UndoHistory(run);
    this.screens = new Screens(run, sheet, assets.hero);
    this.audio = new AudioPlayer({ ...assets.sounds, ...assets.mechanicSounds });
    this.controls = new Controls(element("board-area"), element("pad"), () => this.view, this);
    for (const press of ["keydown", "pointerup"]) addEventListener(press, () => this.audio.unlock(), true);
    addEventListener("blur", () => this.#pauseOnBlur());
    document.addEventListener("visibilitychange", () => document.hidden && this.#pauseOnBlur());
    this.#enter("ready");
  }

  get #run() {
    return this.view.run;
  }

  get #isRunning() {
    return this.#state === "preview" || this.#state === "playing";
  }

  /** Milliseconds since the end of the run was seen, which a slide puts off. */
  get #sinceEnd() {
    return performance.now() - Math.max(this.#enteredAt, this.view.animation.endsAt);
  }

  /** The id of the card that is due, or "". */
  get #card() {
    if (this.#state === "won") return this.#sinceEnd >= WIN_CARD_DELAY_MS ? "won" : "";
    return this.#state === "ready" || this.#state === "paused" ? this.#state : "";
  }

  get #countdown() {
    return Math.max(0, Math.ceil((this.#run.firstInputTick - 1 - this.#run.tick) / this.#run.ticksPerSecond));
  }

  intercept() {
    this.#catchUp();
    if (this.#state === "playing") {
      this.#releaseClock();
      return false;
    }
    if (this.#state === "preview") this.#skipPreview();
    else if (this.#state === "ready") this.#restart();
    else if (this.#state === "died" && this.#run.retriesOnAnyPress && this.#sinceEnd > RETRY_GUARD_MS) this.#restart();
    return true;
  }

  /** @param {Direction} direction @param {Point} [from] */
  step(direction, from) {
    this.#enqueue(() => (!from || samePoint(from, this.#run.hero) ? direction : undefined));
  }

  /** @param {number} number */
  chooseVent(number) {
    this.#enqueue(() => this.#offeredVents[number - 1]);
  }

  /** @param {Point} cell */
  tap(cell) {
    const dx = cell.x - this.#run.hero.x;
    const dy = cell.y - this.#run.hero.y;
    if (this.#run.allows(cell)) this.#enqueue(() => cell);
    else if (Math.abs(dx) + Math.abs(dy) === 1) this.step(directionsOf(dx, dy)[0]);
  }

  /** @param {Command} command */
  command(command) {
    this.#catchUp();
    if (command === "confirm" && this.#state === "won" && document.body.dataset.card !== "won") return;
    if (command === "mute") {
      this.audio.toggleMute();
      element("mute").setAttribute("aria-pressed", `${this.audio.muted}`);
    } else if (command === "moreVents") {
      this.#offerVents(this.#ventPage + 1);
    } else if (command === "undo") {
      this.#undo();
    } else if (command === "redo") {
      this.#redo();
    } else if (command === "retry" || (command === "confirm" && this.#run.isOver)) {
      this.#restart();
    } else if (this.#state === "paused") {
      this.#resume();
    } else if (command === "confirm") {
      this.intercept();
    } else if (this.#isRunning) {
      this.#enter("paused");
    }
  }

  /**
   * Ticks that are already due are played first, so that a press never acts in the past.
   * @param {() => Move | undefined} move
   */
  #enqueue(move) {
    this.#catchUp();
    if (this.#state !== "playing") return;
    this.#releaseClock();
    this.#queue.push(move);
  }

  #undo() {
    // A press that still waits for its tick is the last move.
    if (this.#queue.pop()) return;
    if ((this.#state !== "playing" && this.#state !== "died") || !this.history.undo()) return;
    this.view.animation.reset();
    this.audio.play("undo");
    this.#isClockHeld = this.#run.dangers.length > 0;
    this.#resume();
  }

  #redo() {
    const move = this.#state === "playing" ? this.history.prepareRedo() : undefined;
    if (!move) return;
    this.view.animation.reset();
    this.audio.play("redo");
    this.#resume();
    this.#play(move, true);
  }

  #releaseClock() {
    if (!this.#isClockHeld) return;
    this.#isClockHeld = false;
    this.#tickedAt = performance.now();
    // The dangers now go on, so what was undone would no longer play the same.
    this.history.forgetUndone();
    this.#offerVents(this.#ventPage);
  }

  /** @param {State} state */
  #enter(state) {
    this.#state = state;
    this.#enteredAt = performance.now();
    this.#queue = [];
    this.controls.releaseAll();
    this.#offerVents(0);
    this.audio.setMusic(this.#isRunning || state === "died");
    this.#show();
  }

  #restart() {
    this.#run.restart();
    this.history = new UndoHistory(this.#run);
    this.#isClockHeld = false;
    this.view = this.newView();
    this.#resume();
    this.audio.play("countdown");
  }

  #resume() {
    this.#tickedAt = performance.now();
    this.#enter(this.#run.takesInput ? "playing" : "preview");
  }

  #pauseOnBlur() {
    if (this.#isRunning) this.#enter("paused");
    this.audio.setMusic(false);
  }

  #skipPreview() {
    while (this.#run.tick + 2 < this.#run.firstInputTick && !this.#run.isOver) this.#run.advance();
    this.#tickedAt = performance.now();
    this.#tick();
  }

  #catchUp() {
    if (this.#isClockHeld) return;
    const now = performance.now();
    if (this.#isRunning && now - this.#tickedAt > LONGEST_CATCH_UP_MS) this.#enter("paused");
    while (this.#isRunning && now - this.#tickedAt >= this.#run.tickMs) {
      this.#tickedAt += this.#run.tickMs;
      this.#tick();
    }
  }

  #tick() {
    // A held key waits for a slide to be seen, or it would carry the hero on from a place not yet shown.
    const repeated = this.view.animation.isSliding(performance.now()) ? undefined : this.controls.repeated();
    this.#play(this.#queue.shift()?.() ?? repeated);
  }

  /** @param {Move | undefined} move */
  #play(move, isRedone = false) {
    const run = this.#run;
    const from = run.hero;
    const countdown = this.#countdown;
    const wereChasersAsleep = run.holds("chaser") && !run.areChasersAwake;
    if (move) this.view.animation.finish();
    const report = run.advance(move);
    if (move && report.hasMoved) this.history.add(move, isRedone);
    this.view.animation.show(report, performance.now());
    if (wereChasersAsleep && run.areChasersAwake) this.audio.play("wake");

    if (run.outcome !== "playing") {
      this.#enter(run.outcome);
    } else if (this.#countdown !== countdown) {
      this.audio.play(run.takesInput ? "go" : "countdown");
      if (run.takesInput) this.#enter("playing");
    } else if (!samePoint(from, run.hero) && (run.isOnVent || this.#offeredVents.length > 0)) {
      this.#offerVents(0);
    }
  }

  /**
   * Numbers the other vents: in reading order, or if there are many, a page at a time from the nearest.
   * @param {number} page
   */
  #offerVents(page) {
    const { hero, vents, isOnVent } = this.#run;
    const others = this.#state === "playing" && isOnVent ? vents.filter((vent) => !samePoint(vent, hero)) : [];
    const distance = (/** @type {Point} */ vent) => Math.abs(vent.x - hero.x) + Math.abs(vent.y - hero.y);
    if (others.length > VENTS_AT_ONCE) others.sort((a, b) => distance(a) - distance(b));
    this.#ventPage = page * VENTS_AT_ONCE < others.length ? page : 0;
    this.#offeredVents = others.slice(this.#ventPage * VENTS_AT_ONCE, (this.#ventPage + 1) * VENTS_AT_ONCE);
    this.screens.showState(this.#state, this.#offeredVents.length, this.#isClockHeld, this.history.canUndo);
  }

  /** Draws now, and on every frame for as long as the board is in sight. */
  #show() {
    cancelAnimationFrame(this.#frame);
    const card = this.#card;
    if (card !== document.body.dataset.card) {
      document.body.dataset.card = card;
      if (card) this.controls.disarmPresses();
    }
    this.screens.showFigures(this.#countdown);
    const mayRewind = this.#state === "playing" || this.#state === "died";
    this.screens.showRewind(mayRewind && this.history.canUndo, this.#state === "playing" && this.history.canRedo);
    if (this.#state === "ready" || this.#state === "paused") return;
    const now = performance.now();
    this.view.draw(now, now - this.#tickedAt, this.#offeredVents);
    this.#frame = requestAnimationFrame(() => {
      this.#catchUp();
      this.controls.repeatRewind();
      this.#show();
    });
  }
}

async function openPage() {
  translatePage();
  /** @type {Level} */
  const level = JSON.parse(element("levelcrafter-level").textContent ?? "");
  /** @type {Assets} */
  const assets = JSON.parse(element("levelcrafter-assets").textContent ?? "");
  const image = await createImageBitmap(new Blob([bytesOf(assets.sheet)], { type: "image/png" }));
  const rules = await RulesModule.load(bytesOf(element("levelcrafter-rules").textContent ?? ""));
  new Player(rules, level, assets, new SpriteSheet(image, assets.sprites));
}

/** @param {unknown} error */
function showFailure(error) {
  const isNewer = error instanceof RulesRefusal && error.code === RulesRefusal.NEWER_RULES;
  element("failure").textContent = isNewer
    ? say("This level needs a newer LevelCrafter.")
    : say("This page is damaged, or this browser cannot run WebAssembly.");
  document.body.dataset.card = "failed";
  if (!isNewer) console.error(error);
}

openPage().catch(showFailure);
