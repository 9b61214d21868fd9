// One's own runner, stepped at once by the module and set right when the server says otherwise.
/* global between, directionsOf, samePoint */
/* exported RacePrediction */
"use strict";

/** As in docs/race-protocol.md: the ticks that the server saves up, and the steps that it lets wait. */
const RACE_SAVED_TICKS = 30;
const RACE_WAITING_STEPS = 120;
/** A correction fades over this time. One of more cells than the second would be seen to cross walls, and jumps. */
const RACE_FADE_MS = 100;
const RACE_LONGEST_GLIDE = 1.5;

class RacePrediction {
  /** @type {Direction} */
  facing = "D";
  isHome = false;
  #maze;
  #tickMs;
  /** @type {Point | undefined} Where the last step began, while it is being drawn. */
  #before;
  #nextStepAt = 0;
  /** @type {Point[]} */
  #unconfirmed = [];
  #taken = 0;
  #error = { x: 0, y: 0, at: 0 };

  /** @param {RaceMaze} maze @param {Point | undefined} position Without one, nothing moves until `correct`. */
  constructor(maze, position) {
    this.#maze = maze;
    this.#tickMs = 1000 / maze.setup.ticksPerSecond;
    this.position = position;
  }

  /** Whether the last step was taken with the stick still pushed, so that another is likely. */
  get isPushing() {
    return this.#before !== undefined && !this.isHome;
  }

  get isMoving() {
    return Boolean(this.#before && this.position && !samePoint(this.#before, this.position));
  }

  /** At rest the next step is always due, so that a push is answered at once. */
  rest() {
    this.#before = undefined;
  }

  /** Takes the steps that have fallen due, and gives them to be sent. @param {number} now @param {Controls} controls */
  advance(now, controls) {
    const steps = [];
    this.#nextStepAt = Math.max(this.#before ? this.#nextStepAt : now, now - (RACE_SAVED_TICKS - 1) * this.#tickMs);
    for (; this.position && this.#nextStepAt <= now; this.#nextStepAt += this.#tickMs) {
      const stick = this.#maze.steer(this.position, controls.push);
      if ((stick.x === 0 && stick.y === 0) || this.isHome || this.#unconfirmed.length >= RACE_WAITING_STEPS) {
        this.rest();
        break;
      }
      this.#before = this.position;
      Object.assign(this, this.#maze.after(this.position, [stick]));
      [this.facing] = directionsOf(stick.x, stick.y);
      this.#unconfirmed.push(stick);
      steps.push(stick);
    }
    return steps;
  }

  /**
   * The server has dealt with `taken` steps, and they led there.
   * @param {Point} confirmed @param {number} taken @param {number} now
   */
  correct(confirmed, taken, now) {
    this.#unconfirmed.splice(0, (taken - this.#taken) & 0xffff);
    this.#taken = taken;
    const { position, isHome } = this.#maze.after(confirmed, this.#unconfirmed);
    if (this.position && samePoint(position, this.position)) return;
    const [shown, right] = [this.place(now), this.#maze.inCells(position)];
    const error = shown ? { x: shown.x - right.x, y: shown.y - right.y } : { x: 0, y: 0 };
    this.#error = { ...(Math.hypot(error.x, error.y) <= RACE_LONGEST_GLIDE ? error : { x: 0, y: 0 }), at: now };
    this.#before &&= position;
    this.position = position;
    this.isHome = isHome;
  }

  /** In cells: part of the way through the last step, with what is left of a correction. @param {number} now */
  place(now) {
    if (!this.position) return undefined;
    const ahead = (this.#nextStepAt - now) / this.#tickMs;
    const { x, y } = this.#maze.inCells(between(this.position, this.#before ?? this.position, ahead));
    const left = Math.exp((this.#error.at - now) / RACE_FADE_MS);
    return { x: x + this.#error.x * left, y: y + this.#error.y * left };
  }
}
