// The page's pixel art.
/* global bytesOf */
/* exported SpriteSheet, TILE_PIXELS, contextOf, decodePng */
"use strict";

/** @typedef {{x: number, y: number, width: number, height: number, frames: number}} SpritePlace */
/** @typedef {SpritePlace & {image: ImageBitmap}} Sprite */
/** @typedef {{sheet: string, sprites: Record<string, SpritePlace>}} PackedSprites */

const TILE_PIXELS = 16;

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {string} base64 */
function decodePng(base64) {
  return createImageBitmap(new Blob([bytesOf(base64)], { type: "image/png" }));
}

/** Named sprites. */
class SpriteSheet {
  /** @param {Record<string, Sprite>} sprites @param {string} hero */
  constructor(sprites, hero) {
    this.sprites = sprites;
    this.hero = hero;
  }

  /**
   * The same with more sprites, which take the place of any of their names.
   * @param {PackedSprites} packed
   */
  async with({ sheet, sprites }) {
    const image = await decodePng(sheet);
    const added = Object.entries(sprites).map(([name, place]) => [name, { ...place, image }]);
    return new SpriteSheet({ ...this.sprites, ...Object.fromEntries(added) }, this.hero);
  }

  /**
   * A game's own sprite of that name if there is one, as in the studio.
   * @param {string} game @param {string} tile
   */
  spriteOf(game, tile) {
    return `${game}-${tile}` in this.sprites ? `${game}-${tile}` : tile;
  }

  /** Levels that are opened from now on have this hero. A sprite NAME@HERO is its NAME. @param {string} hero */
  chooseHero(hero) {
    if (!Object.hasOwn(this.sprites, `hero-${hero}-down`)) return;
    this.hero = hero;
    for (const name of Object.keys(this.sprites)) {
      this.sprites[name] = this.sprites[`${name}@${hero}`] ?? this.sprites[name];
    }
  }

  /** @param {Direction} facing To the left, it is the sprite to mirror. */
  heroSprite(facing) {
    return `hero-${this.hero}-${{ U: "up", D: "down", L: "right", R: "right" }[facing]}`;
  }

  /**
   * @param {CanvasRenderingContext2D} context @param {string} name @param {number} frame Wraps round.
   * @param {number} x @param {number} y @param {number} scale
   */
  draw(context, name, frame, x, y, scale) {
    const { image, x: left, y: top, width, height, frames } = this.sprites[name];
    const source = left + (Math.floor(frame) % frames) * width;
    context.drawImage(image, source, top, width, height, x, y, width * scale, height * scale);
  }

  /**
   * Makes a canvas show frames side by side.
   * @param {HTMLCanvasElement} canvas
   * @param {string} name
   */
  fill(canvas, name, frames = [0], gap = 0) {
    const { width, height } = this.sprites[name];
    canvas.width = Math.max(0, (width + gap) * frames.length - gap);
    canvas.height = height;
    frames.forEach((frame, at) => this.draw(contextOf(canvas), name, frame, at * (width + gap), 0, 1));
  }

  /** @param {string} name @param {number} frame @param {number} scale */
  enlarged(name, frame, scale) {
    const { width, height } = this.sprites[name];
    const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
    contextOf(canvas).imageSmoothingEnabled = false;
    this.draw(contextOf(canvas), name, frame, 0, 0, scale);
    return canvas;
  }

  /** @param {string} name */
  icon(name) {
    const canvas = document.createElement("canvas");
    this.fill(canvas, name);
    return canvas;
  }

  /**
   * Makes a canvas show a figure, and hold it as text for screen readers.
   * @param {HTMLCanvasElement} canvas
   * @param {string} text
   */
  write(canvas, text) {
    if (canvas.textContent === text) return;
    canvas.textContent = text;
    const letters = [...text];
    this.fill(canvas, "digits", letters.map((letter) => "0123456789:/+-".indexOf(letter.replace(".", ":"))), 1);
    // The art has no full stop, so it is the lower half of a colon.
    const { width, height } = this.sprites.digits;
    if (text.includes(".")) contextOf(canvas).clearRect(letters.indexOf(".") * (width + 1), 0, width, height / 2);
  }
}
