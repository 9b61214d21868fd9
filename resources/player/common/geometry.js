// Points and directions.
/* exported STEPS, between, clamp, directionsOf, forEachCell, neighbour, samePoint */
"use strict";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {"U" | "D" | "L" | "R"} Direction */
/** @typedef {{left: number, top: number, right: number, bottom: number}} CellRange */

/** Which way each direction points on the screen. @type {Record<Direction, Point>} */
const STEPS = { U: { x: 0, y: -1 }, D: { x: 0, y: 1 }, L: { x: -1, y: 0 }, R: { x: 1, y: 0 } };

/** @param {Point} a @param {Point} b */
function samePoint(a, b) {
  return a.x === b.x && a.y === b.y;
}

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/** @param {Point} from @param {Point} to @param {number} share */
function between(from, to, share) {
  const done = clamp(share, 0, 1);
  return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
}

/** @param {Point} cell @param {Direction} direction */
function neighbour(cell, direction) {
  return { x: cell.x + STEPS[direction].x, y: cell.y + STEPS[direction].y };
}

/**
 * The directions that lead along an offset, the longer way first.
 * @param {number} dx
 * @param {number} dy
 */
function directionsOf(dx, dy) {
  /** @type {Direction[]} */
  const directions = [];
  if (dx !== 0) directions.push(dx > 0 ? "R" : "L");
  if (dy !== 0) directions.push(dy > 0 ? "D" : "U");
  return Math.abs(dy) > Math.abs(dx) ? directions.reverse() : directions;
}

/** @param {CellRange} cells @param {(x: number, y: number) => void} visit */
function forEachCell({ left, top, right, bottom }, visit) {
  for (let y = top; y <= bottom; y += 1) {
    for (let x = left; x <= right; x += 1) visit(x, y);
  }
}
