// The sky and the far landscape of a platformer level, from the studio's own shapes.
/* global TILE_PIXELS, clamp, contextOf */
/* exported Backdrop, INK_RGB, WHITE_RGB, cssColour, mixedColour */
"use strict";

const [INK_RGB, WHITE_RGB, PALE_RGB, GOLD_RGB, DEEP_SKY_RGB] = [0x100c1e, 0xfff9ee, 0xa5b0e4, 0xffd23f, 0x2f5fce];

/** @param {number} from @param {number} to @param {number} share Of `to`. */
function mixedColour(from, to, share) {
  const part = (/** @type {number} */ shift) => {
    const [one, other] = [(from >> shift) & 255, (to >> shift) & 255];
    return Math.round(one + (other - one) * share) << shift;
  };
  return part(16) | part(8) | part(0);
}

/** @param {number} colour */
function cssColour(colour) {
  return `#${(colour & 0xffffff).toString(16).padStart(6, "0")}`;
}

class Backdrop {
  #sky;
  #daylight;
  #horizon;
  #isCave;
  #layers;
  /** @type {{name: string, x: number, y: number, side: number}[]} */
  #ornaments;

  /** @param {PlayContext} context */
  constructor({ level, sheet, figures }) {
    const usual = figures[level.physics === "athletic" ? "athletic" : "classic"];
    const { color, scenery: given, elements } = level.background ?? {};
    const written = typeof color === "string"
      ? Number(color.replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3").replace("#", "0x"))
      : color;
    const scenery = Object.hasOwn(figures.sceneries, given) ? given : usual.scenery;
    this.#sky = Number.isInteger(written) ? written : usual.color;
    const grey = (11 * (this.#sky >> 16) + 16 * ((this.#sky >> 8) & 255) + 5 * (this.#sky & 255)) / 32;
    this.#daylight = clamp((grey - 30) / 130, 0, 1);
    this.#horizon = level.grid.length + Math.max(0, 20 - level.grid.length) * 0.3;
    this.#isCave = scenery === "cave";
    /** @type {{picture: HTMLCanvasElement, colour: string, parallax: number}[]} */
    const layers = figures.sceneries[scenery].map((/** @type {any} */ ridge) => this.#tinted(sheet, ridge, scenery));
    this.#layers = layers;
    this.#ornaments = (Array.isArray(elements) ? elements : [])
      .filter((item) => Object.hasOwn(sheet.sprites, `platformer-${item?.type}`))
      .map(({ type, x, y, scale }) => {
        const side = 2 * clamp(Number(scale) || 1, 0.25, 8);
        return { name: `platformer-${type}`, x: x / 32 - side / 2, y: y / 32 - side / 2, side };
      });
  }

  /** @param {CanvasView} view */
  draw(view) {
    const { context, canvas: { width, height }, cell, origin } = view;
    // A far layer moves by a share of the camera's way from where it rests, at the board's lower left.
    const horizonOf = (/** @type {number} */ parallax) => {
      const resting = height + (this.#horizon - view.board.height) * cell;
      return Math.round(resting + (origin.y + view.board.height * cell - height) * parallax);
    };
    for (let band = Math.floor((horizonOf(0.08) - height) / cell); horizonOf(0.08) - band * cell > 0; band += 1) {
      context.fillStyle = cssColour(this.#skyAt(band));
      context.fillRect(0, horizonOf(0.08) - (band + 1) * cell, width, cell);
    }
    for (const { picture, colour, parallax } of this.#layers) {
      const [wide, high] = [picture.width, picture.height].map((dots) => (dots * cell) / TILE_PIXELS);
      const drawRidge = (/** @type {number} */ foot, /** @type {number} */ shift) => {
        for (let x = (Math.round(origin.x * parallax + shift) % wide) - wide; x < width; x += wide) {
          if (x + wide > 0 && foot - high < height) context.drawImage(picture, x, foot - high, wide, high);
        }
        context.fillStyle = colour;
        context.fillRect(0, foot, width, Math.max(0, height - foot));
      };
      drawRidge(horizonOf(parallax), 0);
      if (!this.#isCave) continue;
      context.setTransform(1, 0, 0, -1, 0, height);
      drawRidge(height - horizonOf(parallax) + Math.round(Math.max(this.#horizon, 21) * cell), 13 * cell);
      context.resetTransform();
    }
    context.globalAlpha = 0.85;
    for (const { name, x, y, side } of this.#ornaments) {
      const at = view.pixelOf(x, y);
      const scale = (side * cell) / view.sheet.sprites[name].width;
      if (at.x < width && at.x + side * cell > 0) view.sheet.draw(context, name, 0, at.x, at.y, scale);
    }
    context.globalAlpha = 1;
  }

  /** @param {number} tilesUp */
  #skyAt(tilesUp) {
    const height = clamp(tilesUp / 12 - 1.1, -0.7, 1);
    const glow = mixedColour(mixedColour(this.#sky, PALE_RGB, 0.5), WHITE_RGB, this.#daylight);
    const deep = mixedColour(INK_RGB, DEEP_SKY_RGB, this.#daylight);
    return height < 0 ? mixedColour(this.#sky, glow, -height * 0.7) : mixedColour(this.#sky, deep, height * 0.3);
  }

  /**
   * @param {SpriteSheet} sheet @param {{sprite: string, tint: number, strength: number, parallax: number}} ridge
   * @param {string} scenery
   */
  #tinted(sheet, { sprite, tint, strength, parallax }, scenery) {
    const body = mixedColour(this.#skyAt(8), mixedColour(INK_RGB, tint, this.#daylight), strength);
    const hasLamps = scenery === "city" && this.#daylight < 0.7;
    const light = hasLamps
      ? mixedColour(body, GOLD_RGB, 0.3)
      : mixedColour(body, WHITE_RGB, 0.05 + 0.17 * this.#daylight);
    const [picture, lights] = [body, light].map((colour, frame) => {
      const canvas = document.createElement("canvas");
      sheet.fill(canvas, sprite, [frame]);
      const context = Object.assign(contextOf(canvas), {
        globalCompositeOperation: "source-in", fillStyle: cssColour(colour),
      });
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.globalCompositeOperation = "source-over";
      return canvas;
    });
    contextOf(picture).drawImage(lights, 0, 0);
    return { picture, colour: cssColour(body), parallax };
  }
}
