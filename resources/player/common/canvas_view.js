// A board on a canvas that fills its parent. Sizes are in device pixels and always whole, so tiles are crisp and leave
// no seam.
/* global TILE_PIXELS, between, clamp, contextOf, prefersReducedMotion */
/* exported CanvasView, GHOST_OPACITY, INK, animationTime */
"use strict";

/**
 * Its place is that of its top left corner, in cells.
 * @typedef {Point & {name: string, frame?: number, opacity?: number, size?: number, isMirrored?: boolean}} Picture
 */

const INK = "#100c1e";
const GHOST_OPACITY = 0.45;

/**
 * The time by which things that only move for show choose their frame.
 * @param {number} now
 */
function animationTime(now) {
  return prefersReducedMotion() ? 0 : now;
}

class CanvasView {
  /** The side of a cell, and where the board's corner is. */
  cell = TILE_PIXELS;
  origin = { x: 0, y: 0 };
  /** @type {Point | undefined} Where the camera looks, in cells. */
  #focus;
  #lookedAt = 0;

  /**
   * @param {HTMLCanvasElement} canvas @param {SpriteSheet} sheet @param {{width: number, height: number}} board
   * @param {number} artPixels The side of a cell in the sprites.
   */
  constructor(canvas, sheet, board, artPixels = TILE_PIXELS) {
    this.canvas = canvas;
    this.context = contextOf(canvas);
    this.sheet = sheet;
    this.board = board;
    this.artPixels = artPixels;
  }

  /** The side of a cell in CSS pixels. */
  get cellSize() {
    return this.cell / devicePixelRatio;
  }

  /** Gives the canvas its parent's size, and clears it. */
  beginFrame() {
    const { canvas } = this;
    const area = /** @type {HTMLElement} */ (canvas.parentElement);
    const width = Math.floor(area.clientWidth * devicePixelRatio);
    const height = Math.floor(area.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      canvas.style.width = `${width / devicePixelRatio}px`;
    }
    this.context.clearRect(0, 0, width, height);
    this.context.imageSmoothingEnabled = false;
  }

  /**
   * Takes the largest crisp cell at which so many cells are in view.
   * @param {number} columns @param {number} rows
   */
  zoomToShow(columns, rows) {
    const fitting = Math.min(this.canvas.width / columns, this.canvas.height / rows);
    this.cell = Math.max(1, Math.floor(fitting / this.artPixels)) * this.artPixels;
  }

  /**
   * Eases the camera to a place in cells. A board that fits stays in the middle.
   * @param {Point} place @param {number} now
   * @param {{margin?: number, lag?: number}} limits In cells: how far it may see past the board, and fall behind.
   */
  lookAt(place, now, { margin = 0.5, lag = Infinity } = {}) {
    const share = prefersReducedMotion() ? 1 : 1 - Math.exp((this.#lookedAt - now) / 110);
    const { x, y } = between(this.#focus ?? place, place, share);
    const focus = { x: clamp(x, place.x - lag, place.x + lag), y: clamp(y, place.y - lag, place.y + lag) };
    /** @param {number} view @param {number} cells @param {number} at */
    const corner = (view, cells, at) => {
      const spare = view - cells * this.cell;
      const rim = margin * this.cell;
      return Math.round(spare >= 0 ? spare / 2 : clamp(view / 2 - at * this.cell, spare - rim, rim));
    };
    this.#focus = focus;
    this.#lookedAt = now;
    this.origin = {
      x: corner(this.canvas.width, this.board.width, focus.x),
      y: corner(this.canvas.height, this.board.height, focus.y),
    };
  }

  /**
   * The cell under a point of the window.
   * @param {Point} point
   */
  cellAt(point) {
    const { x, y } = this.pixelAt(point);
    return this.cellOfPixel(x, y);
  }

  /** @param {Point} point */
  pixelAt(point) {
    const box = this.canvas.getBoundingClientRect();
    return { x: (point.x - box.left) * devicePixelRatio, y: (point.y - box.top) * devicePixelRatio };
  }

  /** @param {number} x @param {number} y */
  cellOfPixel(x, y) {
    return { x: Math.floor((x - this.origin.x) / this.cell), y: Math.floor((y - this.origin.y) / this.cell) };
  }

  /** @param {number} x @param {number} y */
  pixelOf(x, y) {
    return { x: this.origin.x + Math.round(x * this.cell), y: this.origin.y + Math.round(y * this.cell) };
  }

  /** @returns {CellRange} */
  cellsInView() {
    const first = this.cellOfPixel(0, 0);
    const last = this.cellOfPixel(this.canvas.width, this.canvas.height);
    return {
      left: Math.max(0, first.x), right: Math.min(this.board.width - 1, last.x),
      top: Math.max(0, first.y), bottom: Math.min(this.board.height - 1, last.y),
    };
  }

  /** @param {Picture} picture */
  drawSprite({ name, frame = 0, x, y, opacity = 1, size = 1, isMirrored = false }) {
    const { context, canvas } = this;
    const { width, height } = this.sheet.sprites[name];
    const scale = this.cell / this.artPixels;
    const inset = (1 - size) / 2 / this.artPixels;
    const at = this.pixelOf(x + inset * width, y + inset * height);
    if (at.x < -width * scale || at.y < -height * scale || at.x > canvas.width || at.y > canvas.height) return;
    if (opacity < 1) context.globalAlpha = opacity;
    if (isMirrored) context.setTransform(-1, 0, 0, 1, 2 * at.x + width * scale * size, 0);
    this.sheet.draw(context, name, frame, at.x, at.y, size * scale);
    if (isMirrored) context.resetTransform();
    if (opacity < 1) context.globalAlpha = 1;
  }

  /** @param {string} colour @param {number} x @param {number} y @param {number} width @param {number} height */
  fill(colour, x, y, width, height) {
    const from = this.pixelOf(x, y);
    const to = this.pixelOf(x + width, y + height);
    this.context.fillStyle = colour;
    this.context.fillRect(from.x, from.y, to.x - from.x, to.y - from.y);
  }

  /**
   * Writes over a place in cells, with a dark outline.
   * @param {string} text @param {Point} place @param {string} colour
   */
  drawLabel(text, place, colour = "#fff9ee") {
    const { context } = this;
    const { x, y } = this.pixelOf(place.x, place.y);
    Object.assign(context, {
      font: `bold ${13 * devicePixelRatio}px ui-monospace, Menlo, Consolas, monospace`,
      textAlign: "center", lineJoin: "round", lineWidth: 3 * devicePixelRatio, strokeStyle: INK, fillStyle: colour,
    });
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  }

  /** An arrow at the edge, to a pixel that is out of view. @param {Point} target */
  pointAt(target) {
    const { context, canvas: { width, height } } = this;
    const dot = 2 * devicePixelRatio;
    if (target.x >= 0 && target.x <= width && target.y >= 0 && target.y <= height) return;
    const middle = { x: width / 2, y: height / 2 };
    const share = (/** @type {"x" | "y"} */ axis) => (middle[axis] - 9 * dot) / Math.abs(target[axis] - middle[axis]);
    const { x, y } = between(middle, target, Math.min(share("x"), share("y")));
    const arrow = new Path2D(`M${6 * dot} 0L${-3 * dot} ${5 * dot}v${-10 * dot}z`);
    context.translate(x, y);
    context.rotate(Math.atan2(target.y - y, target.x - x));
    Object.assign(context, { fillStyle: "#ffd23f", strokeStyle: INK, lineWidth: dot });
    context.fill(arrow);
    context.stroke(arrow);
    context.resetTransform();
  }
}
