// Presses, held directions, swipes and taps, for the games that go from cell to cell.
/* global directionsOf */
/* exported StepInput */
"use strict";

const TICKS_BEFORE_REPEAT = 6;
const TICKS_PER_REPEAT = 3;
/** In CSS pixels. */
const SWIPE_LENGTH = 24;

class StepInput {
  #ticksToRepeat = 0;
  /** @type {{anchor: Point, last?: Direction} | undefined} Where it began, or last counted as a swipe. */
  #swipe;
  #controls;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  pressed() {
    this.#ticksToRepeat = TICKS_BEFORE_REPEAT;
  }

  /** Called once a tick: the held direction when it is due again, at our rate and not the keyboard's. */
  repeated() {
    const held = this.#controls.held.findLast((control) => control !== "A");
    if (!held || --this.#ticksToRepeat > 0) return undefined;
    this.#ticksToRepeat = TICKS_PER_REPEAT;
    return /** @type {Direction} */ (held);
  }

  /**
   * One step however long the swipe is, and one more at each turn. A press that ends with none is a tap.
   * @param {"down" | "move" | "up"} phase @param {Point} point
   * @returns {Direction | "tap" | undefined}
   */
  follow(phase, point) {
    if (phase === "down") this.#swipe = { anchor: point };
    const swipe = this.#swipe;
    if (!swipe) return undefined;
    const dx = point.x - swipe.anchor.x;
    const dy = point.y - swipe.anchor.y;
    if (Math.hypot(dx, dy) < SWIPE_LENGTH) return phase === "up" && !swipe.last ? "tap" : undefined;
    const [direction] = directionsOf(dx, dy);
    this.#swipe = { anchor: point, last: direction };
    return direction === swipe.last ? undefined : direction;
  }
}
