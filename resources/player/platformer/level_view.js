// Shows a platformer's run. The module says which sprites are where.
/* global Backdrop, CanvasView, GHOST_OPACITY, INK, INK_RGB, TILE_PIXELS, WHITE_RGB, animationTime, clamp,
   cssColour, forEachCell, mixedColour, prefersReducedMotion */
/* exported LevelView */
"use strict";

/** @typedef {Point & {facing: number, pose: number, frame: number, opacity: number}} Hero Its feet, in tiles. */

const HERO_FRAMES = 6;
const PLATFORM_LOOKS = { slab: 0, ground: 1, moving: 2 };
const BURST_MS = 320;

class LevelView extends CanvasView {
  /** @type {(Point & {name: string, start: number})[]} */
  bursts = [];
  #backdrop;
  #rules;
  #grid;
  #isWalled;
  #units;
  /** The camera stays level through a jump. */
  #groundY = 0;

  /** @param {PlayContext} context @param {number} units To a tile. */
  constructor(context, units) {
    const { grid, physics, signs } = context.level;
    super(context.canvas, context.sheet, { width: grid[0].length, height: grid.length });
    this.#backdrop = new Backdrop(context);
    this.#rules = context.rules;
    this.#grid = grid;
    this.#isWalled = physics !== "athletic";
    this.#units = units;
    /** @type {(Point & {text: string})[]} Their middles, in tiles. */
    this.signs = (Array.isArray(signs) ? signs : [])
      .filter((sign) => typeof sign?.text === "string")
      .map(({ x, y, text }) => ({ x: x / 32, y: y / 32, text }));
  }

