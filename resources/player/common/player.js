// Plays a run on its clock, with the player's presses as inputs.
/* global AudioPlayer, Cards, Controls, Screens, element, followGamepads, followTouchPad */
/* exported Player */
"use strict";

/** @typedef {"menu" | "ready" | "preview" | "playing" | "paused" | "died" | "won"} State */

/** A longer gap between frames means that the machine slept, and is not played. */
const LONGEST_CATCH_UP_MS = 5000;
/** Presses that were meant for a run which has just ended do not start the next. */
const RETRY_GUARD_MS = 400;
/** The hero is seen at the goal for so long before the win card covers it. */
const WIN_CARD_DELAY_MS = 450;

/** @implements {Intents} */
class Player {
  /** @type {Play | undefined} */
  play;
  /** @type {Record<string, (argument: string) => void>} What the buttons of the cards do, besides the run's own. */
  commands = {};
  onWin = () => {};
  /** Called with each run that is won (after `onWin`), lost or given up. */
  onEnd = (/** @type {Play} */ _play) => {};
  /** When the run first left its first card or was started again, by `Date.now`. */
  beganAt = 0;
  menuTune = "menu";
  /** @type {State} */
  #state = "menu";
  /** @type {Screens | undefined} */
  #screens;
  /** The card of the state "menu", and one that lies over any state, such as the help. */
  #menu = "";
  #overlay = "";
  #tune = "";
  /** When the run's last tick was due. */
  #tickedAt = 0;
  #enteredAt = 0;
  #frame = 0;

