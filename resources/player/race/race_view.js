// Shows a maze with everyone in it, each as their hero.
/* global INK, MazeView, animationTime */
/* exported RaceView, raceHeroSprite */
"use strict";

/**
 * @typedef {Point & {name: string, avatar: string, facing: Direction, isMoving: boolean, isCrowned: boolean}}
 *   RaceRunner
 */

/** A screen that is larger than a phone's shows more cells, of about this many CSS pixels. */
const RACE_CELL_SIZE = 48;
const RACE_LABEL = { letters: 12, letterWidth: 8, height: 14 };

/** An avatar that the page has no art for is the first hero. @param {SpriteSheet} sheet @param {string} avatar */
function raceHeroSprite(sheet, avatar, pose = "down") {
  return `hero-${Object.hasOwn(sheet.sprites, `hero-${avatar}-${pose}`) ? avatar : "scout"}-${pose}`;
}

class RaceView extends MazeView {
  /** @param {number} now @param {RaceRunner} own @param {RaceRunner[]} others @param {number} countdown 0 for none. */
  drawRace(now, own, others, countdown) {
    this.beginFrame();
    const cellsIn = (/** @type {number} */ pixels) => pixels / devicePixelRatio / RACE_CELL_SIZE;
    const least = { columns: Math.max(8, cellsIn(this.canvas.width)), rows: Math.max(6, cellsIn(this.canvas.height)) };
    this.drawMaze(now, own, least);
    for (const other of others.sort((a, b) => a.y - b.y)) this.#drawRunner(now, other);
    this.drawStanding({ name: "race-maze-ring", x: own.x, y: own.y + 0.2 });
    this.#drawRunner(now, own);
    const bob = Math.abs(Math.sin(animationTime(now) / 200)) * 0.1;
    this.drawStanding({ name: "race-maze-arrow", x: own.x, y: own.y - (own.isCrowned ? 0.78 : 0.6) - bob });
    this.#drawNames(own, others);
    this.pointAtFlag();
    if (countdown > 0) this.#drawCountdown(countdown);
  }

  /** @param {number} now @param {RaceRunner} runner */
  #drawRunner(now, { avatar, facing, isMoving, isCrowned, x, y }) {
    const name = raceHeroSprite(this.sheet, avatar, { U: "up", D: "down", L: "right", R: "right" }[facing]);
    this.drawStanding({ name, frame: isMoving ? now / 120 : 0, isMirrored: facing === "L", x, y });
    if (isCrowned) this.drawStanding({ name: "race-maze-crown", size: 0.625, x, y: y - 0.38 });
  }

  /** Only those that cover neither another name nor oneself. @param {Point} own @param {RaceRunner[]} others */
  #drawNames(own, others) {
    const height = RACE_LABEL.height / this.cellSize;
    const taken = [{ x: own.x, y: own.y + 0.1, width: 0.6, height: 0.8 }];
    for (const other of others) {
      const letters = [...other.name];
      if (letters.length > RACE_LABEL.letters) letters.splice(RACE_LABEL.letters - 1, Infinity, "…");
      const width = (letters.length * RACE_LABEL.letterWidth) / this.cellSize;
      const label = { x: other.x, y: other.y + 0.25 + height, width, height };
      const covers = (/** @type {typeof label} */ box) =>
        2 * Math.abs(box.x - label.x) < box.width + width && 2 * Math.abs(box.y - label.y) < box.height + height;
      if (taken.some(covers)) continue;
      taken.push(label);
      this.drawLabel(letters.join(""), label);
    }
  }

  /** @param {number} seconds */
  #drawCountdown(seconds) {
    const { context, canvas, sheet } = this;
    const { width, height } = sheet.sprites.digits;
    const scale = Math.max(1, Math.round(Math.min(canvas.width, canvas.height) / 4 / height));
    const [x, y] = [canvas.width - width * scale, canvas.height - height * scale].map((spare) => spare >> 1);
    const plate = new Path2D();
    plate.arc(canvas.width / 2, canvas.height / 2, height * scale * 0.8, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: `${INK}cc`, strokeStyle: "#ffd23f", lineWidth: 4 * devicePixelRatio });
    context.fill(plate);
    context.stroke(plate);
    sheet.draw(context, "digits", Math.min(seconds, 9), x, y, scale);
  }
}
