// Shows what the hero knows of a dungeon, with a small map in the corner.
/* global CanvasView, GHOST_OPACITY, INK, animationTime, contextOf, forEachCell, prefersReducedMotion */
/* exported MapView */
"use strict";

/** How far the hero sees, in cells. Beyond it, what is known lies in the dark. */
const DUNGEON_SIGHT = 5;
const FLOATING_MS = 700;
/** @type {Record<string, string>} On the small map. Whatever else is there is a thing to fetch or to use. */
const DUNGEON_MAP_COLOURS = {
  wall: "#7782c0", empty: "#23253f", door: "#23253f", player: "#23253f", boss: "#c160f2", health: "#68e35f",
  monster1: "#f2464f", monster2: "#f2464f", monster3: "#f2464f", stalker: "#f2464f", trap: "#a52342",
};

class MapView extends CanvasView {
  /** @type {(Point & {text: string, colour: string, start: number})[]} */
  floating = [];
  #rules;
  #names;
  #map = document.createElement("canvas");
  /** @type {{key: string, cells: number[], enemies: number[][], isSwitched: number} | undefined} */
  #seen;

  /** @param {PlayContext} context @param {string[]} names Of the tiles, by number. */
  constructor({ canvas, sheet, rules, level: { grid } }, names) {
    super(canvas, sheet, { width: grid[0].length, height: grid.length });
    this.#rules = rules;
    this.#names = names;
    Object.assign(this.#map, this.board);
  }

  /**
   * Called after each turn. Gives what the module says of the cells in sight.
   * @param {Point} hero
   */
  lookAround({ x, y }) {
    const near = {
      left: x - DUNGEON_SIGHT, top: y - DUNGEON_SIGHT, right: x + DUNGEON_SIGHT, bottom: y + DUNGEON_SIGHT,
    };
    const seen = this.#rules.view(near);
    const map = contextOf(this.#map);
    let index = 0;
    forEachCell(near, (column, row) => {
      const tile = this.#names[seen.cells[index++]];
      if (!tile) return;
      map.fillStyle = DUNGEON_MAP_COLOURS[tile] ?? "#ffd23f";
      map.fillRect(column, row, 1, 1);
    });
    this.#seen = undefined;
    const tileAt = (/** @type {Point} */ cell) =>
      this.#names[seen.cells[(cell.y - near.top) * (2 * DUNGEON_SIGHT + 1) + cell.x - near.left]];
    return { ...seen, tileAt };
  }

  /**
   * @param {number} now @param {Point & {facing: Direction, isDead: boolean, isStepping: boolean}} hero
   * @param {Ghost | undefined} ghost
   */
  draw(now, hero, ghost) {
    this.beginFrame();
    this.zoomToShow(2 * DUNGEON_SIGHT + 1, 2 * DUNGEON_SIGHT);
    // On a small screen the view gives way, since a finger must be able to tap a cell.
    this.cell = Math.max(this.cell, Math.ceil(1.5 * devicePixelRatio) * this.artPixels);
    this.lookAt({ x: hero.x + 0.5, y: hero.y + 0.5 }, now, { margin: 2, lag: 2 });
    const cells = this.cellsInView();
    const area = { left: cells.left - 1, top: cells.top - 1, right: cells.right + 1, bottom: cells.bottom + 1 };
    const key = JSON.stringify(area);
    /** @type {{key: string, cells: number[], enemies: number[][], isSwitched: number}} */
    const seen = this.#seen?.key === key ? this.#seen : { key, ...this.#rules.view(area) };
    this.#seen = seen;
    const stride = area.right - area.left + 1;
    const tileAt = (/** @type {number} */ x, /** @type {number} */ y) =>
      this.#names[seen.cells[(y - area.top) * stride + x - area.left]];
    const asleep = new Set(seen.enemies.filter((enemy) => enemy[6]).map(([x, y]) => `${x} ${y}`));
    forEachCell(cells, (x, y) => {
      const tile = tileAt(x, y);
      if (!tile) return;
      const awake = tile === "switch" && seen.isSwitched ? "switch-on" : tile;
      const look = asleep.has(`${x} ${y}`) ? `${tile}-asleep` : awake;
      this.#drawCell(x, y, look, tileAt, now);
      if (Math.hypot(x - hero.x, y - hero.y) > DUNGEON_SIGHT + 0.3) this.fill("#100c1e80", x, y, 1, 1);
    });
    for (const [x, y, health, full] of seen.enemies.filter((enemy) => enemy[2] < enemy[3])) {
      this.fill(INK, x + 1 / 16, y - 2 / 16, 14 / 16, 4 / 16);
      this.fill("#f2464f", x + 2 / 16, y - 1 / 16, (12 / 16) * (health / full), 2 / 16);
    }
    // A ghost in the fog would show the way.
    if (ghost && Math.hypot(ghost.now.column - hero.x, ghost.now.row - hero.y) <= DUNGEON_SIGHT) {
      const { column: x, row: y } = ghost.now;
      this.drawSprite({ name: this.sheet.heroSprite("D"), x, y, opacity: GHOST_OPACITY });
      this.drawLabel(ghost.name, { x: x + 0.5, y });
    }
    const name = hero.isDead ? "dungeon-grave" : this.sheet.heroSprite(hero.facing);
    const isMirrored = !hero.isDead && hero.facing === "L";
    this.drawSprite({ name, frame: Number(hero.isStepping), x: hero.x, y: hero.y, isMirrored });
    this.floating = this.floating.filter(({ start }) => now - start < FLOATING_MS);
    for (const { text, colour, x, y, start } of this.floating) {
      const rise = prefersReducedMotion() ? 0 : (now - start) / FLOATING_MS;
      this.drawLabel(text, { x: x + 0.5, y: y + 0.2 - rise }, colour);
    }
    const { width, height } = this.board;
    if (cells.right - cells.left + 1 < width || cells.bottom - cells.top + 1 < height) this.#drawMap(hero);
  }

  /**
   * @param {number} x @param {number} y @param {string} look @param {(x: number, y: number) => string} tileAt
   * @param {number} now
   */
  #drawCell(x, y, look, tileAt, now) {
    const joins = (/** @type {number} */ across, /** @type {number} */ down) =>
      Number((tileAt(x + across, y + down) ?? "wall") === "wall");
    if (look === "wall") {
      const frame = joins(0, -1) + 2 * joins(1, 0) + 4 * joins(0, 1) + 8 * joins(-1, 0);
      this.drawSprite({ name: "dungeon-wall", frame, x, y });
      return;
    }
    const isCracked = (x * 7 + y * 13 + x * y) % 11 === 5;
    this.drawSprite({ name: "dungeon-floor", frame: ((x + y) % 2) + (isCracked ? 2 : 0), x, y });
    if (tileAt(x, y - 1) === "wall") this.drawSprite({ name: "dungeon-floor-shadow", x, y });
    if (look !== "empty" && look !== "player") {
      this.drawSprite({ name: this.sheet.spriteOf("dungeon", look), frame: animationTime(now) / 280, x, y });
    }
  }

  /** Of a large dungeon, the part round the hero. @param {Point} hero */
  #drawMap(hero) {
    const { context, canvas } = this;
    const [width, height] = [this.board.width, this.board.height].map((cells) => Math.min(cells, 56));
    const dot = Math.max(1, Math.round(Math.min(canvas.width, canvas.height) / 4 / Math.max(width, height, 24)));
    const left = Math.max(0, Math.min(this.board.width - width, Math.round(hero.x - width / 2)));
    const top = Math.max(0, Math.min(this.board.height - height, Math.round(hero.y - height / 2)));
    const [x, y] = [canvas.width - (width + 4) * dot, 4 * dot];
    context.fillStyle = "#100c1ecc";
    context.fillRect(x - dot, y - dot, (width + 2) * dot, (height + 2) * dot);
    context.drawImage(this.#map, left, top, width, height, x, y, width * dot, height * dot);
    context.fillStyle = "#fff9ee";
    const [column, row] = [Math.round(hero.x) - left, Math.round(hero.y) - top];
    context.fillRect(x + (column - 0.5) * dot, y + (row - 0.5) * dot, 2 * dot, 2 * dot);
  }
}
