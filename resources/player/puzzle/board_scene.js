// Chooses the sprites that show a run, in the order of drawing. Places are in cells.
/* global STEP_MS, TILE_PIXELS, animationTime, between, forEachCell, partsOf, prefersReducedMotion */
/* exported BoardScene */
"use strict";

const EFFECT_FRAME_MS = 80;
const SHRINK_MS = 260;

class BoardScene {
  #animation;
  #run;
  #sheet;
  #draw;

  /**
   * @param {RunAnimation} animation @param {SpriteSheet} sheet
   * @param {(picture: Picture) => void} draw
   */
  constructor(animation, sheet, draw) {
    this.#animation = animation;
    this.#run = animation.run;
    this.#sheet = sheet;
    this.#draw = draw;
  }

  /** @param {CellRange} cells */
  drawGround(cells) {
    const run = this.#run;
    const joins = (/** @type {number} */ x, /** @type {number} */ y) => Number(run.joiningTiles.has(run.tileAt(x, y)));
    forEachCell(cells, (x, y) => {
      const worn = (x * 7 + y * 13 + x * y) % 11 === 5;
      this.#draw({ name: "floor", frame: ((x + y) % 2) + (worn ? 2 : 0), x, y });
      if (joins(x, y)) {
        const frame = joins(x, y - 1) + 2 * joins(x + 1, y) + 4 * joins(x, y + 1) + 8 * joins(x - 1, y);
        this.#draw({ name: this.#sheet.spriteOf("puzzle", run.tileAt(x, y)), frame, x, y });
      } else if (joins(x, y - 1)) {
        this.#draw({ name: "floor-shadow", x, y });
      }
    });
  }

  /** @param {CellRange} cells @param {number} now @param {number} secretOpacity */
  drawTiles(cells, now, secretOpacity) {
    const run = this.#run;
    const animation = this.#animation;
    const movers = run.holds("plate") ? [animation.heroAt(now), animation.movingCrateAt(now), ...run.dangers] : [];
    const occupied = new Set(movers.map((at) => at && run.indexOf(Math.round(at.x), Math.round(at.y))));
    /** @type {Record<string, string[]>} */
    const sprites = { empty: [] };
    forEachCell(cells, (x, y) => {
      const tile = animation.tileAt(x, y);
      if (run.joiningTiles.has(tile)) return;
      sprites[tile] ??= partsOf(tile).reverse().map((part) => this.#spriteOfTile(part));
      const opacity = run.secretTiles.has(tile) ? secretOpacity : 1;
      for (const name of sprites[tile]) {
        const isPressed = tile === "plate" && (occupied.has(run.indexOf(x, y)) || animation.hasRestingCrate(x, y));
        // Belts move as one, or their arrows would not meet.
        const frame = name.startsWith("puzzle-belt") ? animationTime(now) / 90 : animationTime(now) / 150 + x + y;
        this.#draw({ name: isPressed ? "puzzle-plate-pressed" : name, frame, x, y, opacity });
      }
    });
  }

  /** @param {CellRange} cells @param {number} now */
  drawBeams({ left, top, right, bottom }, now) {
    this.#animation.forEachBeam(now, (laser, step, length) => {
      const xs = [laser.x + step.x, laser.x + step.x * length];
      const ys = [laser.y + step.y, laser.y + step.y * length];
      const lit = {
        left: Math.max(left, Math.min(...xs)), right: Math.min(right, Math.max(...xs)),
        top: Math.max(top, Math.min(...ys)), bottom: Math.min(bottom, Math.max(...ys)),
      };
      const name = step.x === 0 ? "puzzle-beam-vertical" : "puzzle-beam-horizontal";
      if (lit.left <= lit.right) forEachCell(lit, (x, y) => this.#draw({ name, frame: animationTime(now) / 70, x, y }));
    });
  }

  /** @param {CellRange} cells @param {number} now */
  drawCrates(cells, now) {
    const animation = this.#animation;
    forEachCell(cells, (x, y) => {
      if (!animation.hasRestingCrate(x, y)) return;
      this.#draw({ name: animation.tileAt(x, y) === "target" ? "puzzle-crate-home" : "puzzle-crate", x, y });
    });
    const moving = animation.movingCrateAt(now);
    if (moving) this.#draw({ name: "puzzle-crate", ...moving });
  }

  /** @param {CellRange} cells @param {number} now @param {number} sinceStep */
  drawDangers({ left, top, right, bottom }, now, sinceStep) {
    for (const danger of this.#run.dangers) {
      if (danger.x < left - 1 || danger.x > right + 1 || danger.y < top - 1 || danger.y > bottom + 1) continue;
      const isAsleep = danger.tile === "chaser" && !this.#run.areChasersAwake;
      const name = this.#sheet.spriteOf("puzzle", isAsleep ? "chaser-asleep" : danger.tile);
      const frame = animationTime(now) / (isAsleep ? 300 : 120);
      this.#draw({ name, frame, ...between(danger.from, danger, sinceStep / STEP_MS) });
    }
  }

  /** @param {number} now */
  drawHero(now) {
    const animation = this.#animation;
    if (animation.showsEnd && this.#run.outcome === "died") return;
    const name = this.#sheet.heroSprite(animation.facing);
    const frame = Number(animation.isStepping(now));
    this.#draw({ name, frame, isMirrored: animation.facing === "L", ...animation.heroAt(now) });
  }

  /** @param {number} now */
  drawEffects(now) {
    this.#animation.effects = this.#animation.effects.filter((effect) => {
      const name = effect.name === "hero" ? this.#sheet.heroSprite("D") : this.#sheet.spriteOf("puzzle", effect.name);
      const { width, frames } = this.#sheet.sprites[name];
      const share = (now - effect.start) / (effect.shrinks ? SHRINK_MS : EFFECT_FRAME_MS * frames);
      if (share >= 1 || prefersReducedMotion()) return false;
      const overhang = (width / TILE_PIXELS - 1) / 2;
      const look = effect.shrinks ? { size: 1 - share * share } : { frame: share * frames };
      this.#draw({ name, x: effect.cell.x - overhang, y: effect.cell.y - overhang, ...look });
      return true;
    });
  }

  /** @param {string} tile */
  #spriteOfTile(tile) {
    const { solidTiles } = this.#animation;
    const isSolid = solidTiles.has(tile);
    /** @type {Record<string, string>} */
    const states = {
      player: "start-pad",
      exit: isSolid ? "exit-shut" : "exit",
      gate: isSolid ? "gate" : "gate-open",
      coinDoor: isSolid ? "coinDoor" : "coinDoor-open",
      blockUp: isSolid ? "blockUp" : "blockDown",
      blockDown: isSolid ? "blockUp" : "blockDown",
      switch: solidTiles.has("blockUp") ? "switch" : "switch-on",
    };
    return this.#sheet.spriteOf("puzzle", states[tile] ?? tile);
  }
}
