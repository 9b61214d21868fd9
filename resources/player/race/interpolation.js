// Someone else's runner, drawn a little behind along the places that snapshots gave. Like the studio's, it goes by
// distance and not by timestamps, so delay on their way to the server is smoothed as well as on ours.
/* global between, clamp, directionsOf, samePoint */
/* exported RaceInterpolation */
"use strict";

const RACE_CELLS_PER_MS = 0.003;
/** In cells behind. Between the first two a runner is shown at its true speed, and the gap soaks up jitter. */
const RACE_LAG = { slowsWithin: 0.2, hurriesBeyond: 0.6, skipsBeyond: 6 };
/** Two places that are this far apart can have a wall between them. */
const RACE_RUNNER_WIDTH = 0.3;

/** @param {Point} from @param {Point} to */
function raceDistance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

class RaceInterpolation {
  /** @type {Direction} */
  facing = "D";
  #maze;
  /** @type {Point[]} */
  #ahead = [];
  /** The length of the way through them. */
  #behind = 0;
  #time;

  /** @param {RaceMaze} maze @param {Point} place In cells. @param {number} now */
  constructor(maze, place, now) {
    this.#maze = maze;
    this.place = place;
    this.newest = place;
    this.#time = now;
  }

  get isMoving() {
    return this.#ahead.length > 0;
  }

  /** @param {Point} place @param {number} now */
  add(place, now) {
    if (samePoint(place, this.newest)) return;
    this.advance(now);
    const isFar = raceDistance(this.newest, place) >= RACE_RUNNER_WIDTH;
    for (const point of [...(isFar ? this.#maze.doorways(this.newest, place) : []), place]) {
      this.#behind += raceDistance(this.#ahead.at(-1) ?? this.place, point);
      this.#ahead.push(point);
    }
    this.newest = place;
    if (this.#behind > RACE_LAG.skipsBeyond) this.#travel(this.#behind - RACE_LAG.hurriesBeyond);
  }

  /** @param {number} now */
  advance(now) {
    // In short pieces, so that the motion is the same at any frame rate.
    const pieceMs = 10;
    for (; this.#time < now && this.isMoving; this.#time += pieceMs) {
      const pace = this.#behind < RACE_LAG.slowsWithin
        ? Math.max(this.#behind / RACE_LAG.slowsWithin, 0.2)
        : clamp(this.#behind / RACE_LAG.hurriesBeyond, 1, 1.5);
      this.#travel(pace * RACE_CELLS_PER_MS * Math.min(pieceMs, now - this.#time));
    }
    this.#time = now;
  }

  /** @param {number} distance */
  #travel(distance) {
    for (let left = distance; left > 0 && this.isMoving;) {
      const [next] = this.#ahead;
      const length = raceDistance(this.place, next);
      [this.facing = this.facing] = directionsOf(next.x - this.place.x, next.y - this.place.y);
      this.place = length <= left ? next : between(this.place, next, left / length);
      if (length <= left) this.#ahead.shift();
      this.#behind = this.isMoving ? this.#behind - Math.min(length, left) : 0;
      left -= length;
    }
  }
}
