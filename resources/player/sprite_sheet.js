// The page's pixel art.
/* exported SpriteSheet, TILE_PIXELS */
"use strict";

/** @typedef {{x: number, y: number, width: number, height: number, frames: number}} Sprite */

const TILE_PIXELS = 16;

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** The named sprites of one picture. */
class SpriteSheet {
  /** @param {ImageBitmap} image @param {Record<string, Sprite>} sprites */
  constructor(image, sprites) {
    this.image = image;
    this.sprites = sprites;
  }

  /**
   * The puzzle's own sprite of that name if there is one, as in the studio.
   * @param {string} tile
   */
  spriteOf(tile) {
    return `puzzle-${tile}` in this.sprites ? `puzzle-${tile}` : tile;
  }

  /**
   * @param {CanvasRenderingContext2D} context @param {string} name @param {number} frame Wraps round.
   * @param {number} x @param {number} y @param {number} scale
   */
  draw(context, name, frame, x, y, scale) {
    const { x: left, y: top, width, height, frames } = this.sprites[name];
    const source = left + (Math.floor(frame) % frames) * width;
    context.drawImage(this.image, source, top, width, height, x, y, width * scale, height * scale);
  }

  /**
   * Makes a canvas show frames side by side.
   * @param {HTMLCanvasElement} canvas
   * @param {string} name
   */
  fill(canvas, name, frames = [0]) {
    const { width, height } = this.sprites[name];
    canvas.width = width * frames.length;
    canvas.height = height;
    frames.forEach((frame, at) => this.draw(contextOf(canvas), name, frame, at * width, 0, 1));
  }

  /**
   * Makes a canvas show a figure, and hold it as text for screen readers.
   * @param {HTMLCanvasElement} canvas
   * @param {string} text
   */
  write(canvas, text) {
    if (canvas.textContent === text) return;
    canvas.textContent = text;
    this.fill(canvas, "digits", [...text].map((letter) => "0123456789:/+-".indexOf(letter)));
  }
}
