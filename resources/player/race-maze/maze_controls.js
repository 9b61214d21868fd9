// How a maze is steered, alone or in a race.
/* global between, say */
/* exported MazeDrag, mazeHelp */
"use strict";

/** How far a finger drags on the board for full speed, in CSS pixels. */
const MAZE_DRAG_LENGTH = 36;

/** Makes a stick of a drag on the board. */
class MazeDrag {
  #anchor = { x: 0, y: 0 };

  /** @param {"down" | "move" | "up"} phase @param {Point} point */
  push(phase, point) {
    if (phase === "down") this.#anchor = point;
    const length = Math.hypot(point.x - this.#anchor.x, point.y - this.#anchor.y);
    // The anchor trails the finger, so that turning back needs only a short drag.
    this.#anchor = between(point, this.#anchor, MAZE_DRAG_LENGTH / Math.max(length, 1));
    return { x: (point.x - this.#anchor.x) / MAZE_DRAG_LENGTH, y: (point.y - this.#anchor.y) / MAZE_DRAG_LENGTH };
  }
}

/** @param {Device} device */
function mazeHelp(device) {
  const ways = {
    keys: say("Arrows or WASD"), gamepad: say("Stick or cross"), touch: say("Use the stick, or drag on the maze"),
  };
  return [[say("Run"), ways[device]]];
}