  /**
   * @param {number} now @param {number} lag How far the frame lies before the last tick, in ticks.
   * @param {Hero} hero @param {(Hero & {name: string}) | undefined} ghost
   */
  draw(now, lag, hero, ghost) {
    this.beginFrame();
    this.zoomToShow(15, 12);
    const rows = this.canvas.height / this.cell;
    const isAirborne = hero.pose === 2 || hero.pose === 3;
    this.#groundY = isAirborne ? clamp(this.#groundY, hero.y - 1, hero.y + rows / 4) : hero.y;
    this.lookAt({ x: hero.x + 1.5 * hero.facing, y: this.#groundY - 1.5 }, now, { margin: 0, lag: rows / 4 });
    // A board that is lower than the view stands on its lower edge, with the sky above it.
    if (rows > this.board.height) this.origin.y = this.canvas.height - this.board.height * this.cell;
    const first = this.cellOfPixel(0, 0);
    const last = this.cellOfPixel(this.canvas.width, this.canvas.height);
    const cells = { left: first.x, top: first.y, right: last.x, bottom: last.y };
    const step = Math.floor(animationTime(now) / 100);
    const seen = this.#rules.view({ ...cells, lag, step, still: prefersReducedMotion() });

    this.#backdrop.draw(this);
    forEachCell(cells, (x, y) => this.#drawTile(x, y, step));
    for (const { x, y } of this.signs) this.drawSprite({ name: "platformer-sign", x: x - 0.5, y: y - 0.5 });
    for (const platform of seen.platforms) this.#drawPlatform(platform, cells);
    seen.sprites.forEach((/** @type {number[]} */ [frame, x, y, opacity, isMirrored], /** @type {number} */ index) => {
      const name = this.sheet.spriteOf("platformer", seen.names[index]);
      const place = { x: x / 1000, y: y / 1000 };
      this.#drawStanding({ name, frame, ...place, opacity: opacity / 1000, isMirrored: isMirrored > 0 });
    });
    if (ghost) {
      this.#drawHero({ ...ghost, opacity: GHOST_OPACITY });
      this.drawLabel(ghost.name, { x: ghost.x, y: ghost.y - 1.7 });
    }
    this.#drawHero(hero);
    this.bursts = this.bursts.filter(({ start }) => now - start < BURST_MS && !prefersReducedMotion());
    for (const { name, x, y, start } of this.bursts) {
      this.#drawStanding({ name, x, y, frame: ((now - start) / BURST_MS) * this.sheet.sprites[name].frames });
    }
    if (seen.target) this.pointAt(this.pixelOf(seen.target[0] / this.#units, seen.target[1] / this.#units));
  }

  /** @param {Picture} picture Its place is the middle of its lower edge. */
  #drawStanding(picture) {
    const { width, height } = this.sheet.sprites[picture.name];
    picture.x -= width / TILE_PIXELS / 2;
    picture.y -= height / TILE_PIXELS;
    this.drawSprite(picture);
  }

  /** @param {Hero} hero */
  #drawHero({ x, y, pose, frame, facing, opacity }) {
    const name = "platformer-hero";
    // An author's own hero has only the frames of a run.
    const isOwn = this.sheet.sprites[name].frames < HERO_FRAMES * 7;
    const shown = isOwn ? frame : pose * HERO_FRAMES + (Math.floor(frame) % HERO_FRAMES);
    this.#drawStanding({ name, frame: shown, x, y, opacity, isMirrored: facing < 0 });
  }

  /** What the rules take for wall outside the board is drawn as wall. @param {number} x @param {number} y */
  #tileAt(x, y) {
    const isBeside = x < 0 || x >= this.board.width;
    if (isBeside || (this.#isWalled && (y < 0 || y >= this.board.height))) return "wall";
    return this.#grid[Math.min(y, this.board.height - 1)]?.[x];
  }

  /** @param {number} x @param {number} y @param {number} step */
  #drawTile(x, y, step) {
    const tile = this.#tileAt(x, y);
    if (tile !== "wall" && tile !== "lava") return;
    const above = this.#tileAt(x, y - 1);
    if (tile === "lava") {
      const name = above === "lava" ? "platformer-lava-deep" : "platformer-lava";
      this.drawSprite({ name, frame: step * 0.6, x, y });
      return;
    }
    const joins = (/** @type {number} */ across, /** @type {number} */ down) =>
      Number(this.#tileAt(x + across, y + down) === "wall");
    const place = Math.abs(x * 7 + y * 13 + x * y);
    const mask = Number(above === "wall" || above === "lava") + 2 * joins(1, 0) + 4 * joins(0, 1) + 8 * joins(-1, 0);
    this.drawSprite({ name: "platformer-wall", frame: mask + 16 * (((place % 1009) * (place % 997)) % 101), x, y });
    if (x < 0 || y < 0 || x >= this.board.width) this.fill("#100c1e73", x, y, 1, 1);
  }

  /** @param {number[]} platform @param {CellRange} cells */
  #drawPlatform([left, top, right, bottom, colour, look], cells) {
    const [x, y, width, height] = [left, top, right - left, bottom - top].map((units) => units / this.#units);
    const dot = Math.min(1 / TILE_PIXELS, width / 4, height / 4);
    this.fill(INK, x, y, width, Math.max(height, 1 / TILE_PIXELS));
    if (look === PLATFORM_LOOKS.ground) {
      const { context } = this;
      const corner = this.pixelOf(x + dot, y);
      context.save();
      context.beginPath();
      context.rect(corner.x, corner.y, (width - 2 * dot) * this.cell, (height - dot) * this.cell);
      context.clip();
      const seen = {
        left: Math.max(0, Math.floor(cells.left - x)), right: Math.min(width, cells.right + 1 - x),
        top: Math.max(0, Math.floor(cells.top - y)), bottom: Math.min(height, cells.bottom + 1 - y),
      };
      forEachCell(seen, (column, row) => {
        const frame = (row === 0 ? 14 : 15) + 16 * (column * 5 + row);
        this.drawSprite({ name: "platformer-wall", frame, x: x + column, y: y + row });
      });
      context.restore();
      return;
    }
    const shade = (/** @type {number} */ other, /** @type {number} */ share) =>
      cssColour(mixedColour(colour, other, share));
    this.fill(shade(INK_RGB, 0.4), x + dot, y + dot, width - 2 * dot, height - 2 * dot);
    this.fill(cssColour(colour), x + dot, y + dot, width - 3 * dot, height - 3 * dot);
    this.fill(shade(WHITE_RGB, 0.55), x + dot, y + dot, width - 2 * dot, dot);
    if (look === PLATFORM_LOOKS.moving && width > 1) {
      for (const end of [x + dot, x + width - 5 * dot]) {
        this.fill("#8f9bb6", end, y + 2 * dot, 4 * dot, height - 3 * dot);
      }
    }
    if (look !== PLATFORM_LOOKS.slab) return;
    const lastJoint = Math.min(width - 0.3, cells.right + 1 - x);
    for (let joint = Math.max(1, Math.floor(cells.left - x)); joint < lastJoint; joint += 1) {
      this.fill(shade(INK_RGB, 0.22), x + joint, y + 2 * dot, dot, height - 4 * dot);
    }
  }
}
