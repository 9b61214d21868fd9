// A round's maze. Every move in it is the module's.
/* global MAZE_WALLS, neighbour */
/* exported RaceMaze */
"use strict";

/** @type {[Direction, number][]} */
const RACE_SIDES = [["U", MAZE_WALLS.top], ["R", MAZE_WALLS.right], ["D", MAZE_WALLS.bottom], ["L", MAZE_WALLS.left]];

class RaceMaze {
  #rules;
  /** @type {{next: Point, steps: number}[]} For each cell, its neighbour towards the flag and how far that is. */
  #ways = [];

  /**
   * Throws a RulesRefusal if the walls make no maze.
   * @param {RulesModule} rules @param {{size: number, walls: string}} sent
   */
  constructor(rules, { size, walls }) {
    const digits = [...walls].map((digit) => parseInt(digit, 16));
    const rows = [];
    while (size > 0 && digits.length > 0) rows.push(digits.splice(0, size));
    this.#rules = rules;
    this.level = { mode: "race-maze", size, walls: rows };
    this.setup = rules.loadLevel(this.level);
    this.size = size;
    const { atX, atY } = rules.view({});
    this.start = { x: atX, y: atY };
    this.#findWays();
  }

  /** The stick that the steering assist makes of a push. @param {Point} from @param {Point} push @returns {Point} */
  steer(from, push) {
    const { x, y } = this.#rules.view({ from, ...push });
    return { x, y };
  }

  /** @param {Point} from @param {Point[]} sticks */
  after(from, sticks) {
    const { atX, atY, isHome } = this.#rules.view({ from, sticks });
    return { position: { x: atX, y: atY }, isHome: isHome === 1 };
  }

  /** @param {Point} position */
  inCells({ x, y }) {
    return { x: x / this.setup.cellUnits, y: y / this.setup.cellUnits };
  }

  /** This and the next two take places in cells. @param {Point} place */
  contains({ x, y }) {
    return x >= 0 && y >= 0 && x < this.size && y < this.size;
  }

  /** @param {Point} place */
  stepsToFlag(place) {
    return this.#wayAt(place).steps;
  }

  /** The middles of the openings on the way from one place to another. @param {Point} from @param {Point} to */
  doorways(from, to) {
    const ends = [from, to].map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }));
    /** @type {Point[][]} */
    const passed = [[], []];
    // Both ends go towards the flag until they meet.
    while (this.#wayAt(ends[0]) !== this.#wayAt(ends[1])) {
      const end = this.stepsToFlag(ends[0]) >= this.stepsToFlag(ends[1]) ? 0 : 1;
      const { next } = this.#wayAt(ends[end]);
      passed[end].push({ x: (ends[end].x + next.x + 1) / 2, y: (ends[end].y + next.y + 1) / 2 });
      ends[end] = next;
    }
    return [...passed[0], ...passed[1].reverse()];
  }

  /** @param {Point} place */
  indexOf({ x, y }) {
    return Math.floor(y) * this.size + Math.floor(x);
  }

  /** @param {Point} place */
  #wayAt(place) {
    return this.#ways[this.indexOf(place)];
  }

  #findWays() {
    const flag = { x: this.size - 1, y: this.size - 1 };
    const reached = [flag];
    this.#ways = Array(this.size * this.size);
    this.#ways[this.indexOf(flag)] = { next: flag, steps: 0 };
    for (const cell of reached) {
      for (const [direction, wall] of RACE_SIDES) {
        const other = neighbour(cell, direction);
        if (this.setup.walls[this.indexOf(cell)] & wall || this.#wayAt(other)) continue;
        this.#ways[this.indexOf(other)] = { next: cell, steps: this.stepsToFlag(cell) + 1 };
        reached.push(other);
      }
    }
  }
}
