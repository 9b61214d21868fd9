// The page's pixel art.
/* global bytesOf */
/* exported SpriteSheet, TILE_PIXELS, contextOf, decodePng */
"use strict";

/** @typedef {{x: number, y: number, width: number, height: number, frames: number}} SpritePlace */
/** @typedef {SpritePlace & {image: ImageBitmap, enlarged?: CanvasImageSource[][]}} Sprite By scale, then frame. */
/** @typedef {{sheet: string, sprites: Record<string, SpritePlace>}} PackedSprites */

const TILE_PIXELS = 16;
/** In pixels. A wider sprite is enlarged each time that it is drawn, to save memory. */
const WIDEST_ENLARGED = 256;

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {string} base64 */
function decodePng(base64) {
  return createImageBitmap(new Blob([bytesOf(base64)], { type: "image/png" }));
}

/**
 * @param {CanvasRenderingContext2D} context @param {Sprite} sprite @param {number} frame
 * @param {number} x @param {number} y @param {number} scale
 */
function drawFrame(context, { image, x: left, y: top, width, height }, frame, x, y, scale) {
  context.drawImage(image, left + frame * width, top, width, height, x, y, width * scale, height * scale);
}

/**
 * Without a GPU, copying a picture takes half as long as enlarging it, and a board has hundreds.
 * @param {Sprite} sprite @param {number} frame @param {number} scale
 */
function enlargedFrame(sprite, frame, scale) {
  const frames = ((sprite.enlarged ??= [])[scale] ??= []);
  if (!frames[frame]) {
    const size = { width: sprite.width * scale, height: sprite.height * scale };
    const canvas = (frames[frame] = Object.assign(document.createElement("canvas"), size));
    drawFrame(Object.assign(contextOf(canvas), { imageSmoothingEnabled: false }), sprite, frame, 0, 0, scale);
    // A bitmap is quicker still. Until it comes, or if it fails, the canvas does.
    createImageBitmap(canvas).then((bitmap) => (frames[frame] = bitmap), () => {});
  }
  return frames[frame];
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
    const sprite = this.sprites[name];
    const index = Math.floor(frame) % sprite.frames;
    const isKept = scale > 1 && Number.isInteger(scale) && sprite.width * scale <= WIDEST_ENLARGED;
    if (isKept) context.drawImage(enlargedFrame(sprite, index, scale), x, y);
    else drawFrame(context, sprite, index, x, y, scale);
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