  /** @param {RulesModule} rules */
  constructor(rules) {
    this.audio = new AudioPlayer(rules);
    /** @type {Controls} */
    this.controls = new Controls(this);
    this.cards = new Cards(() => this.controls.disarmPresses());
    followTouchPad(this.controls);
    followGamepads(this.controls, () => this.#pause());
    for (const press of ["keydown", "pointerup"]) addEventListener(press, () => this.audio.unlock(), true);
    addEventListener("blur", () => this.#leave());
    addEventListener("focus", () => this.#playTune());
    addEventListener("pagehide", () => this.#leave());
    document.addEventListener("visibilitychange", () => document.hidden && this.#leave());
    element("mute").ariaPressed = `${this.audio.muted}`;
  }

  get #isRunning() {
    return this.#state === "preview" || this.#state === "playing";
  }

  /** Milliseconds since the end of the run was seen, which a slide puts off. */
  get #sinceEnd() {
    return performance.now() - Math.max(this.#enteredAt, this.play?.endsAt ?? 0);
  }

  /** The id of the card that is due, or "". */
  get #card() {
    if (this.#overlay) return this.#overlay;
    if (this.#state === "menu") return this.#menu;
    if (this.#state === "won") return this.#sinceEnd >= WIN_CARD_DELAY_MS ? "won" : "";
    return this.#state === "ready" || this.#state === "paused" ? this.#state : "";
  }

  /** @param {Play} play @param {string} tune */
  open(play, tune) {
    if (!this.play?.keepsRun) this.#giveUp();
    this.play = play;
    this.#tune = tune;
    this.#overlay = "";
    this.#screens = new Screens(play);
    this.#enter("ready");
  }

  /** Leaves the level for a card. @param {string} id @param {string} heading */
  showMenu(id, heading) {
    if (!this.play?.keepsRun) this.#giveUp();
    this.play?.suspend();
    this.play = this.#screens = undefined;
    this.#menu = id;
    this.#overlay = "";
    this.#tune = this.menuTune;
    element("heading").textContent = heading;
    this.#enter("menu");
  }

  /** Changes the music under the menu that is on show, and under later ones. @param {string} tune */
  setMenuTune(tune) {
    this.menuTune = this.#tune = tune;
    this.#playTune();
  }

  /** @param {string} id Empty to take it away again. */
  showOverlay(id) {
    this.#overlay = id;
    this.#pause();
    this.#show();
  }

  takesAction() {
    return Boolean(this.play?.actionTitle) && this.#state === "playing";
  }

  /** @param {Direction} direction */
  moveFocus(direction) {
    // On a level's first card an arrow starts the run, but a gamepad has no other way to the card's buttons.
    const starts = this.cards.current === "ready" && this.controls.device !== "gamepad";
    if (this.cards.current && !starts) this.cards.moveFocus(direction);
    return Boolean(this.cards.current) && !starts;
  }

  intercept() {
    this.#catchUp();
    const { play } = this;
    if (this.#state === "playing") return false;
    if (!play || this.#overlay) return true;
    if (this.#state === "preview") this.#skipCountdown(play);
    else if (this.#state === "ready") this.#start();
    else if (this.#state === "died" && play.retriesOnAnyPress && this.#sinceEnd > RETRY_GUARD_MS) this.#restart();
    // Where keys are held, the press that starts a run is its first.
    return !(play.pad !== "steps" && this.#isRunning);
  }

  /** @param {Control} control */
  press(control) {
    this.#act(() => this.play?.press(control));
  }

  /** @param {"down" | "move" | "up"} phase @param {Point} point */
  pointer(phase, point) {
    this.#catchUp();
    if (this.#state === "playing") this.#act(() => this.play?.pointer(phase, point));
  }

  /** @param {string} given A name, with any argument after a space. */
  command(given) {
    this.#catchUp();
    const [command, argument = ""] = given.split(/ (.*)/);
    const { play, cards } = this;
    if (command === "mute") {
      this.audio.toggleMute();
      element("mute").ariaPressed = `${this.audio.muted}`;
    } else if (command === "confirm" || command === "activate") {
      if (cards.current) cards.chosen?.click();
      else if (this.#state === "died") this.#restart();
      else if (!this.intercept() && command === "activate") play?.choose("first");
    } else if (this.#overlay && ["back", "pause", this.#overlay].includes(command)) {
      this.showOverlay("");
    } else if (command in this.commands) {
      this.commands[command](argument);
    } else if (play) {
      this.#commandRun(play, command);
    }
  }

  /** @param {Play} play @param {string} command */
  #commandRun(play, command) {
    if (command === "start") {
      this.#start();
    } else if (command === "retry") {
      this.#restart();
    } else if (command === "undo" || command === "redo") {
      const may = ["playing", "paused"].includes(this.#state) || (this.#state === "died" && command === "undo");
      if (may && play[command]()) this.#act(() => this.#start());
    } else if (command === "pause" || command === "back") {
      if (this.#state === "paused") this.#resume();
      else if (this.#isRunning && command === "pause") this.#pause();
      else if (!this.#isRunning && command === "back") this.commands.leave?.("");
    } else if (this.#state === "playing") {
      play.choose(command);
    }
  }

  /** @param {State} state */
  #enter(state) {
    const keepsPresses = this.#state === "preview" && state === "playing";
    this.#state = document.body.dataset.state = state;
    this.#enteredAt = performance.now();
    if (!keepsPresses) this.controls.releaseMoves();
    this.#playTune();
    if (state === "won") this.onWin();
    if (this.play && (state === "won" || state === "died")) this.onEnd(this.play);
    this.#show();
  }

  #playTune() {
    this.audio.setTune(this.#isRunning || this.#state === "died" || this.#state === "menu" ? this.#tune : "");
  }

  /** A game that keeps its run may be in the middle of one. */
  #start() {
    if (this.#state === "ready") this.beganAt = this.play?.keptSince ?? Date.now();
    this.#overlay = "";
    if (this.play?.countdown && this.play.isCountdownNeedless) this.play.skipCountdown();
    this.#resume();
    if (this.#state === "preview") this.audio.play("countdown");
  }

  /** @param {Play} play */
  #skipCountdown(play) {
    this.#tickedAt = performance.now();
    this.#act(() => play.skipCountdown());
  }

  #giveUp() {
    const isUnderWay = this.#state === "playing" || this.#state === "paused";
    if (isUnderWay && this.play?.replay.inputs.length) this.onEnd(this.play);
  }

  #restart() {
    this.#giveUp();
    this.beganAt = Date.now();
    this.play?.restart();
    this.#start();
  }

  #resume() {
    this.#tickedAt = performance.now();
    this.#enter(this.play?.countdown ? "preview" : "playing");
  }

  #pause() {
    if (!this.#isRunning) return;
    this.play?.suspend();
    this.#enter("paused");
  }

  #leave() {
    this.#pause();
    this.audio.setTune("");
  }

  /** Does something to the run, and follows it into the state that it is then in. @param {() => void} change */
  #act(change) {
    const { play } = this;
    const wasCounting = this.#state === "preview";
    change();
    if (!play || !this.#isRunning) return;
    if (play.summary.outcome !== "playing") {
      this.#enter(play.summary.outcome);
    } else if (wasCounting && play.countdown === 0) {
      this.#enter("playing");
    }
  }

  /** Ticks that are already due are played first, so that a press never acts in the past. */
  #catchUp() {
    const { play } = this;
    const now = performance.now();
    if (play?.isClockHeld) this.#tickedAt = now;
    if (now - this.#tickedAt > LONGEST_CATCH_UP_MS) this.#pause();
    while (play && this.#isRunning && now - this.#tickedAt >= play.tickMs - 0.001) {
      this.#tickedAt += play.tickMs;
      this.#act(() => play.tick());
    }
  }

  /** Draws now, and on every frame for as long as the board is in sight. */
  #show() {
    cancelAnimationFrame(this.#frame);
    this.cards.show(this.#card);
    this.#screens?.show(this.#state, this.controls.device);
    if (!this.play || this.#state === "ready" || this.#state === "paused") return;
    const now = performance.now();
    this.play.ghost?.seek(this.play.summary.tick);
    this.play.draw(now, now - this.#tickedAt);
    this.#frame = requestAnimationFrame(() => {
      this.#catchUp();
      this.controls.repeatRewind();
      this.#show();
    });
  }
}
